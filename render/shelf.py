"""Each game's presenter."""

from collections.abc import Mapping

from render.artdecko.presenter import ARTDECKO
from render.presenter import AnyPresenter
from render.trucks import presenter as trucks
from rules import AnyGame

_PRESENTERS: Mapping[str, AnyPresenter] = {
    "zooloretto": trucks.ZOOLORETTO,
    "aquaretto": trucks.AQUARETTO,
    "combined": trucks.COMBINED,
    "artdecko": ARTDECKO,
}


def presenter_for(game: AnyGame) -> AnyPresenter:
    return _PRESENTERS[game.name]
