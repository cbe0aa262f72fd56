"""Chance that a seed repeats exactly, on every Python."""

import hashlib
import itertools
import struct
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of random choices, fixed by a seed and by what the choices are for.

    Records rely on the algorithm, so it never changes. The key is the SHA-256 of the seed and the
    purposes, as text joined by NUL. Block n is the SHA-256 of the key and n (8 bytes, big-endian),
    and yields four big-endian 64-bit numbers. A hash, unlike a fast generator, lets nobody work
    out the rest of a pile from the tiles drawn so far.
    """

    def __init__(self, seed: int | str, *purposes: int | str) -> None:
        self._numbers = _numbers("\0".join(map(str, (seed, *purposes))))

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` − 1."""
        return next(self._numbers) % limit

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """A Fisher-Yates shuffle, from the last place down."""
        result = list(items)
        for place in range(len(result) - 1, 0, -1):
            other = self.below(place + 1)
            result[place], result[other] = result[other], result[place]
        return result


def _numbers(text: str) -> Iterator[int]:
    key = hashlib.sha256(text.encode()).digest()
    for block in itertools.count():
        yield from struct.unpack(">4Q", hashlib.sha256(key + block.to_bytes(8, "big")).digest())
