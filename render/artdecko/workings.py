"""The sums behind a score."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from render.artdecko import terms
from render.artdecko.pictures.symbols import symbol
from render.artdecko.scene import ArtScene
from render.presenter import Term
from rules import Seat
from rules.artdecko.cards import GOLD, STYLES
from rules.artdecko.score import Award, Collection, awards, collections, gold_in


def workings(scene: ArtScene, seat: Seat) -> Mapping[str, Sequence[Term]]:
    position, owned = scene.view.position, collections(scene.view)
    gold, ratio = gold_in(owned[seat - 1].known), position.edition.ratio(position.rating(GOLD))
    return {
        "exhibits": [
            Term(str(one.points), terms.place_name(scene.words, hall.name), _icon(one.style))
            for hall in position.halls
            for one in hall.hung
            if one.seat == seat
        ],
        "paintings": [*_paintings(scene, owned[seat - 1])],
        "gold": [Term(scene.words("artdecko-sum-gold", gold=gold, ratio=ratio), icon=_icon(GOLD))],
        "bonuses": [_bonus(scene, one) for one in awards(position, owned)[seat - 1] if one.points],
    }


def _paintings(scene: ArtScene, own: Collection) -> Iterator[Term]:
    position, words = scene.view.position, scene.words
    each = {style: position.edition.scores(position.rating(style)) for style in STYLES}
    for style, points in each.items():
        if count := own.known.count(style):
            yield Term(f"{count}×{points}", terms.style_name(words, style), _icon(style))
    if own.unknown:
        yield Term(f"{own.unknown}×{min(each.values())}", words("artdecko-sum-unseen"))


def _bonus(scene: ArtScene, award: Award) -> Term:
    words, bonus = scene.words, award.hall.bonus
    figures = str(award.points) if bonus.ranked else f"{award.measure}×{bonus.points[0]}"
    style = bonus.name.removeprefix("most-")
    if style in STYLES:
        return Term(figures, terms.bonus_name(words, bonus), _icon(style))
    if bonus.name == "most-here":
        return Term(figures, words("artdecko-sum-most-here", hall=award.hall.name[1:]))
    return Term(figures, words(f"artdecko-picture-tile-{bonus.name}"))


def _icon(kind: str) -> partial[None]:
    return partial(symbol, kind=kind)
