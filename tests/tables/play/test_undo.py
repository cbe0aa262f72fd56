"""What may be taken back, judged by what each seat has seen since."""

import pytest

from db import MoveRow
from rules import GAMES, Chance, Refusal, Setup
from rules.artdecko import ARTDECKO
from tables.looking.timeline import PastMove
from tables.play.undo import plan_rewind
from tests.rules.artdecko.tables import board, holding, table


def add(game, log, state, move):
    after, _ = game.play(state, move)
    row = MoveRow(game.turn(state), len(log), game.to_move(state), str(move), "")
    log.append(PastMove(len(log), row, move, state, after))
    return after


def undo_last_turn(game, log, seat, earliest_turn=0):
    turn = max(past.row.turn for past in log if past.row.seat == seat)
    return plan_rewind(game, [past for past in log if past.row.turn == turn], log, earliest_turn)


def after_an_end_that_drew_nothing(*texts):
    """Seat 2 has nothing to draw, so that its haggle reveals nothing either."""
    state, log = board(holding(table(), 2, "gold2-tip gold3-review pop pop gold5"), actions=0), []
    for text in ("end", *texts):
        state = add(ARTDECKO, log, state, ARTDECKO.read_move(state, text))
    return log


@pytest.mark.parametrize(
    "texts",
    [
        ("acquire g2 pop", "pay pop pop"),
        ("exhibit h1 pop", "pay gold5"),
        ("use gold3-review pop",),
        ("acquire bank gold5",),
    ],
)
def test_cards_that_another_has_shown_close_undo(texts):
    with pytest.raises(Refusal, match="undo-across-shown-cards"):
        undo_last_turn(ARTDECKO, after_an_end_that_drew_nothing(*texts), 1)


@pytest.mark.parametrize("texts", [(), ("haggle pop",)])
def test_a_move_that_shows_nothing_leaves_it_open(texts):
    assert undo_last_turn(ARTDECKO, after_an_end_that_drew_nothing(*texts), 1).to.ply == 0


def test_ones_own_shown_cards_may_be_taken_back():
    log = after_an_end_that_drew_nothing("acquire g2 pop", "pay pop pop")
    assert undo_last_turn(ARTDECKO, log, 2).to.ply == 1


def test_cards_that_were_shown_and_taken_back_close_it_too():
    log = after_an_end_that_drew_nothing("acquire g2 pop", "pay pop pop")
    earliest_turn = undo_last_turn(ARTDECKO, log, 2).earliest_turn
    with pytest.raises(Refusal, match="undo-across-shown-cards"):
        undo_last_turn(ARTDECKO, log[:1], 1, earliest_turn)


def quiet_move(game, state, chance):
    """Seldom a reveal, since that ends the matter at once."""
    legal = game.legal_moves(state)
    tried = [chance.pick(legal) for _ in range(8)]
    quiet = [move for move in tried if not game.reveals(state, move)]
    return (quiet if quiet and chance.below(5) else tried)[0]


def looks_the_same(game, world, seat, moves):
    """Whether all that the seat saw of these moves could have happened in that world too."""

    def outcome(state, move):
        after, events = game.apply(state, move)
        return after, (game.view(after, seat), [game.seen(event, seat) for event in events])

    for past in moves:
        _, seen = outcome(past.state, past.move)
        outcomes = (outcome(world, move) for move in game.legal_moves(world))
        world = next((after for after, looks in outcomes if looks == seen), None)
        if world is None:
            return False
    return True


def assert_nobody_knows_more(game, undone, logs, chance):
    """What somebody knows is which worlds they can rule out, also by moves since taken back."""
    for seat in {past.row.seat for past in undone}:
        start = next(past for past in undone if past.row.seat == seat)
        world = game.sample(game.view(start.state, seat), chance)
        for log in logs:
            if any(past is start for past in log):
                assert looks_the_same(game, world, seat, log[start.ply :])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_after_any_allowed_undo_nobody_who_chooses_again_knows_more(game):
    chance, allowed = Chance(game.name), 0
    for seed in range(30 if game.has_secrets else 1):
        state = game.start(Setup(players=game.players[seed % 2], seed=seed))
        log, abandoned, earliest_turn = [], [], 0
        for _ in range(90):
            if not game.to_move(state):
                break
            state = add(game, log, state, quiet_move(game, state, chance))
            # The last to have moved asks first, so that one undo may follow another.
            for asker in dict.fromkeys(past.row.seat for past in log[::-1]):
                try:
                    rewind = undo_last_turn(game, log, asker, earliest_turn)
                except Refusal:
                    continue
                allowed += 1
                assert_nobody_knows_more(game, log[rewind.to.ply :], [log, *abandoned], chance)
                if not chance.below(4):
                    abandoned.append(log)
                    log, state = log[: rewind.to.ply], rewind.to.state
                    earliest_turn = rewind.earliest_turn
    assert allowed >= 30
