from functools import cache

import pytest
from PIL import ImageColor

from render.art import theme
from render.artdecko.pictures import overview
from render.artdecko.pictures.changes import picked
from rules.artdecko import events
from tests.render.artdecko.pictures.scenes import difference, private, scene_of, shared
from tests.rules.artdecko import tables


@cache
def marked(picture):
    """How many pixels have the colour that means "new"."""
    return picture.draw().tobytes().count(bytes(ImageColor.getrgb(theme.NEW)))


@cache
def pictures_after(*happened):
    state = tables.gallery(tables.table(deck="gold5"), "g2", "pop surreal")
    scene = scene_of(tables.hall(state, "h1", hung="2:pop 1:surreal"), 1, happened)
    return shared(scene) | private(scene)


@pytest.mark.parametrize(
    ("event", "where"),
    [
        (events.Acquired(1, "pop", "g2"), "overview galleries preview 1"),
        (events.Acquired(1, "gold5", "bank"), "overview galleries 1"),
        (events.Exhibited(1, "surreal", "h1", "surreal", 7), "overview museum 1"),
        (events.RatingMoved("pop", 4, 0), "overview market preview"),
        (events.GalleryRefilled("g3", ("surreal",)), "overview galleries"),
        (events.PriceRose("g4", 3, 4), "overview galleries"),
        (events.BankRefilled("gold3-critic"), "overview galleries"),
        (events.Used(2, "gold2-tip", None), "overview"),
        (events.Drew(1, 1, ("pop",)), "hand preview"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_change_is_marked_where_it_shows(event, where):
    new, old = pictures_after(event), pictures_after()
    for name in where.split():
        assert marked(new[name]) > marked(old[name]) + 50, name


def test_only_the_painting_just_hung_is_marked():
    new, old = pictures_after(events.Exhibited(1, "surreal", "h1", "surreal", 7)), pictures_after()
    left, top, right, bottom = difference(new["museum"], old["museum"])
    assert right - left < 200
    assert bottom - top < 230
    assert difference(new["2"], old["2"]) is None


def test_a_sale_is_marked_by_its_buyer_alone_and_only_until_the_gap_is_filled():
    def galleries(*happened):
        return pictures_after(*happened)["galleries"]

    pop, refill = events.Acquired(2, "pop", "g2"), events.GalleryRefilled("g2", ("surreal",))
    assert difference(galleries(pop), galleries(events.Acquired(2, "nouveau", "g2"))) is None
    assert difference(galleries(pop), galleries(events.Acquired(3, "pop", "g2")))
    assert difference(galleries(pop, refill), galleries(refill)) is None


def test_a_step_that_has_just_been_reached_is_marked():
    def risen(before, after):
        state = tables.rated(tables.table(), pop=after)
        return marked(overview(scene_of(state, None, [events.RatingMoved("pop", before, after)])))

    assert risen(12, 15) > risen(15, 18) + 100


def test_of_several_cards_alike_the_last_are_picked():
    assert picked(("gold1", "pop", "pop", "pop"), ["pop", "pop", "surreal"]) == {2, 3}
