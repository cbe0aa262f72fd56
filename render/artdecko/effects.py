"""What a move costs and brings, in the short phrases of lists and autocomplete."""

from collections.abc import Iterable, Iterator

from render.artdecko import finale, terms
from render.artdecko.scene import ArtScene
from render.words import Words
from rules.artdecko import cards
from rules.artdecko.cards import Card, Market, Pile
from rules.artdecko.edition import Edition
from rules.artdecko.moves import Acquire, End, Exhibit, Haggle, Move, Pay, Use
from rules.artdecko.position import Position, View

Step = tuple[str, int, int]
"""One of `pays`, `scores` and `ratio`, with its values before and after a rating moves."""


def describe(scene: ArtScene, move: Move) -> str:
    """The price of a move, if it has one, and then its effect."""
    position, words = scene.view.position, scene.words
    phrases = [effect(scene, move)]
    if isinstance(move, Exhibit):
        phrases.insert(0, words("artdecko-effect-points", count=points_for(position, move)))
    if isinstance(move, Acquire | Exhibit):
        phrases.insert(0, words("artdecko-effect-price", price=position.price(move)))
    if isinstance(move, Haggle):
        phrases.insert(0, words("artdecko-effect-haggle", card=terms.card_name(words, move.card)))
    if finale.sets_off_end(scene, move):
        phrases.insert(0, finale.flag(scene))
    return joined(words, phrases)


def effect(scene: ArtScene, move: Move) -> str:
    match move:
        case Acquire():
            return joined(scene.words, _of_acquiring(scene, move))
        case Exhibit():
            return joined(scene.words, _of_exhibiting(scene, move))
        case Pay(money):
            return joined(scene.words, _of_paying(scene, money))
        case Use():
            return joined(scene.words, _of_using(scene, move))
        case Haggle():
            return scene.words("artdecko-effect-draw-now", count=draws(scene.view, move))
        case End(dropped):
            count = draws(scene.view, move)
            key = "artdecko-effect-end" if scene.view.hand else "artdecko-effect-end-empty"
            return scene.words(key, dropped=len(dropped), count=count)


def draws(view: View, move: Haggle | Use | End) -> int:
    """How many cards a move that draws would bring, there being only so many."""
    assert view.cards is not None
    match move:
        case Haggle():
            wanted, discarded = cards.HAGGLE_DRAWS, 1
        case Use(card):
            wanted, discarded = view.position.edition.ability(card).amount, 0
        case End(dropped):
            wanted, discarded = cards.HAND - len(view.hand) + len(dropped), len(dropped)
    return max(0, min(wanted, len(view.cards.deck) + len(view.cards.discard) + discarded))


def as_money(scene: ArtScene, card: Card) -> str:
    """A card's name, with what it pays unless the name says so."""
    name = terms.card_name(scene.words, card)
    if card in cards.GOLD_VALUE:
        return name
    return scene.words("artdecko-as-money", card=name, pays=scene.view.position.pays(card))


def ability(scene: ArtScene, card: Card) -> str:
    """What else a card can do than pay; empty if nothing."""
    if card not in cards.ABILITIES:
        return ""
    text = terms.ability_text(scene.words, scene.view.position.edition, card)
    return scene.words("artdecko-effect-ability", ability=text)


def joined(words: Words, phrases: Iterable[str]) -> str:
    return words("artdecko-phrase-gap").join(phrase for phrase in phrases if phrase)


def points_for(position: Position, exhibit: Exhibit) -> int:
    return position.hall(exhibit.hall).next_points


def rating_change(position: Position, move: Move) -> tuple[Market, int] | None:
    """The rating that a deal or an ability moves, and by how much."""
    match move:
        case Acquire() | Exhibit():
            return position.rise(move)
        case Use(card, str(target)):
            amount = position.edition.ability(card).amount
            return target, -amount if card == cards.CRITIC else amount
    return None


def steps(edition: Edition, market: Market, before: int, after: int) -> list[Step]:
    scales = (
        {"ratio": edition.ratio}
        if market == cards.GOLD
        else {"pays": edition.pays, "scores": edition.scores}
    )
    return [(name, scale(before), scale(after)) for name, scale in scales.items()]


def steps_crossed(edition: Edition, market: Market, before: int, after: int) -> list[Step]:
    found = steps(edition, market, before, after)
    return [(name, old, new) for name, old, new in found if old != new]


def _of_acquiring(scene: ArtScene, deal: Acquire) -> Iterator[str]:
    position, words = scene.view.position, scene.words
    yield ability(scene, deal.card)
    yield from _on_market(scene, deal)
    if deal.source != cards.BANK:
        yield _owned(scene, deal.card)
        if len(position.gallery(deal.source).paintings) == 1:
            yield words("artdecko-effect-last-painting")


def _of_exhibiting(scene: ArtScene, deal: Exhibit) -> Iterator[str]:
    hall, words = scene.view.position.hall(deal.hall), scene.words
    yield from _on_market(scene, deal)
    if not scene.view.position.favour and hall.invitation_for(deal.style) == cards.WILD:
        yield words("artdecko-effect-wild")
    if len(hall.hung) + 1 == len(hall.spaces):
        yield words("artdecko-effect-fills-hall")


def _of_paying(scene: ArtScene, money: Pile) -> Iterator[str]:
    position, words = scene.view.position, scene.words
    deal = position.due
    assert deal is not None
    yield words(
        "artdecko-effect-pay",
        count=len(money),
        cards=terms.some_cards(words, money),
        price=position.price(deal),
    )
    if waste := position.worth(money) - position.price(deal):
        yield words("artdecko-effect-waste", waste=waste)
    yield from _on_market(scene, deal)


def _of_using(scene: ArtScene, use: Use) -> Iterator[str]:
    position, words = scene.view.position, scene.words
    if use.target:
        yield from _on_market(scene, use)
        yield _owned(scene, use.target)
    elif use.card in (cards.TIP, cards.RESEARCH):
        yield words("artdecko-effect-draw-now", count=draws(scene.view, use))
    else:
        yield terms.ability_text(words, position.edition, use.card)
        if not (position.actions or use.card == cards.ERRAND):
            yield words("artdecko-effect-no-action")
        elif len(scene.view.hand) == 1:
            yield words("artdecko-effect-last-card")
    yield words("artdecko-effect-used-up")


def _on_market(scene: ArtScene, move: Move) -> Iterator[str]:
    position, words = scene.view.position, scene.words
    change = rating_change(position, move)
    assert change is not None
    market = change[0]
    before, after = position.rating(market), position.rating_after(*change)
    key = "artdecko-effect-rating" if after != before else "artdecko-effect-rating-stays"
    yield words(key, market=market, before=before, after=after)
    for name, old, new in steps_crossed(position.edition, market, before, after):
        yield words(f"artdecko-effect-{name}", before=old, after=new)


def _owned(scene: ArtScene, card: Card) -> str:
    """How many paintings of a style the viewer has, since they all gain or lose by its rating."""
    own = scene.view.cards
    count = own.owned.count(card) if own else 0
    return scene.words("artdecko-effect-owned", count=count) if count else ""
