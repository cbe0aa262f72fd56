from itertools import product

import pytest

from clubs.leagues.plain import LEFT, Entrant, League, LeagueGame, LeagueTerms
from clubs.leagues.standings import points_for, ranked, with_standings
from tables.plain import Pace


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((2, 1), [0, 12]),
        ((1, 2, 3), [12, 6, 0]),
        ((1, 2, 2, 4), [12, 6, 6, 0]),
        ((1, 1, 3, 4, 5), [10.5, 10.5, 6, 3, 0]),
        ((LEFT, 2, LEFT, 1), [0, 8, 0, 12]),
    ],
)
def test_points_go_by_place(places, points):
    assert points_for(places) == points


@pytest.mark.parametrize("size", range(2, 6))
def test_every_table_pays_the_same_mean_however_it_ends(size):
    assert {sum(points_for(p)) / size for p in product(range(1, size + 1), repeat=size)} == {6}


def test_places_are_counted_among_those_who_stayed():
    assert ranked((4, LEFT, 2, 2)) == (3, LEFT, 1, 1)


def order(count, *results, withdrawn=(), final=None):
    terms = LeagueTerms(name="Cup", game_name="zooloretto", table_size=2, pace=Pace.DAILY, rounds=2)
    games = [LeagueGame(0, 1, seats, places=places) for seats, places in results]
    games += [LeagueGame(0, 2, final[0], is_final=True, places=final[1])] if final else []
    entrants = [Entrant(one + 1, "", one in withdrawn) for one in range(count)]
    where = {"guild_id": 1, "channel_id": 1, "organiser_id": 1, "language": "en", "seed": ""}
    league = League(**where, terms=terms, entrants=entrants, games=games)
    return [(one.rank, one.entrant) for one in with_standings(league).standings]


def test_equal_points_go_by_the_opponents_and_then_by_wins():
    chain = ((0, 1), (1, 2)), ((1, 2), (1, 2))
    assert order(3, *chain) == [(1, 0), (2, 1), (3, 2)]
    assert order(4, ((0, 1), (1, 1)), ((2, 3), (1, 1))) == [(1, 0), (1, 1), (1, 2), (1, 3)]
    swings = ((0, 1, 2), (2, 1, 3)), ((0, 1, 2), (2, 3, 1))
    assert order(3, *swings) == [(1, 1), (1, 2), (3, 0)]


def test_those_still_level_go_by_their_games_together():
    games = [((0, 1), (2, 1)), ((2, 3), (1, 2)), ((0, 2), (1, 2)), ((1, 3), (2, 1))]
    games += [((0, 3), (1, 2)), ((1, 2), (1, 2))]
    assert order(4, *games) == [(1, 1), (2, 0), (3, 2), (4, 3)]


def test_a_final_orders_its_players_and_whoever_withdrew_is_last():
    games = (((0, 1, 2, 3), (1, 2, 3, 4)),)
    assert order(4, *games, final=((0, 1), (2, 1))) == [(1, 1), (2, 0), (3, 2), (4, 3)]
    assert order(4, *games, final=((0, 1), (1, 1))) == [(1, 0), (2, 1), (3, 2), (4, 3)]
    assert order(4, *games, withdrawn=[0]) == [(1, 1), (2, 2), (3, 3), (4, 0)]
