"""Art Decko's presenter."""

from collections.abc import Sequence

from render.artdecko import pictures, terms
from render.artdecko.scene import ArtScene
from render.menu import Choice, Group, Menu, Path
from render.presenter import Hand, Presenter, RulePage
from render.words import Words
from rules import Seat
from rules.artdecko.events import Event
from rules.artdecko.moves import Pay


def _headline(scene: ArtScene, seat: Seat, events: Sequence[Event]) -> str:
    return scene.words("artdecko-told-played", name=scene.name(seat))


def _menu(scene: ArtScene, path: Path) -> Menu:
    moves = map(str, scene.game.legal_moves(scene.guess)[:100])
    choices = [Choice(str(number), move, move=move) for number, move in enumerate(moves)]
    return Menu(scene.words("artdecko-play"), [Group(scene.words("artdecko-play"), choices, True)])


ARTDECKO = Presenter(
    emoji="🖼️",
    tell=_headline,
    headline=_headline,
    notices=lambda scene: [],
    notes=lambda scene: [],
    describe=lambda scene, move: "",
    explain=Words.refusal,
    rule_pages=lambda s: [RulePage(s.words("game-artdecko"), s.words("game-artdecko-blurb"))],
    post_choices=lambda s: [Group("", [Choice("play", s.words("artdecko-play"), primary=True)])],
    menu=_menu,
    at_once=lambda move: isinstance(move, Pay),
    by_hand="artdecko-pick-other-cards",
    overview=pictures.overview,
    preview=pictures.preview,
    boards=pictures.boards,
    whole=pictures.whole,
    hand=lambda s: Hand([terms.some_cards(s.words, s.view.hand)], pictures.hand(s)),
)
