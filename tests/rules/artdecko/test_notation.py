import pytest

from rules import UnreadableMove
from rules.artdecko import ARTDECKO
from tests.rules.artdecko.tables import board, refusal, table


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        ("  HAGGLE\tGold1 ", "haggle gold1"),
        ("acquire pop G2", "acquire g2 pop"),
        ("acquire bank gold3-patron", "acquire bank gold3-patron"),
        ("exhibit pop h3", "exhibit h3 pop"),
        ("exhibit h3 pop as pop", "exhibit h3 pop"),
        ("exhibit h3 nouveau as wild", "exhibit h3 nouveau"),
        ("pay pop, gold2, gold1-rumour, gold1", "pay gold1 gold1-rumour gold2 pop"),
        ("pay", "pay"),
        ("use gold2-tip", "use gold2-tip"),
        ("use gold gold3-review", "use gold3-review gold"),
        ("end surreal pop gold1 pop", "end gold1 pop pop surreal"),
    ],
)
def test_moves_are_read_generously_and_written_in_one_form(typed, standard):
    assert str(ARTDECKO.read_move(table(), typed)) == standard


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        ("exhibit h3 pop", "exhibit h3 pop as pop"),
        ("exhibit h3 nouveau", "exhibit h3 nouveau as wild"),
        ("exhibit h3 pop as wild", "exhibit h3 pop as wild"),
    ],
)
def test_under_a_favour_the_usual_invitation_may_be_left_out(typed, standard):
    assert str(ARTDECKO.read_move(board(table(), favour=True), typed)) == standard


def test_gold1_never_means_the_rumour():
    assert refusal(table("gold1-rumour"), "haggle gold1")[0] == "art-not-in-hand"


@pytest.mark.parametrize(
    ("typed", "code", "word"),
    [
        ("", "unknown-move", None),
        ("pass", "unknown-move", None),
        ("haggle", "move-form", None),
        ("haggle pop pop", "move-form", None),
        ("acquire g1", "move-form", None),
        ("exhibit h1 pop with wild", "move-form", None),
        ("use", "move-form", None),
        ("pay gold4", "art-unknown-card", "gold4"),
        ("end gold", "art-unknown-card", "gold"),
        ("acquire g5 pop", "art-unknown-word", "g5"),
        ("exhibit h6 pop", "art-unknown-word", "h6"),
        ("exhibit h1 gold5", "art-unknown-word", "gold5"),
        ("exhibit h1 pop as gold", "art-unknown-word", "gold"),
        ("use gold3-review wild", "art-unknown-word", "wild"),
    ],
)
def test_what_is_no_move_is_refused_and_the_odd_word_is_named(typed, code, word):
    with pytest.raises(UnreadableMove) as caught:
        ARTDECKO.read_move(table(), typed)
    assert (caught.value.code, caught.value.values.get("word")) == (code, word)
