"""The truck games' tutorials, and the numbers that their words use."""

from functools import cache
from importlib.resources import files

from render.lesson import Lesson, read_lessons
from render.trucks.scene import TruckScene
from rules import AnyGame
from rules.trucks import score
from rules.trucks.moves import BUILD_COSTS, SELLERS_SHARE, Buy, Discard, Expand, MoveTile, Swap
from rules.trucks.park import COIN_AT, COWORKER_AT, FIRST_BASINS
from rules.trucks.position import RESERVE
from rules.trucks.zoo import PLANS


@cache
def lessons(game: AnyGame) -> list[Lesson]:
    file = files("render.trucks").joinpath("tutorials", f"{game.name}.toml")
    return read_lessons(game, file, _numbers)


def _numbers(scene: TruckScene) -> dict[str, str | int]:
    def coins(count: int) -> str:
        return scene.words("coins", count=count)

    largest = PLANS["e3"]
    small, large = BUILD_COSTS.values()
    return {
        "to_beat": scene.scores[-1].total,
        "reserve": RESERVE,
        "penalty": score.PENALTY,
        "managed_penalty": score.MANAGED_PENALTY,
        "stall_points": score.STALL_POINTS,
        "spaces": largest.spaces,
        "full": largest.points_full,
        "one_short": largest.points_one_short,
        "basins": FIRST_BASINS,
        "coin_every": COIN_AT[0],
        "coworker_at": COWORKER_AT[0],
        "next_coworker_at": COWORKER_AT[1],
        "move": coins(MoveTile.cost),
        "swap": coins(Swap.cost),
        "buy": coins(Buy.cost),
        "share": coins(SELLERS_SHARE),
        "discard": coins(Discard.cost),
        "expand": coins(Expand.cost),
        "small": coins(small),
        "large": coins(large),
    }
