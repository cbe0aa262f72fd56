"""Art Decko's tutorial, and the numbers that its words use."""

from functools import cache
from importlib.resources import files

from render.artdecko.scene import ArtScene
from render.lesson import Lesson, read_lessons
from rules import AnyGame
from rules.artdecko import cards


@cache
def lessons(game: AnyGame) -> list[Lesson]:
    return read_lessons(game, files("render.artdecko").joinpath("tutorial.toml"), _numbers)


def _numbers(scene: ArtScene) -> dict[str, str | int]:
    edition = scene.view.position.edition
    return {
        "actions": cards.ACTIONS,
        "hand": cards.HAND,
        "draws": cards.HAGGLE_DRAWS,
        "three": scene.words("artdecko-gold", value=3),
        "three_price": cards.THREE_PRICE,
        "five": scene.words("artdecko-gold", value=cards.GOLD_VALUE[cards.GOLD5]),
        "five_price": cards.FIVE_PRICE,
        "full_museum": cards.FULL_MUSEUM,
        "top_rating": cards.TOP_RATING,
        "tip": edition.ability(cards.TIP).amount,
        "pays_more": edition.pay_steps[1],
        "scores_more": edition.score_steps[1],
        "ratio": edition.ratio(0),
    }
