"""The rest of a round between two players: each choice is tried, and each draw is weighed."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import inf

from opponents.trucks.loads import Draws, Load, Loads, Stakes, accepting
from rules.trucks.tiles import Sort, Tile

WIDTHS = (12, 4)
"""How many different tiles are told apart in the next draw, and in the one after it."""
WIDTHS_AFTER_LOADING = (7, 3)
WIDTHS_OF_TWO_PILES = (6, 2)
INITIATIVE = 0.3
"""What it is worth to be the one who loads the next tile, where the search stops."""

Widths = tuple[int, ...]


class Duel:
    """Each method gives the mover's lead from this round. `loads` may be theirs alone."""

    def __init__(self, stakes: Stakes, loads: Loads) -> None:
        self._stakes, self._loads = stakes, loads
        self._alone = len(stakes.players) == 1
        self._two_piles = len(stakes.draws) > 1
        self._draws = {sort: _merged(stakes, loads, sort) for sort in stakes.draws}
        self._prospects = [_prospects(stakes, player) for player in range(len(stakes.players))]
        self._known: dict[tuple[Loads, int, int], float] = {}

    def taking(self, place: int) -> float:
        gain, others = self._loads[place].gains[0], self._loads[:place] + self._loads[place + 1 :]
        return gain if self._alone else gain - self._solo(others, 1, self._widths(WIDTHS)[1:])

    def drawing(self, sort: Sort) -> float:
        return self._drawing(self._loads, 0, sort, self._widths(WIDTHS))

    def loading(self, place: int, load: Load) -> float:
        loads = (*self._loads[:place], load, *self._loads[place + 1 :])
        return self._after(loads, 0, self._widths(WIDTHS_AFTER_LOADING))

    def waiting(self) -> float:
        return self._after(self._loads, 0, self._widths(WIDTHS_AFTER_LOADING))

    def _widths(self, usual: Widths) -> Widths:
        return WIDTHS_OF_TWO_PILES if self._two_piles else usual

    def _after(self, loads: Loads, player: int, widths: Widths) -> float:
        """For a player whose turn has just ended without a truck."""
        if len(loads) < 3:
            return self._solo(loads, player, widths)
        return -self._turn(loads, 1 - player, widths)

    def _turn(self, loads: Loads, player: int, widths: Widths) -> float:
        key = loads, player, len(widths)
        value = self._known.get(key)
        if value is None:
            awaited = self._stakes.awaited(loads)
            value = -inf if awaited and widths else self._best_take(loads, player)
            if widths:
                for sort in self._draws:
                    value = max(value, self._drawing(loads, player, sort, widths))
            elif loads[0].free or loads[1].free or loads[2].free:
                even = (value - self._best_take(loads, 1 - player)) / 2 + INITIATIVE
                value = even if awaited or even > value else value
            self._known[key] = value
        return value

    def _drawing(self, loads: Loads, player: int, sort: Sort, widths: Widths) -> float:
        places = accepting(loads, sort, self._stakes.awaited(loads) if len(loads) == 3 else ())
        if not places:
            return -inf
        grown, deeper, expected = self._stakes.grown, widths[1:], 0.0
        for tile, chance in self._draws[sort][widths[0]]:
            best = -inf
            for place in places:
                loaded = (*loads[:place], grown(loads[place], tile, sort), *loads[place + 1 :])
                value = self._after(loaded, player, deeper)
                if value > best:
                    best = value
            expected += chance * best
        return expected

    def _best_take(self, loads: Loads, player: int) -> float:
        one, two, three = loads
        best = -inf
        for taken, others in ((one, (two, three)), (two, (one, three)), (three, (one, two))):
            if taken.tiles:
                value = taken.gains[player] - self._solo(others, 1 - player, ())
                if value > best:
                    best = value
        return best

    def _solo(self, loads: Loads, player: int, widths: Widths) -> float:
        """For the player who is left with two trucks."""
        key = loads, player, len(widths)
        value = self._known.get(key)
        if value is None:
            if widths:
                takes = [load.gains[player] for load in loads if load.tiles]
                value = max(takes + [self._drawing(loads, player, s, widths) for s in self._draws])
            else:
                one, two = loads
                value = max(self._filling(one, two, player), self._filling(two, one, player))
            self._known[key] = value
        return value

    def _filling(self, load: Load, other: Load, player: int) -> float:
        """A truck's worth to a player who may fill it, and put unwanted tiles on the other."""
        best = -inf
        for sort in (load.sort,) if load.sort else self._draws:
            spare = other.free if other.sort in (sort, None) else 0
            prospect = self._prospects[player][sort][load.free, spare]
            best = max(best, max(0.0, prospect) if load.tiles else prospect)
        return load.gains[player] + best


def _prospects(stakes: Stakes, player: int) -> dict[Sort, dict[tuple[int, int], float]]:
    """What drawing on promises a player who is alone, by free slots and by slots to spare."""
    prospects = {}
    for sort, draws in stakes.draws.items():
        gains = [(stakes.players[player].added((), tile), chance) for tile, chance in draws]
        table = {(0, spare): 0.0 for spare in range(4)}
        for free in range(1, 4):
            for spare in range(4):
                kept = max(0.0, table[free - 1, spare])
                dumped = max(0.0, table[free, spare - 1]) if spare else -inf
                table[free, spare] = sum(p * max(gain + kept, dumped) for gain, p in gains)
        prospects[sort] = table
    return prospects


def _merged(stakes: Stakes, loads: Loads, sort: Sort) -> Mapping[int, Draws]:
    """For each width, at most that many tiles to stand for all: those most alike become one."""
    chances = dict(stakes.draws[sort])
    open_loads = [load for load in loads if load.free and load.sort in (sort, None)]
    effects: dict[Tile, Sequence[float]] = {
        tile: [player.added(load.tiles, tile) for load in open_loads for player in stakes.players]
        for tile in chances
    }
    unlike = {
        (one, two): sum((a - b) ** 2 for a, b in zip(effects[one], effects[two], strict=True))
        for one, two in combinations(chances, 2)
    }
    merged = {}
    for width in range(max(len(chances), WIDTHS[0]), 1, -1):
        if len(chances) > width:
            pair = min(
                combinations(chances, 2),
                key=lambda pair: unlike[pair] * min(chances[pair[0]], chances[pair[1]]),
            )
            rare, common = sorted(pair, key=chances.__getitem__)
            chances[common] += chances.pop(rare)
        merged[width] = list(chances.items())
    return merged
