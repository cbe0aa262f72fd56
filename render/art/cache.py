"""A cache, of bounded size, for every image that is worth drawing only once."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial, wraps
from itertools import cycle
from threading import Lock
from typing import NamedTuple, ParamSpec

from cachetools import LRUCache
from cramjam import lz4
from PIL import Image

P = ParamSpec("P")

_OVERHEAD = 800
"""The bytes that an entry takes besides its pixels, with a usual key."""
_LARGEST_READY = 250_000
_LAYOUTS = {"RGB": "RGBX"}
"""As Pillow holds them in memory, so that packing and unpacking only copy."""


class _Packed(NamedTuple):
    """Flat art packs to about a tenth, and unpacks far faster than it is drawn."""

    mode: str
    size: tuple[int, int]
    data: bytes

    @classmethod
    def of(cls, image: Image.Image) -> "_Packed":
        pixels = image.tobytes("raw", _LAYOUTS.get(image.mode, image.mode))
        return cls(image.mode, image.size, bytes(lz4.compress_block(pixels)))

    def image(self) -> Image.Image:
        image = Image.new(self.mode, self.size, None)
        pixels = memoryview(lz4.decompress_block(self.data))
        image.frombytes(pixels, "raw", _LAYOUTS.get(self.mode, self.mode))
        return image


class ImageCache:
    """Every image is kept packed. Every fourth small one that is unpacked is also kept ready.

    That favours the sprites in constant use: neither rare ones nor whole boards push them out.
    """

    def __init__(self, ready_bytes: int, packed_bytes: int) -> None:
        self._ready: dict[Hashable, Image.Image] = {}
        """The oldest goes first. A picture looks here hundreds of times, too often for an LRU."""
        self._room = ready_bytes
        self._packed: LRUCache[Hashable, _Packed] = LRUCache(
            packed_bytes, lambda packed: len(packed.data) + _OVERHEAD
        )
        self._admissions = cycle((True, False, False, False))
        self._lock = Lock()

    def kept(self, draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        """Decorates a function of hashable arguments. Never draw on its images: they are shared."""
        ready = self._ready.get

        @wraps(draw)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Image.Image:
            key = (draw, args, *kwargs.items())
            return ready(key) or self._fetch(key, partial(draw, *args, **kwargs))

        return recall

    def _fetch(self, key: Hashable, draw: Callable[[], Image.Image]) -> Image.Image:
        # No lock is held while drawing: two threads may draw the same image, but neither waits.
        with self._lock:
            packed = self._packed.get(key)
        if packed:
            image = packed.image()
            if _bytes_for(image) <= _LARGEST_READY and next(self._admissions):
                self._keep_ready(key, image)
        else:
            packed = _Packed.of(image := draw())
            with self._lock, suppress(ValueError):  # it is larger than the whole cache
                self._packed[key] = packed
        return image

    def _keep_ready(self, key: Hashable, image: Image.Image) -> None:
        with self._lock:
            if self._ready.setdefault(key, image) is image:
                self._room -= _bytes_for(image)
            while self._room < 0:
                self._room += _bytes_for(self._ready.pop(next(iter(self._ready))))


def _bytes_for(image: Image.Image) -> int:
    return 4 * image.width * image.height + _OVERHEAD


kept = ImageCache(ready_bytes=17_000_000, packed_bytes=26_000_000).kept
"""For the pieces that all tables share. There is room for nearly all, so each is drawn once."""
