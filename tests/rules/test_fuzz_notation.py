"""Whatever is typed in a real position is played as a legal move, or clearly refused."""

from functools import cache

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rules import GAMES
from tests.fuzzing import ODD_WORDS, fuzz, or_a_clear_refusal, spliced, texts
from tests.rules.playouts import Table, playout

each_game = pytest.mark.parametrize("name", GAMES)


@cache
def positions(name):
    steps = playout(Table(name, 3))
    return [steps[-1].after, *(step.state for step in steps)]


@cache
def near_moves(name):
    """Moves of other positions, and those with words or letters changed."""
    played = sorted({str(step.move) for step in playout(Table(name, 3))})
    # The truck games read one another's words.
    everywhere = (str(step.move) for game in GAMES for step in playout(Table(game, 3)))
    vocabulary = sorted({word for move in everywhere for word in move.split()})
    moves = st.sampled_from(played)
    words = st.lists(st.sampled_from(vocabulary) | st.sampled_from(ODD_WORDS), max_size=3)
    return st.one_of(moves, spliced(moves), spliced(moves.map(str.split), words).map(" ".join))


@cache
def with_a_word_swapped(move, name):
    """For one that has stood in its place, which gets past reading to the rules' reasons."""
    verb, *words = move.split()
    alike = [str(step.move).split()[1:] for step in playout(Table(name, 3))]
    return st.tuples(
        st.just(verb),
        *(
            st.just(word) | st.sampled_from(sorted({word, *(a[n] for a in alike if a[n:])}))
            for n, word in enumerate(words)
        ),
    ).map(" ".join)


def check(name, state, text):
    game = GAMES[name]
    with or_a_clear_refusal(game):
        move = game.read_move(state, text)
        game.play(state, move)
        assert move in game.legal_moves(state)
        assert game.read_move(state, str(move)) == move


@each_game
@fuzz(30)
@given(text=texts)
@example(text="\ud800")
def test_any_text(name, text):
    for state in positions(name)[:3]:
        check(name, state, text)


@each_game
@fuzz(60)
@given(data=st.data())
def test_a_garbled_move_in_any_position(name, data):
    text, first = data.draw(near_moves(name)), data.draw(st.integers(0, 39))
    for state in positions(name)[first::40]:
        check(name, state, text)


@each_game
@fuzz(40)
@given(data=st.data())
def test_a_move_that_is_nearly_legal(name, data):
    steps = playout(Table(name, 3))
    step = steps[data.draw(st.integers(0, len(steps) - 1))]
    move = str(step.legal[data.draw(st.integers(0, len(step.legal) - 1))])
    check(name, step.state, data.draw(with_a_word_swapped(move, name)))


@each_game
def test_a_move_reads_the_same_in_full_width_letters(name):
    wide = {code: code + 0xFEE0 for code in range(ord("!"), ord("~"))} | {ord(" "): 0x3000}
    for step in playout(Table(name, 3)):
        assert GAMES[name].read_move(step.state, str(step.move).translate(wide)) == step.move
