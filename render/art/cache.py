"""A cache, of bounded size, for every image that is worth drawing only once."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial, wraps
from operator import itemgetter
from threading import Lock
from typing import NamedTuple, ParamSpec

from cachetools import LRUCache
from cramjam import lz4
from PIL import Image

P = ParamSpec("P")

_OVERHEAD = 800
"""The bytes that an entry takes besides its pixels, with a usual key."""
_UNPACKING = 80_000
"""What any unpacking costs besides its pixels, as so many bytes of them."""
_YOUTH = 2_000
"""In unpackings. It is added to every age, so that two uses on end do not look like a habit."""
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


@dataclass(slots=True)
class _Entry:
    packed: _Packed
    ready_bytes: int
    born: int
    uses: int = 0

    def worth(self, now: int) -> float:
        """The work that it saves by being ready, for each byte that this takes."""
        return self.uses / (now - self.born + _YOUTH) * (1 + _UNPACKING / self.ready_bytes)


class ImageCache:
    """Every image is kept packed, and those that repay their room best are also kept ready."""

    def __init__(self, ready_bytes: int, packed_bytes: int) -> None:
        self._ready: dict[Hashable, tuple[Image.Image, _Entry]] = {}
        """A picture looks here hundreds of times, too often for an LRU's bookkeeping."""
        self._most_ready = self._room = ready_bytes
        self._least_worth = 0.0
        self._unpackings = 0
        self._entries: LRUCache[Hashable, _Entry] = LRUCache(
            packed_bytes, lambda entry: len(entry.packed.data) + _OVERHEAD
        )
        self._lock = Lock()

    def kept(self, draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        """Decorates a function of hashable arguments. Never draw on its images: they are shared."""

        @wraps(draw)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Image.Image:
            key = (draw, args, *kwargs.items())
            if ready := self._ready.get(key):
                ready[1].uses += 1
                return ready[0]
            return self._fetch(key, partial(draw, *args, **kwargs))

        return recall

    def _fetch(self, key: Hashable, draw: Callable[[], Image.Image]) -> Image.Image:
        # No lock is held while drawing: two threads may draw the same image, but neither waits.
        with self._lock:
            entry = self._entries.get(key)
        if entry is None:
            image = draw()
            entry = _Entry(_Packed.of(image), _bytes_for(image), self._unpackings)
            with self._lock, suppress(ValueError):  # it is larger than the whole cache
                self._entries[key] = entry
            return image
        image = entry.packed.image()
        self._unpackings += 1
        entry.uses += 1
        fits = entry.ready_bytes <= self._most_ready
        if fits and entry.worth(self._unpackings) > self._least_worth:
            self._keep_ready(key, image, entry)
        return image

    def _keep_ready(self, key: Hashable, image: Image.Image, entry: _Entry) -> None:
        with self._lock:
            if self._ready.setdefault(key, (image, entry))[0] is image:
                self._room -= entry.ready_bytes
            if self._room >= 0:
                return
            worths = [(kept.worth(self._unpackings), k) for k, (_, kept) in self._ready.items()]
            worths.sort(key=itemgetter(0), reverse=True)
            while self._room < self._most_ready // 20:  # some to spare, since sorting is dear
                self._least_worth, least = worths.pop()
                self._room += self._ready.pop(least)[1].ready_bytes


def _bytes_for(image: Image.Image) -> int:
    return 4 * image.width * image.height + _OVERHEAD


kept = ImageCache(ready_bytes=20_000_000, packed_bytes=26_000_000).kept
"""For the pieces that all tables share. There is room for nearly all, so each is drawn once."""
