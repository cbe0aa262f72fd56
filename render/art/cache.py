"""A store, of bounded size, for every image that is worth drawing only once."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import partial, wraps
from threading import Lock
from typing import Generic, NamedTuple, ParamSpec, TypeVar

from isal import isal_zlib
from PIL import Image

P = ParamSpec("P")
T = TypeVar("T")

_OVERHEAD = 1500
"""The bytes that an entry takes besides its pixels, with a usual key."""
_LARGEST_READY = 1_100_000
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

    def add(self, key: Hashable, thing: T) -> None:
        with self._lock:
            if key not in self._things:
                self._things[key] = thing
                self._room -= self._weight(thing)
            while self._room < 0:
                _, oldest = self._things.popitem(last=False)
                self._room += self._weight(oldest)


class _Packed(NamedTuple):
    """Flat art packs to about a tenth, and unpacks far faster than it is drawn."""

    mode: str
    size: tuple[int, int]
    data: bytes

    @classmethod
    def of(cls, image: Image.Image) -> "_Packed":
        pixels = image.tobytes("raw", _LAYOUTS.get(image.mode, image.mode))
        return cls(image.mode, image.size, isal_zlib.compress(pixels, 1))

    def image(self) -> Image.Image:
        image = Image.new(self.mode, self.size, None)
        pixels = isal_zlib.decompress(self.data, bufsize=_bytes_in(image))
        image.frombytes(pixels, "raw", _LAYOUTS.get(self.mode, self.mode))
        return image


class Store:
    """Every image is kept packed. One that is asked for again is also kept ready, if it is small.

    So names that are seen once, and whole boards, never push out the sprites in constant use.
    """

    def __init__(self, ready_bytes: int, packed_bytes: int) -> None:
        self._ready = Shelf[Image.Image](ready_bytes, lambda image: _bytes_in(image) + _OVERHEAD)
        self._packed = Shelf[_Packed](packed_bytes, lambda packed: len(packed.data) + _OVERHEAD)

    def kept(self, draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        """Decorates a function of hashable arguments. Never draw on its images: they are shared."""

        @wraps(draw)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Image.Image:
            key = (draw, args, *kwargs.items())
            return self._ready.find(key) or self._fetch(key, partial(draw, *args, **kwargs))

        return recall

    def _fetch(self, key: Hashable, draw: Callable[[], Image.Image]) -> Image.Image:
        # No lock is held: two threads may draw the same image, but neither waits.
        if packed := self._packed.find(key):
            image = packed.image()
            if _bytes_in(image) <= _LARGEST_READY:
                self._ready.add(key, image)
        else:
            image = draw()
            self._packed.add(key, _Packed.of(image))
        return image


def _bytes_in(image: Image.Image) -> int:
    return 4 * image.width * image.height


kept = Store(ready_bytes=40_000_000, packed_bytes=24_000_000).kept
