"""An edition: the numbers that an owner of the box may change. `house.toml` explains each."""

from bisect import bisect_right

from msgspec import Struct

from rules.artdecko.cards import ABILITIES, STYLES, Card

RANKED = (
    *(f"most-{style}" for style in STYLES),
    "most-gold",
    "most-paintings",
    "fewest-cards",
    "most-bank-cards",
    "most-exhibits",
    "fewest-exhibits",
    "most-halls",
    "most-here",
)
COUNTED = ("style-sets", "styles-exhibited", "largest-style")

Steps = tuple[int, ...]
"""The ratings at which the first step, the second and so on begin. The first is 0."""

USUAL_RATIOS = (6, 5, 4, 3, 2, 1)
USUAL_GOLD = ((1, 1, 1, 2, 2),) * 4
"""These two stand in where an edition file or a stored game does not give its own."""


class Bonus(Struct, frozen=True):
    """A bonus tile."""

    name: str
    """One of `RANKED` or `COUNTED`."""
    points: tuple[int, ...]
    """By place for a ranked tile. For a counted tile, one number: the points for each."""

    @property
    def ranked(self) -> bool:
        return self.name not in COUNTED


class HallPlan(Struct, frozen=True):
    price: int
    spaces: tuple[int, ...]
    """Points, highest first."""


class Ability(Struct, frozen=True):
    card: Card
    copies: int
    """For each player if it is a starting card, and otherwise in the bank."""
    amount: int
    """Rating points, cards, gold or actions, as the ability has it. 0 for the favour."""


class Edition(Struct, frozen=True, kw_only=True):
    pay_steps: Steps
    score_steps: Steps
    gold_steps: Steps
    gallery_sizes: tuple[int, ...]
    """For 2, 3 and 4 players."""
    gallery_rises: tuple[int, ...]
    early_tokens: tuple[int, ...]
    late_tokens: tuple[int, ...]
    gold3_rise: int
    gold5_rise: int
    exhibit_rise: int
    halls: tuple[HallPlan, ...]
    invitations: tuple[int, ...]
    """How many of each are in the bag, in the order of `INVITATIONS`."""
    abilities: tuple[Ability, ...]
    """In the order of `ABILITIES`."""
    bonuses: tuple[Bonus, ...]
    idle_rounds: int
    gold_ratios: tuple[int, ...] = USUAL_RATIOS
    """One for each of `gold_steps`. They may get worse again as the rating rises."""
    starting_gold: tuple[tuple[int, ...], ...] = USUAL_GOLD
    """By seat: the values of its gold cards, lowest first."""

    def pays(self, rating: int) -> int:
        """What a painting pays when its style has this rating."""
        return bisect_right(self.pay_steps, rating)

    def scores(self, rating: int) -> int:
        """What a painting scores when its style has this rating."""
        return bisect_right(self.score_steps, rating)

    def ratio(self, rating: int) -> int:
        """How much gold makes a point when gold has this rating."""
        return self.gold_ratios[bisect_right(self.gold_steps, rating) - 1]

    def gallery_size(self, players: int) -> int:
        return self.gallery_sizes[players - 2]

    def ability(self, card: Card) -> Ability:
        return self.abilities[ABILITIES.index(card)]


def next_step(steps: Steps, rating: int) -> int | None:
    """The rating at which the next step begins; None on the last step."""
    return next((step for step in steps if step > rating), None)
