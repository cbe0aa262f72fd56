from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import permutations

import pytest

from render import words_in
from render.artdecko.advice import merits
from render.artdecko.odds import draws, odds
from render.scene import Scene
from rules.artdecko import ARTDECKO
from rules.artdecko.moves import Acquire
from tests.rules.artdecko.tables import board, table


def scene_of(state, seat=1):
    return Scene(ARTDECKO, ARTDECKO.view(state, seat), words_in(), ("Ann", "Bob", "Cy"), seat)


@pytest.mark.parametrize(
    ("deck", "discard"),
    [("gold1 gold1 gold5 pop pop", "gold3"), ("gold5", "gold1 gold1 pop gold2"), ("pop", "gold1")],
)
def test_draws_agree_with_trying_every_order(deck, discard):
    deck, discard = tuple(deck.split()), tuple(discard.split())
    hands = Counter(
        tuple(sorted((*first, *then)[:3]))
        for first in permutations(deck)
        for then in permutations(discard)
    )
    assert draws(deck, discard, 3) == {h: Fraction(n, hands.total()) for h, n in hands.items()}


def test_the_odds_of_the_next_hand():
    state = table(hand="gold1 gold2", deck="gold5 gold5 gold5 gold1 gold1-rumour pop")
    held, coming = odds(scene_of(state))
    assert held.lines == [
        "Your 2 cards pay 3.",
        "The cards that a haggle draws would pay 2 to 10, about 6 on average.",
    ]
    assert "13 to 17, about 15 on average" in coming.lines[0]
    chances = dict(coming.likelihoods)
    assert chances["pays 17 or more"] == Fraction(1, 2)
    assert "pays 13 or more" not in chances
    # Without a 1-gold, 16 are left beside the painting; without a 5-gold, 12.
    for hall in state.position.halls:
        ways = 2 * (hall.price <= 16) + 3 * (hall.price <= 12)
        label = f"can exhibit in Hall {hall.name[1]}, scoring {hall.next_points}"
        assert chances.get(label, 0) == Fraction(ways, 6)


def test_a_short_deck_is_filled_up_from_the_discarded_hand():
    state = board(table(hand="gold5 gold1", deck="gold2 " * 4), actions=0)
    assert odds(scene_of(state))[1].lines == [
        "If you keep all your cards, it pays exactly 12.",
        "If you spend or discard all that you hold, it pays 9 to 13, about 11 on average.",
    ]


def test_two_neighbouring_sums_need_no_average():
    _, coming = odds(scene_of(table(hand="gold1", deck="gold2 " * 5 + "gold1")))
    assert coming.lines == ["If you spend or discard all that you hold, it pays 9 or 10."]


def test_a_certain_hand_needs_no_chances():
    _, coming = odds(scene_of(table(hand="gold1", deck="gold2 " * 5)))
    assert coming.lines == ["If you spend or discard all that you hold, it pays exactly 10."]
    assert not coming.likelihoods


def test_no_hand_follows_the_last_round():
    _, coming = odds(scene_of(board(table(), ending="museum")))
    assert not coming.likelihoods
    assert "no other hand" in coming.lines[0]


def test_a_purchase_tells_its_worth_its_rating_and_its_payment():
    state = table()
    moves = [ARTDECKO.read_move(state, text) for text in ("acquire g1 pop", "pay gold2")]
    told = " ".join(merits(scene_of(state), moves))
    assert "The painting pays 1 and scores 1" in told
    assert "Pop Art rises to" in told
    assert "That helps Ann, with another painting of that style." in told
    assert "The price of 1 is met by 2-gold, with 1 over." in told


def test_german_advice_declines_the_style():
    state = table()
    moves = [ARTDECKO.read_move(state, text) for text in ("acquire g1 surreal", "pay gold2")]
    told = " ".join(merits(replace(scene_of(state), words=words_in("de")), moves))
    assert "Der Marktwert des Surrealismus steigt auf" in told


@pytest.mark.parametrize(
    ("language", "in_hand"), [("en", "hand"), ("de", "Hand"), ("zh-TW", "手上")]
)
def test_paintings_in_the_deck_are_not_said_to_be_in_hand(language, in_hand):
    state, words = table(hand="gold5", deck="pop pop"), words_in(language)
    scene = replace(scene_of(state), words=words, over_shoulder=True)
    [helps] = [one for one in merits(scene, [Acquire("g1", "pop")]) if "Ann" in one]
    assert "2" in helps
    assert in_hand not in helps
