from tests.render.artdecko.reading import PRESENTER, scene
from tests.rules.artdecko.tables import board, hall, rated, table


def lines(state):
    return PRESENTER.hand(scene(state)).lines


def test_the_hand_shows_what_pays_what_and_the_total_also_while_waiting():
    state = table("gold2-tip gold5 pop pop", deck="surreal gold1 surreal", discard="gold2")
    assert lines(board(rated(state, pop=14), mover=2)) == [
        "🪙 2-gold Tip: pays 2, or use it up (Draw 2 cards)",
        "🪙 5-gold: pays 5",
        "💗 Pop Art ×2: each pays 3, scores 2",
        "Your hand pays 13 in all.",
        "Deck (3, order unknown): 1-gold and Surrealism ×2.",
        "Discard pile (1): 2-gold.",
        "Running total: 7 (Exhibits 0, Paintings 6, Gold 1, Bonus tiles 0).",
    ]


def test_one_card_has_no_order():
    assert "Deck (1): Pop Art." in lines(table(deck="pop"))


def test_the_total_says_when_it_leaves_out_a_ranked_tile():
    def total(bonus):
        return lines(hall(table(), "h1", hung="1:pop", bonus=bonus))[-1]

    assert total("most-pop").endswith("Bonus tiles 0). Ranked bonus tiles come on top.")
    assert total("styles-exhibited").endswith("Bonus tiles 2).")
