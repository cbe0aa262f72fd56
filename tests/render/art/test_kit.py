from itertools import combinations

import pytest
from PIL import Image, ImageChops

from render.art import Box, Canvas, kept, name_plate, sprites, theme
from render.art.cache import Shelf


@pytest.mark.parametrize("count", [1, 2, 7, 30])
@pytest.mark.parametrize("aspect", [0.7, 1, 2])
def test_packed_cells_lie_apart_and_inside(count, aspect):
    box = Box(10, 20, 400, 150)
    cells = box.pack(count, largest=90, gap=4, aspect=aspect)
    assert len(cells) == count
    assert not any(one.overlaps(other) for one, other in combinations(cells, 2))
    for cell in cells:
        assert cell.h <= 90
        assert cell.w == pytest.approx(cell.h * aspect)
        assert box.x - 0.01 <= cell.x < cell.right <= box.right + 0.01
        assert box.y - 0.01 <= cell.y < cell.bottom <= box.bottom + 0.01


def test_cuts_give_the_strip_and_then_the_rest():
    box = Box(0, 0, 100, 50)
    assert box.cut_top(10, 5) == ((0, 0, 100, 10), (0, 15, 100, 35))
    assert box.cut_bottom(10, 5) == ((0, 40, 100, 10), (0, 0, 100, 35))
    assert box.cut_left(10, 5) == ((0, 0, 10, 50), (15, 0, 85, 50))
    assert box.cut_right(10, 5) == ((90, 0, 10, 50), (0, 0, 85, 50))


def test_a_shelf_forgets_what_was_used_longest_ago():
    shelf, image = Shelf(pixels=250), Image.new("RGBA", (10, 10))
    shelf.add("first", image)
    shelf.add("second", image)
    shelf.find("first")
    shelf.add("third", image)
    assert [key for key in ("first", "second", "third") if shelf.find(key)] == ["first", "third"]


@pytest.mark.parametrize("side", [10, 600])
def test_a_kept_image_is_drawn_once(side):
    draw = kept(lambda colour: Image.new("RGBA", (side, side), colour))
    assert draw("red") is draw("red")
    assert draw("red") is not draw("blue")


@pytest.mark.parametrize("radius", [0, 30, 500])
def test_a_large_rectangle_looks_like_its_sprite(radius):
    quick, plain = Canvas(400, 300), Canvas(400, 300)
    box = Box(20, 20, 301, 200)
    for canvas in (quick, plain):
        canvas.image.paste("white", (0, 0, 400, 300))
    quick.rect(box, theme.BAD, radius)
    plain.paste(sprites.rounded((301, 200), radius, theme.BAD), box)
    assert quick.image.getpixel((170, 120)) != quick.image.getpixel((0, 0))
    assert ImageChops.difference(quick.image, plain.image).getbbox(alpha_only=False) is None


def test_a_scaled_canvas_draws_in_its_own_units():
    canvas = Canvas(100, 100, scale=3)
    canvas.rect(Box(10, 20, 30, 40), theme.INK)
    assert (canvas.image.size, canvas.image.getbbox()) == ((300, 300), (30, 60, 120, 180))


@pytest.mark.parametrize("ground", [*map(theme.seat_colour, range(1, 6)), theme.CHOICE, theme.BAD])
def test_text_reads_well_on_the_colours_that_carry_it(ground):
    assert theme.contrast(theme.ink_on(ground), ground) >= 4.4


def test_a_name_plate_shows_all_that_it_is_given():
    def plate(**changes):
        canvas = Canvas(600, 100)
        details = {"seat": 1, "name": "Ann", "coins": 2, "score": 5} | changes
        name_plate(canvas, canvas.box.inset(10), **details)
        return canvas.image.convert("L").tobytes()

    changes = [{}, {"seat": 2}, {"name": "Bo"}, {"coins": 0}, {"score": -5}, {"to_move": True}]
    assert len({plate(**change) for change in changes}) == len(changes)
