import pytest

from rules.trucks import events, grid
from rules.trucks.score import trainer_points
from tests.rules.trucks.positions import Table, park, zoo

ALL_JOBS = "cashier cashier keeper keeper manager"
WINDING = (
    "j9",
    "k9",
    "l9",
    "k10",
    "j10",
    "i10",
    "l10",
    "m10",
    "m11",
    "l11",
    "k11",
    "j11",
    "i11",
    "j12",
)


def table(*herds, coins=0, **rest):
    return Table("aquaretto").own(coins=coins, park=park(*herds, **rest))


def basin_of(count):
    """That many spaces which hang together."""
    return " ".join(WINDING[:count])


def test_a_full_park_scores_thirty():
    game = table(
        "dolphin k9 l9 j10 i11 j11 k11 l10",
        "dolphin-bolt j9 i10",
        "dolphin k12",
        "penguin-fish m11 m12 n11 n12 o12",
        "hippo j14 k14 j15 k15",
        coworkers="k10 j12 keeper",
        depot="turtle orca turtle-m",
        expansions=("n11 n12 o12", "j14 k14 j15 k15"),
    )
    assert len(game.me.park.animals) == 19
    assert [trainer_points(game.me.park, space) for space in ("k10", "j12")] == [6, 4]
    assert game.score == 30


def test_the_third_fourth_and_fifth_animals_bring_a_coin_and_a_coworker():
    game = table("orca j9 k9").trucks("orca*3")
    game.play("take 1", "put orca l9", "put orca j10", "put orca k10", "hire keeper")
    assert (game.me.coins, game.me.park.coworkers) == (1, ("keeper",))
    assert game.position.mover == 2


@pytest.mark.parametrize("size", range(2, 15))
def test_what_each_animal_of_a_basin_brings(size):
    *held, space = basin_of(size).split()
    game = table(f"orca {' '.join(held)}").trucks("orca").play("take 1", f"put orca {space}")
    assert game.me.coins == (size in (3, 6, 9, 12))
    assert game.position.coworkers_due == (size in (5, 10))


def test_an_animal_counts_for_each_trainer_beside_it():
    assert table("dolphin k10", coworkers="j9 l11").score == table("dolphin k10").score + 2


def test_trainers_count_performers_without_a_bolt_in_eight_spaces():
    board = park("orca j9 k9 l9 l10", "dolphin j11 j12", "dolphin-bolt k11", coworkers="j10 k10")
    assert (trainer_points(board, "j10"), trainer_points(board, "k10")) == (3, 5)
    assert trainer_points(park("penguin j9"), "j10") == 0


def test_cashiers_count_coins_and_keepers_fish():
    game = table("hippo-fish j9 k9", "hippo l9", coins=4, coworkers=ALL_JOBS, depot="turtle-fish")
    parts = dict(game.game.scores(game.state)[0].parts)
    assert parts == {"animals": 3, "cashiers": 8, "keepers": 4, "trainers": 0, "depot": -1}


def test_only_open_jobs_are_offered():
    game = table(f"orca {basin_of(4)}", coworkers="cashier cashier keeper keeper").trucks("orca")
    game.play("take 1", "put orca j10")
    trainers = {f"hire {space}" for space in grid.FIRST_SPACES - set(basin_of(5).split())}
    assert game.legal() == {"hire manager", *trainers}


def test_the_young_comes_first_then_the_coworker_then_the_next_tile():
    game = table("orca j9 k9 l9", "orca-m j10").trucks("orca-f hippo")
    assert game.play("take 1", "put orca-f k10").legal() == game.legal("put orca-young")
    assert "put orca-young depot" not in game.legal()
    assert game.play("put orca-young l10").legal() == game.legal("hire")
    assert game.play("hire cashier").legal() == game.legal("put hippo")
    assert game.me.park.basins[0].animals == ("orca",) * 5 + ("orca-young",)
    assert game.me.coins == 1


def test_a_young_with_no_space_goes_to_the_depot():
    game = table("orca-m j9", coworkers="j10 k10 l9").trucks("orca-f")
    assert game.play("take 1", "put orca-f k9").legal() == {"put orca-young depot"}


def test_a_coworker_with_no_job_at_all_is_lost():
    trainers = " ".join(grid.FIRST_SPACES - set(basin_of(5).split()))
    game = table(f"orca {basin_of(4)}", coworkers=f"{ALL_JOBS} {trainers}").trucks("orca")
    game.play("take 1", "put orca j10")
    assert game.happened(events.CoworkerLost) == [events.CoworkerLost(1)]
    assert game.position.mover == 2


def test_an_animal_joins_its_basin_and_touches_no_other_species():
    game = table("orca j9", "hippo l9").trucks("orca").play("take 1")
    assert game.legal() == {"put orca j10", "put orca depot"}


def test_a_large_expansion_allows_a_fourth_basin_and_a_small_one_does_not():
    herds = ("orca j9", "hippo l9", "turtle k13")
    for expansion, allowed in (("n10 n11 o11", False), ("n10 o10 n11 o11", True)):
        game = table(*herds, expansions=[expansion]).trucks("dolphin").play("take 1")
        assert ("put dolphin n11" in game.legal()) == allowed


def test_only_the_top_of_a_depot_is_in_reach():
    game = table(coins=2, depot="orca hippo").seat(2, park=park(depot="turtle dolphin"))
    assert game.legal("discard") == {"discard hippo"}
    assert {text.split()[1] for text in game.legal("move")} == {"hippo"}
    assert {text.split()[2] for text in game.legal("buy")} == {"dolphin"}


def test_expansions_cost_by_size_and_spare_the_entrance():
    assert table(coins=2).play("build m9 n9 n10").me.coins == 1
    assert table(coins=2).play("build n10 o10 n11 o11").me.coins == 0
    covered = {space for text in table(coins=2).legal("build") for space in text.split()[1:]}
    assert {"i9", "m9", "m13"} <= covered
    assert covered.isdisjoint({"i12", "i13", "j13", *grid.FIRST_SPACES})


def test_a_trainer_who_moves_frees_the_space():
    game = table(coins=1, coworkers="k10").play("move worker k10 manager")
    assert game.me.park == park(coworkers="manager")


@pytest.mark.parametrize(("covers", "points"), [(True, -2), (False, -3)])
def test_a_manager_covers_the_barn_in_the_combined_game(covers, points):
    game = Table("combined", manager_covers_stalls=covers)
    assert game.own(zoo=zoo(barn="zebra stall-a"), park=park(coworkers="manager")).score == points
