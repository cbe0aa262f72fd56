"""A store, of bounded size, for every image that is worth drawing only once."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from PIL.Image import Image

P = ParamSpec("P")

_LARGEST_SPRITE = 200_000


class Shelf:
    """Forgets the images least recently used once it holds more than `pixels`."""

    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._images: OrderedDict[Hashable, Image] = OrderedDict()
        self._lock = Lock()

    def find(self, key: Hashable) -> Image | None:
        with self._lock:
            if key in self._images:
                self._images.move_to_end(key)
            return self._images.get(key)

    def add(self, key: Hashable, image: Image) -> None:
        with self._lock:
            if key not in self._images:
                self._images[key] = image
                self._room -= image.width * image.height
            while self._room < 0:
                _, oldest = self._images.popitem(last=False)
                self._room += oldest.width * oldest.height


# Apart, or a few whole boards would push out thousands of sprites. Together they take 160 MB.
_SPRITES, _BOARDS = Shelf(pixels=20_000_000), Shelf(pixels=20_000_000)


def kept(draw: Callable[P, Image]) -> Callable[P, Image]:
    """Decorates a function of hashable arguments. Its images are shared: never draw on them."""

    @wraps(draw)
    def recall(*args: P.args, **kwargs: P.kwargs) -> Image:
        key = (draw, args, tuple(kwargs.items()))
        image = _SPRITES.find(key) or _BOARDS.find(key)
        if image is None:
            # No lock is held: two threads may draw the same image, but neither waits.
            image = draw(*args, **kwargs)
            (_BOARDS if image.width * image.height > _LARGEST_SPRITE else _SPRITES).add(key, image)
        return image

    return recall
