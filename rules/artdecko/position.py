"""The position, which everyone sees; the state, which nobody does; and a seat's view."""

from typing import Literal

from msgspec import Struct

from rules.artdecko import cards
from rules.artdecko.cards import Card, Invitation, Market, Pile, Style
from rules.artdecko.edition import Bonus, Edition
from rules.artdecko.moves import Deal, Exhibit
from rules.game import Seat

Ending = Literal["museum", "paintings", "rating", "idle"]
_MARKET_INDEX = {market: index for index, market in enumerate(cards.MARKETS)}


class Gallery(Struct, frozen=True):
    name: str
    price: int
    rise: int
    """What a purchase here adds to the style's rating."""
    paintings: tuple[Style, ...]


class Hanging(Struct, frozen=True):
    """A painting in the museum, under its owner's ribbon."""

    seat: Seat
    style: Style
    invitation: Invitation
    points: int


class Hall(Struct, frozen=True):
    name: str
    price: int
    spaces: tuple[int, ...]
    """All its point spaces, highest first. `hung` fills them in this order."""
    invitations: tuple[Invitation, ...]
    """Those still open."""
    bonus: Bonus
    hung: tuple[Hanging, ...] = ()

    @property
    def full(self) -> bool:
        return len(self.hung) == len(self.spaces)

    @property
    def next_points(self) -> int:
        """What the next exhibit scores, in a hall that is not full."""
        return self.spaces[len(self.hung)]

    def invitation_for(self, style: Style) -> Invitation | None:
        """The invitation that this style uses without a favour, if any."""
        if style in self.invitations:
            return style
        return cards.WILD if cards.WILD in self.invitations else None


class Player(Struct, frozen=True):
    """What everyone knows of a player's cards. For their exhibits see `Position.exhibits`."""

    known: Pile
    """Cards that they are known to own: all their gold, and the paintings that they bought or
    have given away by paying with them. Once the game is over, all that they own."""
    face_up: Pile = ()
    """The part of their discard pile that was bought or paid with."""
    bought: tuple[Card, ...] = ()
    """In the order of buying."""
    used: tuple[Card, ...] = ()
    """In the order of using."""


