"""A table with its secrets, as it was read."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec

from db import MoveRow, WholeTable
from rules import GAMES, Refusal, Seat, Setup
from tables.core.orders import SeatOrders
from tables.core.steps import DraftStep
from tables.plain import Snapshot, Table, Turn
from tables.refusals import Damaged

_log = logging.getLogger("turnpost.tables")
_ORDERS = msgspec.json.Decoder(dict[Seat, SeatOrders])


@dataclass(eq=False)
class LoadedTable:
    """Secrets are decoded only when asked for, so a table can be ended whatever they hold."""

    table: Table
    setup_json: str | None = None
    state_json: str | None = None
    draft_json: str = "[]"
    changed_at: float = 0
    post_is_due: bool = False
    read_after: int = 0
    """How many changes the store had saved by then."""
    orders_json: str = "{}"

    @classmethod
    def from_rows(cls, whole: WholeTable, read_after: int = 0) -> "LoadedTable":
        row = whole.row
        with _reading(row.id, "details"):
            fields = {
                **msgspec.json.decode(row.details, type=dict),
                "id": row.id,
                "guild_id": row.guild_id,
                "channel_id": row.channel_id,
                "game_name": row.game,
                "status": row.status,
                "parked": row.parked,
                "players": [msgspec.json.decode(seat.player) for seat in whole.seats],
                "post": whole.post._asdict() if whole.post.message_id else None,
            }
            table = msgspec.convert(fields, Table)
        if table.game_name not in GAMES:
            raise Damaged(row.id, "game")
        secrets = row.setup, row.state, row.draft
        return cls(table, *secrets, row.changed_at, whole.post.due > 0, read_after, row.orders)

    @property
    def setup(self) -> Setup:
        with _reading(self.table.id, "setup"):
            return msgspec.json.decode(self._begun(self.setup_json), type=Setup)

    @cached_property
    def state(self) -> Any:
        with _reading(self.table.id, "state"):
            return self.table.game.load_state(self._begun(self.state_json))

    @property
    def steps(self) -> tuple[DraftStep, ...]:
        with _reading(self.table.id, "draft"):
            return msgspec.json.decode(self.draft_json, type=tuple[DraftStep, ...])

    @property
    def orders(self) -> dict[Seat, SeatOrders]:
        try:
            return _ORDERS.decode(self.orders_json)
        except msgspec.MsgspecError:
            _log.warning("Table %s has damaged orders, which read as none", self.table.id)
            return {}

    def orders_of(self, seat: Seat) -> SeatOrders:
        return self.orders.get(seat) or SeatOrders()

    @property
    def plays_itself(self) -> bool:
        """Whether the turn is a computer's or a stand-in's, or one that an order covers."""
        table = self.table
        if table.waiting_for and table.mover:
            return table.stand_in_is_due or self.orders_of(table.mover).cover(table.moment)
        return table.computer_to_move is not None

    def seen_by(self, viewer: Seat | None, turns: tuple[Turn, ...] = ()) -> Snapshot:
        return Snapshot(self.table, viewer, self.table.game.view(self.state, viewer), turns)

    def _begun(self, secret: str | None) -> str:
        if secret is None or not self.table.has_begun:
            raise Refusal("not-begun" if self.table.is_open else "no-table-here")
        return secret


def events_of(table: Table, moves: Iterable[MoveRow]) -> list[Any]:
    """What these moves caused, secrets and all."""
    with _reading(table.id, "events"):
        return [event for move in moves for event in table.game.load_events(move.events)]


def is_damaged(whole: WholeTable, log: Iterable[MoveRow]) -> bool:
    try:
        loaded = LoadedTable.from_rows(whole)
        if loaded.table.has_begun:
            _ = loaded.setup, loaded.state, loaded.steps, events_of(loaded.table, log)
    except Damaged:
        return True
    return False


def readable(rows: Iterable[WholeTable], read_after: int = 0) -> list[LoadedTable]:
    """For lists, which one damaged table must not spoil."""
    tables = []
    for whole in rows:
        try:
            tables.append(LoadedTable.from_rows(whole, read_after))
        except Damaged:
            _log.warning("Table %s is damaged, and left out of a list", whole.row.id)
    return tables


@contextmanager
def _reading(table_id: int, part: str) -> Iterator[None]:
    try:
        yield
    except msgspec.MsgspecError as error:
        raise Damaged(table_id, part) from error
