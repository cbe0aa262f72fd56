"""A standing order in words."""

from render.menu import Choice
from render.presenter import OrderWords
from render.trucks.scene import TruckScene
from render.trucks.terms import EMOJI, kind_name
from render.words import Words, capitalised
from rules.orders import StandingOrder
from rules.trucks.orders import COINS_TO_SPEND, TruckRoutine, worths


def _kind(words: Words, kind: str) -> Choice:
    return Choice(kind, capitalised(kind_name(words, kind)), emoji=EMOJI[kind])


def _rule(scene: TruckScene, order: StandingOrder) -> list[str]:
    words, position = scene.words, scene.view.position
    assert scene.viewer is not None
    worth = worths(position, TruckRoutine().marks(scene.view, scene.viewer, order))
    loaded = [
        words("truck-order-worth", truck=number, worth=f"{worth[number]:+}")
        for number, truck in enumerate(position.trucks, 1)
        if truck.tiles
    ]
    return [
        words("truck-order-take", enough=order.enough, takes=int(order.takes)),
        words("truck-order-draw", piles=len(position.piles)),
        *([words("truck-order-worths", trucks=words.commas(loaded))] if loaded else []),
    ]


ORDER_WORDS = OrderWords(_kind, _rule, COINS_TO_SPEND)
