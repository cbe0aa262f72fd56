"""What `tables` hands out: plain data, holding no game's state and no seed."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import opponents
from rules import GAMES, AnyGame, Seat

COMPUTER_LEVELS = opponents.LEVELS


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    """Played to its end."""
    ENDED = "ended"
    """Called off, as a lobby or as a game."""


@dataclass(frozen=True)
class Person:
    id: int
    name: str


@dataclass(frozen=True)
class Player:
    """Whoever has a seat: a person with a `user_id`, or a computer with a `level`."""

    name: str
    user_id: int | None = None
    level: str | None = None
    would_end: bool = False


@dataclass(frozen=True)
class Post:
    """A table's live message."""

    channel_id: int
    message_id: int
    turn: int
    line: str
    """What it shrinks to when the next one comes."""


@dataclass(frozen=True, kw_only=True)
class Table:
    id: int
    guild_id: int
    channel_id: int
    host_id: int
    game_name: str
    options: Mapping[str, bool]
    players: tuple[Player, ...]
    status: Status = Status.LOBBY
    turn: int = 0
    """The moment that a post's buttons belong to: 0 in the lobby, then one more with each turn."""
    step: int = 0
    """The moment that a panel's buttons belong to: one more with each step of a turn."""
    post: Post | None = None

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def is_open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def people(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.user_id is not None)

    @property
    def computers(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.user_id is None)

    def player(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    def seat_of(self, user_id: int) -> Seat | None:
        return next((s for s, p in enumerate(self.players, 1) if p.user_id == user_id), None)


@dataclass(frozen=True)
class Turn:
    """One turn of the log, or what has been confirmed of the current one."""

    number: int
    seat: Seat
    events: tuple[Any, ...]


@dataclass(frozen=True)
class Sight:
    """A table that has begun, as one seat or a spectator sees it."""

    table: Table
    viewer: Seat | None
    view: Any
    mover: Seat | None
    """None once the table is over, however that came about."""
    turns: tuple[Turn, ...]


@dataclass(frozen=True)
class Preview:
    """What Confirm would do."""

    view: Any
    events: tuple[Any, ...]
    unseen_move: Any | None
    """A last move that would reveal something, and so is left out of the view."""
    has_alternatives: bool
    """It ends in a proposal that the player could make otherwise."""
    points_before: int
    """The player's score without the draft."""


@dataclass(frozen=True)
class Panel:
    """Where the mover stands in their turn, their draft included."""

    table: Table
    seat: Seat
    view: Any
    events: tuple[Any, ...]
    path: tuple[str, ...]
    opened_by: str | None
    """The key of the draft's first choice; None while there is no draft."""
    preview: Preview | None


@dataclass(frozen=True)
class DuePost:
    """A table whose live post lags behind it."""

    table: Table
    sight: Sight | None
    """Public; None for a table that never began."""
    changes: int
    is_new: bool
    """It takes a new message. Otherwise the live one is edited."""
    pings: tuple[int, ...]


# What the mover can ask of their turn. `key` names the choice that asked.


@dataclass(frozen=True)
class Play:
    move: str
    key: str = ""
    at_once: bool = False


@dataclass(frozen=True)
class Open:
    path: tuple[str, ...]
    key: str = ""


@dataclass(frozen=True)
class Back:
    pass


@dataclass(frozen=True)
class ByHand:
    """Set the proposal aside."""


@dataclass(frozen=True)
class Confirm:
    pass


Request = Play | Open | Back | ByHand | Confirm
