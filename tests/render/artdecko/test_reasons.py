import re
from importlib.resources import files

import pytest

from render.words import words_in
from rules import Refusal
from rules.artdecko import ARTDECKO
from tests.render.artdecko.reading import PRESENTER
from tests.rules.artdecko.tables import play, start, table

VALUES = {
    **dict.fromkeys(("count", "price", "money", "paid", "least", "most", "kibibytes"), 3),
    **dict.fromkeys(("word", "known", "key", "problem", "expected"), "text"),
    "card": "gold3-patron",
    "style": "pop",
    "invitation": "wild",
    "gallery": "g2",
    "hall": "h3",
}


def explained(attempt):
    with pytest.raises(Refusal) as caught:
        attempt()
    return PRESENTER.explain(words_in(), caught.value)


def test_every_code_in_the_rules_has_words_free_of_notation():
    sources = (file for file in files("rules.artdecko").iterdir() if file.name.endswith(".py"))
    codes = {code for file in sources for code in re.findall(r'"(art-[a-z-]+)"', file.read_text())}
    assert len(codes) > 25
    for code in codes - {"art-unknown-card"}:
        assert not re.search(r"gold3|g2|h3", PRESENTER.explain(words_in(), Refusal(code, **VALUES)))


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["haggle gold5"], "You have no 5-gold in your hand."),
        (["acquire g1 nouveau"], "Gallery 1 has no Art Nouveau on offer."),
        (["exhibit h3 pop"], "That costs 8, and the cards you could pay with come to 6."),
        (["acquire g3 pop", "pay gold2"], "Those cards pay 2, and the price is 3."),
        (["haggle cubism"], "There is no card called “cubism”."),
        (["dance"], "“dance” is not a move."),
    ],
)
def test_a_refused_move_is_explained(moves, reason):
    assert explained(lambda: play(table(), *moves)).startswith(reason)


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [
        ("bank.gold3_rise", None, "lacks “bank.gold3_rise”"),
        ("bank.gold4_rise", 1, "“bank.gold4_rise”. The keys there are: gold3_rise, gold5_rise"),
        ("museum.h2.price", "six", "“museum.h2.price” must be a whole number"),
        ("museum.h2", 6, "“museum.h2” must be a table"),
        ("museum.h2.price", 21, "“museum.h2.price” takes only numbers from 0 to 20"),
        ("market.pays", [1, 5], "“market.pays” must begin at 0"),
        ("galleries.rises", [1], "“galleries.rises” needs exactly 4 numbers, and has 1"),
        (
            "abilities.gold3-favour.copies",
            3,
            "exactly 12 copies of 3-gold cards in all, and has 13",
        ),
        ("bonuses", {}, "“bonuses” needs 5 to 16 tiles, and has 0"),
    ],
)
def test_an_editions_fault_names_its_key_and_reason(key, value, reason):
    assert reason in explained(lambda: start(edition={key: value}))


def test_a_file_that_is_no_toml_is_told_where():
    assert "line 2" in explained(lambda: ARTDECKO.read_edition(b"a = 1\nb = = 2"))
