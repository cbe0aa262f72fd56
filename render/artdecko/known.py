"""What the viewer knows of each player and of the endings, for words and pictures alike."""

from render.artdecko.scene import ArtScene
from rules import Seat
from rules.artdecko.cards import GOLD_VALUE, Pile
from rules.artdecko.position import Progress
from rules.artdecko.score import exhibit_points


def known_cards(scene: ArtScene, seat: Seat) -> tuple[Pile, int]:
    """The seat's cards that the viewer knows, and how many more it has."""
    view = scene.view
    if view.cards and seat == view.seat:
        return view.cards.owned, 0
    return view.position.player(seat).known, view.unknown(seat)


def public_points(scene: ArtScene, seat: Seat) -> int:
    """The points for exhibits, and once the game is over the total."""
    if scene.view.position.mover is None:
        return scene.game.seen_scores(scene.view)[seat - 1].total
    return exhibit_points(scene.view.position, seat)


def gold_in(cards: Pile) -> int:
    return sum(GOLD_VALUE.get(one, 0) for one in cards)


def in_sight(scene: ArtScene) -> list[Progress]:
    """The endings, less the one for idling while nobody idles."""
    return [one for one in scene.view.endings if one.ending != "idle" or one.reached]
