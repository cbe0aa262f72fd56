"""What a game supplies so that a player can decide a turn before it comes."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from rules.refusal import Refusal

View = TypeVar("View")
Move = TypeVar("Move")

WANTED, NEITHER, AVOIDED = 1, 0, -1


class Call(Refusal):
    """An order leaves this turn to its player."""


class StandingOrder(Struct, frozen=True, omit_defaults=True):
    """Stored."""

    marks: Mapping[str, int] = {}
    """By kind of tile, where the player differs from what fits their boards."""
    enough: int = 2
    """A full load is good enough once its marks add up to this."""
    takes: bool = True
    """Otherwise the player is called for it."""
    calls_for_last_round: bool = True
    calls_for_coins: bool = True
    calls_for_poor_load: bool | None = None
    """None for what suits the game and the number of players."""


class Glance(Struct, frozen=True):
    """What a player knows already, and so need not be called for. Stored."""

    coins: int
    """When they gave the order, or as their last turn began."""
    last_round: bool
    """When they gave it."""
    round: int = 0
    """Of their last turn, or the first that the order was given for."""
    turn: int = 0
    """The one that was being played."""


class Planning(ABC, Generic[View, Move]):
    """It is given one seat's views, and nothing more."""

    @abstractmethod
    def foresee(self, view: View, seat: int) -> View | None:
        """As if that seat's next turn began now. None if it has no turn left."""

    @abstractmethod
    def follow(
        self, foreseen: View, view: View, plan: Sequence[Move], order: StandingOrder, /
    ) -> None:
        """Raises a `Call` unless the plan is legal now, and does what was foreseen."""


class Routine(ABC, Generic[View, Move]):
    """A short rule that plays whole turns. It judges nothing: a player can predict it."""

    @abstractmethod
    def marks(self, view: View, seat: int, order: StandingOrder) -> Mapping[str, int]:
        """For every kind that can be marked."""

    @abstractmethod
    def coins_to_spend(self, view: View) -> int:
        """So many are worth a call."""

    @abstractmethod
    def calls_for_poor_load(self, view: View, order: StandingOrder) -> bool: ...

    @abstractmethod
    def next_round(self, view: View, seat: int) -> int:
        """The round in which that seat next moves."""

    @abstractmethod
    def glance(self, view: View, seat: int) -> Glance: ...

    @abstractmethod
    def check(self, view: View, order: StandingOrder, known: Glance) -> None:
        """As a turn begins, raises a `Call` for news that the mover wants to be called for."""

    @abstractmethod
    def choose(self, view: View, order: StandingOrder) -> Move:
        """The mover's next move that is more than a placement. Raises a `Call`."""

    @abstractmethod
    def is_routine(self, move: Move) -> bool:
        """Whether it neither takes nor spends."""
