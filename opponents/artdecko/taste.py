"""What `hard` has learned in self-play. benchmarks/learn_artdecko.py renews it."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import NamedTuple


class Taste(NamedTuple):
    """Corrections to `normal`'s judgement. With all of them 0, the expert judges as it does.

    One that is named `early` fades as the game goes on.
    """

    horizon: float
    """The share by which to stretch the number of rounds that seem to be left."""
    pay_now: float
    """For each coin that a card pays above the deck's average, each time that it is drawn."""
    pay_later: float
    """The same for what it is likely to pay later."""
    painting: float
    gold: float
    five: float
    """For each time that a painting, a gold card from the bank, or a 5-gold is drawn."""
    early_painting: float
    painting_points: float
    gold_points: float
    bonuses: float
    """The shares by which `normal` underrates these parts of the score."""
    invited: float
    """For a painting of a style that dear halls invite, and of which one has few."""
    own_style: float
    their_style: float
    early_lead: float
    """For buying a style, by each painting of it that one has, a rival has, and one is ahead."""
    sellout: float
    """For a gallery's last painting, which restocks them all for the next player."""
    rumour: float
    tip: float
    ability: float
    aimed: float
    """For keeping a rumour, a tip, any ability from the bank, and one that moves a rating."""
    rise: float
    early_rise: float
    """The share by which `normal` underrates moving a rating."""
    any_rise: float
    """For each painting that one is ahead in a style that rises, wherever its steps are."""
    exhibit: float
    early_exhibit: float
    full_museum: float
    """For an exhibit, from minus this much in an empty museum to this much in a full one."""
    exhibit_points: float
    first_pick: float
    """For each point that the next painting in the same hall scores less."""
    haggle: float
    """For haggling while an action is left to use the new cards."""
    next_hand: float
    """For each coin more in the next turn's hand."""

    @property
    def scale(self) -> float:
        """What a point of the score comes to, once all is corrected."""
        return 1 + (self.painting_points + self.exhibit_points) / 2


@cache
def taste_for(players: int) -> Taste:
    tastes = tomllib.loads(files(__package__).joinpath("taste.toml").read_text(encoding="utf-8"))
    return Taste(**tastes["two" if players == 2 else "more"])
