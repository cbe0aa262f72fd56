from collections import Counter

import pytest

from rules import GAMES, BadSetup, Setup

ZOOLORETTO, AQUARETTO, COMBINED = GAMES["zooloretto"], GAMES["aquaretto"], GAMES["combined"]


def dealt(game, players=3, seed=1):
    return game.start(Setup(players=players, seed=seed))


@pytest.mark.parametrize(
    ("players", "species", "trucks", "tiles"),
    [
        (2, 5, [3, 2, 1], [79, 65]),
        (3, 6, [3] * 3, [90, 76]),
        (4, 7, [3] * 4, [101, 87]),
        (5, 8, [3] * 5, [112, 98]),
    ],
)
def test_the_player_count_sets_species_trucks_and_tiles(players, species, trucks, tiles):
    state = dealt(COMBINED, players)
    assert [len(pile.species) for pile in state.position.piles] == [species, species]
    assert [truck.size for truck in state.position.trucks] == trucks
    assert [len(pile) for pile in state.piles] == tiles


def test_the_boxes_hold_what_the_rules_say():
    zoo, aqua = map(Counter, dealt(COMBINED, 5).piles)
    assert [zoo[t] for t in ("zebra", "zebra-m", "zebra-f", "stall-d", "coin")] == [7, 2, 2, 3, 12]
    assert [aqua[t] for t in ("orca", "orca-bolt", "orca-m", "orca-f", "coin")] == [5, 2, 2, 2, 10]
    assert [aqua[t] for t in ("hippo", "hippo-fish", "hippo-m", "hippo-f")] == [1, 6, 2, 2]


@pytest.mark.parametrize(("game", "coins"), [(ZOOLORETTO, 2), (AQUARETTO, 1), (COMBINED, 2)])
def test_starting_coins(game, coins):
    assert game.counters(dealt(game)) == {"coins": [coins] * 3}


def test_performers_are_always_in_play_and_the_others_by_chance():
    in_play = [set(dealt(AQUARETTO, 2, seed).position.piles[0].species) for seed in range(30)]
    assert set.intersection(*in_play) == {"dolphin", "orca", "sealion"}
    assert len(set.union(*in_play)) == 8


def test_a_seed_deals_what_it_always_has():
    """Stored records depend on it."""
    zoo, aqua = dealt(COMBINED, seed="turnpost").piles
    assert zoo[:4] == ("zebra", "coin", "chimpanzee", "camel")
    assert aqua[:4] == ("orca-f", "orca-bolt", "orca-m", "polarbear-fish")


def test_whole_piles_deal_in_their_order_whatever_the_seed_or_letter_case():
    state = dealt(COMBINED)
    piles = {"zoo": [f" {tile.upper()}" for tile in state.piles[0]], "aqua": state.piles[1]}
    assert COMBINED.start(Setup(players=3, piles=piles, seed="unused")) == state


PILE = list(dealt(ZOOLORETTO).piles[0])


@pytest.mark.parametrize(
    ("piles", "players", "code"),
    [
        ({"aqua": PILE}, 3, "pile-missing"),
        ({"zoo": []}, 3, "pile-species"),
        ({"zoo": PILE}, 4, "pile-species"),
        ({"zoo": [*PILE, "unicorn"]}, 3, "pile-unknown-tile"),
        ({"zoo": PILE[1:]}, 3, "pile-copies"),
        ({"zoo": [*PILE, "coin"]}, 3, "pile-copies"),
        ({"zoo": [*PILE, "orca"]}, 3, "pile-copies"),
    ],
)
def test_a_pile_that_is_no_legal_set_is_refused(piles, players, code):
    with pytest.raises(BadSetup, match=code):
        ZOOLORETTO.start(Setup(players=players, piles=piles))
