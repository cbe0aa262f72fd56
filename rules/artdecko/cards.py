"""The cards, by their names in the notation, and the numbers that no edition changes."""

from collections.abc import Iterable, Mapping

Style = str
Card = str
"""A style, for a painting of that style, or a gold card such as `gold2` or `gold3-patron`."""
Market = str
"""What has a rating: a style, or `gold`."""
Invitation = str
"""A style, or `wild`."""
Pile = tuple[Card, ...]

STYLES = ("nouveau", "pop", "renaissance", "surreal", "impression")
GOLD = "gold"
WILD = "wild"
MARKETS = (*STYLES, GOLD)
INVITATIONS = (*STYLES, WILD)

GOLD1, GOLD2, GOLD3, GOLD5 = "gold1", "gold2", "gold3", "gold5"
RUMOUR = "gold1-rumour"
TIP = "gold2-tip"
PATRON = "gold3-patron"
ERRAND = "gold3-errand"
RESEARCH = "gold3-research"
REVIEW = "gold3-review"
CRITIC = "gold3-critic"
FAVOUR = "gold3-favour"
THREES = (PATRON, ERRAND, RESEARCH, REVIEW, CRITIC, FAVOUR)
ABILITIES = (RUMOUR, TIP, *THREES)

GOLD_VALUE: Mapping[Card, int] = {
    **dict.fromkeys((GOLD1, RUMOUR), 1),
    **dict.fromkeys((GOLD2, TIP), 2),
    **dict.fromkeys((GOLD3, *THREES), 3),
    GOLD5: 5,
}
TARGETS: Mapping[Card, tuple[Market, ...]] = {RUMOUR: STYLES, REVIEW: MARKETS, CRITIC: STYLES}
"""The abilities that move a rating, and which ratings each may move."""

GALLERIES = ("g1", "g2", "g3", "g4")
BANK = "bank"
HALLS = ("h1", "h2", "h3", "h4", "h5")

PAINTINGS_OF_A_STYLE = 15
STARTING_PAINTINGS = 5
HAND = 5
ACTIONS = 2
HAGGLE_DRAWS = 2
RIBBONS = 9
THREES_IN_BANK = 12
THREES_ON_SHOW = 2
THREE_PRICE = 5
FIVES_IN_BANK = 10
FIVE_PRICE = 8
TOP_RATING = 70
FULL_MUSEUM = 12


def market_of(card: Card) -> Market:
    return GOLD if card in GOLD_VALUE else card


def pile(*groups: Iterable[Card]) -> Pile:
    """These cards together in alphabetical order, which tells nothing of where they came from."""
    together: list[Card] = []
    for group in groups:
        together += group
    together.sort()
    return tuple(together)


def without(cards: Pile, taken: Iterable[Card]) -> Pile:
    """What is left when `taken`, all of which are there, are taken out."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def lacking(cards: Pile, wanted: Iterable[Card]) -> Pile:
    """Those of `wanted` that are not among `cards`, copy for copy."""
    left, missing = list(cards), []
    for card in wanted:
        if card in left:
            left.remove(card)
        else:
            missing.append(card)
    return tuple(missing)
