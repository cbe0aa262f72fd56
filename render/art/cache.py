"""A cache, of bounded size, for every image that is worth drawing only once."""

from collections.abc import Callable
from functools import wraps
from threading import Lock
from typing import Any, ParamSpec

from cramjam import lz4
from PIL import Image, _imaging

P = ParamSpec("P")
_Key = tuple[Any, ...]
"""A function, its arguments, and then each keyword with its value."""

_OVERHEAD = 600
"""The bytes that an entry takes besides its pixels, with a usual key."""
_UNPACKING = 15_000
"""What any unpacking costs besides its pixels, as so many bytes of them."""
_YOUTH = 2_000
"""In unpackings. It is added to every age, so that two uses on end do not look like a habit."""
_SPARE = 10
"""A full cache frees a tenth at once, since sorting is dear."""


class Sprite:
    """A shared image. Flat art packs to about a tenth, and unpacks far faster than it is drawn.

    One that its cache has given up draws itself again, so to hold it takes next to no memory.
    """

    __slots__ = ("_cache", "born", "key", "mode", "packed", "ready", "size", "uses")

    def __init__(self, key: _Key, cache: "ImageCache") -> None:
        self.key, self._cache = key, cache
        self.packed: bytes | None = None
        self.ready: _imaging.ImagingCore | None = None
        self._draw()

    def pixels(self) -> "_imaging.ImagingCore":
        """Only to be pasted."""
        self.uses += 1
        if (pixels := self.ready) is None:
            assert self.mode in ("RGB", "RGBa")
            # As `Image.frombuffer` does, which would copy these modes.
            pixels = _imaging.map_buffer(self._unpacked(), self.size, "raw", 0, (self.mode, 0, 1))
            self._cache.offer(self, pixels)
        return pixels

    def image(self) -> Image.Image:
        """A copy."""
        self.uses += 1
        return Image.frombytes(self.mode, self.size, self._unpacked(), "raw", _layout(self.mode))

    def _unpacked(self) -> memoryview:
        self._cache.unpackings += 1
        return memoryview(lz4.decompress_block(self.packed or self._draw()))

    def _draw(self) -> bytes:
        # No lock is held while drawing: two threads may draw the same, but neither waits.
        draw, args, *keywords = self.key
        image: Image.Image = draw(*args, **dict(keywords))
        self.mode, self.size = image.mode, image.size
        self.born, self.uses = self._cache.unpackings, 0
        packed = bytes(lz4.compress_block(image.tobytes("raw", _layout(image.mode))))
        self._cache.add(self, packed)
        return packed


class ImageCache:
    """Every image is kept packed, and those that repay their room best are also kept ready."""

    def __init__(self, ready_bytes: int, packed_bytes: int) -> None:
        self.unpackings = 0
        """The cache's clock."""
        self._by_key: dict[_Key, Sprite] = {}
        """A picture looks here hundreds of times, too often for an LRU's bookkeeping."""
        self._packed: list[Sprite] = []
        self._most_packed = self._packed_room = packed_bytes
        self._ready: list[Sprite] = []
        self._most_ready = self._ready_room = ready_bytes
        self._least_worth = 0.0
        self._lock = Lock()

    def sprite(self, draw: Callable[P, Image.Image]) -> Callable[P, Sprite]:
        """Decorates a function of hashable arguments."""

        @wraps(draw)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Sprite:
            key = (draw, args, *kwargs.items())
            return self._by_key.get(key) or Sprite(key, self)

        return recall

    def kept(self, draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        """The same, for an image that is to be worked on and not just pasted."""
        sprite = self.sprite(draw)
        return wraps(draw)(lambda *args, **kwargs: sprite(*args, **kwargs).image())

    def add(self, sprite: Sprite, packed: bytes) -> None:
        needed = len(packed) + _OVERHEAD
        with self._lock:
            if sprite.packed or needed > self._most_packed:
                return
            if self._packed_room < needed:
                self._make_room(max(needed, self._most_packed // _SPARE))
            sprite.packed, self._by_key[sprite.key] = packed, sprite
            self._packed.append(sprite)
            self._packed_room -= needed

    def offer(self, sprite: Sprite, pixels: "_imaging.ImagingCore") -> None:
        """Keeps them ready, if that is worth more than the least that it has had to give up."""
        if _ready_bytes(sprite) > self._most_ready or self._worth(sprite) <= self._least_worth:
            return
        with self._lock:
            if sprite.ready is None:
                sprite.ready = pixels
                self._ready.append(sprite)
                self._ready_room -= _ready_bytes(sprite)
            if self._ready_room < 0:
                self._ready.sort(key=self._worth, reverse=True)
                while self._ready_room < self._most_ready // _SPARE:
                    least = self._ready.pop()
                    least.ready, self._least_worth = None, self._worth(least)
                    self._ready_room += _ready_bytes(least)

    def _make_room(self, wanted: int) -> None:
        self._packed.sort(key=self._rate, reverse=True)
        while self._packed_room < wanted:
            least = self._packed.pop()
            self._packed_room += len(least.packed or b"") + _OVERHEAD
            least.packed = None
            self._by_key.pop(least.key, None)

    def _rate(self, sprite: Sprite) -> float:
        return sprite.uses / (self.unpackings - sprite.born + _YOUTH)

    def _worth(self, sprite: Sprite) -> float:
        """The work that it saves by being ready, for each byte that this takes."""
        return self._rate(sprite) * (1 + _UNPACKING / _ready_bytes(sprite))


def _layout(mode: str) -> str:
    """As Pillow holds it in memory, so that packing and unpacking only copy."""
    return "RGBX" if mode == "RGB" else mode


def _ready_bytes(sprite: Sprite) -> int:
    width, height = sprite.size
    return (4 * width + 8) * height + _OVERHEAD


_PIECES = ImageCache(ready_bytes=11_000_000, packed_bytes=21_000_000)
"""Those that all tables share. There is room for nearly all, so each is drawn once."""
sprite, kept = _PIECES.sprite, _PIECES.kept
