"""Who plays whom, and in which seat. Entrants are numbers, and a seed repeats its plan."""

import math
import random
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import combinations, cycle, islice, permutations
from typing import NamedTuple

Seating = tuple[int, ...]
"""One game's entrants, by seat."""

_FEWEST = 2
_SWAPS_A_SEAT, _FEWEST_SWAPS = 300, 20_000
_HOT, _COLD = 0.4, 0.05
_NEIGHBOURS = 6
"""A Swiss swap reaches so many tables up or down."""


class Draw(NamedTuple):
    games: list[Seating]
    bye: int | None = None


def table_sizes(count: int, size: int) -> list[int]:
    """As few tables as hold them, as even as can be. Only pairs can leave somebody over."""
    tables = math.ceil(count / size)
    sizes = [count // tables + (index < count % tables) for index in range(tables)]
    return [one for one in sizes if one >= _FEWEST]


def fixed_plan(entrants: Sequence[int], size: int, games_each: int, seed: str) -> Draw:
    """All of a league's games at once. Everyone meets each rival, and has each seat, evenly."""
    dice, size = random.Random(seed), min(size, len(entrants))
    order = dice.sample(entrants, len(entrants))
    seats = list(islice(cycle(order), len(order) * games_each))
    games, left_over = _cut(seats, table_sizes(len(seats), size))
    plans = [] if games_each % size else [_cyclic(order, size, games_each // size)]
    if not (plans and _is_even(plans[0], len(order))):
        plans.append(_annealed(games, Counter(), lambda *_: 0, len(games), dice))
    best = min(plans, key=lambda plan: sum(n * n for n in meetings(plan).values()))
    return Draw(_with_seats_shared(best), next(iter(left_over), None))


def swiss_round(
    points: Mapping[int, float],
    size: int,
    earlier: Sequence[Seating],
    had_bye: Collection[int],
    seed: str,
) -> Draw:
    """One game each. Not to meet again comes first, and then to meet those with like points."""
    dice = random.Random(seed)
    order = sorted(dice.sample(sorted(points), len(points)), key=lambda one: -points[one])
    sizes, bye = table_sizes(len(order), size), None
    if sum(sizes) < len(order):
        bye = min(reversed(order), key=lambda one: one in had_bye)
        order.remove(bye)
    span = max(points.values()) - min(points.values()) or 1

    def mismatch(one: int, other: int) -> float:
        return ((points[one] - points[other]) / span) ** 2 / 2

    games = _annealed(_cut(order, sizes)[0], meetings(earlier), mismatch, _NEIGHBOURS, dice)
    had = seats_had(earlier)

    def sameness(game: Seating) -> int:
        return sum(had[one, seat] ** 2 for seat, one in enumerate(game))

    games.sort(key=lambda game: -sum(points[one] for one in game) / len(game))
    return Draw([min(permutations(dice.sample(g, len(g))), key=sameness) for g in games], bye)


def meetings(games: Iterable[Sequence[int]]) -> Counter[tuple[int, int]]:
    """By pair, the lower number first."""
    return Counter(pair for game in games for pair in combinations(sorted(game), 2))


def seats_had(games: Iterable[Sequence[int]]) -> Counter[tuple[int, int]]:
    """By entrant and seat, from 0."""
    return Counter((one, seat) for game in games for seat, one in enumerate(game))


def _cut(seats: Sequence[int], sizes: Sequence[int]) -> tuple[list[list[int]], list[int]]:
    rest = iter(seats)
    return [list(islice(rest, size)) for size in sizes], list(rest)


def _is_even(games: Sequence[Sequence[int]], count: int) -> bool:
    met = meetings(games)
    least = min(met.values()) if len(met) == math.comb(count, 2) else 0
    return max(met.values()) - least <= 1


def _cyclic(order: Sequence[int], size: int, turns: int) -> list[list[int]]:
    """Each first table is turned round the field. A difference set makes a Youden square."""
    count = len(order)
    gaps = {
        (0, *rest): Counter((a - b) % count for a, b in permutations((0, *rest), 2))
        for rest in combinations(range(1, count), size - 1)
    }
    firsts: list[Seating] = []
    for _ in range(turns):
        used = sum((gaps[first] for first in firsts), Counter[int]())
        firsts.append(min(gaps, key=lambda one: sum(n * n for n in (used + gaps[one]).values())))
    return [
        [order[(place + step) % count] for place in first]
        for first in firsts
        for step in range(count)
    ]


def _annealed(
    games: list[list[int]],
    earlier: Mapping[tuple[int, int], int],
    mismatch: Callable[[int, int], float],
    reach: int,
    dice: random.Random,
) -> list[list[int]]:
    """Simulated annealing. A meeting costs the pair's earlier meetings, plus their mismatch."""
    entrants = {one for game in games for one in game}
    price = {a: {b: mismatch(a, b) for b in entrants} for a in entrants}
    for (a, b), count in (Counter(earlier) + meetings(games)).items():
        if a in entrants and b in entrants:
            price[a][b] = price[b][a] = price[a][b] + count

    def replace(game: list[int], seat: int, new: int) -> float:
        old, game[seat], change = game[seat], new, 0.0
        for other in game:
            if other != new:
                price[old][other] = price[other][old] = price[old][other] - 1
                change += price[new][other] - price[old][other]
                price[new][other] = price[other][new] = price[new][other] + 1
        return change

    swaps = max(_FEWEST_SWAPS, _SWAPS_A_SEAT * sum(map(len, games)))
    cost, lowest, best = 0.0, 0.0, [game[:] for game in games]
    for swap in range(swaps):
        here = dice.randrange(len(games))
        there = dice.randrange(max(0, here - reach), min(len(games), here + reach + 1))
        one, other = games[here], games[there]
        i, j = dice.randrange(len(one)), dice.randrange(len(other))
        a, b = one[i], other[j]
        if a in other or b in one:
            continue
        change = replace(one, i, b) + replace(other, j, a)
        # Mismatches are far smaller than a repeat, so the last third only goes downhill.
        heat = _HOT * (_COLD / _HOT) ** (1.5 * swap / swaps) if 3 * swap < 2 * swaps else 0
        if change > heat * dice.expovariate(1):
            replace(other, j, b)
            replace(one, i, a)
        elif (cost := cost + change) < lowest - 1e-9:
            lowest, best = cost, [game[:] for game in games]
    return best


def _with_seats_shared(games: list[list[int]]) -> list[Seating]:
    """An equitable edge colouring: at tables of one size, seat counts differ by one at most."""
    seats = range(max(map(len, games)))
    while any(_even_out(games, *pair) for pair in permutations(seats, 2)):
        pass
    return [tuple(game) for game in games]


def _even_out(games: list[list[int]], often: int, seldom: int) -> bool:
    """Swap two seats along a chain of games, so that only those at its ends have other counts."""
    had = seats_had(games)
    excess = {one: had[one, often] - had[one, seldom] for game in games for one in game}
    sits_in = defaultdict(list)
    for game in games:
        if len(game) > max(often, seldom):
            sits_in[game[often]].append(game)
    for first in excess:
        chains, waiting = {first: list[list[int]]()}, deque([first])
        while waiting:
            last = waiting.popleft()
            if excess[first] - excess[last] > 2:
                for game in chains[last]:
                    game[often], game[seldom] = game[seldom], game[often]
                return True
            for game in sits_in[last]:
                if game[seldom] not in chains:
                    chains[game[seldom]] = [*chains[last], game]
                    waiting.append(game[seldom])
    return False
