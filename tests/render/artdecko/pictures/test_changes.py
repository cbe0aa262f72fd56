from functools import cache

import pytest
from PIL import ImageColor

from render.art import theme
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
    scene = scene_of(tables.hall(tables.table(), "h1", hung="2:pop 1:surreal"), 1, happened)
    return shared(scene) | private(scene)


@pytest.mark.parametrize(
    ("event", "where"),
    [
        (events.Acquired(1, "pop", "g2"), "overview galleries preview 1"),
        (events.Acquired(1, "gold2", "bank"), "overview galleries 1"),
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


def test_of_several_cards_alike_the_last_are_picked():
    assert picked(("gold1", "pop", "pop", "pop"), ["pop", "pop", "surreal"]) == {2, 3}
