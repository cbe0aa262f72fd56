"""A turn in words, from its events alone: the view may be of a later moment."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from render.artdecko import terms
from render.artdecko.effects import steps_crossed
from render.artdecko.scene import ArtScene
from render.words import Words, capitalised
from rules import Seat
from rules.artdecko import cards, events
from rules.artdecko.events import Event
from rules.artdecko.moves import Deal, Exhibit
from rules.artdecko.position import Ending


def tell(scene: ArtScene, seat: Seat, happened: Sequence[Event]) -> str:
    name = scene.name(seat)
    told = list(_sentences(scene, name, happened))
    return scene.words.sentences(told) or scene.words("artdecko-told-nothing", name=name)


def headline(scene: ArtScene, seat: Seat, happened: Sequence[Event]) -> str:
    words, deeds = scene.words, []
    if haggles := sum(isinstance(event, events.Haggled) for event in happened):
        deeds.append(words("artdecko-deed-haggled", count=haggles))
    if bought := [event.card for event in happened if isinstance(event, events.Acquired)]:
        deeds.append(words("artdecko-deed-acquired", cards=terms.some_cards(words, bought)))
    if points := [event.points for event in happened if isinstance(event, events.Exhibited)]:
        deeds.append(words("artdecko-deed-exhibited", count=len(points), points=sum(points)))
    return words(
        "artdecko-headline", name=scene.name(seat), count=len(deeds), deeds=words.series(deeds)
    )


def cause(scene: ArtScene, ending: Ending) -> str:
    """Why the game is ending, as a clause."""
    return scene.words(
        f"artdecko-cause-{ending}",
        paintings=cards.FULL_MUSEUM,
        rating=cards.TOP_RATING,
        rounds=scene.view.position.edition.idle_rounds,
    )


def _sentences(scene: ArtScene, name: str, happened: Sequence[Event]) -> Iterator[str]:
    words = scene.words
    runs = [list(run) for _, run in groupby(filter(_worth_telling, happened), key=type)]
    for before, run in zip([[], *runs], runs, strict=False):
        match before, run:
            case _, [events.Haggled(), *_]:
                yield _haggled(scene, name, run)
            case _, [events.Drew(), *_]:
                drawn = (card for one in run if isinstance(one, events.Drew) for card in one.cards)
                yield _say(scene, "drew", name=name, cards=terms.some_cards(words, drawn))
            case _, [events.Declared(deal=deal)] if run is runs[-1]:
                yield _declared(scene, name, deal)
            case [events.Paid() as paid], [events.Acquired() | events.Exhibited() as done]:
                yield _paid_for(scene, name, paid, done)
            case _:
                yield from filter(None, (_on_its_own(scene, name, event) for event in run))
    if any(isinstance(event, events.GalleryRefilled) for event in happened):
        yield _say(scene, "restocked")
    for event in happened:
        if isinstance(event, events.EndSetOff):
            yield _say(scene, "end", cause=cause(scene, event.ending))


def _worth_telling(event: Event) -> bool:
    """A draw is news only to whoever sees its cards."""
    if isinstance(event, events.Drew):
        return bool(event.cards)
    return not isinstance(event, events.Shuffled)


def _haggled(scene: ArtScene, name: str, run: Sequence[Event]) -> str:
    words = scene.words
    if seen := [one.card for one in run if isinstance(one, events.Haggled) and one.card]:
        return _say(scene, "own-haggle", name=name, cards=terms.some_cards(words, seen))
    return _say(scene, "haggled", name=name, count=len(run))


def _declared(scene: ArtScene, name: str, deal: Deal) -> str:
    words = scene.words
    if isinstance(deal, Exhibit):
        key, card, place = "exhibiting", deal.style, deal.hall
    else:
        key, card, place = "acquiring", deal.card, deal.source
    return _say(
        scene, key, name=name, card=_a_card(words, card), place=terms.place_name(words, place)
    )


def _paid_for(
    scene: ArtScene, name: str, paid: events.Paid, done: events.Acquired | events.Exhibited
) -> str:
    words = scene.words
    values: dict[str, str | int] = {
        "name": name,
        "price": paid.price,
        "money": terms.some_cards(words, paid.cards),
    }
    if isinstance(done, events.Acquired):
        card, place = _a_card(words, done.card), terms.place_name(words, done.source)
        return _say(scene, "acquired", card=card, place=place, **values)
    return _say(
        scene,
        "exhibited",
        card=_a_card(words, done.style),
        place=terms.place_name(words, done.hall),
        points=done.points,
        invitation="own" if done.invitation == done.style else done.invitation,
        other=terms.style_name(words, done.invitation),
        **values,
    )


def _on_its_own(scene: ArtScene, name: str, event: Event) -> str | None:
    words = scene.words
    match event:
        case events.Used(card=card, target=target):
            return _say(
                scene,
                f"used-{card}",
                name=name,
                market=terms.style_name(words, target) if target else "",
                amount=scene.view.position.edition.ability(card).amount,
            )
        case events.RatingMoved():
            return _rating(scene, event)
        case events.BankRefilled(card=card):
            return _say(scene, "bank", card=_a_card(words, card))
        case events.Dropped(count=count, cards=dropped):
            key = "own-drop" if dropped else "dropped"
            return _say(scene, key, name=name, count=count, cards=terms.some_cards(words, dropped))
        case events.PriceRose(gallery=gallery, after=price):
            return _say(scene, "price", place=terms.place_name(words, gallery), price=price)
    return None


def _rating(scene: ArtScene, moved: events.RatingMoved) -> str:
    words, edition = scene.words, scene.view.position.edition
    steps = [
        words(f"artdecko-step-{name}", value=new)
        for name, _, new in steps_crossed(edition, moved.market, moved.before, moved.after)
    ]
    return capitalised(
        _say(
            scene,
            "rose" if moved.after > moved.before else "fell",
            market=terms.style_name(words, moved.market),
            rating=moved.after,
            count=len(steps),
            steps=words.series(steps),
        )
    )


def _say(scene: ArtScene, what: str, /, **values: str | int) -> str:
    return scene.words(f"artdecko-{'plan' if scene.unconfirmed else 'told'}-{what}", **values)


def _a_card(words: Words, card: cards.Card) -> str:
    return words("artdecko-a-card", card=card, name=terms.card_name(words, card))
