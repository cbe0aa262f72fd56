"""A table with its secrets, as it is loaded, changed and saved."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import msgspec

from db import MoveRow, Queries, SeatRow, TableRow, WholeTable
from rules import Refusal, Seat, Setup
from tables.draft import Step
from tables.plain import Player, Post, Status, Table


@dataclass
class Stored:
    table: Table
    setup: Setup
    state_json: str | None = None
    steps: tuple[Step, ...] = ()
    _new_moves: list[tuple[int, Seat, str, str]] = field(default_factory=list)

    @cached_property
    def state(self) -> Any:
        """Read only when asked for, so that a table can be ended whatever its state holds."""
        if self.state_json is None:
            raise Refusal("not-begun" if self.table.is_open else "never-begun")
        return self.table.game.load_state(self.state_json)

    @property
    def mover(self) -> Seat | None:
        if self.table.status is not Status.PLAYING:
            return None
        return self.table.game.to_move(self.state)

    def change(self, **fields: Any) -> None:
        self.table = replace(self.table, **fields)

    def begin(self, setup: Setup) -> None:
        self._keep(self.table.game.start(setup))
        self.setup = setup
        self.change(status=Status.PLAYING, turn=1)

    def play(self, moves: Sequence[str]) -> None:
        """Play moves of the current turn, for good."""
        game, seat, state = self.table.game, self.mover, self.state
        assert seat is not None
        for move in moves:
            state, events = game.play(state, game.read_move(state, move))
            self._new_moves.append((self.table.turn, seat, move, game.dump_events(events)))
        if game.turn(state) != game.turn(self.state):
            self.change(turn=self.table.turn + 1)
        if game.to_move(state) is None:
            self.change(status=Status.FINISHED)
        self._keep(state)

    def _keep(self, state: Any) -> None:
        self.state = state
        self.state_json = self.table.game.dump_state(state)

    @classmethod
    def read(cls, whole: WholeTable) -> "Stored":
        row, seats, post = whole
        setup = msgspec.json.decode(row.setup, type=Setup)
        table = Table(
            id=row.id,
            guild_id=row.guild_id,
            channel_id=row.channel_id,
            host_id=row.host_id,
            game_name=row.game,
            options=setup.options,
            players=tuple(Player(s.name, s.user_id, s.level, bool(s.would_end)) for s in seats),
            status=Status(row.status),
            turn=row.turn,
            step=row.step,
            post=Post(post.channel_id or 0, post.message_id, post.turn or 0, post.line or "")
            if post.message_id
            else None,
        )
        return cls(table, setup, row.state, msgspec.json.decode(row.draft, type=tuple[Step, ...]))

    async def save(self, queries: Queries, before: Table | None, now: float) -> None:
        """Write what differs from `before`; without that, add the table under a new id."""
        if before is None:
            self.change(id=await queries.add_table(self._row(now)))
        else:
            await queries.save_table(self._row(now))
        table = self.table
        if before is None or before.players != table.players:
            seats = [
                SeatRow(seat, player.name, player.user_id, player.level, player.would_end)
                for seat, player in enumerate(table.players, 1)
            ]
            await queries.save_seats(table.id, seats)
        if self._new_moves:
            await queries.add_moves(table.id, [MoveRow(*move, now) for move in self._new_moves])

    def shows_change(self, before: Table) -> bool:
        """Whether anything but the private draft differs from `before`."""
        return bool(self._new_moves) or replace(self.table, step=before.step) != before

    def _row(self, now: float) -> TableRow:
        table = self.table
        setup = msgspec.structs.replace(self.setup, options=table.options)
        return TableRow(
            id=table.id,
            guild_id=table.guild_id,
            channel_id=table.channel_id,
            host_id=table.host_id,
            game=table.game_name,
            status=table.status,
            setup=msgspec.json.encode(setup).decode(),
            state=self.state_json,
            draft=msgspec.json.encode(self.steps).decode(),
            turn=table.turn,
            step=table.step,
            changed_at=now,
        )
