"""The pages of `/rules` for the truck games."""

from render.presenter import RulePage
from render.trucks.scene import TruckScene
from rules.trucks.tiles import AQUA, ZOO

_PAGES = {
    ZOO: ("zoo", "zoo-money", "zoo-score"),
    AQUA: ("park", "park-coworkers", "park-money"),
}


def rule_pages(scene: TruckScene) -> list[RulePage]:
    words, position = scene.words, scene.view.position
    sorts = [pile.sort for pile in position.piles]
    names = ["turn", *(["combined"] if len(sorts) > 1 else [])]
    names += [name for sort in sorts for name in _PAGES[sort]]
    stalls = "cheap" if position.manager_covers_stalls else "dear"
    return [
        RulePage.written(words, f"truck-rules-{name}", game=scene.game.name, stalls=stalls)
        for name in (*names, "end", "picture", "notation", "rulings")
    ]
