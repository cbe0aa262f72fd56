from typing import Any

from render.reading import Passage
from render.scene import Scene


def reading(scene: Scene[Any, Any]) -> list[Passage]:
    raise NotImplementedError
