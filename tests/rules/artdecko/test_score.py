from itertools import product

import pytest

from rules import Chance
from rules.artdecko import ARTDECKO
from rules.artdecko.bonuses import Standing, scored_halls, standing
from rules.artdecko.cards import HALLS, STYLES
from rules.artdecko.edition import COUNTED, RANKED, next_step
from rules.artdecko.score import Collection, scores, sure_scores
from tests.rules.artdecko.tables import board, ended, hall, holding, rated, table

SET = " ".join(STYLES)


def part(state, name):
    return [dict(score.parts)[name] for score in ARTDECKO.scores(state)]


def contest(tile, *owned, **setup):
    """Only h1's tile counts. Its hall is full: two exhibits are seat 1's and one is seat 2's."""
    state = table(players=len(owned), **setup)
    state = hall(state, "h1", hung="1:pop 1:pop 2:surreal", bonus=tile)
    for seat, cards in enumerate(owned, 1):
        state = holding(state, seat, "gold1", cards)
    return state


@pytest.mark.parametrize(
    ("rating", "each"), [(0, 1), (11, 1), (12, 2), (24, 3), (36, 4), (48, 5), (69, 6), (70, 7)]
)
def test_each_painting_in_hand_deck_and_discard_pile_scores_by_its_rating(rating, each):
    state = rated(table("pop gold5", "pop surreal", "pop"), pop=rating)
    assert part(state, "paintings")[0] == 3 * each + 1


@pytest.mark.parametrize(
    ("rating", "points"), [(0, 3), (7, 3), (8, 4), (18, 5), (30, 7), (44, 11), (59, 11), (60, 23)]
)
def test_gold_is_summed_divided_by_its_ratio_and_rounded_down(rating, points):
    state = rated(table("gold5 gold5 pop", "gold5 gold3-errand", "gold5"), gold=rating)
    assert part(state, "gold")[0] == points


def test_the_next_step_of_a_rating():
    assert [next_step((0, 6, 14), rating) for rating in (0, 5, 6, 14)] == [6, 6, 14, None]


def test_a_score_has_four_parts():
    score = ARTDECKO.scores(contest("most-here", "pop gold5", ""))[0]
    assert score.parts == (("exhibits", 16), ("paintings", 1), ("gold", 1), ("bonuses", 6))


@pytest.mark.parametrize(
    ("counts", "scored"),
    [
        ((3, 0, 3, 4, 1), "h1 h4"),
        ((2, 1, 2, 0, 1), "h1 h3"),
        ((2, 2, 3, 0, 0), "h3"),
        ((0, 0, 0, 0, 0), ""),
    ],
)
def test_the_tiles_of_full_halls_count_or_else_those_of_the_fullest(counts, scored):
    state = holding(table(), 1, "pop")
    for name, count in zip(HALLS, counts, strict=True):
        state = hall(state, name, hung="2:pop " * count, bonus="largest-style")
    assert [one.name for one in scored_halls(state.position)] == scored.split()
    assert part(state, "bonuses")[0] == len(scored.split())
    assert part(board(state, all_bonuses=True), "bonuses")[0] == 5


def test_all_bonuses_is_an_option():
    assert len(scored_halls(table(all_bonuses=True).position)) == 5


@pytest.mark.parametrize(
    ("counts", "points"),
    [
        ((4, 3, 2, 1), [6, 3, 1, 0]),
        ((3, 3, 2, 1), [6, 6, 1, 0]),
        ((3, 2, 2, 1), [6, 3, 3, 0]),
        ((2, 2, 2, 1), [6, 6, 6, 0]),
        ((3, 2, 1, 1), [6, 3, 1, 1]),
        ((0, 1, 0, 0), [0, 6, 0, 0]),
    ],
)
def test_ties_get_the_full_award_and_skip_places_and_most_needs_one(counts, points):
    assert part(contest("most-pop", *("pop " * count for count in counts)), "bonuses") == points


@pytest.mark.parametrize("style", STYLES)
def test_each_style_has_its_tile(style):
    state = contest(f"most-{style}", SET, f"{style} {style}", SET.replace(style, ""))
    assert part(state, "bonuses") == [3, 6, 0]


