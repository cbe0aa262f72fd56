"""The moves that name a part of the hand. A large hand has millions, so they are never listed."""

import heapq
import itertools
import math
import sys
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from typing import TypeVar, overload

from rules.artdecko.cards import ABILITIES, Card, Pile, lacking
from rules.artdecko.moves import End, Move, Pay, Use

M = TypeVar("M", bound=Move)
_Cost = tuple[int, int, int]
"""Of some cards as a payment: their worth, their abilities, and their number negated."""


class _Unlisted(Sequence[M]):
    """Distinct moves, each found from its number and each number from its move."""

    @abstractmethod
    def _move(self, number: int) -> M: ...

    @abstractmethod
    def _number(self, move: M) -> int: ...

    @overload
    def __getitem__(self, index: int) -> M: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[M]: ...
    def __getitem__(self, index: int | slice) -> M | Sequence[M]:
        numbers = range(len(self))[index]
        return self._move(numbers) if isinstance(numbers, int) else tuple(map(self._move, numbers))

    def index(self, value: M, start: int = 0, stop: int = sys.maxsize) -> int:
        if value in self and (number := self._number(value)) in range(len(self))[start:stop]:
            return number
        raise ValueError(f"{value} is not among these moves")

    def count(self, value: M) -> int:
        return int(value in self)


class Payments(_Unlisted[Pay]):
    """Every way to pay a price with no card to spare, those with the dearest cards first."""

    def __init__(self, money: Sequence[tuple[int, Card]], price: int) -> None:
        """`money` is each card after what it pays."""
        # Dearest first: the card that completes a payment is then its cheapest, and is needed.
        self._money = sorted(money, reverse=True)
        self._price = price
        self._forks: dict[tuple[int, int], list[tuple[int, int, int]]] = {}

    def __len__(self) -> int:
        return sum([ways for _, _, ways in self._next_cards(0, self._price)]) if self._price else 1

    def __contains__(self, move: object) -> bool:
        pays = {card: value for value, card in self._money}
        if not isinstance(move, Pay) or lacking(self._cards(range(len(self._money))), move.cards):
            return False
        values = [pays[card] for card in move.cards]
        return 0 <= sum(values) - self._price < min(values, default=1)

    def __iter__(self) -> Iterator[Pay]:
        def complete(taken: tuple[int, ...], first: int, owing: int) -> Iterator[Pay]:
            if owing <= 0:
                yield Pay(self._cards(taken))
            for place, rest, _ in self._next_cards(first, owing):
                yield from complete((*taken, place), place + 1, rest)

        return complete((), 0, self._price)

    def thriftiest(self) -> Iterator[Pay]:
        """Those that waste least first. Among equals, keep abilities and be rid of small cards."""

        def plus(cost: _Cost, place: int) -> _Cost:
            value, card = self._money[place]
            return cost[0] + value, cost[1] + (card in ABILITIES), cost[2] - 1

        @cache
        def least(first: int, owing: int) -> _Cost:
            ways = self._next_cards(first, owing)
            return min(
                (plus(least(one + 1, rest), one) for one, rest, _ in ways), default=(0, 0, 0)
            )

        # Each begun payment waits at the cost of its best completion, so none is tried in vain.
        begun: list[tuple[_Cost, tuple[int, ...], int]] = [((0, 0, 0), (), self._price)]
        while begun:
            _, taken, owing = heapq.heappop(begun)
            if owing <= 0:
                yield Pay(self._cards(taken))
            for place, rest, _ in self._next_cards(taken[-1] + 1 if taken else 0, owing):
                longer = (*taken, place)
                heapq.heappush(begun, (reduce(plus, longer, least(place + 1, rest)), longer, rest))

    def _move(self, number: int) -> Pay:
        taken, first, owing = [], 0, self._price
        while owing > 0:
            for place, rest, ways in self._next_cards(first, owing):
                if number < ways:
                    taken.append(place)
                    first, owing = place + 1, rest
                    break
                number -= ways
        return Pay(self._cards(taken))

    def _number(self, move: Pay) -> int:
        wanted, number, first, owing = Counter(move.cards), 0, 0, self._price
        while owing > 0:
            for place, rest, ways in self._next_cards(first, owing):
                if wanted[card := self._money[place][1]]:
                    wanted[card] -= 1
                    first, owing = place + 1, rest
                    break
                number += ways
        return number

    def _next_cards(self, first: int, owing: int) -> list[tuple[int, int, int]]:
        """Each kind of card, from the place `first` on, that a payment can go on with.

        Given as its place, what is owing after it, and how many payments go that way.
        """
        if owing <= 0:
            return []
        if (known := self._forks.get((first, owing))) is not None:
            return known
        found, money = [], self._money
        for place in range(first, len(money)):
            if place == first or money[place] != money[place - 1]:
                rest, ways = owing - money[place][0], 1
                if rest > 0:
                    ways = sum([fork[2] for fork in self._next_cards(place + 1, rest)])
                if not ways:
                    break
                found.append((place, rest, ways))
        self._forks[first, owing] = found
        return found

    def _cards(self, places: Iterable[int]) -> Pile:
        return tuple([self._money[place][1] for place in places])


@dataclass(frozen=True)
class LastMoves(_Unlisted[Move]):
    """The abilities, then an `end` for each part of the hand."""

    abilities: tuple[Use, ...]
    hand: Pile

    def __len__(self) -> int:
        return len(self.abilities) + math.prod([self.hand.count(card) + 1 for card in {*self.hand}])

    def __contains__(self, move: object) -> bool:
        if isinstance(move, End):
            return not lacking(self.hand, move.cards)
        return move in self.abilities

    def __iter__(self) -> Iterator[Move]:
        yield from self.abilities
        copies = Counter(self.hand)
        choices = [[(card,) * n for n in range(copies[card] + 1)] for card in reversed(copies)]
        for groups in itertools.product(*choices):
            yield End(sum(groups, ()))

    def _move(self, number: int) -> Move:
        if number < len(self.abilities):
            return self.abilities[number]
        number -= len(self.abilities)
        dropped: Pile = ()
        for card in dict.fromkeys(self.hand):
            number, copies = divmod(number, self.hand.count(card) + 1)
            dropped += (card,) * copies
        return End(dropped)

    def _number(self, move: Move) -> int:
        if not isinstance(move, End):
            return self.abilities.index(move)
        number = 0
        for card, copies in reversed(Counter(self.hand).items()):
            number = number * (copies + 1) + move.cards.count(card)
        return len(self.abilities) + number
