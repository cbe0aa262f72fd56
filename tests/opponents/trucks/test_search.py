"""The `hard` player, and the model of a round that it searches."""

import pytest

from opponents import appraise, choose
from opponents.trucks.expert import STAGES, TRAITS, WEIGHTS, Expert
from opponents.trucks.loads import Stakes, accepting, likely_draws
from rules import Chance
from rules.trucks.score import score
from tests.rules.playouts import Table as RandomTable
from tests.rules.playouts import playout
from tests.rules.trucks.positions import Table, park, zoo

FULL = {"e1": "camel*5", "e2": "panda*4", "e3": "flamingo*6"}
each_search = pytest.mark.parametrize("players", [2, 4])


def choice(table):
    """The move, which must not hang on the guesses."""
    [move] = {str(choose(table.game, table.view, "hard", Chance(n))) for n in range(3)}
    return move


def value(table, text):
    move = table.game.read_move(table.state, text)
    return dict(appraise(table.game, table.view, Chance(1), move))[move]


@each_search
def test_it_takes_the_truck_that_a_rival_wants_as_much(players):
    table = Table("zooloretto", players).pile("zoo", left=20).trucks("coin", "zebra*2")
    for seat in (1, 2):
        table.seat(seat, coins=0, zoo=zoo(e3="zebra*4"))
    assert choice(table) == "take 2"
    assert value(table, "take 1") < -5


@each_search
def test_it_spoils_the_truck_that_a_rival_wants(players):
    table = Table("zooloretto", players).pile("zoo", "leopard", left=12)
    table.seat(2, coins=0, zoo=zoo(e1="camel*5", e2="panda*4", e3="zebra*4"))
    assert choice(table.trucks("zebra*2", "", "camel").play("draw")) == "load 1"


@each_search
def test_it_spends_its_coin_before_it_leaves_the_last_round(players):
    table = Table("zooloretto", players).pile("zoo", left=10).trucks("panda")
    assert choice(table.own(coins=1, zoo=zoo(e1="zebra*4", barn="zebra"))) == "move zebra barn e1"


@pytest.mark.parametrize(("coming", "move"), [("zebra*9", "draw zoo"), ("leopard*9", "take 2")])
def test_alone_it_counts_what_is_left_in_the_pile(coming, move):
    table = Table("zooloretto", 2).own(coins=0, zoo=zoo(e1="camel*5", e2="panda*4", e3="zebra*5"))
    table.trucks("coin*2", "coin", "leopard").pile("zoo", f"coin {coming}", left=10)
    assert choice(table.play("draw", "load 1", "take 1")) == move


def test_in_the_last_round_a_poor_placement_loses_just_what_the_score_sheet_says():
    table = Table("zooloretto", 2).own(coins=0, zoo=zoo(e3="zebra*5")).pile("zoo", left=10)
    table.trucks("zebra").play("take 1")
    assert value(table, "put zebra barn") == pytest.approx(-(10 - 6) - 2)


def test_it_chooses_a_truck_when_the_pile_has_run_out():
    table = Table("zooloretto", 5).own(zoo=zoo(**FULL)).pile("zoo", "leopard", left=1)
    table.trucks("coin*3", "zebra*3", "zebra*3", "zebra*3", "zebra*2").play("draw", "load 5")
    assert choice(table.seat(2, coins=0, zoo=zoo(**FULL))) == "take 1"


def test_a_trucks_gain_counts_the_young_and_the_coworker():
    table = Table("aquaretto").own(coins=0, park=park("hippo-fish j9 k9", "hippo-m l9"))
    expert = Expert(table.pile("aqua", left=10).view)
    # Two animals, and a keeper for two fish or a trainer for nothing.
    assert expert.gains(table.me).of(("hippo-f",)) == pytest.approx(2 + 2)


def test_two_species_that_vie_for_one_enclosure_do_not_both_get_it():
    table = Table("zooloretto").own(coins=0, zoo=zoo(e1="camel", e2="panda"))
    gains = Expert(table.pile("zoo", left=10).view).gains(table.me)
    assert (gains.added((), "zebra"), gains.added(("leopard",), "zebra")) == (0, -2)


@pytest.mark.parametrize("players", [2, 3, 5])
def test_the_model_loads_and_takes_trucks_as_the_rules_do(players):
    table = RandomTable("combined", players)
    for step in playout(table):
        position = step.state.position
        numbers = [n for n, truck in enumerate(position.trucks, 1) if not truck.taken_by]
        draws = likely_draws(table.game.view(step.state, None))
        stakes = Stakes([], draws, fresh=len(numbers) == len(position.trucks))
        loads = tuple(stakes.load(position.trucks[number - 1]) for number in numbers)
        awaited = stakes.awaited(loads)
        assert list(awaited) == position.sorts_awaited
        for sort in position.sorts_in_play:
            assert [numbers[n] for n in accepting(loads, sort, awaited)] == position.trucks_for(
                sort
            )


def test_at_the_end_the_expert_judges_by_the_score():
    table = RandomTable("combined", 3)
    view = table.game.view(playout(table)[-1].after, None)
    for player in view.position.players:
        assert 0 <= Expert(view).worth(player) - score(player, True).total < 1


def test_there_is_a_weight_for_each_trait_and_stage_and_for_nothing_else():
    for name, weights in WEIGHTS.items():
        due = {part: TRAITS[part] for part in TRAITS if part != "joint" or name == "combined"}
        assert {part: tuple(names) for part, names in weights.items()} == due
        assert {len(row) for part in weights.values() for row in part.values()} == {len(STAGES)}


@pytest.mark.parametrize(
    ("game", "players", "weights"),
    [
        ("combined", 2, "duel"),
        ("combined", 3, "combined"),
        ("combined", 5, "combined"),
        ("zooloretto", 4, "crowd"),
        ("aquaretto", 4, "crowd"),
    ],
)
def test_each_game_is_judged_with_its_own_weights(monkeypatch, game, players, weights):
    table = Table(game, players).own(coins=2)
    before = Expert(table.view).worth(table.me)
    purse = WEIGHTS[weights]["purse"]
    monkeypatch.setitem(purse, "coins", [weight + 1 for weight in purse["coins"]])
    assert Expert(table.view).worth(table.me) == pytest.approx(before + 2)


@pytest.mark.parametrize(
    ("coins", "staff", "gain"),
    [(7, "keeper", 7 - 2 - 1), (1, "cashier", 3 - 1 - 1), (0, "cashier", 0), (7, "", 0)],
)
def test_a_coworker_could_change_to_the_job_that_both_boards_make_best(coins, staff, gain):
    table = Table("combined", 4).own(
        coins=coins,
        zoo=zoo(barn="zebra*2 stall-a"),
        park=park("hippo-fish j9 k9", coworkers=staff, depot="orca"),
    )
    assert Expert(table.view).traits(table.me)["joint"].best_transfer == gain
