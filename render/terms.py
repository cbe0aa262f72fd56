"""The terms that all games share, in a player's language."""

from functools import lru_cache

from render.words import Words, number
from rules import AnyGame


def game_title(words: Words, game: AnyGame) -> str:
    return words(f"game-{game.name}")


def game_blurb(words: Words, game: AnyGame) -> str:
    return words(f"game-{game.name}-blurb")


@lru_cache(maxsize=256)
def points(words: Words, count: int) -> str:
    return words("points", count=count, shown=number(count))
