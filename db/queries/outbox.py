"""Messages that are due, and those that are kept current."""

from typing import Literal, NamedTuple

from db.queries.base import Query, names


class Owner(NamedTuple):
    """Whose message it is. One owner's messages go out one after another."""

    kind: Literal[
        "table", "follower", "person", "server", "league", "queue", "directory", "results"
    ]
    id: int


class ShownRow(NamedTuple):
    channel_id: int
    message_id: int
    number: int
    turn: int
    line: str


class OutboxRow(NamedTuple):
    id: int
    content: str
    due: int
    caused_by: int | None
    attempt_number: int | None
    attempted_at: float | None
    shown: ShownRow | None


POST = "post"
"""The topic of a table's live post."""
_OWN = "owner = ? AND owner_id = ?"
_COLUMNS = names((*OutboxRow._fields[:-1], *ShownRow._fields))
SENDABLE = """due > 0 AND NOT EXISTS (SELECT 1 FROM tables
    WHERE owner = 'table' AND tables.id = owner_id AND parked IS NOT NULL)"""


class OutboxQueries(Query):
    async def owners_waiting(self) -> list[Owner]:
        sql = f"SELECT DISTINCT owner, owner_id FROM outbox WHERE {SENDABLE}"
        return [Owner(*row) for row in await self._run(sql)]

    async def due(self, owner: Owner) -> list[OutboxRow]:
        sql = f"SELECT {_COLUMNS} FROM outbox WHERE {_OWN} AND due > 0 ORDER BY id"
        split = len(OutboxRow._fields) - 1
        return [
            OutboxRow._make((*row[:split], ShownRow(*row[split:]) if row[split] else None))
            for row in await self._run(sql, *owner)
        ]

    async def table_posted_as(self, message_id: int) -> int | None:
        sql = "SELECT owner_id FROM outbox WHERE message_id = ? AND topic = ?"
        table_id: int | None = await self._value(sql, message_id, POST)
        return table_id

    async def put(
        self,
        owner: Owner,
        topic: str | None,
        content: str,
        caused_by: int | None,
        *,
        keep_cause: bool = False,
    ) -> None:
        await self._run(
            "INSERT INTO outbox (owner, owner_id, topic, content, due, caused_by)"
            " VALUES (?, ?, ?, ?, 1, ?) ON CONFLICT (owner, owner_id, topic) DO UPDATE SET"
            " content = excluded.content, due = due + 1,"
            " caused_by = iif(? AND due > 0, caused_by, excluded.caused_by)",
            *(*owner, topic, content, caused_by, keep_cause),
        )

    async def note_attempt(self, entry_id: int, number: int | None, at: float | None) -> None:
        sql = "UPDATE outbox SET attempt_number = ?, attempted_at = ? WHERE id = ?"
        await self._run(sql, number, at, entry_id)

    async def note_shown(self, entry_id: int, changes: int, shown: ShownRow) -> None:
        """Any changes beyond that many leave the message due."""
        await self._run(
            f"UPDATE outbox SET (due, {names(ShownRow._fields)})"
            " = (max(due - ?, 0), ?, ?, ?, ?, ?) WHERE id = ?",
            *(changes, *shown, entry_id),
        )

    async def remove(self, entry_id: int, changes: int) -> None:
        """Unless more changes than that are due."""
        await self._run("DELETE FROM outbox WHERE id = ? AND due <= ?", entry_id, changes)

    async def remove_topic(self, owner: Owner, topic: str) -> None:
        await self._run(f"DELETE FROM outbox WHERE {_OWN} AND topic = ?", *owner, topic)

    async def give_up(self, owner: Owner) -> None:
        """Nothing of this owner's is due any more."""
        await self._run(f"DELETE FROM outbox WHERE {_OWN} AND topic IS NOT ?", *owner, POST)
        await self._run(f"UPDATE outbox SET due = 0 WHERE {_OWN}", *owner)
