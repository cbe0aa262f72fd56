"""One store, of bounded size, for every image that is worth drawing only once."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from PIL.Image import Image

P = ParamSpec("P")


class ImageStore:
    """Forgets the images least recently used once it holds more than `pixels`."""

    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._images: OrderedDict[Hashable, Image] = OrderedDict()
        self._lock = Lock()

    def keep(self, draw: Callable[P, Image]) -> Callable[P, Image]:
        """Decorates a function of hashable arguments. Its images are shared: never draw on them."""

        @wraps(draw)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Image:
            key = (draw, args, tuple(kwargs.items()))
            with self._lock:
                if key in self._images:
                    self._images.move_to_end(key)
                    return self._images[key]
            # Outside the lock: two threads may draw the same image, but neither waits.
            image = draw(*args, **kwargs)
            self._add(key, image)
            return image

        return recall

    def _add(self, key: Hashable, image: Image) -> None:
        with self._lock:
            if key not in self._images:
                self._images[key] = image
                self._room -= image.width * image.height
            while self._room < 0:
                _, oldest = self._images.popitem(last=False)
                self._room += oldest.width * oldest.height


kept = ImageStore(pixels=32_000_000).keep  # 128 MB
