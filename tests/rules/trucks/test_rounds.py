import pytest

from rules.trucks import events
from tests.rules.trucks.positions import Table, zoo


def test_a_drawn_tile_must_be_loaded_on_a_truck_with_room():
    game = Table("zooloretto").trucks("coin*3").pile("zoo", "zebra").play("draw")
    assert game.legal() == {"load 2", "load 3"}
    assert game.play("load 3").position.trucks[2].tiles == ("zebra",)
    assert game.position.mover == 2


def test_with_no_room_there_is_no_draw_and_an_empty_truck_cannot_be_taken():
    assert Table("zooloretto").trucks("coin*3", "coin*3", "coin*3").legal("draw") == set()
    assert Table("zooloretto").trucks("", "coin").legal("take") == {"take 2"}


def test_coins_are_paid_at_once_and_tiles_not_yet_placed_score_nothing():
    game = Table("zooloretto").trucks("coin stall-a coin").play("take 1")
    assert (game.me.coins, game.position.unloaded, game.score) == (4, ("stall-a",), 0)


def test_the_last_in_the_round_plays_on_alone_and_begins_the_next():
    game = Table("zooloretto").trucks("coin", "coin").pile("zoo", "coin*2").play("take 1", "take 2")
    for _ in range(2):
        assert game.play("draw", "load 3").position.mover == 3
    game.play("take 3")
    assert (game.position.round, game.position.mover, game.position.turn) == (2, 3, 6)
    assert not any(truck.taken_by for truck in game.position.trucks)


def test_with_two_players_the_third_trucks_tiles_leave_the_game():
    game = Table("zooloretto", 2).trucks("coin", "zebra camel", "coin").play("take 1", "take 3")
    assert game.happened(events.RoundEnded) == [events.RoundEnded(1, ("zebra", "camel"))]
    assert not any(truck.tiles for truck in game.position.trucks)


@pytest.mark.parametrize(("left", "over"), [(16, False), (15, True)])
def test_drawing_from_the_reserve_ends_the_game_and_merely_reaching_it_does_not(left, over):
    game = Table("zooloretto", 2).trucks("coin").pile("zoo", "coin", left).play("draw", "load 2")
    assert game.position.last_round == bool(game.happened(events.ReserveOpened)) == over
    game.play("take 1", "take 2")
    assert (game.position.mover is None) == bool(game.happened(events.GameEnded)) == over


@pytest.mark.parametrize(("coins", "winners"), [(3, (1,)), (2, (1, 2))])
def test_coins_break_a_tie_and_then_the_win_is_shared(coins, winners):
    game = Table("zooloretto", 2).own(coins=coins)
    assert game.game.winners(game.state) == winners


def test_points_come_before_coins_and_level_seats_share_a_place():
    game = Table("zooloretto", 4).own(coins=9, zoo=zoo(barn="zebra")).seat(4, coins=3)
    assert game.game.places(game.state) == (4, 2, 2, 1)


def test_the_last_empty_truck_is_kept_for_the_sort_that_has_none():
    game = Table("combined").own(coins=0).trucks("zebra*3", "camel*3")
    assert game.legal() == {"draw aqua"}
    assert game.trucks("zebra*2").play("draw zoo").legal() == {"load 1"}


def test_a_coin_gives_a_truck_its_sort():
    game = Table("combined").pile("aqua", "coin").play("draw aqua", "load 2", "draw zoo")
    assert game.legal() == {"load 1", "load 3"}
    assert game.play("load 1").legal("take") == {"take 1", "take 2"}


def test_a_truck_that_was_taken_still_counts_for_its_sort():
    game = Table("combined").trucks("coin", "orca").play("take 1")
    assert game.legal("take") == {"take 2"}


def test_one_pile_leaves_the_game_and_the_other_plays_on():
    game = Table("combined", 2).own(coins=9).trucks("coin").pile("aqua", "coin", 15)
    game.play("draw aqua", "load 2", "take 1", "take 2")
    assert game.happened(events.PileClosed) == [events.PileClosed("aqua")]
    assert game.legal("draw") == {"draw zoo"}
    assert game.legal("build")
    assert game.play("draw", "load 1").legal("take") == {"take 1"}
