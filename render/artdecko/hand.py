"""What only its owner may know of a collection."""

from collections import Counter

from render.artdecko import pictures, terms
from render.artdecko.scene import ArtScene
from render.presenter import Hand
from rules.artdecko.bonuses import scored_halls
from rules.artdecko.cards import ABILITIES, STYLES, Card


def hand(scene: ArtScene) -> Hand:
    words, own = scene.words, scene.view.cards
    assert own is not None
    lines = [
        *(_held(scene, card, count) for card, count in Counter(own.hand).items()),
        words(
            "artdecko-hand-worth", count=len(own.hand), worth=scene.view.position.worth(own.hand)
        ),
        words("artdecko-hand-deck", count=len(own.deck), cards=terms.some_cards(words, own.deck)),
        words(
            "artdecko-hand-discard",
            count=len(own.discard),
            cards=terms.some_cards(words, own.discard),
        ),
        _total(scene),
    ]
    return Hand(lines, pictures.hand(scene))


def _held(scene: ArtScene, card: Card, count: int) -> str:
    position, words = scene.view.position, scene.words
    values: dict[str, str | int] = {
        "cards": terms.some_cards(words, [card] * count),
        "count": count,
        "pays": position.pays(card),
    }
    if card in STYLES:
        scores = position.edition.scores(position.rating(card))
        line = words("artdecko-hand-painting", scores=scores, **values)
    elif card in ABILITIES:
        ability = terms.ability_text(words, position.edition, card)
        line = words("artdecko-hand-ability", ability=ability, **values)
    else:
        line = words("artdecko-hand-gold", **values)
    return f"{terms.card_emoji(card)} {line}"


def _total(scene: ArtScene) -> str:
    words, view = scene.words, scene.view
    assert view.seat is not None
    score = scene.game.seen_scores(view)[view.seat - 1]
    parts = words.commas(
        words("artdecko-hand-part", part=words(f"score-{part}"), points=points)
        for part, points in score.parts
    )
    ranked = any(hall.bonus.ranked for hall in scored_halls(view.position))
    key = "artdecko-hand-total" if score.partial else "artdecko-hand-final"
    return words(key, total=score.total, parts=parts, ranked=int(ranked))
