from dataclasses import replace

import pytest
import regex

from render import words_in
from tests.render.artdecko.reading import PRESENTER, scene
from tests.rules.artdecko.tables import board, hall, holding, rated, table


def lines(state):
    return PRESENTER.hand(scene(state)).lines


def test_the_hand_shows_what_pays_what_and_the_total_also_while_waiting():
    state = table("gold2-tip gold5 pop pop", deck="surreal gold1 surreal", discard="gold2")
    assert lines(board(rated(state, pop=14), mover=2)) == [
        "🪙 2-gold Tip: pays 2, or use it up (Draw 2 cards)",
        "🪙 5-gold: pays 5",
        "💗 Pop Art ×2: each pays 3, scores 2",
        "The hand pays 13 in all.",
        "Deck (3, order unknown): 1-gold and Surrealism ×2.",
        "Discard pile (1): 2-gold.",
        "Running total: 7 (Exhibits 0, Paintings 6, Gold 1, Bonus tiles 0).",
    ]


def test_one_card_has_no_order():
    assert "Deck (1): Pop Art." in lines(table(deck="pop"))


def test_the_total_says_when_a_tile_hangs_on_unseen_paintings():
    def total(bonus):
        state = holding(table(), 2, "surreal surreal")
        return lines(hall(state, "h1", hung="1:pop", bonus=bonus))[-1]

    assert "Bonus tiles 3). A bonus tile may add more" in total("most-pop")
    assert total("most-here").endswith("Bonus tiles 6).")


@pytest.mark.parametrize(("language", "you"), [("en", "you"), ("de", "du |dein"), ("zh-TW", "你")])
@pytest.mark.parametrize("state", [table(), table("", deck="")], ids=["full", "empty"])
def test_a_hand_seen_over_the_shoulder_is_not_the_readers(state, language, you):
    held = PRESENTER.hand(replace(scene(state), words=words_in(language), over_shoulder=True))
    assert not regex.search(you, " ".join((*held.lines, held.summary)).lower())
