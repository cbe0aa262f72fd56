from dataclasses import replace

import pytest

from render.trucks.pictures import overview, preview
from render.trucks.reading import reading
from tests.render.trucks.pictures.scenes import scene_of
from tests.rules.trucks.positions import Table, park, zoo


def test_the_post_tells_the_trucks_and_then_the_standings():
    table = Table("combined").trucks("zebra-m coin", "panda").pile("aqua", top="orca")
    alt = overview(replace(scene_of(table.play("draw aqua")), viewer=None)).alt
    assert alt.startswith(
        "Zooloretto + Aquaretto, round 1, Ann to move. The tile waiting to be loaded is an orca. "
        "Truck 1 carries a male zebra and a coin, with room for 1 more from the zoo pile. "
    )
    assert "Cy has 0 points and 2 coins. Ann has 0 points and 2 coins. Enclosure 1" in alt


def test_a_close_up_tells_both_boards_and_where_each_basin_lies():
    table = Table("combined").own(
        zoo=zoo(e1="zebra stall-a"), park=park("orca j9 k9 l9", coworkers="k10", depot="hippo")
    )
    alt = preview(scene_of(table)).alt
    assert "Enclosure 1 holds a zebra, with room for 4 more. Beside it is an ice cream" in alt
    assert alt.endswith(
        "A basin holds 3 orcas. It covers j9 to l9. "
        "The only coworker is a trainer on k10 who scores 3. The depot holds a hippo."
    )


@pytest.mark.parametrize(
    ("moves", "new"),
    [
        ("take 1, put orca k9, put hippo depot", "an orca on k9"),
        ("move turtle depot l12", "a turtle on l12"),
        ("move worker keeper k10", "a trainer on k10"),
        ("build m9 n9 n10", "an expansion on m9, n9 and n10"),
    ],
)
def test_the_spaces_that_a_turn_changed_are_named(moves, new):
    table = Table("aquaretto").own(park=park("orca j9", coworkers="keeper", depot="turtle"))
    scene = scene_of(table.trucks("orca hippo").play(*moves.split(", ")))
    assert f"New in your park: {new}." in preview(scene).alt
    assert f"New in your park: {new}." in reading(replace(scene, unconfirmed=True))[0].sentences
    assert f"New in Ann’s park: {new}." in preview(replace(scene, over_shoulder=True)).alt
    assert f"New in Ann’s park: {new}." in overview(replace(scene, viewer=None)).alt


def test_the_zoos_fifth_enclosure_is_no_space_of_the_park():
    table = Table("combined", 2).own(zoo=zoo(e4="", e5="", barn="camel"))
    assert "New in" not in preview(scene_of(table.play("move camel barn e5"))).alt
    assert "New in" not in overview(scene_of(table)).alt
