"""The rest of a round among three or more players, played out over guesses at the piles."""

from collections.abc import Sequence
from math import exp, inf
from statistics import fmean

from opponents.trucks.loads import Draws, Load, Loads, Stakes, accepting
from rules import Chance
from rules.trucks.tiles import Sort, Tile

GUESSES = 64
FILLED = 0.7
"""The chance that a free slot gets a tile before its truck is taken."""
CHOICE = 0.5
"""What a free slot promises beyond an average tile, since those who wait can pick and steer."""
UNSPOILED = 0.65
"""The chance that one rival neither takes nor spoils the truck that a player is waiting for."""
DOUBT = 1.5
"""A player who wants a truck this many points more than another is e times as likely to get it."""

Guess = Sequence[dict[Sort, Tile]]
"""For each draw to come, the tile that each pile would give."""


class Crowd:
    """Each method gives the mover's lead from this round, on average over the same guesses."""

    def __init__(
        self, stakes: Stakes, loads: Loads, weights: Sequence[float], guesses: Sequence[Guess]
    ) -> None:
        """`weights` says what a point for each player is worth to the mover."""
        self._stakes, self._loads, self._weights, self._guesses = stakes, loads, weights, guesses
        self._everyone = tuple(range(len(stakes.players)))
        self._spite = fmean([-weight for weight in weights[1:]] or [0])
        self._slots: dict[Sort | None, list[float]] = {
            sort: [
                CHOICE + FILLED * sum(chance * player.added((), tile) for tile, chance in draws)
                for player in stakes.players
            ]
            for sort, draws in stakes.draws.items()
        }
        self._slots[None] = [fmean(slots) for slots in zip(*self._slots.values(), strict=True)]
        self._appeals: dict[tuple[Load, tuple[int, ...]], float] = {}

    def taking(self, place: int) -> float:
        others = self._loads[:place] + self._loads[place + 1 :]
        return self._loads[place].gains[0] + self._average(others, self._everyone[1:])

    def drawing(self, sort: Sort) -> float:
        return self._average(self._loads, self._everyone, sort)

    def loading(self, place: int, load: Load) -> float:
        loads = (*self._loads[:place], load, *self._loads[place + 1 :])
        return self._average(loads, (*self._everyone[1:], 0))

    def waiting(self) -> float:
        return self._average(self._loads, (*self._everyone[1:], 0))

    def _average(self, loads: Loads, queue: tuple[int, ...], sort: Sort | None = None) -> float:
        return fmean(self._play_out(list(loads), queue, guess, sort) for guess in self._guesses)

    def _play_out(
        self, loads: list[Load], queue: tuple[int, ...], guess: Guess, sort: Sort | None
    ) -> float:
        """The first of the queue is to move, and draws if a sort is given."""
        stakes, lead, tiles = self._stakes, 0.0, iter(guess)
        awaited = stakes.awaited(tuple(loads)) if len(loads) == len(self._loads) else ()
        while queue:
            player = queue[0]
            if not (sort or awaited) and (load := self._tempting(loads, player, len(queue) - 1)):
                loads.remove(load)
                lead += self._weights[player] * load.gains[player]
                queue = queue[1:]
                continue
            sort = sort or self._favourite_pile(loads, player, awaited)
            tile, most = next(tiles)[sort], -inf
            for place in accepting(tuple(loads), sort, awaited):
                grown = stakes.grown(loads[place], tile, sort)
                change = self._appeal(grown, queue) - self._appeal(loads[place], queue)
                if change > most:
                    most, chosen, loaded = change, place, grown
            loads[chosen] = loaded
            awaited = awaited and stakes.awaited(tuple(loads))
            queue, sort = (*queue[1:], player), None
        return lead

    def _tempting(self, loads: list[Load], player: int, rivals: int) -> Load | None:
        """The truck that the player takes now, unless drawing promises more."""
        best, now, first, second, room = None, -inf, -inf, -inf, 0
        for load in loads:
            gain = load.gains[player]
            if gain > now and load.tiles:
                best, now = load, gain
            slot = self._slots[load.sort][player]
            hope = gain + load.free * (slot if rivals else (slot - CHOICE) / FILLED)
            if hope > first:
                first, second = hope, first
            elif hope > second:
                second = hope
            room += load.free
        later = second + (first - second) * UNSPOILED**rivals if rivals else first
        return best if now >= later or not room else None

    def _favourite_pile(self, loads: list[Load], player: int, awaited: Sequence[Sort]) -> Sort:
        sorts = self._stakes.draws
        if len(sorts) == 1:
            return next(iter(sorts))
        wanted = max(
            (load for load in loads if load.free),
            key=lambda load: load.gains[player] + load.free * self._slots[load.sort][player],
        )
        if awaited:
            return awaited[0]
        return wanted.sort or max(sorts, key=lambda sort: self._slots[sort][player])

    def _appeal(self, load: Load, queue: tuple[int, ...]) -> float:
        """What a truck promises the first of the queue, given who is likely to get it."""
        appeal = self._appeals.get((load, queue))
        if appeal is None:
            slots, total, appeal, weight = self._slots[load.sort], 0.0, 0.0, 1.0
            for player in queue:
                hope = load.gains[player] + load.free * slots[player]
                odds = exp(hope / DOUBT)
                total += odds
                appeal += odds * hope * weight
                weight = -self._spite
            appeal = self._appeals[load, queue] = appeal / total
        return appeal


def guesses(draws: dict[Sort, Draws], length: int, chance: Chance) -> list[Guess]:
    """Each draw is spread over the guesses as it is over the pile, which steadies the average."""
    spread = {sort: _spread(tiles, chance) for sort, tiles in draws.items()}
    steps = [{sort: chance.shuffled(spread[sort]) for sort in draws} for _ in range(length)]
    return [[{sort: step[sort][n] for sort in draws} for step in steps] for n in range(GUESSES)]


def _spread(draws: Draws, chance: Chance) -> list[Tile]:
    tiles: list[Tile] = []
    due = (chance.below(98) + 1) / 100
    for tile, share in draws:
        due += share * GUESSES
        tiles += [tile] * (int(due) - len(tiles))
    return tiles
