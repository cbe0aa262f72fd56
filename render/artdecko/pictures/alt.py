"""What each picture shows, for those who cannot see it.

It uses the text view's sentences. Only the post, the panel and the museum have briefer ones of
their own, since those would not fit in an alt text.
"""

from collections.abc import Iterable, Iterator

from render.artdecko import reading, terms
from render.artdecko.known import in_sight, public_scores
from render.artdecko.pictures import hands, status, turn
from render.artdecko.scene import ArtScene
from render.picture import alt_text
from rules import Seat
from rules.artdecko import cards
from rules.artdecko.bonuses import scored_halls
from rules.artdecko.cards import STYLES, Pile


def overview(scene: ArtScene) -> str:
    return _told(
        scene, *_standing(scene), *_galleries(scene), _bank(scene), _pays(scene), *_halls(scene)
    )


def market(scene: ArtScene) -> str:
    return _told(scene, *reading.market(scene))


def galleries(scene: ArtScene) -> str:
    return _told(scene, *reading.promenade(scene), reading.rises(scene))


def salon(scene: ArtScene, seat: Seat) -> str:
    owned = reading.collection(scene, seat).sentences
    return _told(scene, reading.points(scene, seat), *owned, _exhibits(scene, seat))


def holdings(scene: ArtScene) -> str:
    seat, own = hands.own_cards(scene)
    held, piles = reading.hand(scene, own), reading.piles(scene, own)
    return _told(scene, *held, reading.points(scene, seat), *piles)


def museum(scene: ArtScene) -> str:
    position, words = scene.view.position, scene.words
    tiles = (
        words(
            "artdecko-alt-tile-scored" if hall in scored_halls(position) else "artdecko-alt-tile",
            tile=terms.bonus_text(words, hall.bonus),
        )
        for hall in position.halls
    )
    halls = (words.sentences(pair) for pair in zip(_halls(scene), tiles, strict=True))
    return _told(scene, *halls, *(_exhibits(scene, seat) for seat in scene.seats))


def panel(scene: ArtScene, chosen: Pile) -> str:
    words = scene.words
    parts = [*_stopped(scene, turn.turn_notes(scene)), _hand(scene)]
    if chosen:
        parts.append(words("artdecko-alt-chosen", cards=terms.some_cards(words, chosen)))
    if due := hands.own_due(scene):
        price = scene.view.position.price(due)
        parts.append(words("artdecko-alt-due", deal=turn.deal_title(scene, due), price=price))
        return _told(scene, *parts, *_stopped(scene, turn.deal_effects(scene, due)))
    return _told(scene, *parts, *_galleries(scene), _bank(scene), *_halls(scene))


def _standing(scene: ArtScene) -> Iterator[str]:
    position, words = scene.view.position, scene.words
    if position.mover is None:
        yield words("artdecko-alt-over")
    else:
        key = "artdecko-alt-last-round" if position.ending else "artdecko-alt-round"
        yield words(key, round=position.round, name=scene.name(position.mover))
    scores = public_scores(scene)
    points = (
        words("artdecko-alt-figure", name=name, figure=score.total)
        for name, score in zip(scene.names, scores, strict=True)
    )
    partial = any(score.partial for score in scores)
    yield words("artdecko-alt-points", points=words.commas(points), partial=int(partial))
    if not position.ending:
        nearness = (status.nearness(scene, one) for one in in_sight(scene))
        yield from _stopped(scene, [words.commas(nearness)])


def _galleries(scene: ArtScene) -> Iterator[str]:
    words = scene.words
    for gallery in scene.view.position.galleries:
        name, stock = (
            terms.place_name(words, gallery.name),
            terms.some_cards(words, gallery.paintings),
        )
        yield words("artdecko-alt-gallery", gallery=name, price=gallery.price, cards=stock)


def _bank(scene: ArtScene) -> str:
    position, words = scene.view.position, scene.words
    prices = dict.fromkeys(position.threes, cards.THREE_PRICE)
    if position.fives:
        prices[cards.GOLD5] = cards.FIVE_PRICE
    offers = words.commas(
        words("artdecko-alt-offer", card=terms.card_name(words, card), price=price)
        for card, price in prices.items()
    )
    return words("artdecko-alt-bank", offers=offers or terms.some_cards(words, ()))


def _pays(scene: ArtScene) -> str:
    position, words = scene.view.position, scene.words
    figures = (
        words(
            "artdecko-alt-figure", name=terms.style_name(words, style), figure=position.pays(style)
        )
        for style in STYLES
    )
    return words("artdecko-alt-pays", styles=words.commas(figures))


def _halls(scene: ArtScene) -> Iterator[str]:
    words = scene.words
    for hall in scene.view.position.halls:
        name = terms.place_name(words, hall.name)
        if hall.full:
            yield words("artdecko-read-hall-full", hall=name)
        else:
            invited = words.commas(
                terms.style_name(words, one) for one in dict.fromkeys(hall.invitations)
            )
            yield words(
                "artdecko-alt-hall",
                hall=name,
                price=hall.price,
                points=hall.next_points,
                invitations=invited,
            )


def _exhibits(scene: ArtScene, seat: Seat) -> str:
    hung = (one.style for one in scene.view.position.exhibits(seat))
    shown = terms.some_cards(scene.words, hung)
    return scene.words("artdecko-alt-exhibits", name=scene.name(seat), cards=shown)


def _hand(scene: ArtScene) -> str:
    position, words, hand = scene.view.position, scene.words, scene.view.hand
    held = terms.some_cards(words, hand)
    key = "artdecko-alt-their-hand" if scene.over_shoulder else "artdecko-alt-hand"
    text = words(key, cards=held, worth=position.worth(hand))
    return words.sentences([text, _pays(scene)])


def _stopped(scene: ArtScene, phrases: Iterable[str]) -> list[str]:
    return [scene.words("artdecko-alt-sentence", text=phrase) for phrase in phrases]


def _told(scene: ArtScene, *sentences: str) -> str:
    """The most important comes first, since the last may not fit."""
    return alt_text(scene.words, sentences)
