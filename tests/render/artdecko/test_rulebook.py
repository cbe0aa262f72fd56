import re

import pytest

from render.scene import Scene
from render.words import words_in
from rules import Setup
from rules.artdecko import ARTDECKO
from tests.render.artdecko.reading import PRESENTER
from tests.rules.artdecko.tables import start, table


def pages(state):
    scene = Scene(ARTDECKO, ARTDECKO.view(state, None), words_in(), names=())
    return {page.title: page.text for page in PRESENTER.rule_pages(scene)}


def test_each_page_is_short_and_explains_its_mark():
    book = pages(ARTDECKO.start(Setup(players=2, seed=1, edition=ARTDECKO.house_edition())))
    for text in book.values():
        assert len(text) <= 1800
        assert "🏠" not in text or "🏠 marks Turnpost’s own numbers" in text or "Why the 🏠" in text
    assert "uses Turnpost’s **house edition**" in book["Secrets and the edition"]


@pytest.mark.parametrize(
    ("key", "value", "page", "text"),
    [
        ("market.pays", [0, 33], "Money and the market", "0+ → **1** · 33+ → **2**\n"),
        (
            "galleries.paintings",
            [2, 3, 4],
            "Acquiring",
            "gallery: 2 with two players, 3 with three",
        ),
        ("galleries.paintings", [2, 2, 2], "Acquiring", "Paintings in a gallery: 2.\n"),
        ("galleries.rises", [9, 8, 7, 1], "Acquiring", "by 9, 8, 7 and 1."),
        ("museum.h2.price", 17, "Exhibiting", "Hall 2: price **17**"),
        ("museum.rise", 0, "Exhibiting", "leaves its style’s rating as it is"),
        ("abilities.gold2-tip.amount", 4, "Abilities", "Tip** (1 per player): Draw 4 cards."),
        ("idle_rounds", 3, "The end and the score", "for 3 rounds in a row"),
        ("bonuses.most-gold", [8, 2], "Bonus tiles", "Most gold by value: 8/2 points"),
    ],
)
def test_the_pages_follow_the_games_edition(key, value, page, text):
    book = pages(start(edition={key: value}))
    assert text in book[page]
    assert "custom edition" in book[page]


def test_what_an_edition_leaves_out_is_not_listed():
    book = pages(start(edition={"abilities.gold2-tip.copies": 0, "bonuses.most-gold": None}))
    assert "Tip" not in book["Abilities"]
    assert "Most gold" not in book["Bonus tiles"]


def test_the_pages_follow_the_options():
    usual, other = pages(start()), pages(start(one_per_gallery=True, all_bonuses=True))
    assert [title for title in usual if usual[title] != other[title]] == [
        "Acquiring",
        "Bonus tiles",
    ]


def test_the_moves_given_as_examples_can_be_read():
    state, text = table(), pages(table())["Typing moves"]
    examples = [code for code in re.findall(r"`([^`]+)`", text) if " " in code]
    assert len(examples) >= 10
    assert [str(ARTDECKO.read_move(state, example)) for example in examples] == examples


def test_the_starting_gold_is_told_once_if_alike_and_otherwise_by_seat():
    assert "Everyone’s gold is 1-gold ×3 and 2-gold ×2." in pages(start())["How a turn goes"]
    gold = {"seat1": [1, 2], "seat2": [1, 2], "seat3": [1, 2, 2], "seat4": [3, 2, 1]}
    told = pages(start(edition={"starting_gold": gold}))["How a turn goes"]
    assert "by seat:\n- Seat 1: 1-gold and 2-gold\n- Seat 2:" in told
    assert "- Seat 3: 1-gold and 2-gold ×2\n- Seat 4: 1-gold, 2-gold" in told


def test_a_gold_track_that_falls_back_is_told_step_by_step():
    track = {"market.gold": [0, 30, 60], "market.ratios": [4, 1, 2]}
    told = pages(start(edition=track))["Money and the market"]
    assert "0+ → **4:1** · 30+ → **1:1** · 60+ → **2:1**" in told


def test_the_first_edition_is_not_called_a_custom_one():
    book = pages(ARTDECKO.start(Setup(players=2, seed=1)))
    assert "**house edition**" in book["Secrets and the edition"]
