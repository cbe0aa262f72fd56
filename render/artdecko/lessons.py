from render.lesson import Lesson
from rules import AnyGame


def lessons(game: AnyGame) -> list[Lesson]:
    raise NotImplementedError
