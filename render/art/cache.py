"""A cache, of bounded size, for every image that is worth drawing only once."""

from collections.abc import Callable
from functools import wraps
from threading import Lock
from typing import Any, ParamSpec
from weakref import WeakValueDictionary

from cramjam import lz4
from PIL import Image

from render.art.packed import OVERHEAD, SPARE, PackedStore, StoreEntry
from render.pixels import Pixels, pixels_over

P = ParamSpec("P")
Area = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""
_Key = tuple[Any, ...]
"""A function, its arguments, and then each keyword with its value."""

_UNPACKING = 15_000
"""What any unpacking costs besides its pixels, as so many bytes of them."""


class Sprite(StoreEntry):
    """A shared image. Flat art packs to about a tenth, and unpacks far faster than it is drawn.

    One that its cache has given up draws itself again, so to hold it takes next to no memory.
    """

    __slots__ = ("__weakref__", "_cache", "inked", "mode", "ready", "size")
    key: _Key

    def __init__(self, key: _Key, cache: "ImageCache") -> None:
        super().__init__(key)
        self._cache = cache
        self.ready: Pixels | None = None
        self._draw()

    def pixels(self) -> Pixels:
        """Only to be pasted."""
        self.uses += 1
        if (pixels := self.ready) is None:
            assert self.mode in ("RGB", "RGBa")
            pixels = pixels_over(self._unpacked(), self.size, self.mode)
            self._cache.offer(self, pixels)
        return pixels

    def image(self) -> Image.Image:
        """A copy."""
        self.uses += 1
        return Image.frombytes(self.mode, self.size, self._unpacked(), "raw", _layout(self.mode))

    def _unpacked(self) -> memoryview:
        self._cache.store.unpackings += 1
        return memoryview(lz4.decompress_block(self.packed or self._draw()))

    def _draw(self) -> bytes:
        # No lock is held while drawing: two threads may draw the same, but neither waits.
        draw, args, *keywords = self.key
        image: Image.Image = draw(*args, **dict(keywords))
        self.mode, self.size = image.mode, image.size
        self.inked: Area = (image.mode == "RGBa" and image.getbbox()) or (0, 0, *image.size)
        """The part that is not clear."""
        packed = bytes(lz4.compress_block(image.tobytes("raw", _layout(image.mode))))
        self._cache.store.add(self, packed)
        return packed


class ImageCache:
    """Every image is kept packed, and those that repay their room best are also kept ready."""

    def __init__(self, ready_bytes: int, packed_bytes: int) -> None:
        self.store = PackedStore[Sprite](packed_bytes)
        self._held = WeakValueDictionary[_Key, Sprite]()
        """Also those given up, for as long as a patch of them may make them needless to draw."""
        self._ready: list[Sprite] = []
        self._most_ready = self._ready_room = ready_bytes
        self._least_worth = 0.0
        self._lock = Lock()

    def sprite(self, draw: Callable[P, Image.Image]) -> Callable[P, Sprite]:
        """Decorates a function of hashable arguments."""
        stored, held = self.store.entries, self._held

        @wraps(draw)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Sprite:
            key = (draw, args, *kwargs.items())
            return stored.get(key) or held.get(key) or held.setdefault(key, Sprite(key, self))

        return recall

    def kept(self, draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        """The same, for an image that is to be worked on and not just pasted."""
        sprite = self.sprite(draw)
        return wraps(draw)(lambda *args, **kwargs: sprite(*args, **kwargs).image())

    def offer(self, sprite: Sprite, pixels: Pixels) -> None:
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
                while self._ready_room < self._most_ready // SPARE:
                    least = self._ready.pop()
                    least.ready, self._least_worth = None, self._worth(least)
                    self._ready_room += _ready_bytes(least)

    def _worth(self, sprite: Sprite) -> float:
        """The work that it saves by being ready, for each byte that this takes."""
        return self.store.rate(sprite) * (1 + _UNPACKING / _ready_bytes(sprite))


def _layout(mode: str) -> str:
    """As Pillow holds it in memory, so that packing and unpacking only copy."""
    return "RGBX" if mode == "RGB" else mode


def _ready_bytes(sprite: Sprite) -> int:
    width, height = sprite.size
    return (4 * width + 8) * height + OVERHEAD


_PIECES = ImageCache(ready_bytes=1_500_000, packed_bytes=14_000_000)
"""Those that all tables share. Few need be ready, since most pastes come from patches."""
sprite, kept = _PIECES.sprite, _PIECES.kept
