"""Art Decko's table in words: the market, the galleries, the museum, and who owns what."""

from collections import Counter
from collections.abc import Iterable, Iterator

from render.artdecko import terms
from render.artdecko.known import in_sight
from render.artdecko.scene import ArtScene
from render.reading import Passage, either, own_first
from render.words import Words
from rules import Seat
from rules.artdecko import cards
from rules.artdecko.bonuses import scored_halls
from rules.artdecko.cards import ABILITIES, GOLD, GOLD_VALUE, STYLES, Card
from rules.artdecko.edition import next_step
from rules.artdecko.moves import Exhibit
from rules.artdecko.position import Cards, Hall
from rules.artdecko.score import collections, gold_in


def reading(scene: ArtScene) -> list[Passage]:
    """In a panel, only what the step is about."""
    words, position, own = scene.words, scene.view.position, scene.view.cards

    def passage(topic: str, *parts: Iterable[str]) -> Passage:
        return Passage(words(f"artdecko-read-{topic}"), [line for part in parts for line in part])

    def secret(topic: str, said: Iterable[str]) -> Passage:
        return Passage(words(topic), [*said], [scene.viewer] if scene.viewer else (), secret=True)

    held = [secret("hand-title", hand(scene, own))] if own else []
    if scene.unconfirmed:
        if position.due or not position.actions or position.mover != scene.viewer:
            return [passage("turn", _turn(scene)), *held]
        halls = (_offer(words, hall) for hall in position.halls)
        return [*held, passage("offers", _galleries(scene), _bank(scene), halls)]
    seats = own_first(scene.seats, scene.viewer)
    return [
        Passage(
            words("artdecko-read-round", round=position.round), [*_turn(scene), *_endings(scene)]
        ),
        Passage(words("reading-players"), [points(scene, seat) for seat in scene.seats], seats),
        passage("market", market(scene)),
        passage("galleries", promenade(scene)),
        passage("museum", (words.sentences(_hall(scene, hall)) for hall in position.halls)),
        *held,
        *([secret("artdecko-read-piles", piles(scene, own))] if own else []),
        *(collection(scene, seat) for seat in seats),
        Passage(words("reading-reference"), [*_reference(scene)]),
    ]


def _turn(scene: ArtScene) -> Iterator[str]:
    words, position = scene.words, scene.view.position
    if position.mover is None:
        return
    you, name = int(position.mover == scene.viewer), scene.name(position.mover)
    if scene.view.sizes[position.mover - 1].hand:
        yield words("artdecko-read-actions", you=you, name=name, count=position.actions)
    else:
        yield words("artdecko-read-no-cards", you=you, name=name)
    if due := position.due:
        card, place = (due.style, due.hall) if isinstance(due, Exhibit) else (due.card, due.source)
        yield words(
            "artdecko-read-due-exhibit" if isinstance(due, Exhibit) else "artdecko-read-due",
            card=_cards(words, [card]),
            place=terms.place_name(words, place),
            price=position.price(due),
        )
    if position.discount:
        yield words("artdecko-read-discount", amount=position.discount)
    if position.favour:
        yield words("artdecko-read-favour")
    if position.one_per_gallery and position.visited:
        visited = words.series(terms.place_name(words, name) for name in position.visited)
        yield words("artdecko-read-visited", galleries=visited)


def _endings(scene: ArtScene) -> Iterator[str]:
    for one in () if scene.view.position.ending else in_sight(scene):
        key, left = f"artdecko-read-ending-{one.ending}", one.goal - one.reached
        yield scene.words(key, reached=one.reached, goal=one.goal, left=left)


def market(scene: ArtScene) -> Iterator[str]:
    words, position = scene.words, scene.view.position
    edition = position.edition
    for style in STYLES:
        rating = position.rating(style)
        yield words(
            "artdecko-read-style",
            style=terms.style_name(words, style),
            rating=rating,
            pays=edition.pays(rating),
            scores=edition.scores(rating),
            pay_step=next_step(edition.pay_steps, rating) or 0,
            score_step=next_step(edition.score_steps, rating) or 0,
        )
    rating = position.rating(GOLD)
    step, ratio = next_step(edition.gold_steps, rating) or 0, edition.ratio(rating)
    yield words(
        "artdecko-read-gold", rating=rating, ratio=ratio, step=step, then=edition.ratio(step)
    )


def promenade(scene: ArtScene) -> list[str]:
    return [*_galleries(scene), *_bank(scene), *_stock(scene)]


def rises(scene: ArtScene) -> str:
    amounts = (str(gallery.rise) for gallery in scene.view.position.galleries)
    return scene.words("artdecko-read-gallery-rises", rises=scene.words.series(amounts))


def _galleries(scene: ArtScene) -> Iterator[str]:
    words = scene.words
    for gallery in scene.view.position.galleries:
        yield words(
            "artdecko-read-gallery" if gallery.paintings else "artdecko-read-gallery-empty",
            gallery=terms.place_name(words, gallery.name),
            price=gallery.price,
            cards=_styles(words, gallery.paintings),
        )


def _bank(scene: ArtScene) -> Iterator[str]:
    words, position = scene.words, scene.view.position
    if position.threes:
        threes = _cards(words, position.threes)
        yield words("artdecko-read-threes", price=cards.THREE_PRICE, cards=threes)
    yield words("artdecko-read-fives", price=cards.FIVE_PRICE, count=position.fives)


