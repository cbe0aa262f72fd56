from random import Random

import pytest

from render.trucks.deliveries import delivery
from render.trucks.outlook import outlook
from rules.trucks.score import score
from tests.render.trucks.boards import some_park, some_zoo
from tests.render.trucks.cases import case
from tests.render.trucks.pictures.scenes import crammed, scene_of
from tests.render.trucks.pictures.test_pictures import check, differ
from tests.rules.trucks.positions import Table, park, zoo


def told(scene):
    return {passage.title: list(passage.sentences) for passage in outlook(scene).passages}


def test_a_basin_that_cannot_grow_sends_its_animals_to_the_depot():
    assert told(case("hemmed-in-basin"))["Truck 2: a bolt-marked orca and an orca"] == [
        "Ann, 🤖 Gizmo and Eve: a bolt-marked orca and an orca to the depot, −2 points.",
        "Cy: all fits, a coworker.",
        "Dee: a bolt-marked orca and an orca to the depot, at no further cost.",
    ]


def test_it_goes_round_from_the_mover_and_leaves_out_whoever_has_a_truck():
    assert told(case("deep-depot"))["Truck 1: an orca and a sea lion"] == [
        "Dee: an orca and a sea lion to the depot, −4 points.",
        "Eve: an orca and a sea lion to the depot, at no further cost.",
        "Ann: an orca to the depot, −2 points, the rest fits.",
        "🤖 Gizmo: all fits, +2 coins.",
    ]


def test_after_a_draw_each_truck_with_room_is_shown_loaded():
    table = Table("zooloretto").trucks("coin*3", "camel").pile("zoo", top="zebra-f")
    table.own(zoo=zoo(e1="zebra*2 zebra-m")).play("draw")
    found = told(scene_of(table))
    assert list(found) == [
        "Truck 1: 3 coins",
        "Truck 2, once loaded: a camel and a female zebra",
        "Truck 3, once loaded: a female zebra",
    ]
    assert found["Truck 3, once loaded: a female zebra"] == [
        "Ann: all fits, a baby, fills an enclosure, +2 coins.",
        "🤖 Gizmo and Cy: all fits.",
    ]


def test_empty_trucks_are_said_to_be_so():
    assert outlook(scene_of(Table("aquaretto"))).title == "No truck has anything on it yet."


@pytest.mark.parametrize(("covers", "cost"), [(True, 1), (False, 2)])
def test_a_manager_lowers_the_cost_as_the_table_has_it(covers, cost):
    full = zoo(e1="stall-a", e2="stall-a*2", e3="stall-b")
    table = Table("combined").own(zoo=full, park=park(coworkers="manager"))
    assert delivery(table.me, ("stall-c",), covers).cost == cost


def least_loss(game, state):
    """By trying every way to finish the turn."""
    if not state.position.mid_turn:
        parts = dict(score(state.position.player(1), manager_covers_stalls=True).parts)
        return -parts.get("barn", 0) - parts.get("depot", 0)
    moves = (move for move in game.legal_moves(state) if str(move) != "hire manager")
    return min(least_loss(game, game.apply(state, move)[0]) for move in moves)


@pytest.mark.parametrize("name", ["zooloretto", "aquaretto"])
def test_no_way_to_unload_a_truck_costs_less(name):
    rng, costs = Random(name), set()
    for _ in range(40):
        table = Table(name, 5)
        species = list(table.position.piles[0].species)
        board = {"zoo": some_zoo} if name == "zooloretto" else {"park": some_park}
        table.own(**{part: make(rng, species) for part, make in board.items()})
        load = [rng.choice(species[:4]) + rng.choice(("", "-m", "-f")) for _ in range(3)]
        cost, before = (
            delivery(table.me, tuple(load), True).cost,
            least_loss(table.game, table.state),
        )
        table.trucks(" ".join(load)).play("take 1")
        assert cost == least_loss(table.game, table.state) - before, (table.me, load)
        costs.add(cost)
    assert len(costs) > 1


@pytest.mark.parametrize(
    "loads", [("zebra",), ("orca-m orca-f hippo", *["zebra-m zebra-f coin"] * 4)]
)
def test_its_picture_suits_discord_with_one_truck_or_five(loads):
    table = Table("combined", 5)
    table.state = crammed("combined", 5).guess
    check(outlook(scene_of(table.trucks(*loads))).picture)


@pytest.mark.parametrize("held", ["zebra*5", "zebra-m", "zebra*4"])
def test_its_picture_shows_a_loss_a_baby_and_a_full_enclosure(held):
    def picture(e1):
        table = Table("zooloretto", 5).seat(4, zoo=zoo(e1=e1, e2="camel", e3="panda"))
        return outlook(scene_of(table.trucks(*["zebra-f"] * 5))).picture

    assert differ(picture("zebra"), picture(held))
