import itertools
import re
from dataclasses import replace

import pytest

from render.menu import LIST_LENGTH
from render.messages.actions import ChooseStep
from render.messages.layout import choice_rows
from render.messages.message import MOST_ROWS, OPTION_LENGTH
from render.words import words_in
from rules.artdecko import ARTDECKO
from rules.artdecko.cards import ABILITIES, MARKETS, STYLES, THREES
from tests.render.artdecko.reading import PRESENTER, choices, menu, offer, scene, ticked
from tests.rules.artdecko.tables import board, gallery, hall, legal, play, rated, recorded, table

EVERYTHING = " ".join((*STYLES, *ABILITIES, "gold1 gold2 gold5 gold5"))


def reachable(state):
    """Every move that the menus lead to, each menu on the way being checked against the limits."""
    moves, seen, paths = set(), set(), [()]
    while paths:
        if (path := paths.pop()) in seen:
            continue
        seen.add(path)
        step = menu(state, path)
        assert_fits(step)
        moves |= {choice.move for choice in choices(step) if choice.move}
        paths += [choice.path for choice in choices(step) if not choice.move]
        if step.picker and not path:
            keys = [item.key for item in step.picker.items]
            for count in range(1, len(keys) + 1):
                paths += [(*step.picker.path, *k) for k in itertools.combinations(keys, count)]
    return sorted(moves)


def assert_fits(step):
    rows = choice_rows(words_in(), step.groups, lambda key: ChooseStep(1, 1, key))
    assert len(rows) + bool(step.picker) < MOST_ROWS
    items = step.picker.items if step.picker else ()
    assert len(items) <= LIST_LENGTH
    for offered in (choices(step), items):
        assert len({choice.key for choice in offered}) == len(offered)
        for choice in offered:
            assert len(choice.key) <= 60
            assert max(len(choice.label), len(choice.effect)) <= OPTION_LENGTH


def crowded():
    """The most that can be on offer at once."""
    state = table(EVERYTHING, edition={"galleries.paintings": [4, 4, 4]})
    for name in ("g1", "g2", "g3", "g4"):
        state = gallery(state, name, " ".join(STYLES[:4]))
    for one in state.position.halls:
        state = hall(state, one.name, " ".join((*STYLES[: len(one.spaces) - 1], "wild")))
    return state


def test_the_post_has_one_button_that_opens_the_first_menu():
    [group] = PRESENTER.post_choices(scene(table(), viewer=None))
    [button] = group.choices
    assert (button.label, button.move, button.path) == ("Play my turn", None, ())


@pytest.mark.parametrize(
    "state",
    [
        table(),
        crowded(),
        play(crowded(), "use gold3-favour"),
        play(table("gold1 gold1 gold2 gold2-tip gold5 pop pop"), "exhibit h2 pop"),
        play(table("gold3-patron pop"), "use gold3-patron", "exhibit h1 pop"),
        board(table("gold1 gold1 gold1-rumour gold2-tip pop"), actions=0),
        board(table(""), actions=0),
        board(table("pop " * 15 + "surreal " * 11), actions=0),
        play(table("pop " * 15 + "surreal " * 12), "exhibit h3 pop"),
    ],
    ids=["plain", "crowded", "favour", "pay", "free", "end", "empty", "huge end", "huge pay"],
)
def test_the_menus_reach_each_legal_move_and_no_other(state):
    assert reachable(state) == legal(state)


@pytest.mark.parametrize("card", THREES)
def test_the_longest_offers_fit(card):
    state = rated(board(crowded(), threes=(card,)), **dict.fromkeys(MARKETS, 59))
    assert_fits(menu(state))
    assert_fits(menu(board(state, actions=0)))


@pytest.mark.parametrize("path", [("nowhere",), ("invite", "h9", "pop"), ("copies", "gold5")])
@pytest.mark.parametrize("state", [table(), board(table(), actions=0)])
def test_a_path_to_nowhere_gives_the_first_menu(state, path):
    assert menu(state, path) == menu(state)


