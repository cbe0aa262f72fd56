from fractions import Fraction

import pytest
from msgspec.structs import replace

from render import words_in
from render.scene import Scene
from render.trucks.advice import merits
from render.trucks.odds import Fit, fit, odds
from render.trucks.room import lodging
from rules.trucks.tiles import KIND, SORT
from tests.render.scenes import played
from tests.rules.trucks.positions import Table, park, zoo

CRAMPED = zoo(e1="zebra-m zebra stall-a", e2="panda*4", e3="camel", barn="leopard")


def scene_of(table, viewer=1):
    view = table.game.view(table.state, viewer)
    return Scene(table.game, view, words_in(), ("Ann", "Bob", "Cy"), viewer, unconfirmed=True)


def said(table, *texts):
    scene, moves = scene_of(table), []
    for text in texts:
        moves.append(table.game.read_move(table.state, text))
        table.play(text)
    return merits(scene, moves)


@pytest.mark.parametrize(
    ("tile", "expected"),
    [
        ("coin", Fit.HELPS),
        ("stall-b", Fit.HELPS),
        ("zebra", Fit.HELPS),
        ("panda", Fit.HURTS),
        ("leopard-f", Fit.HARMLESS),
        ("flamingo", Fit.HURTS),
        ("orca", Fit.HELPS),
        ("dolphin", Fit.STARTS),
    ],
)
def test_what_a_tile_would_do(tile, expected):
    assert fit(Table("combined").own(zoo=CRAMPED, park=park("orca j9")).me, tile) is expected


@pytest.mark.parametrize("share", [0.1, 0.3, 0.5, 0.7, 0.9])
def test_the_words_and_the_pictures_agree_on_what_fits(share):
    for player in played("combined", 4, share).view.position.players:
        for tile in SORT:
            assert fit(player, tile) is lodging(player, KIND[tile]).fit


def test_the_odds_count_the_unseen_tiles():
    unseen = "zebra-f zebra-m coin camel leopard panda*2 flamingo"
    table = Table("zooloretto").own(zoo=CRAMPED).pile("zoo", unseen, left=8)
    [found] = odds(scene_of(table))
    assert {label.split()[0]: share for label, share in found.likelihoods} == {
        "helps": Fraction(4, 8),
        "costs": Fraction(1, 8),
        "hurts": Fraction(3, 8),
        "brings": Fraction(1, 8),
    }
    assert "8 unseen: 🐼\xa02 pandas, 🦓\xa02 zebras (1♂ 1♀)" in found.notes[0]
    [others] = odds(scene_of(table, viewer=2))
    assert [share for _, share in others.likelihoods] == [Fraction(1, 8), Fraction(7, 8), 0]


def test_the_odds_name_only_the_sexes_that_are_left():
    table = Table("zooloretto").pile("zoo", "zebra-f zebra*2 panda-m panda", left=5)
    assert (
        odds(scene_of(table))[0].notes[0] == "5 unseen: 🦓\xa03 zebras (1♀), 🐼\xa02 pandas (1♂)."
    )


@pytest.mark.parametrize(("left", "told"), [(17, "2 more can"), (15, "The next tile opens")])
def test_the_odds_count_down_to_the_reserve(left, told):
    assert told in odds(scene_of(Table("aquaretto").pile("aqua", left=left)))[0].notes[1]


def test_a_pile_that_has_left_the_game_has_no_odds():
    table = Table("combined")
    first, second = table.position.piles
    table._with(piles=(replace(first, in_play=False), second))
    assert [part.title for part in odds(scene_of(table))] == ["The next aqua tile, for you"]


def test_taking_tells_gain_loss_and_denial():
    table = Table("zooloretto").own(zoo=CRAMPED).seat(3, zoo=zoo(e1="flamingo"))
    table.trucks("zebra-f flamingo")
    assert said(table, "take 1", "put zebra-f e1", "put flamingo barn") == [
        "It brings a baby zebra and 1 point.",
        "A female zebra and a baby zebra go on show.",
        "A flamingo goes to the barn.",
        "Cy could use a flamingo, and would go without.",
        "The truck is not full, but waiting could see it spoiled or taken.",
    ]


@pytest.mark.parametrize(
    ("drawn", "truck", "told"),
    [
        ("flamingo", 1, "Bob wants a zebra, but would have to take a flamingo too"),
        ("camel", 2, "Bob wants this tile and what is on truck 1, and now cannot have both."),
        ("camel", 1, "The risk: Bob could use a zebra and a camel too."),
        ("flamingo", 2, "On a truck of its own"),
    ],
)
def test_loading_tells_what_it_does_to_a_rival(drawn, truck, told):
    table = Table("zooloretto").seat(2, zoo=CRAMPED).trucks("zebra").pile("zoo", drawn)
    [line] = said(table.play("draw"), f"load {truck}")
    assert line.startswith(told)
