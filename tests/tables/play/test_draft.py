"""A turn in the making, at a practice table."""

from dataclasses import replace
from itertools import chain

import pytest

from inputs import turns
from render import presenter_for, words_in
from render.messages import panel
from render.messages.parts import panel_scene
from render.messages.text import escaped
from rules import GAMES, Chance, Record, Setup
from rules.artdecko import ARTDECKO
from tables import Practice
from tables.plain import Back, ByHand, Confirm, Play
from tables.play.draft import Draft, Outcome
from tests.rules.artdecko.tables import gallery, rated, recorded, table
from tests.rules.playouts import Table, playout

WORDS = words_in()


def practice(game, state):
    dealt = Practice.after(Record(game.name, Setup(players=len(game.scores(state)), seed=1), ()))
    at = replace(dealt, state=state, seat=game.to_move(state))
    return at.seating("Ann", ["Bob", "Cy", "Di", "Ed"])


def salon(state, *texts):
    at = practice(ARTDECKO, state)
    for text in texts:
        at = at.take(turns.typed(WORDS, at.panel(), text))
    return at


def shown(at):
    return panel.panel(WORDS, at.panel())


def tick(at, *keys):
    return at.take(turns.from_picker(WORDS, at.panel(), keys))


def previews(name):
    """Wherever a move of a random game, or one beside it, leads to Confirm."""
    where = Table(name, 3)
    game, chance, steps = where.game, Chance(name), playout(where)
    for ply in chance.shuffled(range(len(steps)))[: 200 if game.has_secrets else 40]:
        step, turn = steps[ply], game.turn(steps[ply].state)
        start = practice(game, step.state)
        done = (one.events for one in steps[:ply] if game.turn(one.state) == turn)
        start = replace(start, events=tuple(game.seen(e, start.seat) for e in chain(*done)))
        for move in sorted({str(step.move), str(chance.pick(step.legal))}):
            at = start.take(Play(move))
            if at.steps and at.panel().preview:
                yield at


@pytest.mark.parametrize("name", GAMES)
def test_the_preview_names_every_move_that_confirm_commits(name):
    game, presenter, checked, with_forced = GAMES[name], presenter_for(GAMES[name]), 0, 0
    for at in previews(name):
        before, text = at.panel(), shown(at).text
        state, events, untold = at.state, at.events, list(at.take(Confirm()).moves)
        while events != before.preview.events:
            state, more = game.play(state, game.read_move(state, untold.pop(0)))
            events += tuple(game.seen(event, at.seat) for event in more)
        scene = panel_scene(WORDS, before, previewed=True)
        assert scene.view == game.view(state, at.seat)
        assert escaped(presenter.tell(scene, at.seat, events)) in text
        for move in (game.read_move(state, one) for one in untold):
            named = presenter.describe(replace(scene, view=game.view(state, at.seat)), move)
            assert escaped(named) in text
            state, _ = game.play(state, move)

        elsewhere = replace(at, state=game.sample(game.view(at.state, at.seat), Chance(checked)))
        assert shown(elsewhere).text == text, "it tells of something hidden"
        checked, with_forced = checked + 1, with_forced + bool(before.preview.forced)
    assert checked >= 15
    assert with_forced or not game.has_secrets


@pytest.mark.parametrize(
    ("hand", "purchase", "last", "named"),
    [
        ("gold5 gold1", "g2 pop", "haggle gold1", "haggle, discarding 1-gold · draw 2 at once"),
        ("gold5", "g2 pop", "end", "draw 5 and end your turn"),
        ("gold5", "bank gold3-patron", "end", "draw 5 and end your turn"),
    ],
)
def test_a_move_that_will_take_itself_is_named(hand, purchase, last, named):
    at = salon(gallery(table(hand), "g1", "pop", price=2), f"acquire {purchase}")
    assert f"Then, as you have no other choice: {named}" in shown(at).text
    assert at.take(Confirm()).moves[-1] == last


