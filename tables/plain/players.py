"""People, and who has or had a seat."""

from dataclasses import dataclass

from rules import Seat
from tables.plain.timing import DAY, Pace

COMPUTER_LEVELS = ("easy", "normal", "hard")
FORGOTTEN = 0
"""Stands in a table for the id of someone who has had their data deleted."""
_MISSES_TO_LOSE_SEAT = 2
_TIME_OFF = 30 * DAY


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    moderator: bool = False


@dataclass(frozen=True)
class Terms:
    """What the host cannot change without the others' agreement."""

    game_name: str
    pace: Pace
    rated: bool
    stands_in: bool = False


@dataclass(frozen=True)
class Player:
    """Whoever has a seat: a person with a `user_id`, or a computer with a `level`."""

    name: str
    user_id: int | None = None
    level: str | None = None
    missed: int = 0
    """Deadlines missed since they last played a turn themselves."""
    is_open: bool = False
    """A computer is keeping the seat for whoever claims it."""
    invited: bool = False
    """Seated by somebody else's invitation or Rematch, and yet to press Join."""
    offered_to: int | None = None
    former: tuple[int, ...] = ()
    """The people who have left this seat, earliest first."""
    agreed_to: Terms | None = None
    """In a lobby whose terms may have changed since."""
    time_off: float = 0
    """The seconds that this seat has taken off the clock of a rated game."""

    @property
    def time_off_left(self) -> float:
        return _TIME_OFF - self.time_off

    @property
    def may_lose_seat(self) -> bool:
        return self.missed >= _MISSES_TO_LOSE_SEAT

    @property
    def has_last_chance(self) -> bool:
        """Whether one more missed deadline can cost the seat."""
        return self.missed + 1 >= _MISSES_TO_LOSE_SEAT


@dataclass(frozen=True)
class Stint:
    """Turns of a seat that somebody other than its present player played."""

    seat: Seat
    first_turn: int
    last_turn: int
    player: Player
