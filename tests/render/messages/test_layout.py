import pytest

from render.menu import Choice, Group
from render.messages.actions import ChooseStep
from render.messages.layout import choice_rows
from render.words import words_in


@pytest.mark.parametrize(
    ("label", "count", "widths"),
    [
        ("Take truck", 5, [5]),
        ("Take truck", 6, [4, 2]),
        ("Take truck", 8, [4, 4]),
        ("A", 6, [5, 1]),
    ],
)
def test_buttons_that_a_phone_sets_in_pairs_break_after_a_pair(label, count, widths):
    group = Group("", [Choice(str(key), label) for key in range(count)])
    rows = choice_rows(words_in(), [group], lambda key: ChooseStep(1, 1, key))
    assert [len(row) for row in rows] == widths
