"""What a player's next cards will pay, by counting every way in which they can be drawn."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import comb

from msgspec.structs import replace

from render.artdecko import finale, terms
from render.artdecko.scene import ArtScene
from render.presenter import Likelihood, Odds
from rules import Refusal
from rules.artdecko import cards, legal
from rules.artdecko.cards import GOLD_VALUE, Card, Pile, pile, without
from rules.artdecko.moves import Exhibit
from rules.artdecko.position import Cards, Position

Hands = Mapping[Pile, Fraction]
"""Each hand that may come, with its chance."""

_PLAIN_GOLD = {GOLD_VALUE[c]: c for c in (cards.GOLD1, cards.GOLD2, cards.GOLD3, cards.GOLD5)}
_MOST_PRICES = 4


def draws(deck: Pile, discard: Pile, count: int) -> Hands:
    """A deck that runs out is drawn whole, and the rest comes from the shuffled discards.

    Gold counts by its value alone, which keeps the hands few.
    """
    sure, source = (deck, discard) if len(deck) < count else ((), deck)
    count = min(count - len(sure), len(source))
    kinds, every = [*Counter(_plain(source)).items()], comb(len(source), count)
    return {pile(_plain(sure), drawn): Fraction(ways, every) for drawn, ways in _ways(kinds, count)}


def next_hands(own: Cards, dropped: Pile) -> Hands:
    """After a turn that ends with these cards discarded."""
    kept = without(own.hand, dropped)
    drawn = draws(own.deck, pile(own.discard, dropped), max(0, cards.HAND - len(kept)))
    return {pile(kept, new): chance for new, chance in drawn.items()}


def usual_pay(position: Position, hands: Hands) -> int:
    return round(sum(position.worth(hand) * chance for hand, chance in hands.items()))


def odds(scene: ArtScene) -> list[Odds]:
    words, view, own = scene.words, scene.view, scene.view.cards
    if own is None or view.seat is None:
        raise Refusal("spectators-have-no-odds")
    position = replace(view.position, mover=view.seat, discount=0, favour=False, visited=())
    now = [words("artdecko-odds-now", count=len(own.hand), worth=position.worth(own.hand))]
    if own.hand:
        spare = min(own.hand, key=position.pays)
        haggled = draws(own.deck, pile(own.discard, [spare]), cards.HAGGLE_DRAWS)
        now.append(words("artdecko-odds-haggle", pay=_pay(scene, haggled)))
    held = Odds(words("artdecko-odds-title-now"), now)
    title = words("artdecko-odds-title-next")
    if finale.is_last_round(scene):
        return [held, Odds(title, [words("artdecko-odds-no-next")])]
    hands = next_hands(own, own.hand)
    said = [words("artdecko-odds-fresh", pay=_pay(scene, hands))]
    if own.hand and view.position.mover == view.seat and not view.position.actions:
        said.insert(0, words("artdecko-odds-kept", pay=_pay(scene, next_hands(own, ()))))
    likelihoods = [*_of_prices(scene, position, hands), *_of_halls(scene, position, hands)]
    return [held, Odds(title, said, likelihoods, [words("artdecko-odds-terms")])]


def _pay(scene: ArtScene, hands: Hands) -> str:
    position = scene.view.position
    least, most = (extreme(map(position.worth, hands)) for extreme in (min, max))
    spread = {0: "exactly", 1: "either"}.get(most - least, "range")
    usual = usual_pay(position, hands)
    return scene.words(f"artdecko-odds-{spread}", least=least, most=most, usual=usual)


def _of_prices(scene: ArtScene, position: Position, hands: Hands) -> Iterator[Likelihood]:
    """In even steps from just above what is certain to the most that is possible."""
    worths = [(position.worth(hand), chance) for hand, chance in hands.items()]
    least, most = min(worths)[0], max(worths)[0]
    prices = {most - (most - least) * n // _MOST_PRICES for n in range(_MOST_PRICES)}
    for price in sorted(prices - {least}):
        chance = sum((chance for worth, chance in worths if worth >= price), Fraction())
        yield Likelihood(scene.words("artdecko-odds-price", price=price), chance)


def _of_halls(scene: ArtScene, position: Position, hands: Hands) -> Iterator[Likelihood]:
    """The chance of an invited painting, with enough beside it to pay for the hall."""
    chances = dict.fromkeys(cards.HALLS, Fraction())
    for hand, chance in hands.items():
        for hall in {one.hall for one in legal.deals(position, hand) if isinstance(one, Exhibit)}:
            chances[hall] += chance
    for hall, chance in chances.items():
        if chance:
            name, points = terms.place_name(scene.words, hall), position.hall(hall).next_points
            yield Likelihood(scene.words("artdecko-odds-hall", hall=name, points=points), chance)


def _plain(held: Pile) -> list[Card]:
    return [_PLAIN_GOLD[GOLD_VALUE[card]] if card in GOLD_VALUE else card for card in held]


def _ways(kinds: Sequence[tuple[Card, int]], count: int) -> Iterator[tuple[Pile, int]]:
    """Each choice of so many cards, and in how many ways the copies can make it."""
    if not count:
        yield (), 1
    elif kinds:
        (card, copies), *others = kinds
        for taken in range(min(copies, count) + 1):
            for rest, ways in _ways(others, count - taken):
                yield (card,) * taken + rest, comb(copies, taken) * ways
