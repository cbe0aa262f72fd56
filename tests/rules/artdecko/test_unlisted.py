import itertools
import random

import pytest

import opponents
from rules import Chance
from rules.artdecko import ARTDECKO
from rules.artdecko.cards import ABILITIES, GOLD_VALUE, STYLES, pile
from rules.artdecko.moves import End, Haggle, Pay
from rules.artdecko.unlisted import Payments
from tests.rules.artdecko.tables import board, play, recorded, table


def some_payments(seed):
    """With what each card pays, and the same payments found by trying every part of the hand."""
    rng = random.Random(seed)
    pays = {**GOLD_VALUE, **{style: rng.randint(1, 6) for style in STYLES}}
    hand = rng.choices(rng.sample(sorted(pays), 6), k=rng.randint(0, 9))
    money = sorted(((pays[card], card) for card in hand), reverse=True)
    price = rng.randint(0, 15)
    parts = {
        part
        for size in range(len(hand) + 1)
        for part in itertools.combinations(money, size)
        if (paid := sum(value for value, _ in part)) >= price
        and all(paid - value < price for value, _ in part)
    }
    listed = [Pay(tuple(card for _, card in part)) for part in sorted(parts, reverse=True)]
    return Payments([(pays[card], card) for card in hand], price), pays, hand, listed


@pytest.mark.parametrize("seed", range(60))
def test_payments_behave_as_their_list_would(seed):
    payments, _, hand, listed = some_payments(seed)
    assert (list(payments), len(payments)) == (listed, len(listed))
    assert (payments[:], payments[::-2]) == (tuple(listed), tuple(listed[::-2]))
    assert [payments.index(pay) for pay in listed] == list(range(len(listed)))
    for size in range(5):
        for part in itertools.combinations([*hand, "gold5"], size):
            assert payments.count(Pay(part)) == listed.count(Pay(part))
    assert End() not in payments
    with pytest.raises(IndexError):
        payments[len(listed)]


@pytest.mark.parametrize("seed", range(60))
def test_the_thriftiest_payments_come_first(seed):
    payments, pays, _, listed = some_payments(seed)

    def cost(pay):
        abilities = sum(card in ABILITIES for card in pay.cards)
        return sum(map(pays.get, pay.cards)), abilities, -len(pay.cards)

    assert list(payments.thriftiest()) == sorted(listed, key=cost)


def test_each_last_move_knows_its_number():
    moves = ARTDECKO.legal_moves(board(table("gold1 gold1 gold2-tip pop pop pop"), actions=0))
    assert [moves.index(move) for move in moves] == list(range(len(moves)))
    for absent in ((Haggle("pop"),), (End(("gold5",)),), (moves[2], 3), (moves[2], 0, 2)):
        with pytest.raises(ValueError, match="not among"):
            moves.index(*absent)


@pytest.mark.parametrize("changes", [{}, {"due": None, "actions": 0}], ids=["pay", "end"])
def test_a_huge_hand_is_played_without_its_moves_being_made(monkeypatch, changes):
    state = board(play(recorded("huge-hand"), "exhibit h5 nouveau"), **changes)
    made = itertools.count()

    def counted(cards):
        assert next(made) < 500
        return pile(cards)

    # Each payment and each end sorts its cards as it is made.
    monkeypatch.setattr("rules.artdecko.moves.pile", counted)
    legal, view = ARTDECKO.legal_moves(state), ARTDECKO.view(state, state.position.mover)
    assert len(legal) > 2_436_160 if changes else len(legal) == 2_436_160
    for number in (0, 1_234_567, len(legal) - 1):
        assert legal.index(legal[number]) == number
    assert ARTDECKO.forced_move(state) is None
    for level in opponents.LEVELS:
        assert opponents.choose(ARTDECKO, view, level, Chance(1)) in legal
    assert all(move in legal for move in opponents.propose(ARTDECKO, view))