@pytest.mark.parametrize(("rating", "flag"), [(0, ""), (69, "makes this the last round, ")])
def test_a_suggested_payment_names_the_move_that_will_take_itself(rating, flag):
    state = gallery(rated(table("gold5 gold1"), pop=rating), "g1", "pop", price=1)
    at = salon(state, "acquire g1 pop")
    [(label, _)] = turns.suggestions(WORDS, at.panel(), "pay gold5")
    assert label.startswith(f"pay gold5 — {flag}also plays “haggle gold1”, pay 1 with")
    assert at.take(turns.typed(WORDS, at.panel(), label)).moves[-1] == "haggle gold1"


def test_a_suggested_payment_that_leaves_a_choice_names_no_other_move():
    at = salon(table("gold5 gold2 gold2"), "acquire g1 pop")
    [(label, _)] = turns.suggestions(WORDS, at.panel(), "pay gold5")
    assert label.startswith("pay gold5 — pay ")


def test_a_purchase_that_turns_up_a_card_previews_its_points_too():
    assert (
        "Your score: 0 → 1 point"
        in shown(salon(table("gold5", ""), "acquire bank gold3-patron")).text
    )


def test_the_end_is_flagged_on_the_preview_and_on_confirm():
    state = recorded("last-paintings")
    at = salon(state, f"acquire g4 {state.position.gallery('g4').paintings[0]}")
    warning = "⚠️ **This turn ends the game: restocking the galleries uses up the painting deck.**"
    assert warning in shown(at).text
    assert shown(at).rows[0][0].label == "Confirm · ends the game"
    assert turns.suggestions(WORDS, at.panel(), "")[0][0].startswith("confirm — ends the game")
    assert warning in shown(at.take(ByHand())).text


def test_confirm_is_plain_once_the_end_has_been_set_off():
    at = salon(rated(table(), pop=69), "acquire g1 pop")
    assert shown(at).rows[0][0].label == "Confirm · makes this the last round"
    again = shown(at.take(Confirm()).take(Play("acquire g2 surreal")))
    assert (again.rows[0][0].label, "⚠️" in again.text) == ("Confirm", False)


def test_one_back_leaves_paying_by_hand_however_often_the_ticks_changed():
    proposed = salon(table(), "acquire g3 pop")
    at = tick(tick(tick(proposed.take(ByHand()), "pop.1"), "gold1.1"), "gold1.1", "gold2.1")
    assert at.take(Back()) == proposed


def test_so_it_does_in_a_hand_too_large_for_ticks():
    at = proposed = salon(table("gold1 gold2 " * 14), "acquire g3 pop")
    at = at.take(ByHand())
    for key in ("gold1", "1", "gold2", "3"):
        at = at.take(turns.from_panel(WORDS, at.panel(), key))
    assert at.take(Back()) == proposed


def test_back_from_picking_discards_keeps_the_step_before():
    used = salon(
        table("gold1 gold2 gold3-review pop"), "haggle pop", "haggle gold1", "use gold3-review pop"
    )
    assert tick(tick(used, "gold1.1"), "gold2.1").take(Back()) == used


def test_the_panel_tells_what_is_done_apart_from_what_is_planned():
    done = salon(table(), "acquire g1 pop", "pay gold1")
    past = "Ann acquired a Pop Art painting from Gallery 1 for 1, paying with 1-gold."
    past += " Pop Art rose to 3."
    assert shown(done).text.startswith(f"{past}\n")
    preview = shown(done.take(Play("acquire g2 surreal"))).text
    assert "You acquire a Surrealist" in preview
    assert "Ann acquired" not in preview


def test_only_the_search_for_a_proposal_is_left_for_later():
    game = GAMES["zooloretto"]
    state = game.start(Setup(players=2, seed=1))
    assert Draft(game, state, ()).take_quickly(Play("draw zoo")) == Outcome((), ("draw zoo",))
    for text in ("draw", "load 1"):
        state, _ = game.play(state, game.read_move(state, text))
    search = Draft(game, state, ()).take_quickly(Play("take 1"))
    assert not isinstance(search, Outcome)
    assert [move.split()[0] for move in search().steps[0].proposal] == ["put"]
