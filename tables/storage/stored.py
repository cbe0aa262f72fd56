"""A table with its secrets, as it is loaded, changed and saved."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from typing import Any

import msgspec

from db import MoveRow, Queries, SeatRow, TableRow, WholeTable
from rules import GAMES, Refusal, Seat, Setup
from tables.plain import Clock, Occasion, Player, Question, Status, Table
from tables.play.draft import Step
from tables.refusals import Damaged

_log = logging.getLogger("turnpost.tables")
_NOT_DETAILS = ("id", "guild_id", "channel_id", "game_name", "status", "parked", "players", "post")


class Stored:
    """Secrets are decoded only when asked for, so a table can be ended whatever they hold."""

    def __init__(
        self, table: Table, setup: str | None = None, state: str | None = None, draft: str = "[]"
    ) -> None:
        self.table = table
        self._setup, self._state, self._draft = setup, state, draft
        self._moves_kept: int | None = None
        self._new_moves: list[MoveRow] = []
        self._moved = False

    @property
    def setup(self) -> Setup:
        with _reading(self.table.id, "setup"):
            return msgspec.json.decode(self._begun(self._setup), type=Setup)

    @cached_property
    def state(self) -> Any:
        with _reading(self.table.id, "state"):
            return self.table.game.load_state(self._begun(self._state))

    @property
    def steps(self) -> tuple[Step, ...]:
        with _reading(self.table.id, "draft"):
            return msgspec.json.decode(self._draft, type=tuple[Step, ...])

    def _begun(self, secret: str | None) -> str:
        if secret is None or not self.table.has_begun:
            raise Refusal("not-begun" if self.table.is_open else "no-table-here")
        return secret

    # Changes

    def change(self, **fields: Any) -> None:
        self.table = replace(self.table, **fields)

    def change_seat(self, seat: Seat, player: Player) -> None:
        players = self.table.players
        self.change(players=(*players[: seat - 1], player, *players[seat:]))

    def redraft(self, steps: tuple[Step, ...] = ()) -> None:
        """Panels shown so far go stale."""
        self._draft = _json(steps)
        self.change(step=self.table.step + 1)

    def post_anew(self, occasion: Occasion = Occasion.TURN) -> None:
        self.change(post_number=self.table.post_number + 1, occasion=occasion, deletions=0)

    def deal(self, setup: Setup) -> None:
        self._setup = _json(setup)
        self._keep(self.table.game.start(setup))

    def begin(self) -> None:
        self.change(status=Status.PLAYING)
        self._next_moment(Occasion.TURN)

    def play(self, moves: Iterable[str]) -> None:
        """Play moves for good."""
        game, state, turn = self.table.game, self.state, self.table.turn
        for text in moves:
            move, seat = game.read_move(state, text), game.to_move(state) or 0
            after, events = game.play(state, move)
            logged = game.dump_events(events)
            self._new_moves.append(
                MoveRow(game.turn(state), self.table.step, seat, str(move), logged)
            )
            state = after
        self._keep(state)
        if self.table.has_begun and self.table.turn != turn:
            self._next_moment(Occasion.TURN)
        if self.table.mover is None:
            self.change(status=Status.FINISHED)

    def rewind(self, moves_kept: int, state: Any) -> None:
        """Go back to the state after that many moves."""
        turn, self._moves_kept = self.table.turn, moves_kept
        self._keep(state)
        if self.table.turn != turn:
            last = self.table.turn - 1
            stints = (replace(s, last_turn=min(s.last_turn, last)) for s in self.table.stints)
            self.change(stints=tuple(stints))
            self._next_moment(Occasion.TAKEN_BACK)

    def end(self) -> None:
        # A game gets a last post of its own; a lobby just closes.
        if self.table.has_begun:
            self.post_anew()
        self.change(status=Status.ENDED, mover=None, paused=False, motions=())
        self.redraft()

    def _keep(self, state: Any) -> None:
        game = self.table.game
        self.state, self._state = state, game.dump_state(state)
        # A request to undo was about the position as it stood.
        motions = tuple(m for m in self.table.motions if m.question is not Question.UNDO)
        self.change(turn=game.turn(state), mover=game.to_move(state), motions=motions)
        self.redraft()
        self._moved = True

    def _next_moment(self, occasion: Occasion) -> None:
        self.change(moment=self.table.moment + 1)
        self.post_anew(occasion)

    def shows_change(self, before: Table) -> bool:
        """Whether the post no longer fits the table."""
        return self._moved or _shown(self.table) != _shown(before)

    # Rows

    @classmethod
    def read(cls, whole: WholeTable) -> "Stored":
        row, seats, post = whole
        with _reading(row.id, "details"):
            fields = {
                **msgspec.json.decode(row.details, type=dict),
                "id": row.id,
                "guild_id": row.guild_id,
                "channel_id": row.channel_id,
                "game_name": row.game,
                "status": row.status,
                "parked": row.parked,
                "players": [msgspec.json.decode(seat.player) for seat in seats],
                "post": post._asdict() if post.message_id else None,
            }
            table = msgspec.convert(fields, Table)
        if table.game_name not in GAMES:
            raise Damaged(row.id, "game")
        return cls(table, row.setup, row.state, row.draft)

    async def save(
        self, queries: Queries, before: Table | None, now: float, alarm_at: float | None
    ) -> int | None:
        """Write what differs from `before`; without that, add the table under a new id.

        Returns the number of the log's last move, if that has changed.
        """
        if before is None:
            self.change(id=await queries.tables.add(self._row(now, alarm_at)))
        else:
            await queries.tables.save(self._row(now, alarm_at))
        table = self.table
        if before is None or before.players != table.players:
            seats = [SeatRow(s, p.user_id, _json(p)) for s, p in enumerate(table.players, 1)]
            await queries.tables.save_seats(table.id, seats)
        if self._moves_kept is not None:
            await queries.moves.keep_first(table.id, self._moves_kept)
        if self._new_moves:
            return await queries.moves.add(table.id, self._new_moves, now)
        return self._moves_kept

    def _row(self, now: float, alarm_at: float | None) -> TableRow:
        table = self.table
        details = {name: value for name, value in vars(table).items() if name not in _NOT_DETAILS}
        return TableRow(
            id=table.id,
            guild_id=table.guild_id,
            channel_id=table.channel_id,
            game=table.game_name,
            status=table.status,
            parked=table.parked,
            details=_json(details),
            setup=self._setup,
            state=self._state,
            draft=self._draft,
            changed_at=now,
            alarm_at=alarm_at,
        )


def _shown(table: Table) -> tuple[object, ...]:
    clock = table.clock
    return (
        replace(table, step=0, clock=Clock(), motions=(), motions_raised=0),
        clock.deadline,
        clock.overdue,
        clock.back_at,
    )


@contextmanager
def _reading(table_id: int, part: str) -> Iterator[None]:
    try:
        yield
    except msgspec.MsgspecError as error:
        raise Damaged(table_id, part) from error


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def events_of(table: Table, moves: Iterable[MoveRow]) -> list[Any]:
    """What these moves caused, secrets and all."""
    with _reading(table.id, "events"):
        return [event for move in moves for event in table.game.load_events(move.events)]


def is_damaged(whole: WholeTable, log: Iterable[MoveRow]) -> bool:
    try:
        stored = Stored.read(whole)
        if stored.table.has_begun:
            _ = stored.setup, stored.state, stored.steps, events_of(stored.table, log)
    except Damaged:
        return True
    return False


def readable(rows: Iterable[WholeTable]) -> list[Table]:
    """For lists, which one damaged table must not spoil."""
    tables = []
    for whole in rows:
        try:
            tables.append(Stored.read(whole).table)
        except Damaged:
            _log.warning("Table %s is damaged, and left out of a list", whole.row.id)
    return tables
