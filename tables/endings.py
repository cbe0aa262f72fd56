"""Calling a table off before its game is over."""

from dataclasses import replace

from rules import Refusal
from tables.plain import Status, Table
from tables.refusals import Stale
from tables.store import Store
from tables.stored import Stored


class Endings:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def end(self, table_id: int, user_id: int, *, moderator: bool) -> Table:
        """End the table if this person may do so alone, and otherwise ask the other people."""
        async with self._store.changing(table_id, user_id) as stored:
            if may_end_alone(stored.table, user_id, moderator=moderator):
                _end(stored)
            else:
                _agree(stored, user_id)
        return stored.table

    async def answer(self, table_id: int, user_id: int, *, agrees: bool) -> Table:
        """One no settles the question; so does everyone's yes."""
        async with self._store.changing(table_id, user_id) as stored:
            table = stored.table
            if not table.is_open:
                raise Stale
            if not table.seat_of(user_id):
                raise Refusal("players-decide")
            if not any(player.would_end for player in table.players):
                raise Refusal("nobody-would-end")
            if agrees:
                _agree(stored, user_id)
            else:
                stored.change(players=tuple(replace(p, would_end=False) for p in table.players))
        return stored.table


def may_end_alone(table: Table, user_id: int, *, moderator: bool) -> bool:
    """Refuses someone who may not even ask."""
    if not table.is_open:
        raise Stale
    if moderator or user_id == table.host_id:
        return True
    if table.status is Status.LOBBY:
        raise Refusal("may-not-close")
    if not table.seat_of(user_id):
        raise Refusal("may-not-end")
    return False


def _agree(stored: Stored, user_id: int) -> None:
    players = stored.table.players
    stored.change(
        players=tuple(replace(p, would_end=True) if p.user_id == user_id else p for p in players)
    )
    if all(player.would_end for player in stored.table.people):
        _end(stored)


def _end(stored: Stored) -> None:
    # A game gets a last post of its own; a lobby just closes.
    turn = stored.table.turn
    stored.change(status=Status.ENDED, turn=turn + 1 if turn else 0)
    stored.steps = ()
