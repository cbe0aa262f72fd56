"""A standing order in words."""

from render.menu import Choice
from render.presenter import OrderWords
from render.trucks.scene import TruckScene
from render.trucks.terms import EMOJI, kind_name
from render.words import Words, capitalised
from rules.orders import StandingOrder
from rules.trucks.orders import calls_late, draws_aqua_first, worth_to_rivals, worths


def _kind(words: Words, kind: str) -> Choice:
    return Choice(kind, capitalised(kind_name(words, kind)), emoji=EMOJI[kind])


def _rule(scene: TruckScene, order: StandingOrder) -> list[str]:
    words, position = scene.words, scene.view.position
    assert scene.viewer is not None
    worth, loaded = worths(position, scene.viewer, order), []
    for number, truck in enumerate(position.trucks, 1):
        if truck.tiles:
            lure = worth_to_rivals(position, scene.viewer, truck.tiles)
            own = words("truck-order-worth", truck=number, worth=f"{worth[number]:+}")
            loaded.append(
                own if lure is None else words("truck-order-lure", own=own, worth=f"{lure:+}")
            )
    pile = (
        "only" if len(position.piles) == 1 else "aqua" if draws_aqua_first(position) else "larger"
    )
    return [
        words("truck-order-take", enough=order.enough, takes=int(order.takes)),
        words("truck-order-draw", pile=pile),
        *([words("truck-order-worths", trucks=words.commas(loaded))] if loaded else []),
    ]


def _poor_load(scene: TruckScene) -> str:
    return scene.words("truck-order-poor", late=int(calls_late(scene.view.position)))


ORDER_WORDS = OrderWords(_kind, _rule, _poor_load)
