"""A store, of bounded size, for every image that is worth drawing only once."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import partial, wraps
from itertools import cycle
from threading import Lock
from typing import Generic, NamedTuple, ParamSpec, TypeVar

import lz4.block
from PIL import Image

P = ParamSpec("P")
T = TypeVar("T")

_OVERHEAD = 800
"""The bytes that an entry takes besides its pixels, with a usual key."""
_LARGEST_READY = 1_700_000
_LAYOUTS = {"RGB": "RGBX"}
"""As Pillow holds them in memory, so that packing and unpacking only copy."""


class Shelf(Generic[T]):
    """Holds things up to a total weight, and forgets those that were used longest ago."""

    def __init__(self, room: int, weight: Callable[[T], int]) -> None:
        self._room, self._weight = room, weight
        self._things: OrderedDict[Hashable, T] = OrderedDict()
        self._lock = Lock()

    def find(self, key: Hashable) -> T | None:
        with self._lock:
            if (thing := self._things.get(key)) is not None:
                self._things.move_to_end(key)
            return thing

    def add(self, key: Hashable, thing: T) -> list[tuple[Hashable, T]]:
        """Returns what had to make way."""
        dropped = []
        with self._lock:
            if key not in self._things:
                self._room -= self._weight(thing)
            self._things.setdefault(key, thing)
            self._things.move_to_end(key)
            while self._room < 0:
                dropped.append(self._things.popitem(last=False))
                self._room += self._weight(dropped[-1][1])
        return dropped


class _Packed(NamedTuple):
    """Flat art packs to about a tenth, and unpacks far faster than it is drawn."""

    mode: str
    size: tuple[int, int]
    data: bytes

    @classmethod
    def of(cls, image: Image.Image) -> "_Packed":
        pixels = image.tobytes("raw", _LAYOUTS.get(image.mode, image.mode))
        return cls(image.mode, image.size, lz4.block.compress(pixels))

    def image(self) -> Image.Image:
        image = Image.new(self.mode, self.size, None)
        pixels = lz4.block.decompress(self.data)
        image.frombytes(pixels, "raw", _LAYOUTS.get(self.mode, self.mode))
        return image


class _Ready(NamedTuple):
    image: Image.Image
    packed: _Packed


class Store:
    """Every image is kept packed. Every fourth small one that is unpacked is also kept ready.

    That favours the sprites in constant use: neither rare ones nor whole boards push them out.
    """

    def __init__(self, ready_bytes: int, packed_bytes: int) -> None:
        self._ready = Shelf[_Ready](ready_bytes, lambda ready: _bytes_in(ready.image) + _OVERHEAD)
        self._packed = Shelf[_Packed](packed_bytes, lambda packed: len(packed.data) + _OVERHEAD)
        self._admissions = cycle((True, False, False, False))

    def kept(self, draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        """Decorates a function of hashable arguments. Never draw on its images: they are shared."""

        @wraps(draw)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Image.Image:
            key = (draw, args, *kwargs.items())
            ready = self._ready.find(key)
            return ready.image if ready else self._fetch(key, partial(draw, *args, **kwargs))

        return recall

    def _fetch(self, key: Hashable, draw: Callable[[], Image.Image]) -> Image.Image:
        # No lock is held: two threads may draw the same image, but neither waits.
        if packed := self._packed.find(key):
            image = packed.image()
            if _bytes_in(image) <= _LARGEST_READY and next(self._admissions):
                for old_key, old in self._ready.add(key, _Ready(image, packed)):
                    self._packed.add(old_key, old.packed)
        else:
            image = draw()
            self._packed.add(key, _Packed.of(image))
        return image


def _bytes_in(image: Image.Image) -> int:
    return 4 * image.width * image.height


kept = Store(ready_bytes=20_000_000, packed_bytes=32_000_000).kept