class Position(Struct, frozen=True, kw_only=True):
    edition: Edition
    one_per_gallery: bool
    all_bonuses: bool
    players: tuple[Player, ...]
    galleries: tuple[Gallery, ...]
    reserve: tuple[int, ...]
    """The price tokens still to come, lowest first."""
    threes: tuple[Card, ...]
    """The 3-gold cards on show in the bank."""
    halls: tuple[Hall, ...]
    fives: int = cards.FIVES_IN_BANK
    ratings: tuple[int, ...] = (0,) * len(cards.MARKETS)
    """In the order of `MARKETS`."""

    mover: Seat | None = 1
    """None once the game is over."""
    turn: int = 1
    round: int = 1
    last_deal: int = 0
    """The last round in which anything was acquired or exhibited."""
    ending: Ending | None = None
    """What first set off the end. With it, this round is the last."""

    actions: int = cards.ACTIONS
    """Left in this turn, counting one that is `due`. 0 as soon as the hand is empty."""
    due: Deal | None = None
    """Declared and not yet paid for."""
    discount: int = 0
    """What patrons take off the next price."""
    favour: bool = False
    visited: tuple[str, ...] = ()
    """The galleries bought from in this turn."""

    @property
    def seats(self) -> range:
        return range(1, len(self.players) + 1)

    @property
    def hung(self) -> int:
        """The number of paintings in the museum."""
        return sum(len(hall.hung) for hall in self.halls)

    @property
    def idle_rounds(self) -> int:
        """Finished rounds running in which nothing was acquired or exhibited."""
        finished = self.round if self.mover is None else self.round - 1
        return max(0, finished - self.last_deal)

    def player(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    def gallery(self, name: str) -> Gallery:
        return self.galleries[cards.GALLERIES.index(name)]

    def hall(self, name: str) -> Hall:
        return self.halls[cards.HALLS.index(name)]

    def exhibits(self, seat: Seat) -> tuple[Hanging, ...]:
        return tuple([one for hall in self.halls for one in hall.hung if one.seat == seat])

    def ribbons(self, seat: Seat) -> int:
        """How many that seat has left."""
        return cards.RIBBONS - len(self.exhibits(seat))

    def rating(self, market: Market) -> int:
        return self.ratings[_MARKET_INDEX[market]]

    def rating_after(self, market: Market, change: int) -> int:
        return max(0, min(cards.TOP_RATING, self.rating(market) + change))

    def pays(self, card: Card) -> int:
        """What a card is worth as money now."""
        return cards.GOLD_VALUE.get(card) or self.edition.pays(self.ratings[_MARKET_INDEX[card]])

    def worth(self, money: Pile) -> int:
        return sum(map(self.pays, money))

    def full_price(self, deal: Deal) -> int:
        if isinstance(deal, Exhibit):
            return self.hall(deal.hall).price
        if deal.source == cards.BANK:
            return cards.FIVE_PRICE if deal.card == cards.GOLD5 else cards.THREE_PRICE
        return self.gallery(deal.source).price

    def price(self, deal: Deal) -> int:
        """What the mover would pay, after patrons."""
        return max(0, self.full_price(deal) - self.discount)

    def rise(self, deal: Deal) -> tuple[Market, int]:
        """The rating that a deal raises, and by how much, before the cap of `rating_after`."""
        if isinstance(deal, Exhibit):
            return deal.style, self.edition.exhibit_rise
        if deal.source != cards.BANK:
            return deal.card, self.gallery(deal.source).rise
        five = deal.card == cards.GOLD5
        return cards.GOLD, self.edition.gold5_rise if five else self.edition.gold3_rise

    def next_price(self, gallery: Gallery) -> int | None:
        """The token that a gallery would get if it alone ran empty now; None if there is none."""
        return next((token for token in self.reserve if token > gallery.price), None)


class Cards(Struct, frozen=True):
    """All that one player owns. The hand and the discard pile are in alphabetical order."""

    hand: Pile
    deck: Pile
    """In a state, in drawing order. In a view, in alphabetical order."""
    discard: Pile = ()

    @property
    def owned(self) -> Pile:
        return cards.pile(self.hand, self.deck, self.discard)


class State(Struct, frozen=True):
    position: Position
    cards: tuple[Cards, ...]
    """By seat."""
    paintings: tuple[Style, ...]
    """The painting deck, in drawing order."""
    threes: tuple[Card, ...]
    """The bank's face-down 3-gold cards, in drawing order."""
    seed: str
    shuffles: int = 0
    """Counts the discard piles shuffled, so that each shuffle has chance of its own."""


class Sizes(Struct, frozen=True):
    """How many cards a player has, and where."""

    hand: int
    deck: int
    discard: int

    @property
    def owned(self) -> int:
        return self.hand + self.deck + self.discard


class Progress(Struct, frozen=True):
    """How near an ending is. It comes when `reached` gets to `goal`."""

    ending: Ending
    reached: int
    goal: int


class View(Struct, frozen=True):
    position: Position
    seat: Seat | None
    """Who is looking; None for a spectator."""
    cards: Cards | None
    """The viewer's own; None for a spectator."""
    sizes: tuple[Sizes, ...]
    """By seat."""
    paintings_left: int
    threes_left: int
    """Face down in the bank."""

    @property
    def hand(self) -> Pile:
        return self.cards.hand if self.cards else ()

    @property
    def endings(self) -> tuple[Progress, ...]:
        """Paintings hung, paintings dealt since set-up, the highest rating, and idle rounds."""
        position, players = self.position, len(self.sizes)
        deck = (
            cards.PAINTINGS_OF_A_STYLE * len(cards.STYLES)
            - cards.STARTING_PAINTINGS * players
            - position.edition.gallery_size(players) * len(position.galleries)
        )
        return (
            Progress("museum", position.hung, cards.FULL_MUSEUM),
            Progress("paintings", deck - self.paintings_left, deck),
            Progress("rating", max(position.ratings), cards.TOP_RATING),
            Progress("idle", position.idle_rounds, position.edition.idle_rounds),
        )

    def unknown(self, seat: Seat) -> int:
        """How many of that seat's cards, all of them starting paintings, are not public."""
        return self.sizes[seat - 1].owned - len(self.position.player(seat).known)