@pytest.mark.parametrize(
    ("tile", "owned", "points"),
    [
        ("most-gold", ("gold1 gold1 gold1", "gold5", "gold2 pop pop"), [3, 6, 1]),
        ("most-paintings", ("gold5 gold5 gold5", "pop", "pop surreal"), [0, 3, 6]),
        ("fewest-cards", ("pop pop", "gold5", "pop gold1 gold1"), [3, 6, 1]),
        ("most-bank-cards", ("gold5", "gold2 gold2-tip", "gold3-critic gold3-errand"), [3, 0, 6]),
        ("style-sets", (f"{SET} {SET} pop", SET, "pop pop surreal"), [6, 3, 0]),
        ("largest-style", ("pop pop pop surreal", SET, "gold5 gold5"), [3, 1, 0]),
    ],
)
def test_the_tiles_that_measure_cards(tile, owned, points):
    assert part(contest(tile, *owned), "bonuses") == points


@pytest.mark.parametrize(
    ("tile", "points"),
    [
        ("most-exhibits", [3, 3, 6, 0]),
        ("fewest-exhibits", [3, 3, 0, 6]),
        ("most-halls", [1, 6, 6, 0]),
        ("most-here", [6, 3, 0, 0]),
        ("styles-exhibited", [2, 2, 4, 0]),
    ],
)
def test_the_tiles_that_measure_exhibits(tile, points):
    state = hall(contest(tile, "", "", "", ""), "h3", hung="2:surreal 3:pop 3:pop")
    assert part(hall(state, "h4", hung="3:nouveau"), "bonuses") == points


def test_a_tiles_points_come_from_the_edition():
    state = contest("most-here", "", "", edition={"bonuses.most-here": [10]})
    assert part(state, "bonuses") == [10, 0]


def test_most_points_win_then_most_exhibits_and_then_the_win_is_shared():
    state = holding(holding(table("pop " * 9, ""), 2, "gold1"), 3, "pop " * 9)
    assert ARTDECKO.winners(state) == (1, 3)
    state = hall(state, "h1", hung="2:pop", bonus="style-sets")
    assert [score.total for score in ARTDECKO.scores(state)] == [9, 9, 9]
    assert ARTDECKO.places(state) == (2, 1, 2)
    assert ARTDECKO.places(holding(state, 3, "pop " * 10)) == (3, 2, 1)


def test_others_see_an_unshown_painting_at_the_lowest_styles_points():
    state = rated(contest("most-here", "pop pop gold5", "pop"), pop=24)
    own, other = ARTDECKO.seen_scores(ARTDECKO.view(state, 1))
    assert own.parts == (("exhibits", 16), ("paintings", 6), ("gold", 1), ("bonuses", 6))
    assert other.parts == (("exhibits", 6), ("paintings", 1), ("gold", 0), ("bonuses", 3))
    assert (own.partial, other.partial) == (False, True)
    assert [score.total for score in ARTDECKO.seen_scores(ARTDECKO.view(state, None))] == [25, 10]


@pytest.mark.parametrize("points", [[6, 3, 1], [1, 9]])
@pytest.mark.parametrize("tile", [*RANKED, *COUNTED])
def test_a_tile_counts_for_the_least_that_any_unshown_paintings_would_leave(tile, points):
    edition = {f"bonuses.{tile}": points} if tile in RANKED else {}
    position = contest(tile, "", "", "", edition=edition).position
    chance = Chance(tile)
    for _ in range(4):
        owned = [
            Collection(tuple(chance.shuffled(STYLES * 2)[: chance.below(10)]), unknown)
            for unknown in chance.shuffled((0, 1, 2))
        ]
        worlds = product(
            *([known + more for more in product(STYLES, repeat=n)] for known, n in owned)
        )
        possible = zip(*(scores(position, world) for world in worlds), strict=True)
        for sure, finals in zip(sure_scores(position, owned), possible, strict=True):
            totals = {final.total for final in finals}
            assert (sure.total, sure.partial) == (min(totals), len(totals) > 1)


@pytest.mark.parametrize(
    ("tile", "measures", "points"),
    [
        ("most-pop", (2, None), (None, None)),
        ("largest-style", (2, None), (2, None)),
        ("most-paintings", (2, 3), (3, 6)),
        ("most-here", (2, 1), (6, 3)),
    ],
)
def test_a_tiles_standing_shows_what_the_viewer_can_know(tile, measures, points):
    view = ARTDECKO.view(contest(tile, "pop pop", "pop surreal surreal"), 1)
    assert standing(view, view.position.hall("h1")) == Standing(True, measures, points)
    assert not standing(view, view.position.hall("h2")).scored


def test_the_end_shows_everything_to_everyone():
    state = ended(board(contest("most-pop", "pop pop", "pop"), mover=2, ending="museum"))
    view = ARTDECKO.view(state, None)
    assert ARTDECKO.seen_scores(view) == ARTDECKO.scores(state)
    assert standing(view, view.position.hall("h1")) == Standing(True, (2, 1), (6, 3))
