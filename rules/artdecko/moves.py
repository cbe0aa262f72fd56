"""The moves of Art Decko. `str(move)` is the standard notation.

The cards named by `Haggle` and `End` are private. Tell others of a move by its events.
"""

from msgspec import Struct
from msgspec.structs import force_setattr

from rules.artdecko.cards import Card, Invitation, Market, Pile, Style, pile


class Haggle(Struct, frozen=True):
    card: Card

    def __str__(self) -> str:
        return f"haggle {self.card}"


class Acquire(Struct, frozen=True, tag=True):
    """Declares a purchase. Nothing happens until it is paid for."""

    source: str
    """A gallery or `bank`."""
    card: Card

    def __str__(self) -> str:
        return f"acquire {self.source} {self.card}"


class Exhibit(Struct, frozen=True, tag=True):
    """Declares an exhibit. The painting stays in the hand until the hall is paid."""

    hall: str
    style: Style
    invitation: Invitation | None = None
    """Named always under a favour, and never without one."""

    def __str__(self) -> str:
        named = f" as {self.invitation}" if self.invitation else ""
        return f"exhibit {self.hall} {self.style}{named}"


class Pay(Struct, frozen=True):
    cards: Pile = ()

    def __post_init__(self) -> None:
        force_setattr(self, "cards", pile(self.cards))

    def __str__(self) -> str:
        return " ".join(("pay", *self.cards))


class Use(Struct, frozen=True):
    card: Card
    target: Market | None = None
    """The rating to move, for the cards in `TARGETS`."""

    def __str__(self) -> str:
        return f"use {self.card} {self.target}" if self.target else f"use {self.card}"


class End(Struct, frozen=True):
    cards: Pile = ()
    """Dropped from the hand before it is filled up."""

    def __post_init__(self) -> None:
        force_setattr(self, "cards", pile(self.cards))

    def __str__(self) -> str:
        return " ".join(("end", *self.cards))


Deal = Acquire | Exhibit
"""An action that has a price."""
Move = Haggle | Acquire | Exhibit | Pay | Use | End
