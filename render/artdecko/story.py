"""A turn in words, from its events alone but for the awards: the view may be of a later moment."""

import dataclasses
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypedDict

from msgspec.structs import replace

from render.artdecko import terms
from render.artdecko.effects import steps_crossed
from render.artdecko.scene import ArtScene
from render.words import Words, capitalised
from rules import Seat
from rules.artdecko import cards, events
from rules.artdecko.bonuses import scored_halls, standing
from rules.artdecko.events import Event
from rules.artdecko.moves import Deal, Exhibit
from rules.artdecko.position import Ending

_MARKET_NEWS = events.RatingMoved | events.BankRefilled | events.PriceRose


class _Doer(TypedDict):
    name: str
    again: int
    """1 if an earlier sentence of the turn has the name."""


def tell(scene: ArtScene, seat: Seat, happened: Sequence[Event]) -> str:
    name = scene.name(seat)
    # What is confirmed is told once, and not again as part of the next step's preview.
    told = (
        _sentences(scene, name, happened[scene.done :])
        or _sentences(dataclasses.replace(scene, unconfirmed=False), name, happened[: scene.done])
        or [scene.words("artdecko-told-nothing", name=name)]
    )
    # A review tells a turn beside the view from before it, which cannot know the awards.
    if events.GameEnded() in happened and scene.view.position.mover is None:
        told += _awards(scene)
    return scene.words.sentences(told)


def headline(scene: ArtScene, seat: Seat, happened: Sequence[Event]) -> str:
    words, deeds = scene.words, []
    if haggles := sum(isinstance(event, events.Haggled) for event in happened):
        deeds.append(words("artdecko-deed-haggled", count=haggles))
    if bought := [event.card for event in happened if isinstance(event, events.Acquired)]:
        deeds.append(words("artdecko-deed-acquired", cards=terms.some_cards(words, bought)))
    if points := [event.points for event in happened if isinstance(event, events.Exhibited)]:
        deeds.append(words("artdecko-deed-exhibited", count=len(points), points=sum(points)))
    *first, last = deeds or [""]
    done = words("artdecko-deeds", first=words.commas(first), last=last) if first else last
    return words("artdecko-headline", name=scene.name(seat), count=len(deeds), deeds=done)


def cause(scene: ArtScene, ending: Ending) -> str:
    """Why the game is ending, as a clause."""
    return scene.words(
        f"artdecko-cause-{ending}",
        paintings=cards.FULL_MUSEUM,
        rating=cards.TOP_RATING,
        rounds=scene.view.position.edition.idle_rounds,
    )


def _sentences(scene: ArtScene, name: str, happened: Sequence[Event]) -> list[str]:
    words, told = scene.words, list[str]()

    def doer() -> _Doer:
        return _Doer(name=name, again=int(bool(told)))

    worthy = list(filter(_worth_telling, happened))
    if not scene.unconfirmed:
        # Only the first deed names the player, so no other subject may come between the deeds.
        worthy = sorted(_netted(worthy), key=lambda event: isinstance(event, _MARKET_NEWS))
    runs = [list(run) for _, run in groupby(worthy, key=type)]
    for before, run in zip([[], *runs], runs, strict=False):
        match before, run:
            case _, [events.Haggled(), *_]:
                told.append(_haggled(scene, doer(), run))
            case _, [events.Drew(), *_]:
                drawn = (card for one in run if isinstance(one, events.Drew) for card in one.cards)
                told.append(_say(scene, "drew", cards=terms.some_cards(words, drawn), **doer()))
            case _, [events.Declared() as declared] if declared is happened[-1]:
                told.append(_declared(scene, name, declared.deal))
            case [events.Paid() as paid], [events.Acquired() | events.Exhibited() as done]:
                told.append(_paid_for(scene, doer(), paid, done))
            case _:
                for event in run:
                    if sentence := _on_its_own(scene, doer(), event):
                        told.append(sentence)
    if any(isinstance(event, events.GalleryRefilled) for event in happened):
        told.append(_say(scene, "restocked"))
    for event in happened:
        if isinstance(event, events.EndSetOff):
            told.append(_say(scene, "end", cause=cause(scene, event.ending)))
    return told


