"""A cache, of bounded size, for every image that is worth drawing only once."""

from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from cramjam import lz4
from PIL import Image, _imaging

P = ParamSpec("P")

_OVERHEAD = 600
"""The bytes that an entry takes besides its pixels, with a usual key."""
_UNPACKING = 15_000
"""What any unpacking costs besides its pixels, as so many bytes of them."""
_YOUTH = 2_000
"""In unpackings. It is added to every age, so that two uses on end do not look like a habit."""
_LAYOUTS = {"RGB": "RGBX"}
"""As Pillow holds them in memory, so that packing and unpacking only copy."""


class Sprite:
    """A shared image. Flat art packs to about a tenth, and unpacks far faster than it is drawn."""

    __slots__ = ("_cache", "born", "mode", "packed", "ready", "size", "uses")

    def __init__(self, image: Image.Image, cache: "ImageCache") -> None:
        self.mode, self.size = image.mode, image.size
        self.packed = bytes(lz4.compress_block(image.tobytes("raw", self._layout)))
        self.ready: _imaging.ImagingCore | None = None
        self.born, self.uses = cache.unpackings, 0
        self._cache = cache

    def pixels(self) -> "_imaging.ImagingCore":
        """Only to be pasted, and only for a mode with four bytes to a pixel."""
        self.uses += 1
        if (pixels := self.ready) is None:
            # As `Image.frombuffer` does, which would copy these modes.
            data = lz4.decompress_block(self.packed)
            pixels = _imaging.map_buffer(data, self.size, "raw", 0, (self.mode, 0, 1))
            self._cache.unpacked(self, pixels)
        return pixels

    def image(self) -> Image.Image:
        """A copy."""
        self.uses += 1
        data = memoryview(lz4.decompress_block(self.packed))
        return Image.frombytes(self.mode, self.size, data, "raw", self._layout)

    @property
    def _layout(self) -> str:
        return _LAYOUTS.get(self.mode, self.mode)


class ImageCache:
    """Every image is kept packed, and those that repay their room best are also kept ready."""

    def __init__(self, ready_bytes: int, packed_bytes: int) -> None:
        self.unpackings = 0
        """The cache's clock."""
        self._sprites: dict[Hashable, Sprite] = {}
        """A picture looks here hundreds of times, too often for an LRU's bookkeeping."""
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
            # No lock is held while drawing: two threads may draw the same, but neither waits.
            return self._sprites.get(key) or self._add(key, Sprite(draw(*args, **kwargs), self))

        return recall

    def kept(self, draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        """The same, for an image that is to be worked on and not just pasted."""
        sprite = self.sprite(draw)
        return wraps(draw)(lambda *args, **kwargs: sprite(*args, **kwargs).image())

    def unpacked(self, sprite: Sprite, pixels: "_imaging.ImagingCore") -> None:
        self.unpackings += 1
        if _ready_bytes(sprite) > self._most_ready or self._worth(sprite) <= self._least_worth:
            return
        with self._lock:
            if sprite.ready is None:
                sprite.ready = pixels
                self._ready.append(sprite)
                self._ready_room -= _ready_bytes(sprite)
            if self._ready_room < 0:
                self._ready.sort(key=self._worth, reverse=True)
                while self._ready_room < self._most_ready // 10:  # sorting is dear
                    least = self._ready.pop()
                    least.ready, self._least_worth = None, self._worth(least)
                    self._ready_room += _ready_bytes(least)

    def _add(self, key: Hashable, sprite: Sprite) -> Sprite:
        with self._lock:
            if key not in self._sprites and _packed_bytes(sprite) <= self._most_packed:
                if self._packed_room < _packed_bytes(sprite):
                    self._make_room(max(self._most_packed // 10, _packed_bytes(sprite)))
                self._sprites[key] = sprite
                self._packed_room -= _packed_bytes(sprite)
        return sprite

    def _make_room(self, wanted: int) -> None:
        for key in sorted(self._sprites, key=lambda key: self._rate(self._sprites[key])):
            if self._packed_room >= wanted:
                return
            self._packed_room += _packed_bytes(self._sprites.pop(key))

    def _rate(self, sprite: Sprite) -> float:
        return sprite.uses / (self.unpackings - sprite.born + _YOUTH)

    def _worth(self, sprite: Sprite) -> float:
        """The work that it saves by being ready, for each byte that this takes."""
        return self._rate(sprite) * (1 + _UNPACKING / _ready_bytes(sprite))


def _packed_bytes(sprite: Sprite) -> int:
    return len(sprite.packed) + _OVERHEAD


def _ready_bytes(sprite: Sprite) -> int:
    width, height = sprite.size
    return (4 * width + 8) * height + _OVERHEAD


_PIECES = ImageCache(ready_bytes=12_000_000, packed_bytes=24_000_000)
"""Those that all tables share. There is room for nearly all, so each is drawn once."""
sprite, kept = _PIECES.sprite, _PIECES.kept
