"""Holding the database to what people did and were shown."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.loopback.channels import Channel, Control, Interaction, controls_in
from cogs.rendering.rendered import RenderedMessage
from db import Database
from render.messages import post
from render.messages.parts import words_at
from tables import LoadedTable
from tables.checkup import check_games
from tables.plain import Snapshot, Status


class Row(NamedTuple):
    turn: int
    step: int
    seat: int
    move: str


class Press(NamedTuple):
    """The parts of a control's id."""

    tag: str
    table: int
    moment: int
    key: str


class Audit:
    """A table's log is read at the very moment that anyone is shown anything of it."""

    def __init__(self, database: Path) -> None:
        self.findings: list[str] = []
        self.confirmations = 0
        self._database = database
        self._logs: dict[int, list[Row]] = {}
        self._seeded: dict[int, int] = defaultdict(int)
        self._presses: dict[int, set[Press]] = defaultdict(set)

    @property
    def moves_made(self) -> int:
        return sum(len(log) - self._seeded[table] for table, log in self._logs.items())

    def follow(self, channel: Channel, table_id: int) -> None:
        self._seeded[table_id] = len(self._read_log(table_id))
        channel.on_change = lambda: self._shown(channel)

    def clicked(self, call: Interaction, control: Control) -> None:
        press = _press(control)
        self._presses[press.table].add(press)
        if press.tag == "confirm":
            call.on_dismissal = lambda: self._confirmed(press)

    def sql(self, statement: str, *values: object) -> list[Any]:
        address = f"{self._database.as_uri()}?mode=ro"
        with closing(sqlite3.connect(address, uri=True)) as connection:
            return connection.execute(statement, values).fetchall()

    async def close(self, channels: Iterable[Channel]) -> None:
        """Once the bot has stopped."""
        if (verdict := self.sql("PRAGMA integrity_check")) != [("ok",)]:
            self.findings.append(f"The database is damaged: {verdict}")
        self.findings += [f"{finding}" async for finding in check_games(self._database)]
        database = await Database.open(self._database)
        for table_id in list(self._logs):
            stored = LoadedTable.from_rows(await database.read.tables.get(table_id))
            self.findings += self._unasked_moves(stored)
        for channel in channels:
            stored = LoadedTable.from_rows(await database.read.tables.in_channel(channel.id))
            self.findings += [*_post_faults(channel, stored), *_double_pings(channel)]
        await database.close()

    def _read_log(self, table_id: int) -> list[Row]:
        sql = f"SELECT {', '.join(Row._fields)} FROM moves WHERE table_id = ? ORDER BY ply"
        log, known = [Row(*row) for row in self.sql(sql, table_id)], self._logs.get(table_id, [])
        if log[: len(known)] != known:
            self.findings.append(f"Table {table_id} lost or changed one of {len(known)} moves")
        self._logs[table_id] = log
        return log

    def _shown(self, channel: Channel) -> None:
        if channel.post:
            press = _press(channel.post.controls[0])
            self._read_log(press.table)
            sql = "SELECT json_extract(details, '$.moment') FROM tables WHERE id = ?"
            if self.sql(sql, press.table)[0][0] < press.moment:
                self.findings.append(f"Table {press.table} showed a turn that is not stored")

    def _confirmed(self, press: Press) -> None:
        self.confirmations += 1
        if press.moment not in (row.step for row in self._read_log(press.table)):
            self.findings.append(f"Table {press.table} confirmed step {press.moment} unstored")

    def _unasked_moves(self, stored: LoadedTable) -> Iterator[str]:
        """However often a button was pressed, it may stand for one commit at most."""
        table = stored.table
        presses, log = self._presses[table.id], self._read_log(table.id)
        on_panels = {press.moment for press in presses if press.tag != "begin"}
        on_posts = Counter(press.moment for press in presses if press.tag == "begin")
        commits = {
            (row.turn, row.step)
            for row in log[self._seeded[table.id] :]
            if table.player(row.seat).user_id and row.step not in on_panels
        }
        for turn, count in Counter(turn for turn, _ in commits).items():
            if count > on_posts[turn - table.turn + table.moment]:
                yield f"Table {table.id} has a move in turn {turn} that no click asked for"


def _post_faults(channel: Channel, stored: LoadedTable) -> Iterator[str]:
    table, live = stored.table, channel.post
    if table.post is None or live is None or live.id != table.post.message_id:
        yield f"Table {table.id} has no post, or another than it thinks"
    elif table.status is not Status.LOBBY:
        snapshot = Snapshot(table, None, table.game.view(stored.state, None), ())
        view = RenderedMessage(post.post(words_at(table), table, snapshot), None).to_send()["view"]
        if live.controls != controls_in(view.to_components()):
            yield f"Table {table.id} has a post that is out of date"


def _double_pings(channel: Channel) -> Iterator[str]:
    pings = Counter(
        (user, press.table, press.tag, press.moment)
        for message in channel.sent
        for user in message.pinged
        for press in [_press(message.first_controls[0])]
    )
    for (_, table_id, _, moment), count in pings.items():
        if count > 1:
            yield f"Table {table_id} pinged {count} times for moment {moment}"


def _press(control: Control) -> Press:
    _, tag, table, moment, _ = control.id.split(":", 4)
    return Press(tag, int(table), int(moment), control.key)
