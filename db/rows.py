"""The rows, field for column. The migrations say what each column means."""

from typing import NamedTuple


class TableRow(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    host_id: int
    game: str
    status: str
    setup: str
    state: str | None
    draft: str
    turn: int
    step: int
    changed_at: float


class SeatRow(NamedTuple):
    seat: int
    name: str
    user_id: int | None
    level: str | None
    would_end: bool


class MoveRow(NamedTuple):
    turn: int
    seat: int
    move: str
    events: str
    played_at: float


class PostRow(NamedTuple):
    due: int
    caused_by: int | None
    attempt_turn: int | None
    attempted_at: float | None
    channel_id: int | None
    message_id: int | None
    turn: int | None
    line: str | None


class WholeTable(NamedTuple):
    row: TableRow
    seats: list[SeatRow]
    post: PostRow