def test_an_offer_shows_its_price_and_the_steps_that_it_crosses():
    state = rated(table(), pop=10, gold=6)
    assert offer(state, "acquire g1 surreal") == ("Surrealism for 1 · Gallery 1", "rating 0 → 3")
    assert offer(state, "acquire g2 pop") == (
        "Pop Art for 2 · Gallery 2",
        "rating 10 → 14 · pays 2 → 3 · scores 1 → 2 · you own 1",
    )
    assert offer(state, "acquire bank gold3-critic") == (
        "3-gold Critic for 5 · Bank",
        "ability: Lower a style’s rating by 5 · gold’s rating 6 → 9 · scores 6:1 → 5:1",
    )


def test_an_exhibit_shows_its_points_and_what_it_does_to_the_hall():
    state = hall(table("gold5 nouveau"), "h1", hung="2:pop 2:surreal")
    assert offer(state, "exhibit h1 nouveau") == (
        "Art Nouveau for 4 · Hall 1 · 6 points",
        "rating 0 → 4 · wild invitation · fills the hall",
    )


def test_a_patron_lowers_the_prices_shown():
    state = play(table("gold3-patron gold2"), "use gold3-patron")
    assert offer(state, "acquire bank gold5")[0] == "5-gold for 2 · Bank"
    assert any("6 less" in line for line in menu(state).details)


def test_a_move_that_sets_off_the_end_says_so():
    state = rated(table("gold3-review gold5 pop"), pop=66)
    for name in ("h3", "h4"):
        state = hall(state, name, hung="2:pop 2:pop 3:pop 3:pop")
    warned = {c.move for c in choices(menu(state)) if "the last round" in c.label}
    assert warned == {
        *(f"acquire {name} pop" for name in ("g2", "g3", "g4")),
        "exhibit h1 pop",
        "exhibit h2 pop",
        "use gold3-review pop",
    }
    twelfth = hall(rated(state), "h5", hung="2:pop 2:pop 3:pop")
    assert "the last round" in offer(twelfth, "exhibit h1 pop")[0]
    assert "the last round" not in offer(board(twelfth, ending="rating"), "exhibit h1 pop")[0]


def test_each_offer_that_reveals_warns_that_it_is_final():
    state = crowded()
    for choice in choices(menu(state)):
        reveals = ARTDECKO.reveals(state, ARTDECKO.read_move(state, choice.move))
        assert ("no going back" in choice.effect) == reveals


def test_a_draw_promises_only_the_cards_that_there_are():
    assert offer(table("gold3-research pop", deck="gold1"), "use gold3-research")[1].startswith(
        "draw 1 "
    )
    assert offer(table("gold2-tip pop", deck=""), "use gold2-tip")[1].startswith("there is nothing")


def test_an_ability_that_would_be_wasted_says_so():
    state = table("gold3-patron gold3-errand pop")
    assert "no action" not in offer(state, "use gold3-patron")[1]
    assert "no action" in offer(board(state, actions=0), "use gold3-patron")[1]
    assert "no action" not in offer(board(state, actions=0), "use gold3-errand")[1]


def test_an_ability_on_the_last_card_blames_the_hand_and_not_the_actions():
    assert "your last card" in offer(table("gold3-patron"), "use gold3-patron")[1]


@pytest.mark.parametrize(
    ("language", "no_cards", "no_actions"),
    [
        ("en", "no cards|hand is empty", "no actions left"),
        ("de", "keine Karte|Hand ist leer", "^Keine Aktion|hast keine Aktion"),
        ("zh-TW", "手牌用完", "行動用完"),
    ],
)
def test_an_empty_hand_is_not_called_a_lack_of_actions(language, no_cards, no_actions):
    def said(state):
        looking = replace(scene(state), words=words_in(language), unconfirmed=True)
        turn = PRESENTER.reading(looking)[0].sentences[0]
        return PRESENTER.menu(looking, ()).prompt, PRESENTER.preview(looking).alt, turn

    for text in said(play(table("gold5"), "acquire g1 pop", "pay gold5")):
        assert re.search(no_cards, text, re.IGNORECASE)
        assert not re.search(no_actions, text, re.IGNORECASE)
    for text in said(board(table("gold5"), actions=0)):
        assert re.search(no_actions, text, re.IGNORECASE)


