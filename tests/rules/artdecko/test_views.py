from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from rules import Chance
from rules.artdecko import ARTDECKO, events
from rules.artdecko.cards import STYLES, THREES, lacking
from rules.artdecko.position import Cards, Sizes
from tests.rules.artdecko.ledger import audit
from tests.rules.artdecko.tables import board, gallery, play, played, rated, start, table


def shown(state, *texts, seat):
    """All that a seat sees of these moves."""
    state, happened = played(state, *texts)
    return ARTDECKO.view(state, seat), [ARTDECKO.seen(event, seat) for event in happened]


def random_game(players, seed):
    state, chance = start(players, seed), Chance(seed, "moves")
    while ARTDECKO.to_move(state):
        state, happened = ARTDECKO.apply(state, chance.pick(ARTDECKO.legal_moves(state)))
        yield state, happened


def census(state):
    position = state.position
    cards = Counter(state.paintings + state.threes + position.threes)
    cards.update(style for one in position.galleries for style in one.paintings)
    cards.update(one.style for hall in position.halls for one in hall.hung)
    for own, player in zip(state.cards, position.players, strict=True):
        cards.update(own.owned + player.used)
    return [cards[card] for card in (*STYLES, *THREES)]


@pytest.mark.parametrize("seat", [None, 2])
def test_hands_starting_paintings_and_what_is_haggled_or_dropped_are_private(seat):
    one = table("gold1 pop pop", "gold2 surreal nouveau gold5")
    other = table("gold5 impression renaissance", "pop gold1 gold2 pop")
    other = replace(other, seed="other", paintings=one.paintings[::-1], threes=one.threes[::-1])
    moves = ("haggle pop", "haggle gold1", "end surreal")
    other_moves = ("haggle impression", "haggle pop", "end gold5")
    assert shown(one, *moves, seat=seat) == shown(other, *other_moves, seat=seat)


def test_a_player_sees_their_own_cards_but_not_the_order_of_their_deck():
    state = table("gold1 pop", "surreal gold5 pop nouveau gold2", "gold1")
    view, seen = shown(state, "haggle pop", seat=1)
    hand = ("gold1", "gold5", "surreal")
    assert view.cards == Cards(hand, ("gold2", "nouveau", "pop"), ("gold1", "pop"))
    assert seen == [events.Haggled(1, "pop"), events.Drew(1, 2, ("gold5", "surreal"))]
    assert ARTDECKO.view(play(state, "haggle pop"), None).sizes[0] == Sizes(3, 3, 2)


def test_the_seed_is_in_no_view_and_no_event():
    state, happened = zip(*random_game(2, "a-secret-seed"), strict=True)
    views = [ARTDECKO.view(state[-1], seat) for seat in (None, 1, 2)]
    assert b"a-secret-seed" in msgspec.json.encode(state[-1])
    assert b"a-secret-seed" not in msgspec.json.encode([views, happened])


def test_paying_with_a_starting_painting_makes_it_known():
    state = play(table("pop surreal surreal", ""), "acquire g1 pop", "pay surreal")
    assert state.position.player(1).known == ("pop", "surreal")
    state = play(state, "acquire g1 pop", "pay pop")
    assert state.position.player(1).known == ("pop", "pop", "pop", "surreal")
    assert ARTDECKO.view(state, None).unknown(1) == 1


def test_a_painting_that_may_be_the_one_bought_gives_nothing_away():
    state = play(table("gold1 pop", ""), "acquire g1 pop", "pay gold1", "haggle pop", "end")
    state = play(board(state, mover=1), "acquire g1 surreal", "pay pop")
    assert state.position.player(1).known.count("pop") == 1


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_sample_holds_every_card_and_fits_all_that_is_public(players):
    chance, log = Chance("guesses"), []
    for state, happened in random_game(players, players):
        log += happened
        for seat in (None, 1):
            guess = ARTDECKO.sample(ARTDECKO.view(state, seat), chance)
            assert ARTDECKO.view(guess, seat) == ARTDECKO.view(state, seat)
            assert census(guess) == [15] * 5 + [2] * 6
            assert guess.seed != state.seed
            assert bool(ARTDECKO.legal_moves(guess)) == bool(ARTDECKO.to_move(state))
            for player, own in zip(
                state.position.players * 2, guess.cards + state.cards, strict=True
            ):
                assert not lacking(own.owned, player.known)
                assert not lacking(own.discard, player.face_up)
    guess = ARTDECKO.sample(ARTDECKO.view(state, None), chance)
    assert ARTDECKO.scores(guess) == ARTDECKO.scores(state)
    assert ARTDECKO.places(guess) == ARTDECKO.places(state)
    audit(start(players, players), log, state)


def test_a_sample_can_make_a_payment_that_only_unknown_paintings_could():
    state = rated(table("nouveau nouveau nouveau surreal", "gold1 gold1"), nouveau=50)
    view = ARTDECKO.view(play(state, "exhibit h5 surreal"), 2)
    for number in range(20):
        assert ARTDECKO.legal_moves(ARTDECKO.sample(view, Chance(number)))


FULL_HAND = "gold1 gold5 gold5 gold2-tip gold3-review pop pop"


@pytest.mark.parametrize(
    ("texts", "reveals"),
    [
        (["haggle pop"], True),
        (["use gold2-tip"], True),
        (["use gold3-review pop"], False),
        (["acquire bank gold3-patron"], False),
        (["acquire bank gold3-patron", "pay gold5"], True),
        (["acquire bank gold5", "pay gold5 gold5"], False),
        (["exhibit h1 pop", "pay gold5"], False),
        (["acquire g1 pop", "pay pop", "acquire g1 pop", "pay pop", "end"], False),
        (["acquire g1 pop", "pay pop", "acquire g1 pop", "pay pop", "end gold1"], True),
        (["acquire g1 pop", "pay pop", "acquire g4 pop", "pay gold5", "end"], True),
    ],
)
def test_which_moves_reveal(texts, reveals):
    state = play(gallery(table(FULL_HAND), "g4", "pop"), *texts[:-1])
    assert ARTDECKO.reveals(state, ARTDECKO.read_move(state, texts[-1])) == reveals


def test_the_games_last_move_reveals_the_scores():
    state = board(table(), mover=3, actions=0)
    end = ARTDECKO.read_move(state, "end")
    assert not ARTDECKO.reveals(state, end)
    assert ARTDECKO.reveals(board(state, ending="rating"), end)


@pytest.mark.parametrize(
    ("texts", "discloses"),
    [
        (["haggle pop"], False),
        (["use gold3-review pop"], True),
        (["exhibit h1 pop"], True),
        (["acquire g1 pop"], True),
        (["acquire g1 pop", "pay pop"], True),
        (["use gold3-patron", "acquire g1 pop"], False),
        (["use gold3-patron", "acquire g1 pop", "pay"], False),
        (["haggle pop", "haggle pop", "end gold1"], False),
    ],
)
def test_which_moves_show_the_others_something_of_the_hand(texts, discloses):
    state = play(table(f"{FULL_HAND} gold3-patron"), *texts[:-1])
    assert ARTDECKO.discloses(state, ARTDECKO.read_move(state, texts[-1])) == discloses
