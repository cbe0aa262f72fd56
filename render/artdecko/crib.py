from typing import Any

from render.picture import Picture
from render.scene import Scene


def crib(scene: Scene[Any, Any]) -> Picture:
    raise NotImplementedError
