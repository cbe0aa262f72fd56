"""What a player can still expect from the piles."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from math import comb, sqrt

from rules.trucks.position import RESERVE, Pile, View
from rules.trucks.tiles import KIND, SORT, Kind, Sort, Tile

PICKINESS = 1.3
"""How much more than an even share a player gets of a kind that they collect."""
MOST_SHARE = 0.6
LONG_TIME = 10
"""With this many tiles still to come to each player, the end of the game is no concern."""
COIN = 1.0
"""A first coin's worth in points, while there is time to spend it."""
NEXT_COIN = 0.92
"""Each further coin is worth this much of the one before."""
TIE_BREAK = 0.05

Odds = tuple[float, ...]
"""The chance of none, of one, of two, and so on."""


class Outlook:
    """The rounds after this one, as far as counting tiles foretells them."""

    def __init__(self, view: View) -> None:
        position = view.position
        players = len(position.players)
        to_come = {pile.sort: _draws_to_come(pile) / players for pile in position.piles}
        self.to_come = to_come
        """How many more tiles of each sort will be drawn, for each player."""
        self.unseen = Counter(tile for pile in view.unseen for tile in pile)
        self.species = {pile.sort: pile.species for pile in position.piles}
        self.time = min(1.0, sum(to_come.values()) / LONG_TIME)
        """From 1 early in the game down to 0 in its last round."""
        self.time_for = {sort: min(1.0, tiles / LONG_TIME) for sort, tiles in to_come.items()}
        self.share = {
            pile.sort: min(MOST_SHARE, PICKINESS * to_come[pile.sort] / max(1, pile.left))
            for pile in position.piles
        }
        """The chance of getting any one unseen tile that one wants."""
        self.coin = TIE_BREAK + COIN * sqrt(self.time)
        self._kinds = Counter(KIND[tile] for tile in self.unseen.elements())
        self._plentiful = {
            sort: sorted(species, key=lambda one: -self._kinds[one])
            for sort, species in self.species.items()
        }
        self.arrivals = cache(self._arrivals)
        self.chance_of = cache(self._chance_of)

    def purse(self, coins: int) -> float:
        """What coins are worth for what they can buy."""
        return self.coin * (1 - NEXT_COIN**coins) / (1 - NEXT_COIN)

    def _arrivals(self, species: Kind, animals: tuple[Tile, ...] = ()) -> Odds:
        """How many more of a species may join these animals, their young included."""
        male, female = f"{species}-m", f"{species}-f"
        mates = self.unseen[female] * (male in animals) + self.unseen[male] * (female in animals)
        return _binomial(self._kinds[species] + mates, self.share[SORT[species]])

    def _chance_of(self, kinds: tuple[Kind, ...], sort: Sort) -> float:
        """The chance of getting at least one tile of these kinds."""
        return 1 - (1 - self.share[sort]) ** sum(self._kinds[kind] for kind in kinds)

    def newcomers(self, sort: Sort, housed: Iterable[Kind | None]) -> list[Kind]:
        """The species that have no home yet, the most plentiful first."""
        homes = set(housed)
        return [species for species in self._plentiful[sort] if species not in homes]


def _draws_to_come(pile: Pile) -> int:
    # A pile lasts until its first reserve tile is drawn.
    return max(0, pile.left - RESERVE + 1)


@lru_cache(maxsize=1024)
def _binomial(tries: int, chance: float) -> Odds:
    return tuple(
        comb(tries, hits) * chance**hits * (1 - chance) ** (tries - hits)
        for hits in range(tries + 1)
    )
