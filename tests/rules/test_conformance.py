"""What every game promises, checked on random games at every table it offers."""

import pytest

from rules import GAMES, BadSetup, Chance, IllegalMove, Refusal, Setup
from tests.rules.artdecko import ledger as artdecko
from tests.rules.playouts import every_table, playout, some_steps
from tests.rules.trucks import ledger as trucks

LEDGERS = {
    "zooloretto": trucks.audit,
    "aquaretto": trucks.audit,
    "combined": trucks.audit,
    "artdecko": artdecko.audit,
}
"""Each replays the events since the start, and asserts that they explain the state."""

ODD_WORDS = ("0", "-1", "99", "1.5", "9" * 5000, "²", "٣", "İ", "ß", "😀", "\0", "{x}", "-", "as")

each_table = pytest.mark.parametrize("table", every_table(), ids=str)
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def viewers(table):
    return [None, *range(1, table.players + 1)]


def guesses(game, view, count=2):
    return [game.sample(view, Chance("guess", number)) for number in range(count)]


def seen(game, outcome, seat):
    state, events = outcome
    return game.view(state, seat), [game.seen(event, seat) for event in events]


def mutated(text, vocabulary, chance):
    """The text with one word changed, dropped, added, doubled or moved."""
    words = text.split()
    at = chance.below(len(words))
    before, word, after = words[:at], words[at], words[at + 1 :]
    stranger = chance.pick(ODD_WORDS if chance.below(5) == 0 else vocabulary)
    forms = [[stranger], [stranger], [stranger], [], [word, stranger], [word, word]]
    if chance.below(8) == 0:
        return " ".join([*before, *after, word])
    return " ".join([*before, *chance.pick(forms), *after])


# Setting up


@each_game
def test_a_player_count_outside_the_range_is_refused(game):
    for players in (-1, 0, game.players[0] - 1, game.players[-1] + 1):
        with pytest.raises(BadSetup, match="player-count"):
            game.start(Setup(players=players, seed=1))


@each_game
def test_an_unknown_option_or_a_missing_seed_is_refused(game):
    with pytest.raises(BadSetup, match="unknown-option"):
        game.start(Setup(players=2, seed=1, options={"free_lunch": True}))
    with pytest.raises(BadSetup, match="no-chance"):
        game.start(Setup(players=2))


@each_game
def test_the_seed_decides_the_deal(game):
    first, again, other = (game.start(Setup(players=3, seed=seed)) for seed in (0, 0, "other"))
    assert first == again
    assert first != other


# Playing


@each_table
def test_it_ends_and_until_then_each_legal_move_is_listed_once(table):
    for step in playout(table):
        assert table.game.to_move(step.state) in range(1, table.players + 1)
        assert len(step.legal) == len(set(step.legal)) == len(set(map(str, step.legal))) > 0


@each_table
def test_a_finished_game_has_places_and_takes_no_more_moves(table):
    game, last = table.game, playout(table)[-1]
    assert game.to_move(last.after) is None
    assert not game.legal_moves(last.after)
    with pytest.raises(IllegalMove, match="game-over"):
        game.play(last.after, last.move)
    totals = [score.total for score in game.scores(last.after)]
    places = game.places(last.after)
    assert len(totals) == len(places) == table.players
    assert {totals[seat - 1] for seat in game.winners(last.after)} == {max(totals)}
    by_place = [total for _, total in sorted(zip(places, totals, strict=True))]
    assert by_place == sorted(totals, reverse=True)


@each_table
def test_only_a_listed_move_is_legal(table):
    steps = some_steps(table, 8)
    moves = {move for step in steps for move in step.legal}
    for step in steps:
        tried = {*step.legal[::5], *Chance("tried").shuffled(sorted(moves, key=str))[:40]}
        assert {m for m in tried if table.game.is_legal(step.state, m)} == tried & set(step.legal)


@each_table
def test_every_listed_move_plays_and_reads_back_from_its_notation(table):
    game = table.game
    for step in some_steps(table, 4):
        for move in step.legal:
            assert game.read_move(step.state, str(move)) == move
            assert game.read_move(step.state, f" {move}\n".upper().replace(" ", " \t")) == move
            after, events = game.apply(step.state, move)
            assert after != step.state
            assert game.to_move(after) is None or game.legal_moves(after)
            if move == step.move:
                assert game.play(step.state, move) == (after, events) == (step.after, step.events)


