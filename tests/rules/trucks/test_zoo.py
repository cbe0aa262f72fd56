import pytest

from rules import IllegalMove
from rules.trucks import events
from tests.rules.trucks.positions import Table, tiles, zoo


def table(coins=2, players=3, **boards):
    return Table("zooloretto", players).own(coins=coins, zoo=zoo(**boards))


@pytest.mark.parametrize(
    ("boards", "points"),
    [
        (
            {
                "e1": "elephant*4",
                "e2": "chimpanzee*2 stall-a stall-b",
                "e3": "panda*4",
                "e4": "zebra*5 stall-a",
                "barn": "zebra camel*2",
            },
            16,
        ),
        ({"e1": "flamingo*5 stall-a"}, 10),
        ({"e2": "kangaroo*2 stall-a*2"}, 4),
        ({"barn": "zebra camel*2 flamingo stall-a"}, -8),
        ({"barn": "elephant elephant-m elephant-f elephant-young"}, -2),
    ],
)
def test_worked_scores(boards, points):
    assert table(**boards).score == points


@pytest.mark.parametrize(
    ("name", "spaces", "full", "one_short", "coins"),
    [
        ("e1", 5, 8, 5, 2),
        ("e2", 4, 5, 4, 1),
        ("e3", 6, 10, 6, 0),
        ("e4", 5, 9, 5, 1),
        ("e5", 5, 9, 5, 1),
    ],
)
def test_an_enclosure_scores_and_pays_as_printed(name, spaces, full, one_short, coins):
    game = table(coins=0, players=2, **{name: f"zebra*{spaces - 2}"}).trucks("zebra*2")
    assert game.score == 0
    assert game.play("take 1", f"put zebra {name}").score == one_short
    assert game.play(f"put zebra {name}").score == full
    assert game.me.coins == coins


def test_a_young_that_fills_the_enclosure_pays_once():
    game = table(coins=5, e1="zebra*2 zebra-m", barn="zebra-f").play("move zebra-f barn e1")
    assert game.me.zoo == zoo(e1="zebra*4 zebra-young")
    assert game.me.coins == 6


def test_a_young_without_room_goes_to_the_barn():
    game = table(coins=1, e2="zebra*2 zebra-m", barn="zebra-f").play("move zebra-f barn e2")
    assert game.me.zoo == zoo(e2="zebra*4", barn="zebra-young")
    assert game.me.coins == 1


def test_a_swap_pays_nothing_even_through_a_young():
    game = table(coins=1, e2="camel", barn="elephant elephant-m elephant-f")
    game.play("swap e2 barn elephant")
    assert game.me.zoo == zoo(e2="elephant*3 elephant-young", barn="camel")
    assert game.me.coins == 0


def test_two_pairs_swapped_in_have_two_young():
    game = table(e1="camel", barn="zebra-m*2 zebra-f*2").play("swap e1 barn zebra")
    assert game.me.zoo == zoo(e1="zebra*4 zebra-young", barn="camel zebra-young")


def test_a_swap_with_an_empty_enclosure_is_refused():
    with pytest.raises(IllegalMove, match="swap-with-empty"):
        table(barn="zebra*2").play("swap e1 barn zebra")


def test_stalls_stay_in_a_swap():
    game = table(e1="camel*4 stall-a", e2="zebra").play("swap e1 e2")
    assert game.me.zoo == zoo(e1="zebra stall-a", e2="camel*4")
    assert game.me.coins == 1


def test_an_enclosure_filled_anew_pays_again():
    game = table(coins=2, e1="camel*5", e3="zebra*4", barn="zebra").trucks("coin", "coin")
    game.play("swap e1 e3", "take 1", "take 2", "move zebra barn e1")
    assert game.me.coins == 2


def test_parents_do_not_breed_again_after_their_young_is_discarded_and_the_game_is_stored():
    game = table(coins=9, e1="camel", e2="zebra*2 zebra-m", barn="zebra-f").trucks("coin", "coin")
    game.play("move zebra-f barn e2", "take 1", "take 2", "discard zebra-young")
    game.state = game.game.load_state(game.game.dump_state(game.state))
    game.play("swap e1 e2")
    assert game.me.zoo == zoo(e1="zebra*4", e2="camel")


def test_nothing_breeds_on_a_truck_in_the_barn_or_across_a_fence():
    game = table().trucks("zebra-m zebra-f", "zebra-m zebra-f")
    game.play("take 1", "put zebra-m barn", "put zebra-f barn", "take 2")
    game.play("put zebra-m e1", "put zebra-f e2")
    assert game.me.zoo.barn == tiles("zebra-f zebra-m")
    assert game.position.player(2).zoo == zoo(e1="zebra-m", e2="zebra-f")


def test_buying_pays_the_seller_one_of_two_coins():
    game = table(e1="panda-m").seat(3, zoo=zoo(barn="panda-f camel")).play("buy 3 panda-f e1")
    assert game.me.zoo == zoo(e1="panda*2 panda-young")
    assert game.position.player(3).zoo == zoo(barn="camel")
    assert [player.coins for player in game.position.players] == [0, 2, 3]
    assert game.happened(events.Earned) == [events.Earned(3, 1, "sale")]


def test_a_stall_moves_to_another_enclosure_and_never_to_the_barn():
    assert table(e2="stall-a zebra").legal("move") == {"move stall-a e2 e1", "move stall-a e2 e3"}


@pytest.mark.parametrize(("players", "left"), [(2, {"expand"}), (3, set())])
def test_only_two_players_may_expand_twice(players, left):
    assert table(coins=3, players=players, e4="").legal("expand") == left
    assert table(coins=3, players=players).play("expand").me.zoo == zoo(e4="")