def _netted(happened: Sequence[Event]) -> Iterator[Event]:
    """Each rating moves once, from where the turn found it to where the turn left it."""
    left_at = {one.market: one.after for one in happened if isinstance(one, events.RatingMoved)}
    for event in happened:
        if not isinstance(event, events.RatingMoved):
            yield event
        elif (after := left_at.pop(event.market, event.before)) != event.before:
            yield replace(event, after=after)


def _awards(scene: ArtScene) -> Iterator[str]:
    """What each bonus tile that counts gave to whom, the most first."""
    words, halls = scene.words, scored_halls(scene.view.position)
    if not halls:
        yield words("artdecko-awarded-none")
    for hall in halls:
        given = zip(scene.names, standing(scene.view, hall).points, strict=True)
        earned = [(name, points) for name, points in given if points]
        awards = words.commas(
            words("artdecko-award", name=name, points=points)
            for name, points in sorted(earned, key=lambda one: -one[1])
        )
        bonus, place = terms.bonus_name(words, hall.bonus), terms.place_name(words, hall.name)
        yield words("artdecko-awarded", hall=place, bonus=bonus, count=len(earned), awards=awards)


def _worth_telling(event: Event) -> bool:
    """A draw is news only to whoever sees its cards."""
    if isinstance(event, events.Drew):
        return bool(event.cards)
    return not isinstance(event, events.Shuffled)


def _haggled(scene: ArtScene, doer: _Doer, run: Sequence[Event]) -> str:
    words = scene.words
    if seen := [one.card for one in run if isinstance(one, events.Haggled) and one.card]:
        return _say(scene, "own-haggle", cards=terms.some_cards(words, seen), **doer)
    return _say(scene, "haggled", count=len(run), **doer)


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
    scene: ArtScene, doer: _Doer, paid: events.Paid, done: events.Acquired | events.Exhibited
) -> str:
    words = scene.words
    values: dict[str, str | int] = {
        "price": paid.price,
        "money": terms.some_cards(words, paid.cards),
    }
    if isinstance(done, events.Acquired):
        card, place = _a_card(words, done.card), terms.place_name(words, done.source)
        return _say(scene, "acquired", card=card, place=place, **doer, **values)
    return _say(
        scene,
        "exhibited",
        card=_a_card(words, done.style),
        place=terms.place_name(words, done.hall),
        points=done.points,
        invitation="own" if done.invitation == done.style else done.invitation,
        other=terms.style_name(words, done.invitation),
        **doer,
        **values,
    )


def _on_its_own(scene: ArtScene, doer: _Doer, event: Event) -> str | None:
    words = scene.words
    match event:
        case events.Used(card=card, target=target):
            return _say(
                scene,
                f"used-{card}",
                market=terms.style_name(words, target) if target else "",
                kind=target or "",
                amount=scene.view.position.edition.ability(card).amount,
                **doer,
            )
        case events.RatingMoved():
            return _rating(scene, event)
        case events.BankRefilled(card=card):
            return _say(scene, "bank", card=_a_card(words, card))
        case events.Dropped(count=count, cards=dropped):
            key = "own-drop" if dropped else "dropped"
            return _say(scene, key, count=count, cards=terms.some_cards(words, dropped), **doer)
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
            kind=moved.market,
            rating=moved.after,
            count=len(steps),
            steps=words.series(steps),
        )
    )


def _say(scene: ArtScene, what: str, /, **values: str | int) -> str:
    return scene.words(f"artdecko-{'plan' if scene.unconfirmed else 'told'}-{what}", **values)


def _a_card(words: Words, card: cards.Card) -> str:
    return words("artdecko-a-card", card=card, name=terms.card_name(words, card))
