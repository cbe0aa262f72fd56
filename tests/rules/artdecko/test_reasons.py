import pytest

from tests.rules.artdecko.tables import board, hall, play, refusal, table

HAND = "gold1 gold2 gold2-tip gold1-rumour gold3-favour nouveau pop"


@pytest.mark.parametrize(
    ("texts", "code", "values"),
    [
        (["pay gold1"], "art-nothing-due", {}),
        (["end"], "art-actions-left", {"count": 2}),
        (["haggle gold5"], "art-not-in-hand", {"card": "gold5", "count": 0}),
        (["haggle pop", "haggle gold1", "haggle gold1"], "art-no-action-left", {}),
        (["haggle pop", "haggle gold1", "acquire g1 pop"], "art-no-action-left", {}),
        (
            ["haggle pop", "haggle gold1", "end gold2 gold2"],
            "art-not-in-hand",
            {"card": "gold2", "count": 1},
        ),
        (["acquire g1 nouveau"], "art-not-in-gallery", {"gallery": "g1", "card": "nouveau"}),
        (["acquire g1 gold5"], "art-not-in-gallery", {"gallery": "g1", "card": "gold5"}),
        (["acquire bank gold3-errand"], "art-not-in-bank", {"card": "gold3-errand"}),
        (["acquire bank pop"], "art-not-in-bank", {"card": "pop"}),
        (["acquire g1 pop", "pay pop", "acquire g1 pop"], "art-one-per-gallery", {"gallery": "g1"}),
        (["exhibit h4 pop"], "art-too-dear", {"price": 11, "money": 10}),
        (["exhibit h1 surreal"], "art-not-in-hand", {"card": "surreal", "count": 0}),
        (["exhibit h2 pop"], "art-hall-full", {"hall": "h2"}),
        (["exhibit h1 nouveau"], "art-no-invitation", {"hall": "h1", "invitation": "nouveau"}),
        (["exhibit h1 pop as surreal"], "art-no-favour", {}),
        (
            ["use gold3-favour", "exhibit h1 pop as wild"],
            "art-no-invitation",
            {"hall": "h1", "invitation": "wild"},
        ),
        (
            ["use gold3-favour", "exhibit h1 nouveau"],
            "art-name-invitation",
            {"hall": "h1", "style": "nouveau"},
        ),
        (["use gold3-favour", "exhibit h3 pop"], "art-too-dear", {"price": 8, "money": 7}),
        (["acquire g3 pop", "use gold2-tip"], "art-pay-first", {"price": 3}),
        (["acquire g3 pop", "end"], "art-pay-first", {"price": 3}),
        (["acquire g3 pop", "pay gold2"], "art-too-little", {"price": 3, "paid": 2}),
        (
            ["acquire g3 pop", "pay gold3-favour pop"],
            "art-card-to-spare",
            {"price": 3, "card": "pop"},
        ),
        (["acquire g2 pop", "pay gold1 gold1"], "art-not-in-hand", {"card": "gold1", "count": 1}),
        (["exhibit h1 pop", "pay gold3-favour pop"], "art-pays-for-itself", {"style": "pop"}),
        (["use gold1"], "art-no-ability", {"card": "gold1"}),
        (["use gold3-errand"], "art-not-in-hand", {"card": "gold3-errand", "count": 0}),
        (["use gold2-tip pop"], "art-takes-no-target", {"card": "gold2-tip"}),
        (["use gold1-rumour"], "art-needs-target", {"card": "gold1-rumour"}),
        (["use gold1-rumour gold"], "art-styles-only", {"card": "gold1-rumour"}),
    ],
)
def test_a_refusal_names_its_reason(texts, code, values):
    state = hall(table(HAND, one_per_gallery=True), "h1", "pop pop surreal")
    state = play(hall(state, "h2", hung="2:pop " * 3), *texts[:-1])
    assert refusal(state, texts[-1]) == (code, values)


def test_a_price_beyond_the_hand_is_given_after_patrons():
    state = play(table("gold3-patron gold1"), "use gold3-patron")
    assert refusal(state, "acquire bank gold5") == ("art-too-dear", {"price": 2, "money": 1})


def test_the_fives_are_sold_out():
    state = board(table("gold5 gold5"), fives=0)
    assert refusal(state, "acquire bank gold5") == ("art-not-in-bank", {"card": "gold5"})


def test_no_ribbon_is_left():
    state = table("gold5 pop")
    for name in ("h2", "h3", "h4"):
        state = hall(state, name, hung="1:pop " * 3)
    assert refusal(state, "exhibit h1 pop") == ("art-no-ribbon", {})