def _stock(scene: ArtScene) -> Iterator[str]:
    words, position = scene.words, scene.view.position
    yield from _abilities(scene, position.threes)
    yield words("artdecko-read-face-down", count=scene.view.threes_left)
    if position.reserve:
        yield words("artdecko-read-prices", prices=words.series(map(str, position.reserve)))


def _abilities(scene: ArtScene, among: Iterable[Card]) -> Iterator[str]:
    words, edition = scene.words, scene.view.position.edition
    for card in dict.fromkeys(card for card in among if card in ABILITIES):
        name, text = terms.ability_name(words, card), terms.ability_text(words, edition, card)
        yield words("artdecko-read-ability", name=name, text=text)


def _offer(words: Words, hall: Hall) -> str:
    name = terms.place_name(words, hall.name)
    if hall.full:
        return words("artdecko-read-hall-full", hall=name)
    invited = (
        words("artdecko-read-wild") if one == cards.WILD else terms.style_name(words, one)
        for one in hall.invitations
    )
    counted = (
        words("artdecko-read-invitations", style=style, count=count)
        for style, count in Counter(invited).items()
    )
    return words(
        "artdecko-read-hall",
        hall=name,
        price=hall.price,
        points=hall.next_points,
        invitations=words.series(counted),
    )


def _hall(scene: ArtScene, hall: Hall) -> Iterator[str]:
    words = scene.words
    yield _offer(words, hall)
    if not hall.full:
        later = hall.spaces[len(hall.hung) + 1 :]
        yield words("artdecko-read-later", count=len(later), points=words.series(map(str, later)))
    for seat in dict.fromkeys(one.seat for one in hall.hung):
        hung = _cards(words, (one.style for one in hall.hung if one.seat == seat))
        you, name = int(seat == scene.viewer), scene.name(seat)
        yield words("artdecko-read-hung", you=you, name=name, cards=hung)
    yield words(
        "artdecko-read-tile",
        name=terms.bonus_name(words, hall.bonus),
        points=either(words, map(str, hall.bonus.points)),
        ranked=int(hall.bonus.ranked),
        counts=int(hall in scored_halls(scene.view.position)),
    )


def hand(scene: ArtScene, own: Cards) -> Iterator[str]:
    words, position = scene.words, scene.view.position
    yield words("artdecko-read-worth", count=len(own.hand), worth=position.worth(own.hand))
    for card, count in Counter(own.hand).items():
        held = _cards(words, [card] * count)
        if card in STYLES:
            pays, scores = position.pays(card), position.edition.scores(position.rating(card))
            yield words("artdecko-read-painting", cards=held, count=count, pays=pays, scores=scores)
        else:
            line = words("artdecko-read-held", cards=held)
            yield words.sentences([line, *_abilities(scene, [card])])


def piles(scene: ArtScene, own: Cards) -> Iterator[str]:
    for name, pile in (("deck", own.deck), ("discard", own.discard)):
        yield scene.words(f"artdecko-read-{name}", count=len(pile), cards=_cards(scene.words, pile))


def points(scene: ArtScene, seat: Seat) -> str:
    words, score = scene.words, scene.scores[seat - 1]
    return words(
        "artdecko-read-points",
        you=int(seat == scene.viewer and not scene.over_shoulder),
        name=scene.name(seat),
        points=words("points", count=score.total, shown=score.total),
        partial=int(score.partial),
        exhibits=dict(score.parts)["exhibits"],
    )


def collection(scene: ArtScene, seat: Seat) -> Passage:
    words, view = scene.words, scene.view
    position, sizes = view.position, view.sizes[seat - 1]
    you, name = int(seat == scene.viewer), scene.name(seat)
    owned, unknown = collections(view)[seat - 1]
    paintings = [card for card in owned if card in STYLES]
    said = [
        words(
            "artdecko-read-paintings",
            count=len(paintings),
            cards=_styles(words, paintings),
            unknown=unknown,
        ),
        words(
            "artdecko-read-purse",
            gold=gold_in(owned),
            cards=_cards(words, (card for card in owned if card in GOLD_VALUE)),
        ),
    ]
    if position.mover:
        said.append(words("artdecko-read-ribbons", count=position.ribbons(seat)))
    if position.mover and not you:
        said.append(
            words("artdecko-read-sizes", hand=sizes.hand, deck=sizes.deck, discard=sizes.discard)
        )
    return Passage(words("artdecko-read-collection", you=you, name=name), said, [seat])


def _reference(scene: ArtScene) -> Iterator[str]:
    words, edition = scene.words, scene.view.position.edition
    yield rises(scene)
    yield words(
        "artdecko-read-rises",
        exhibit=edition.exhibit_rise,
        three=edition.gold3_rise,
        five=edition.gold5_rise,
    )
    yield from _abilities(scene, ABILITIES)


def _styles(words: Words, paintings: Iterable[Card]) -> str:
    """Such as "2 Pop Art and 1 Surrealist"."""
    return words.series(
        words("artdecko-read-of-style", name=terms.style_name(words, style), card=style, count=n)
        for style, n in Counter(paintings).items()
    )


def _cards(words: Words, held: Iterable[Card]) -> str:
    """Such as "2 Pop Art paintings and a 3-gold Patron"."""
    return words.series(
        words(
            "artdecko-read-some-paintings" if card in STYLES else "artdecko-read-some-gold",
            name=terms.card_name(words, card),
            card=card,
            count=count,
        )
        for card, count in Counter(held).items()
    )
