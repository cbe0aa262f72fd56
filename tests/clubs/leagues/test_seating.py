from collections import Counter
from math import comb

import pytest

from clubs.leagues.seating import fixed_plan, meetings, seats_had, swiss_round, table_sizes


def test_any_field_is_seated_and_only_pairs_leave_a_bye():
    for size in range(2, 6):
        for count in range(2, 201):
            sizes = table_sizes(count, size)
            assert count - sum(sizes) == (size == 2 and count % 2)
            assert 2 <= min(sizes) <= max(sizes) <= min(size, min(sizes) + 1)


@pytest.mark.parametrize(("count", "size", "times"), [(7, 3, 1), (13, 4, 1), (7, 4, 2), (11, 5, 2)])
def test_where_a_youden_square_exists_it_is_the_plan(count, size, times):
    games = fixed_plan(range(count), size, size, "seed").games
    assert list(meetings(games).values()) == [times] * comb(count, 2)
    assert list(seats_had(games).values()) == [1] * count * size


@pytest.mark.parametrize(
    ("count", "size", "each"), [(4, 5, 3), (5, 2, 3), (5, 4, 1), (8, 2, 7), (9, 3, 4), (10, 4, 3)]
)
def test_any_other_plan_gives_everyone_as_many_games_and_spreads_the_rest(count, size, each):
    games, bye = fixed_plan(range(count), size, each, "seed")
    played = Counter([*(one for game in games for one in game), *({bye} - {None})])
    assert played == dict.fromkeys(range(count), each)
    assert (bye is not None) == (size == 2 and count * each % 2 == 1)
    assert all(len(set(game)) == len(game) for game in games)
    assert max(seats_had(games).values()) == -(-each // min(size, count))
    met = meetings(games)
    assert max(met.values()) <= met.total() // comb(count, 2) + 1 + ((count, size) == (10, 4))


def test_swiss_seats_like_with_like_but_first_avoids_a_second_meeting():
    points = {one: 12.0 * (one < 4) for one in range(8)}
    first = swiss_round(points, 4, [], [], "seed").games
    assert [sorted(game) for game in first] == [[0, 1, 2, 3], [4, 5, 6, 7]]
    again = swiss_round(points, 2, first, [], "seed").games
    assert not meetings(first) & meetings(again)


def test_swiss_turns_the_seats():
    first = [(0, 1, 2, 3)]
    again = swiss_round(dict.fromkeys(range(4), 0.0), 4, first, [], "seed").games
    assert not seats_had(first) & seats_had(again)


def test_the_bye_goes_to_the_lowest_who_has_had_none():
    points = {0: 24.0, 1: 12.0, 2: 6.0, 3: 3.0, 4: 0.0}
    assert [swiss_round(points, 2, [], had, "seed").bye for had in ([], [4], [4, 3])] == [4, 3, 2]