@each_table
def test_any_other_move_is_refused_with_a_reason_and_no_change(table):
    game, chance = table.game, Chance(str(table), "others")
    elsewhere = [str(step.move) for step in playout(table)]
    vocabulary = sorted({word for text in elsewhere for word in text.split()})
    refusals = []
    for step in some_steps(table, 10):
        stored, listed = game.dump_state(step.state), set(step.legal)
        texts = ["", *(chance.pick(elsewhere) for _ in range(12))]
        texts += [mutated(chance.pick(elsewhere), vocabulary, chance) for _ in range(12)]
        texts += [mutated(str(chance.pick(step.legal)), vocabulary, chance) for _ in range(12)]
        for text in texts:
            try:
                move = game.read_move(step.state, text)
                game.play(step.state, move)
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                assert move in listed, text
        assert game.dump_state(step.state) == stored
    assert all(refusal.code for refusal in refusals)
    assert len({refusal.code for refusal in refusals if isinstance(refusal, IllegalMove)}) > 3


@each_table
def test_turns_count_up_from_one_and_each_belongs_to_one_seat(table):
    game, steps = table.game, playout(table)
    assert (game.turn(steps[0].state), game.to_move(steps[0].state)) == (1, 1)
    for step in steps:
        rise = game.turn(step.after) - game.turn(step.state)
        assert rise in (0, 1)
        assert rise or game.to_move(step.after) == game.to_move(step.state)


@each_table
def test_the_events_account_for_every_tile_and_coin(table):
    audit, steps = LEDGERS[table.name], playout(table)
    checked = {id(step) for step in some_steps(table, 10)}
    events = []
    for step in steps:
        events += step.events
        if id(step) in checked:
            audit(steps[0].state, tuple(events), step.after)
    with pytest.raises(AssertionError):
        audit(steps[0].state, (), steps[-1].after)


@each_table
def test_storing_and_loading_at_any_point_changes_nothing(table):
    game, steps = table.game, playout(table)
    state = steps[0].state
    for step in steps:
        loaded = game.load_state(game.dump_state(state))
        assert loaded == step.state
        state, events = game.apply(loaded, step.move)
        assert game.load_events(game.dump_events(events)) == step.events
    assert game.load_state(game.dump_state(state)) == steps[-1].after


# Who knows what


@each_table
def test_a_view_tells_apart_no_two_states_that_fit_it(table):
    game = table.game
    for step in some_steps(table, 2):
        for seat in viewers(table):
            view = game.view(step.state, seat)
            for guess in guesses(game, view):
                assert game.view(guess, seat) == view
                assert game.seen_scores(game.view(guess, seat)) == game.seen_scores(view)
                assert game.to_move(guess) == game.to_move(step.state)
                assert game.turn(guess) == game.turn(step.state)
                if seat == game.to_move(step.state):
                    assert tuple(game.legal_moves(guess)) == step.legal


@each_table
def test_a_view_leaves_something_to_guess(table):
    game, start = table.game, playout(table)[0].state
    for seat in viewers(table):
        one, other = guesses(game, game.view(start, seat))
        assert start != one != other
    views = [game.view(start, seat) for seat in viewers(table)]
    assert game.has_secrets == any(view != views[0] for view in views)


@each_table
def test_a_move_that_reveals_nothing_looks_the_same_whatever_is_hidden(table):
    game, chance = table.game, Chance(str(table), "reveals")
    for step in some_steps(table, 10):
        seat = game.to_move(step.state)
        states = [step.state, *guesses(game, game.view(step.state, seat))]
        for move in [step.move, *chance.shuffled(step.legal)[:4]]:
            assert len({game.reveals(state, move) for state in states}) == 1
            if not game.reveals(step.state, move):
                real, *guessed = (seen(game, game.apply(state, move), seat) for state in states)
                assert guessed == [real, real], str(move)


@each_table
def test_seen_scores_are_true_as_far_as_they_go_and_whole_at_the_end(table):
    game, end = table.game, playout(table)[-1].after
    for seat in viewers(table):
        assert game.seen_scores(game.view(end, seat)) == game.scores(end)
        for step in some_steps(table, 0):
            shown = game.seen_scores(game.view(step.state, seat))
            for part, whole in zip(shown, game.scores(step.state), strict=True):
                assert part.total <= whole.total if part.partial else part == whole
