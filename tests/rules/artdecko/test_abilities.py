import pytest

from rules.artdecko.cards import ABILITIES, MARKETS, STYLES, TARGETS
from tests.rules.artdecko.tables import board, discard, ended, hall, hand, legal, play, rated, table


@pytest.mark.parametrize("card", ABILITIES)
def test_using_takes_no_action_and_the_card_leaves_the_game(card):
    state = play(table(f"{card} pop"), f"use {card} pop" if card in TARGETS else f"use {card}")
    assert card not in state.cards[0].owned
    assert state.position.player(1).used == (card,)
    assert state.position.actions >= 2


def test_paying_with_a_card_keeps_it_and_sets_off_no_ability():
    state = play(table("gold2-tip pop"), "acquire g2 pop", "pay gold2-tip")
    assert (hand(state), discard(state)) == ("pop", "gold2-tip pop")


def test_an_ability_may_follow_the_last_action_even_to_no_effect():
    state = board(table("gold3-critic gold3-patron pop"), actions=0)
    state = play(state, "use gold3-patron", "use gold3-critic pop")
    assert (hand(state), state.position.rating("pop")) == ("pop", 0)


@pytest.mark.parametrize(
    ("card", "targets", "after"),
    [("gold1-rumour", STYLES, 12), ("gold3-review", MARKETS, 16), ("gold3-critic", STYLES, 5)],
)
def test_rumour_review_and_critic_move_a_rating(card, targets, after):
    state = rated(table(card), **dict.fromkeys(MARKETS, 10))
    assert legal(state, "use") == sorted(f"use {card} {target}" for target in targets)
    for target in targets:
        expected = tuple(after if market == target else 10 for market in MARKETS)
        assert play(state, f"use {card} {target}").position.ratings == expected


def test_a_rating_stays_within_0_and_70():
    state = rated(table("gold3-critic gold3-review"), pop=3, gold=67)
    position = play(state, "use gold3-critic pop", "use gold3-review gold").position
    assert (position.rating("pop"), position.rating("gold")) == (0, 70)


@pytest.mark.parametrize(("card", "count"), [("gold2-tip", 2), ("gold3-research", 3)])
def test_tip_and_research_draw_and_keep_the_turn_alive(card, count):
    state = play(table(card), f"use {card}")
    assert (state.cards[0].hand, state.position.actions) == (("gold1",) * count, 2)


def test_an_amount_comes_from_the_edition():
    state = table("gold2-tip", edition={"abilities.gold2-tip.amount": 4})
    assert len(play(state, "use gold2-tip").cards[0].hand) == 4


def test_a_patron_takes_6_off_the_next_price():
    state = play(table("gold3-patron gold2 gold5"), "use gold3-patron", "acquire bank gold5")
    assert legal(state) == ["pay gold2", "pay gold5"]


def test_a_price_of_0_takes_a_bare_pay_and_the_surplus_is_lost():
    state = play(table("gold3-patron gold1"), "use gold3-patron", "acquire g1 pop")
    assert legal(state) == ["pay"]
    assert legal(play(state, "pay", "acquire g1 pop")) == ["pay gold1"]


def test_two_patrons_add_up_and_can_hang_the_last_card_for_nothing():
    state = play(table("gold3-patron gold3-patron pop"), "use gold3-patron", "use gold3-patron")
    assert not legal(state, "exhibit h5")
    assert legal(play(state, "exhibit h4 pop", "pay")) == ["end"]


def test_a_patron_outlasts_a_haggle_but_not_an_empty_hand():
    state = play(table("gold3-patron pop"), "use gold3-patron", "haggle pop")
    assert legal(state, "acquire bank gold5")
    assert legal(play(table("gold3-patron"), "use gold3-patron")) == ["end"]


def test_an_errand_adds_an_action_that_must_be_taken():
    state = play(table("gold3-errand pop"), "haggle pop", "haggle gold1", "use gold3-errand")
    assert not legal(state, "end")
    assert legal(play(state, "haggle gold1"), "end")


def test_a_favour_opens_every_invitation_and_the_exhibit_names_one():
    state = play(table("gold3-favour gold5 pop"), "use gold3-favour")
    assert legal(state, "exhibit") == [f"exhibit h1 pop as {x}" for x in ("pop", "surreal", "wild")]
    state = play(state, "exhibit h1 pop as surreal", "pay gold5")
    assert state.position.hall("h1").invitations == ("pop", "wild")
    assert (state.position.rating("pop"), state.position.rating("surreal")) == (4, 0)


def test_an_exhibit_spends_the_favour_needed_or_not_and_a_purchase_does_not():
    state = hall(table("gold3-favour gold5 gold5 nouveau pop"), "h1", "pop surreal surreal")
    state = play(state, "use gold3-favour")
    assert not legal(play(state, "exhibit h1 pop as pop", "pay gold5"), "exhibit h1")
    assert legal(play(state, "acquire g1 pop", "pay gold5"), "exhibit h1 nouveau")


def test_patron_and_favour_end_with_the_turn():
    state = play(table("gold3-favour gold3-patron pop"), "use gold3-favour", "use gold3-patron")
    position = ended(state).position
    assert (position.discount, position.favour) == (0, False)
