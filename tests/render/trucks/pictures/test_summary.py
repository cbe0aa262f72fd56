from collections import defaultdict
from random import Random

import pytest

from render.art import Box, Canvas
from render.trucks.pictures import overview, plots, summary
from render.trucks.pictures.summary import draw_summaries, draw_vacancies
from render.trucks.pictures.table import SIDE
from render.trucks.reading_table import room
from rules.trucks.tiles import STALLS
from tests.render.scenes import played
from tests.render.trucks.boards import how_many_fit, some_park, some_zoo, where_it_could_go
from tests.render.trucks.cases import case
from tests.render.trucks.pictures.scenes import scene_of
from tests.rules.trucks.positions import Table

RIVAL = 3


def rivals(name, count):
    """Tables that differ in one rival's board alone, and the kinds that their trucks carry."""
    rng = Random(name)
    for _ in range(count):
        table = Table(name, 5)
        species = list(table.position.piles[0].species)
        if name == "zooloretto":
            kinds, board = [*species[:4], *STALLS[:2]], {"zoo": some_zoo(rng, species)}
        else:
            kinds, board = [*species[:5], species[-1]], {"park": some_park(rng, species)}
        yield table.seat(RIVAL, **board).trucks(" ".join(kinds[:3]), " ".join(kinds[3:])), kinds


def in_picture(scene):
    """As low as it is ever drawn, and without the score, which could tell two apart by chance."""
    canvas = Canvas(750, 120, 300 / SIDE)
    draw_vacancies(canvas, Box(0, 0, 570, 37), scene, RIVAL)
    draw_summaries(canvas, Box(0, 40, 738, 80), scene, RIVAL)
    return canvas.image.tobytes()


def assert_tells_apart(summaries_and_truths):
    truths = defaultdict(list)
    for shown, truth in summaries_and_truths:
        truths[shown].append(truth)
    assert all(len(set(alike)) == 1 for alike in truths.values())
    assert sum(len(alike) > 1 for alike in truths.values()) > 5, "too few boards were compared"
    assert len({alike[0] for alike in truths.values()}) > 10


@pytest.mark.parametrize("name", ["zooloretto", "aquaretto"])
def test_rivals_who_differ_in_where_a_tile_could_go_never_look_the_same(name):
    def truth(player, kinds):
        return tuple((where_it_could_go(player, k), how_many_fit(player, k)) for k in kinds)

    assert_tells_apart(
        (in_picture(scene_of(table)), truth(table.position.player(RIVAL), kinds))
        for table, kinds in rivals(name, 300)
    )


@pytest.mark.parametrize("name", ["zooloretto", "aquaretto"])
def test_nor_do_they_read_the_same(name):
    assert_tells_apart(
        (
            tuple(room(scene_of(table), RIVAL)),
            tuple(where_it_could_go(table.position.player(RIVAL), kind) for kind in kinds),
        )
        for table, kinds in rivals(name, 300)
    )


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("name", ["zooloretto", "aquaretto", "combined"])
def test_no_animal_is_under_18_pixels_on_a_phone_or_wider_than_its_plot(name, players, monkeypatch):
    sides = []

    def measure(canvas, box, lodging):
        sides.append(min(box.w, box.h))
        plots.draw_plot(canvas, box, lodging)

    monkeypatch.setattr(summary, "draw_plot", measure)
    overview(played(name, players, 0.63)).draw()
    assert 18 * SIDE / 300 <= plots.SMALLEST_ANIMAL <= min(sides)


def test_the_post_tells_of_a_basin_that_cannot_grow():
    assert "For 🤖 Gizmo, orcas would cost points." in room(case("hemmed-in-basin"), 2)


def test_the_post_tells_what_lies_deep_in_a_depot():
    told = "For Eve, orcas and sea lions would be stored at no further cost."
    assert f"For Eve, dolphins would cost points. {told}" in overview(case("deep-depot")).alt
