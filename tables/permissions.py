"""Who may do what at a table. docs/server.md is checked against `RULES`."""

from enum import Enum, Flag, auto
from typing import NamedTuple

from rules import Refusal, Seat
from tables.plain import Person, Table


class Role(Flag):
    """Someone with none of these is a spectator."""

    PLAYER = auto()
    HOST = auto()
    MODERATOR = auto()


class Right(Enum):
    REACH_FROM_ELSEWHERE = auto()
    SET_UP = auto()
    START = auto()
    START_WHEN_FULL = auto()
    CLOSE_LOBBY = auto()
    END_ALONE = auto()
    ASK_TO_END = auto()
    VOTE = auto()
    UNDO = auto()
    PAUSE = auto()
    CALL = auto()
    MOVE = auto()
    RESCUE = auto()
    GIVE_ANY_SEAT = auto()
    GIVE_VACANT_SEAT = auto()
    DEAL_WITH_LATENESS = auto()
    ALLOW_MIRROR = auto()
    STOP_MIRROR = auto()
    REMATCH = auto()


class Rule(NamedTuple):
    roles: Role
    refusal: str
    rated_roles: Role | None = None
    """Once a rated game has begun, if they differ."""


_PLAYER, _HOST, _MODERATOR = Role.PLAYER, Role.HOST, Role.MODERATOR
RULES = {
    Right.REACH_FROM_ELSEWHERE: Rule(_PLAYER | _MODERATOR, "no-such-table"),
    Right.SET_UP: Rule(_HOST, "host-only"),
    Right.START: Rule(_HOST, "host-only"),
    Right.START_WHEN_FULL: Rule(_PLAYER, "not-seated"),
    Right.CLOSE_LOBBY: Rule(_HOST | _MODERATOR, "may-not-close"),
    Right.END_ALONE: Rule(_HOST | _MODERATOR, "may-not-end", rated_roles=_MODERATOR),
    Right.ASK_TO_END: Rule(_PLAYER, "may-not-end"),
    Right.VOTE: Rule(_PLAYER, "players-decide"),
    Right.UNDO: Rule(_PLAYER, "not-seated"),
    Right.PAUSE: Rule(_PLAYER | _MODERATOR, "players-decide"),
    Right.CALL: Rule(_PLAYER, "not-seated"),
    Right.MOVE: Rule(_HOST | _MODERATOR, "host-moves"),
    Right.RESCUE: Rule(_PLAYER | _MODERATOR, "players-decide"),
    Right.GIVE_ANY_SEAT: Rule(_MODERATOR, "players-decide"),
    Right.GIVE_VACANT_SEAT: Rule(_PLAYER | _MODERATOR, "players-decide"),
    Right.DEAL_WITH_LATENESS: Rule(_PLAYER, "others-decide"),
    Right.ALLOW_MIRROR: Rule(_HOST, "host-decides"),
    Right.STOP_MIRROR: Rule(_PLAYER | _MODERATOR, "watch-needs-right"),
    Right.REMATCH: Rule(_PLAYER, "rematch-for-players"),
}


def may(table: Table, person: Person, right: Right) -> bool:
    rule, at_stake = RULES[right], table.rated and table.has_begun
    seated = table.seat_of(person.id) is not None
    held = {
        _PLAYER: seated,
        _HOST: person.id == table.host_id,
        _MODERATOR: table.is_moderated_by(person),
    }
    return any(held[role] for role in (at_stake and rule.rated_roles) or rule.roles)


def require(table: Table, person: Person, right: Right) -> None:
    if not may(table, person, right):
        raise Refusal(RULES[right].refusal, host=table.host_name)


def require_seat(table: Table, person: Person) -> Seat:
    seat = table.seat_of(person.id)
    if seat is None:
        raise Refusal("not-seated")
    return seat
