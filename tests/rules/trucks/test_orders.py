import pytest
from msgspec.structs import replace

from rules import GAMES, Setup
from rules.orders import AVOIDED, NEITHER, WANTED, Call, StandingOrder
from rules.trucks.orders import worths
from rules.trucks.position import Drawn, Truck, View

GAME = GAMES["zooloretto"]
START = GAME.start(Setup(players=3, seed=0)).position
TILES = dict(zip("+0-", START.piles[0].species, strict=False))
ORDER = StandingOrder(marks={TILES["+"]: WANTED, TILES["0"]: NEITHER, TILES["-"]: AVOIDED})


def with_loads(loads, start=START):
    trucks = (
        Truck(old.size, tuple(TILES.get(sign, sign) for sign in load), "zoo" if load else None)
        for old, load in zip(start.trucks, loads, strict=True)
    )
    return replace(start, trucks=tuple(trucks))


def housing(position, seat, tile):
    players = list(position.players)
    players[seat - 1] = replace(players[seat - 1], zoo=players[seat - 1].zoo.with_tile(tile, "e1"))
    return replace(position, players=tuple(players))


def taken(position, number, seat):
    trucks = list(position.trucks)
    trucks[number - 1] = Truck(3, (), "zoo", seat)
    return replace(position, trucks=tuple(trucks))


def chosen(position, order=ORDER):
    return str(GAME.routine.choose(View(position, ()), order))


def call_in(position, order=ORDER, given_at=0):
    view = View(position, ())
    known = replace(GAME.routine.glance(view, 1), turn=given_at)
    try:
        GAME.routine.check(view, order, known)
    except Call as call:
        return call.code, call.values
    return None


@pytest.mark.parametrize(
    ("loads", "drawn", "move"),
    [
        ("++,,", "", "draw zoo"),
        ("++-,,", "", "draw zoo"),
        ("++,++0,", "", "take 2"),
        ("++0,+++,", "", "take 2"),
        ("---,00-,0--", "", "take 2"),
        ("+++,+,++", "+", "load 3"),
        ("+0,+,-", "+", "load 2"),
        ("+,-,-0", "0", "load 3"),
        ("+,,", "-", "load 2"),
    ],
)
def test_the_usual_order_does_what_it_says(loads, drawn, move):
    position = with_loads(loads.split(","))
    assert chosen(replace(position, drawn=Drawn(TILES[drawn], "zoo") if drawn else None)) == move


def test_a_wanted_tile_goes_where_it_tempts_least_those_who_are_still_in_the_round():
    position = replace(with_loads(["+0", "-", ""]), drawn=Drawn(TILES["+"], "zoo"))
    assert chosen(position) == "load 1"
    keen = housing(position, 2, TILES["0"])
    assert chosen(keen) == "load 3"
    assert chosen(taken(keen, 3, seat=3)) == "load 2"
    assert chosen(taken(keen, 3, seat=2)) == "load 1"


def test_a_wanted_animal_counts_twice_if_its_mate_waits():
    male, female = TILES["+"] + "-m", TILES["+"] + "-f"
    position = housing(with_loads([[female, "+"], [male], ""]), 1, male)
    assert worths(position, 1, ORDER) == {1: 3, 2: 1, 3: 0}
    assert chosen(position) == "take 1"
    assert worths(position, 1, StandingOrder(marks={TILES["+"]: AVOIDED}))[1] == -2


def test_a_small_truck_is_not_good_enough_just_for_being_full():
    duel = GAME.start(Setup(players=2, seed=0)).position
    duel = replace(duel, piles=START.piles)
    loads = ["+" * min(truck.size, 2) for truck in duel.trucks]
    assert chosen(with_loads(loads, duel)) == "draw zoo"


@pytest.mark.parametrize(("players", "move"), [(2, "draw zoo"), (3, "draw aqua")])
def test_the_aqua_pile_comes_first_except_between_two(players, move):
    position = GAMES["combined"].start(Setup(players=players, seed=0)).position
    assert chosen(position, StandingOrder()) == move


@pytest.mark.parametrize(
    ("loads", "poor"),
    [
        ("+,+-0,", 2),
        ("---,,", 1),
        ("--,,", None),
        ("+00,,", None),
        ("---,++0,", None),
        ("---,000,+00", None),
    ],
)
def test_it_calls_for_a_full_poor_truck_where_it_would_draw(loads, poor):
    position, order = with_loads(loads.split(",")), replace(ORDER, calls_for_poor_load=True)
    assert call_in(position, order) == (poor and ("order-poor-truck", {"truck": poor}))
    assert call_in(position, order, given_at=position.turn) is None
    assert call_in(position, replace(order, calls_for_poor_load=False)) is None


def test_among_four_in_aquaretto_it_calls_only_once_somebody_has_taken_a_truck():
    position = GAMES["aquaretto"].start(Setup(players=4, seed=0)).position
    full = Truck(3, ("orca",) * 3, "aqua")
    position = replace(position, trucks=(full, *position.trucks[1:]))
    assert call_in(position) is None
    assert call_in(taken(position, 2, seat=2)) == ("order-poor-truck", {"truck": 1})


def test_the_last_of_two_in_a_round_is_not_called_for_a_truck_that_nobody_can_leave_them():
    duel = replace(GAME.start(Setup(players=2, seed=0)).position, piles=START.piles)
    position = with_loads(["-" * (truck.size == 1) for truck in duel.trucks], duel)
    assert call_in(position)[0] == "order-poor-truck"
    roomy = next(n for n, truck in enumerate(duel.trucks, 1) if truck.size == 3)
    assert call_in(taken(position, roomy, seat=2)) is None


@pytest.mark.parametrize(
    ("game", "players", "coins", "poor"),
    [
        ("zooloretto", 2, 2, True),
        ("zooloretto", 4, 2, False),
        ("aquaretto", 4, 2, True),
        ("combined", 2, 2, True),
        ("combined", 4, 4, True),
    ],
)
def test_the_usual_calls_suit_the_table(game, players, coins, poor):
    view = View(GAMES[game].start(Setup(players=players, seed=0)).position, ())
    assert GAME.routine.coins_to_spend(view) == coins
    assert GAME.routine.calls_for_poor_load(view, StandingOrder()) == poor


def test_a_stall_is_wanted_until_its_kind_is_on_show():
    first, *others = START.players
    first = replace(first, zoo=first.zoo.with_tile("stall-a", "e1"))
    marks = GAME.routine.marks(View(replace(START, players=(first, *others)), ()), 1, ORDER)
    assert (marks["stall-a"], marks["stall-b"]) == (NEITHER, WANTED)
