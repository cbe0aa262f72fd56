"""The placement that is proposed for a taken truck."""

import pytest

from opponents import propose
from rules import Chance
from rules.trucks.tiles import KIND
from tests.rules import playouts
from tests.rules.trucks.positions import Table, park, zoo


def unload(table, load):
    """Take a truck and accept the proposal."""
    table.trucks(load).play("take 1")
    moves = [str(move) for move in propose(table.game, table.view)]
    table.play(*moves)
    return moves


@pytest.mark.parametrize("name", ["zooloretto", "aquaretto", "combined"])
def test_a_proposal_finishes_the_turn_unless_the_decision_is_the_persons(name):
    table = playouts.Table(name, 3)
    game = table.game
    for step in playouts.playout(table):
        state, position = step.state, step.state.position
        moves = propose(game, game.view(state, position.mover))
        for move in moves:
            state, _ = game.play(state, move)
        waiting = bool(position.unloaded or position.young or position.coworkers_due)
        assert bool(moves) == waiting
        assert game.turn(state) == position.turn + waiting


def test_animals_join_their_own_and_a_stall_goes_where_it_scores():
    table = Table("zooloretto", 5).own(zoo=zoo(e1="camel*5", e3="zebra")).pile("zoo", left=10)
    unload(table, "zebra stall-a zebra")
    assert table.me.zoo == zoo(e1="camel*5", e3="zebra*3 stall-a")


def test_a_pair_is_put_together():
    table = Table("zooloretto", 5)
    unload(table, "zebra-m camel zebra-f")
    assert sorted(len(enclosure.animals) for enclosure in table.me.zoo.enclosures) == [0, 1, 3]
    assert table.me.zoo.barn == ()


def test_the_last_enclosure_goes_to_the_species_that_comes_twice():
    table = Table("zooloretto", 5).own(zoo=zoo(e1="camel*2", e3="panda*2"))
    unload(table, "flamingo zebra*2")
    assert table.me.zoo == zoo(e1="camel*2", e2="zebra*2", e3="panda*2", barn="flamingo")


def test_a_young_and_a_coworker_are_seen_to():
    table = Table("aquaretto", 5).own(coins=0, park=park("hippo-fish j9 k9 l9", "hippo-m j10"))
    moves = unload(table, "hippo-f")
    assert moves[1].startswith("put hippo-young")
    assert moves[2:] == ["hire keeper"]
    assert table.me.park.depot == ()


def test_the_rich_hire_a_cashier():
    table = Table("aquaretto").own(coins=9, park=park("orca j9 k9 l9 j10"))
    assert unload(table, "orca")[-1] == "hire cashier"


def test_a_basins_last_way_out_is_left_open():
    table = Table("aquaretto").own(park=park("orca j9 k9", "dolphin l10 l11 k11"))
    unload(table, "dolphin*2 sealion")
    assert table.me.park.depot == ()
    assert table.me.park.places_for("orca")


@pytest.mark.parametrize("seed", range(8))
def test_three_basins_of_three_fit_in_any_order_and_can_still_grow(seed):
    species = ["dolphin", "orca", "sealion"]
    grown = park()
    for tile in Chance(seed).shuffled(species * 3):
        table = Table("aquaretto").own(park=grown)
        unload(table, tile)
        grown = table.me.park
    assert sorted(KIND[tile] for tile in grown.animals.values()) == sorted(species * 3)
    assert all(grown.places_for(tile) for tile in species)
