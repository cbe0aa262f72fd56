"""What the computer player of every game promises."""

import pytest

from opponents import LEVELS, appraise, choose, propose
from rules import GAMES, Chance, IllegalMove
from tests.rules.playouts import Table, playout, some_steps

each_table = pytest.mark.parametrize(
    "table", [Table(name, players) for name in GAMES for players in (2, 4)], ids=str
)


def movers_view(game, state):
    return game.view(state, game.to_move(state))


@each_table
@pytest.mark.parametrize("level", LEVELS)
def test_its_move_is_legal_and_follows_from_the_view_and_the_seed_alone(table, level):
    game = table.game
    for step in some_steps(table, 2):
        view = movers_view(game, step.state)
        other_secrets = game.sample(view, Chance("other"))
        move = choose(game, view, level, Chance(1))
        assert move in step.legal
        assert choose(game, movers_view(game, other_secrets), level, Chance(1)) == move


@each_table
def test_an_appraisal_values_any_given_move_against_the_best_and_ignores_secrets(table):
    game = table.game
    for step in some_steps(table, 2):
        view = movers_view(game, step.state)
        values = appraise(game, view, Chance(1), step.move)
        moves, points = zip(*values, strict=True)
        assert step.move in moves
        assert len(set(moves)) == len(moves)
        assert set(moves) <= set(step.legal)
        assert points[0] == 0
        assert list(points) == sorted(points, reverse=True)
        assert points[-1] > -100
        other_secrets = movers_view(game, game.sample(view, Chance("other")))
        assert appraise(game, other_secrets, Chance(1), step.move) == values


@each_table
def test_an_illegal_move_is_not_appraised(table):
    first, *later = playout(table)
    move = next(step.move for step in later if step.move not in first.legal)
    with pytest.raises(IllegalMove):
        appraise(table.game, table.game.view(first.state, 1), Chance(1), move)


@each_table
def test_a_proposal_plays_repeats_and_reveals_nothing_before_its_last_move(table):
    game, proposed = table.game, 0
    for step in some_steps(table, 10):
        state, view = step.state, movers_view(game, step.state)
        moves = propose(game, view)
        assert propose(game, view) == moves
        for count, move in enumerate(moves, 1):
            assert game.turn(state) == game.turn(step.state)
            assert count == len(moves) or not game.reveals(state, move)
            state, _ = game.play(state, move)
        proposed += len(moves)
    assert proposed


@each_table
def test_nothing_is_proposed_before_the_first_move_or_after_the_last(table):
    game, steps = table.game, playout(table)
    assert propose(game, game.view(steps[0].state, 1)) == ()
    assert propose(game, game.view(steps[-1].after, 1)) == ()


def test_random_tries_every_legal_move():
    table = Table("zooloretto", 4)
    step = playout(table)[1]
    view = movers_view(table.game, step.state)
    assert {choose(table.game, view, "random", Chance(n)) for n in range(40)} == set(step.legal)


def test_an_unknown_level_is_named():
    table = Table("zooloretto", 2)
    with pytest.raises(ValueError, match="genius"):
        choose(table.game, table.game.view(playout(table)[0].state, 1), "genius", Chance(1))
