"""What the post stresses, and the small print on why something is not on offer."""

from collections.abc import Iterator

from render.artdecko import finale, terms
from render.artdecko.scene import ArtScene
from render.artdecko.story import cause
from rules.artdecko import cards, legal
from rules.artdecko.position import Position


def notices(scene: ArtScene) -> list[str]:
    position, words = scene.view.position, scene.words
    if position.mover is None:
        return []
    if position.ending:
        last = position.seats[-1]
        key = (
            "artdecko-notice-last-turn" if position.mover == last else "artdecko-notice-last-round"
        )
        return [words(key, cause=cause(scene, position.ending), name=scene.name(last))]
    if finale.foreseen(scene) == "paintings":
        return [words("artdecko-notice-paintings")]
    return [words("artdecko-notice-idle")] if is_idling(position) else []


def is_idling(position: Position) -> bool:
    """Whether the game ends with this round unless somebody makes a deal."""
    return position.round - position.last_deal == position.edition.idle_rounds


def notes(scene: ArtScene) -> list[str]:
    """They speak of the hand, so only the mover gets any, and only with an action to choose."""
    position = scene.view.position
    if scene.view.seat != position.mover or position.due or not position.actions:
        return []
    return [*_on_acquiring(scene), *_on_exhibiting(scene)]


def _on_acquiring(scene: ArtScene) -> Iterator[str]:
    position, words = scene.view.position, scene.words
    worth = position.worth(scene.view.hand)
    prices = [position.price(deal) for deal in legal.on_sale(position)]
    if too_dear := [price for price in prices if price > worth]:
        key = "artdecko-note-all-too-dear" if too_dear == prices else "artdecko-note-too-dear"
        yield words(key, price=worth + 1)
    if position.one_per_gallery and position.visited:
        galleries = words.series(terms.place_name(words, name) for name in position.visited)
        yield words("artdecko-note-visited", galleries=galleries)


def _on_exhibiting(scene: ArtScene) -> Iterator[str]:
    position, hand, words = scene.view.position, scene.view.hand, scene.words
    assert position.mover is not None
    invited = list(legal.invited(position, hand))
    if not position.ribbons(position.mover):
        yield words("artdecko-note-no-ribbon")
    elif not any(card in cards.STYLES for card in hand):
        yield words("artdecko-note-no-painting")
    elif not invited:
        yield words("artdecko-note-no-invitation")
    elif offered := set(invited) & set(legal.deals(position, hand)):
        yield from _on_other_halls(scene, {deal.hall for deal in offered})
    else:
        nearest = min(invited, key=lambda deal: position.price(deal) + position.pays(deal.style))
        yield words(
            "artdecko-note-nearest-hall",
            hall=terms.place_name(words, nearest.hall),
            style=terms.style_name(words, nearest.style),
            price=position.price(nearest),
            worth=position.worth(legal.purse(hand, nearest)),
        )


def _on_other_halls(scene: ArtScene, offered: set[str]) -> Iterator[str]:
    """The halls that the hand seems able to pay for, and that are still not on offer."""
    position, hand, words = scene.view.position, scene.view.hand, scene.words
    invited = {deal.hall for deal in legal.invited(position, hand)}
    puzzling = [
        hall.name
        for hall in position.halls
        if not hall.full
        and hall.name not in offered
        and hall.price - position.discount <= position.worth(hand)
    ]
    for key, halls in (
        ("artdecko-note-uninvited", [hall for hall in puzzling if hall not in invited]),
        ("artdecko-note-own-exhibit", [hall for hall in puzzling if hall in invited]),
    ):
        if halls:
            yield words(key, halls=terms.hall_names(words, halls), count=len(halls))
