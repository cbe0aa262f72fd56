"""The `normal` player makes the obvious move."""

import pytest

from opponents import choose
from rules import Chance, Setup
from tests.rules.trucks.positions import Table, park, zoo

FULL = {"e1": "camel*5", "e2": "panda*4", "e3": "flamingo*6"}


def choice(table):
    """The move, which must not hang on a toss."""
    [move] = {str(choose(table.game, table.view, "normal", Chance(n))) for n in range(4)}
    return move


def last_round(table):
    return table.pile(table.game.sorts[0], left=10)


def alone(table, load):
    """Seat 1 is the last in the round, with this on the truck that is left."""
    return (
        table.trucks("coin", "coin", load)
        .pile("zoo", "coin")
        .play("draw", "load 1", "take 1", "take 2")
    )


def test_it_takes_the_truck_that_fills_an_enclosure():
    table = Table("zooloretto", 5).own(coins=0, zoo=zoo(e3="zebra*4")).pile("zoo", left=40)
    assert choice(table.trucks("camel panda", "zebra*2", "coin")) == "take 2"


def test_it_draws_rather_than_take_what_must_go_to_the_barn():
    table = Table("zooloretto").own(coins=0, zoo=zoo(**FULL))
    assert choice(table.trucks("zebra leopard")) == "draw zoo"


def test_it_draws_rather_than_leave_the_round_with_one_coin():
    assert choice(Table("aquaretto").own(coins=0).trucks("coin")) == "draw aqua"


def test_alone_it_stops_when_most_tiles_would_do_harm():
    table = alone(last_round(Table("zooloretto").own(coins=0, zoo=zoo(**FULL))), "coin")
    assert choice(table) == "take 3"


def test_alone_it_draws_on_when_no_tile_can_do_harm():
    assert choice(alone(Table("zooloretto").own(coins=0), "coin")) == "draw zoo"


def test_it_spoils_the_truck_that_a_rival_wants():
    table = Table("zooloretto", 2).own(zoo=zoo(e1="camel", e2="panda", e3="flamingo"))
    table.seat(2, zoo=zoo(e1="camel*5", e2="panda*4", e3="zebra*4")).trucks("zebra*2", "", "camel")
    assert choice(table.pile("zoo", "leopard").play("draw")) == "load 1"


def test_it_keeps_a_rivals_two_wishes_on_different_trucks():
    table = Table("zooloretto", 2).own(zoo=zoo(**FULL)).seat(2, zoo=zoo(e3="zebra*4"))
    assert choice(table.trucks("zebra", "coin").pile("zoo", "zebra").play("draw")) != "load 1"


@pytest.mark.parametrize(
    ("boards", "coins", "move"),
    [
        ({"e1": "zebra*4", "barn": "zebra"}, 1, "move zebra barn e1"),
        ({**FULL, "barn": "zebra"}, 2, "discard zebra"),
        (
            {"e1": "camel", "e2": "panda*4", "e3": "flamingo*6", "barn": "zebra*5"},
            1,
            "swap e1 barn zebra",
        ),
    ],
)
def test_in_the_last_round_it_turns_coins_into_points(boards, coins, move):
    assert choice(last_round(Table("zooloretto").own(coins=coins, zoo=zoo(**boards)))) == move


def test_it_buys_the_animal_that_fills_an_enclosure():
    table = Table("zooloretto").own(zoo=zoo(e1="camel*5", e2="panda*4", e3="zebra*5"))
    assert choice(last_round(table.seat(2, zoo=zoo(barn="zebra*2")))) == "buy 2 zebra e3"


def test_it_expands_for_a_herd_in_the_barn():
    assert choice(Table("zooloretto").own(coins=6, zoo=zoo(**FULL, barn="zebra*2"))) == "expand"


def test_it_builds_for_a_species_that_has_no_basin():
    crowded = park("orca j9", "dolphin m11", "sealion k13", depot="hippo")
    move = choice(Table("aquaretto").own(coins=4, park=crowded))
    assert (move.split()[0], len(move.split())) == ("build", 5)


@pytest.mark.parametrize("name", ["zooloretto", "aquaretto", "combined"])
def test_it_spends_nothing_on_empty_boards(name):
    assert choose_verb(Table(name, 2)) == choose_verb(Table(name, 5)) == "draw"


def choose_verb(table):
    return str(choose(table.game, table.view, "normal", Chance(1))).split()[0]


def test_it_does_not_dither_with_coins_that_can_gain_nothing():
    table = Table("combined").own(
        coins=3,
        zoo=zoo(e1="camel*5 stall-a", e2="panda*4", e3="flamingo*6", e4="zebra*5"),
        park=park("hippo-fish j9 k9 l9 j10 k10", coworkers="keeper"),
    )
    assert choose_verb(table.pile("zoo", left=10).pile("aqua", left=10)) == "draw"


@pytest.mark.parametrize("name", ["zooloretto", "aquaretto", "combined"])
def test_it_beats_a_random_player_by_a_wide_margin(name):
    game, chance = Table(name).game, Chance(name)
    state = game.start(Setup(players=2, seed=name))
    while seat := game.to_move(state):
        level = "normal" if seat == 2 else "random"
        state, _ = game.play(state, choose(game, game.view(state, seat), level, chance))
    random, normal = game.scores(state)
    assert normal.total > random.total + 15
