import pytest

from rules import AmbiguousMove, UnreadableMove
from tests.rules.trucks.positions import Table


def read(text, name="combined"):
    table = Table(name)
    return str(table.game.read_move(table.state, text))


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        ("  PUT\tZebra-M   E1 ", "put zebra-m e1"),
        ("take\u00a02", "take 2"),
        ("swap e3 e1", "swap e1 e3"),
        ("swap barn zebra e1", "swap e1 barn zebra"),
        ("swap e1 barn zebra-f", "swap e1 barn zebra"),
        ("build n10, m9, n9", "build m9 n9 n10"),
        ("build o11 n11 o10 n10", "build n10 o10 n11 o11"),
        ("Move Worker K10 Manager", "move worker k10 manager"),
        ("put orca e5", "put orca e5"),
        ("Take truck 1", "take 1"),
        ("Load truck 2: 🦓♂, room for 2", "load 2"),
        ("Draw an aqua tile", "draw aqua"),
        ("Expand zoo", "expand"),
        ("move coworker k10 manager", "move worker k10 manager"),
    ],
)
def test_what_people_type_is_read_generously(typed, standard):
    assert read(typed) == standard


def test_a_bare_draw_needs_there_to_be_one_pile():
    assert read("Draw a tile", "aquaretto") == "draw aqua"
    assert (read("draw", "zooloretto"), read("draw", "aquaretto")) == ("draw zoo", "draw aqua")
    with pytest.raises(AmbiguousMove, match="which-pile"):
        read("draw")


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("", "unknown-move"),
        ("pass", "unknown-move"),
        ("draw both", "move-form"),
        ("take", "move-form"),
        ("take -1", "move-form"),
        ("take ²", "move-form"),
        ("expand e4", "move-form"),
        ("swap e1 barn", "move-form"),
        ("build m9 n9", "move-form"),
        ("put unicorn e1", "unknown-tile"),
        ("put coin barn", "unknown-tile"),
        ("put zebra-fish e1", "unknown-tile"),
        ("put zebra moon", "unknown-place"),
        ("swap e1 e6", "unknown-enclosure"),
        ("hire trainer", "unknown-post"),
        ("build u21 v21 u22", "unknown-space"),
    ],
)
def test_text_that_is_no_move_is_refused(typed, code):
    with pytest.raises(UnreadableMove) as refused:
        read(typed)
    assert refused.value.code == code


def refusal(table, text):
    with pytest.raises(UnreadableMove) as refused:
        table.game.read_move(table.state, text)
    return refused.value.values


def test_only_the_games_own_verbs_are_listed():
    zoo, park = (refusal(Table(name), "pass")["verbs"] for name in ("zooloretto", "aquaretto"))
    assert zoo == "draw, load, take, put, move, swap, buy, discard, expand"
    assert park == "draw, load, take, put, hire, move, buy, discard, build"


@pytest.mark.parametrize(
    ("typed", "example"),
    [("take", "take 3"), ("draw two", "draw aqua"), ("put unicorn k9", "put orca-m k10")],
)
def test_an_example_is_a_legal_move_or_at_least_one_of_this_game(typed, example):
    assert refusal(Table("aquaretto").trucks("", "", "orca"), typed)["example"] == example


def test_a_refusal_echoes_only_the_start_of_a_long_text():
    with pytest.raises(UnreadableMove) as refused:
        read("x" * 10_000)
    assert refused.value.values["text"] == "x" * 200 + "…"
