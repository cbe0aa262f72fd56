import pytest
from msgspec.structs import replace

from rules import GAMES, Setup
from rules.orders import AVOIDED, NEITHER, WANTED, StandingOrder
from rules.trucks.position import Drawn, Truck, View

GAME = GAMES["zooloretto"]
START = GAME.start(Setup(players=3, seed=0)).position
TILES = dict(zip("+0-", START.piles[0].species, strict=False))
ORDER = StandingOrder(marks={TILES["+"]: WANTED, TILES["0"]: NEITHER, TILES["-"]: AVOIDED})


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
    trucks = tuple(
        Truck(3, tuple(map(TILES.get, load)), "zoo" if load else None) for load in loads.split(",")
    )
    position = replace(START, trucks=trucks, drawn=Drawn(TILES[drawn], "zoo") if drawn else None)
    assert str(GAME.routine.choose(View(position, ((),)), ORDER)) == move


def test_a_stall_is_wanted_until_its_kind_is_on_show():
    first, *others = START.players
    first = replace(first, zoo=first.zoo.with_tile("stall-a", "e1"))
    marks = GAME.routine.marks(View(replace(START, players=(first, *others)), ()), 1, ORDER)
    assert (marks["stall-a"], marks["stall-b"]) == (NEITHER, WANTED)
