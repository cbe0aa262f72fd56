"""What happens in Art Decko. It accounts for every card and every point.

`Haggled`, `Dropped` and `Drew` name private cards, which `seen` takes out. The rest is public.
Events are stored under their class names, so those names and their fields never change.
"""

from msgspec import Struct
from msgspec.structs import replace

from rules.artdecko.cards import Card, Invitation, Market, Pile, Style
from rules.artdecko.moves import Deal
from rules.artdecko.position import Ending
from rules.game import Seat


class _Event(Struct, frozen=True, tag=True):
    pass


class Haggled(_Event, frozen=True):
    seat: Seat
    card: Card | None
    """None for all but that seat."""


class Dropped(_Event, frozen=True):
    """At least one card was discarded at the turn's end."""

    seat: Seat
    count: int
    cards: Pile
    """Empty for all but that seat."""


class Drew(_Event, frozen=True):
    """A draw that runs through the deck is two of these, with `Shuffled` between."""

    seat: Seat
    count: int
    cards: Pile
    """Empty for all but that seat."""


class Shuffled(_Event, frozen=True):
    """The discard pile became the deck."""

    seat: Seat
    count: int


class Declared(_Event, frozen=True):
    """`Paid` comes next, and then `Acquired` or `Exhibited`."""

    seat: Seat
    deal: Deal


class Paid(_Event, frozen=True):
    seat: Seat
    cards: Pile
    price: int
    """After patrons."""


class Acquired(_Event, frozen=True):
    seat: Seat
    card: Card
    source: str
    """A gallery or `bank`."""


class Exhibited(_Event, frozen=True):
    seat: Seat
    style: Style
    hall: str
    invitation: Invitation
    points: int


class Used(_Event, frozen=True):
    """A gold card left the game for its ability."""

    seat: Seat
    card: Card
    target: Market | None


class RatingMoved(_Event, frozen=True):
    market: Market
    before: int
    after: int


class BankRefilled(_Event, frozen=True):
    card: Card


class TurnEnded(_Event, frozen=True):
    """It follows the mover's `Dropped` and `Drew`, and comes before the galleries change."""

    seat: Seat


class GalleryRefilled(_Event, frozen=True):
    gallery: str
    paintings: tuple[Style, ...]
    """The new ones."""


class PriceRose(_Event, frozen=True):
    gallery: str
    before: int
    after: int


class EndSetOff(_Event, frozen=True):
    """This round is the last. It happens once in a game."""

    ending: Ending


class GameEnded(_Event, frozen=True):
    pass


Event = (
    Haggled
    | Dropped
    | Drew
    | Shuffled
    | Declared
    | Paid
    | Acquired
    | Exhibited
    | Used
    | RatingMoved
    | BankRefilled
    | TurnEnded
    | GalleryRefilled
    | PriceRose
    | EndSetOff
    | GameEnded
)


def seen(event: Event, seat: Seat | None) -> Event:
    match event:
        case Haggled() if event.seat != seat:
            return replace(event, card=None)
        case Dropped() | Drew() if event.seat != seat:
            return replace(event, cards=())
    return event