def test_a_favour_asks_for_the_invitation_only_where_there_is_a_choice():
    state = hall(table("gold3-favour gold5 gold1 nouveau"), "h2", "pop pop pop")
    state = play(state, "use gold3-favour")
    second, first = (c for c in choices(menu(state)) if "Hall" in c.label)
    assert second.move == "exhibit h2 nouveau as pop"
    labels = [choice.label for choice in choices(menu(state, first.path))]
    assert labels == ["As Pop Art", "As Surrealism", "As wild"]


def test_a_short_pick_is_told_what_is_missing():
    step = ticked(play(table(), "acquire g4 pop"), "gold1", "gold2")
    assert step.prompt == "1 short: these cards pay 3, and the price is 4."
    assert choices(step) == []
    assert len(step.picker.ticked) == 2


def test_a_pick_with_needless_cards_is_trimmed_to_waste_least():
    step = ticked(play(table(), "acquire g3 pop"), "gold1", "gold2", "gold2")
    assert step.prompt == "The price is only 3, so you can do without 2-gold."
    assert [choice.move for choice in choices(step)] == ["pay gold1 gold2"]


def test_trimming_keeps_an_ability():
    state = play(table("gold2 gold2-tip pop"), "acquire g2 pop")
    assert choices(ticked(state, "gold2", "gold2-tip"))[0].move == "pay gold2"


def test_paying_too_much_is_allowed_and_pointed_out():
    step = ticked(play(table(), "acquire g3 pop"), "gold2", "gold2")
    assert [choice.label for choice in choices(step)] == ["Pay with 2-gold ×2"]
    assert "1 too much" in step.details[0]


def test_the_painting_to_hang_cannot_be_picked():
    picker = menu(play(table(), "exhibit h1 pop")).picker
    assert [item.label for item in picker.items] == ["1-gold", "1-gold", "2-gold", "2-gold"]


def test_ending_says_what_is_kept_and_drawn():
    state = board(table("gold1 gold2 pop"), actions=0)
    assert offer(state, "end")[0] == "End turn: keep 3, draw 2"
    assert offer(state, "end gold1 gold2 pop")[0] == "End turn: discard all, draw 5"
    [end] = choices(ticked(state, "pop"))
    assert (end.label, end.move) == ("End turn: discard 1, draw 3", "end pop")
    assert offer(board(table("gold1 " * 7), actions=0), "end")[0] == "End turn: keep 7"


@pytest.mark.parametrize(
    ("before", "move", "meaning"),
    [
        ([], "exhibit h1 pop", "price 4 · 9 points · rating 0 → 4"),
        (["acquire g3 pop"], "pay gold2 gold2", "pay 3 with 2-gold ×2 · 1 over · rating 0 → 5"),
        (["haggle pop", "haggle gold2"], "end", "discard nothing and end your turn"),
        (
            ["haggle pop", "haggle gold2"],
            "end gold1 gold1 gold1",
            "discard 3, draw 1 and end your turn",
        ),
    ],
)
def test_a_move_is_described_beside_its_notation(before, move, meaning):
    state = play(table(), *before)
    assert PRESENTER.describe(scene(state), ARTDECKO.read_move(state, move)) == meaning


def test_the_last_turn_does_not_advise_discarding():
    done = board(table(), actions=0)
    assert "first discard" in menu(done).prompt
    assert "no need to discard" in menu(board(done, ending="museum")).prompt


def test_a_pick_of_a_whole_huge_hand_is_trimmed():
    state = play(recorded("huge-hand"), "exhibit h5 nouveau")
    hand = state.cards[state.position.mover - 1].hand
    keys = [f"{card}.{copy}" for card in {*hand} for copy in range(1, hand.count(card) + 1)]
    [pay] = (choice.move for choice in choices(menu(state, ("picked", *keys))) if choice.move)
    assert state.position.worth(ARTDECKO.read_move(state, pay).cards) == 20
