"""What only its owner may know of a collection."""

from collections import Counter

from render.artdecko import pictures, terms
from render.artdecko.scene import ArtScene
from render.presenter import Hand
from rules.artdecko.cards import ABILITIES, STYLES, Card


def hand(scene: ArtScene) -> Hand:
    words, own = scene.words, scene.view.cards
    assert own is not None
    held, deck, discard = (
        terms.some_cards(words, one) for one in (own.hand, own.deck, own.discard)
    )
    worth = scene.view.position.worth(own.hand)
    lines = [
        *(_held(scene, card, count) for card, count in Counter(own.hand).items()),
        words("artdecko-hand-worth", count=len(own.hand), worth=worth),
        words("artdecko-hand-deck", count=len(own.deck), cards=deck),
        words("artdecko-hand-discard", count=len(own.discard), cards=discard),
        _total(scene),
    ]
    return Hand(lines, pictures.hand(scene), words("artdecko-hand-summary", hand=held, deck=deck))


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
    key = "artdecko-hand-total" if view.position.mover else "artdecko-hand-final"
    return words(key, total=score.total, parts=parts, partial=int(score.partial))
