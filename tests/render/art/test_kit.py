from itertools import combinations
from random import Random

import pytest
from PIL import Image, ImageChops, ImageColor

from render.art import (
    Box,
    Canvas,
    coin_chip,
    name_plate,
    recorded,
    sprite,
    sprites,
    stamped,
    table,
    theme,
)
from render.art.cache import ImageCache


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


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA", "RGBa"])
@pytest.mark.parametrize("side", [10, 600])
def test_a_kept_image_is_drawn_once_and_comes_back_the_same(mode, side):
    drawn = []

    @ImageCache(ready_bytes=0, packed_bytes=4_000_000).kept
    def noise(seed):
        data = Random(seed).randbytes(side * side * len(mode))
        drawn.append(Image.frombytes(mode, (side, side), data))
        return drawn[-1]

    assert [noise(seed) for seed in (1, 2) * 3] == drawn * 3
    assert drawn[0] != drawn[1]


def test_a_cache_that_is_full_forgets_what_is_used_least():
    drawn = []

    @ImageCache(ready_bytes=0, packed_bytes=1_400).kept  # room for three
    def square(level):
        drawn.append(level)
        return Image.new("L", (10, 10), level)

    for level in (1, 2, 3, 1, 3, 4, 1, 3, 2):
        assert square(level).getpixel((0, 0)) == level
    assert drawn == [1, 2, 3, 4, 2]


def test_the_sprites_in_most_use_are_kept_ready_as_far_as_there_is_room():
    square = ImageCache(ready_bytes=2_200, packed_bytes=10**6).sprite(Image.new)  # room for two
    for level, uses in ((1, 50), (2, 5), (3, 50), *((rare, 3) for rare in range(10, 40))):
        for _ in range(uses):
            assert square("RGB", (10, 10), level).pixels().getpixel((9, 9)) == (level, 0, 0)
    ready = [square("RGB", (10, 10), level).ready is not None for level in (1, 2, 3)]
    assert ready == [True, False, True]


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA", "RGBa"])
@pytest.mark.parametrize("opaque", [False, True])
def test_a_sprite_is_pasted_just_as_its_image_is(mode, opaque):
    image = Image.frombytes("RGBA", (30, 20), Random(1).randbytes(2400)).convert(mode)
    sheets = [Canvas(40, 40, opaque=opaque) for _ in range(2)]
    for sheet, source in zip(sheets, (image, sprite(image.copy)()), strict=True):
        sheet.paste(source, Box(20, -5, 30, 20))  # over the edge
    assert sheets[0].image == sheets[1].image
    assert sheets[0].image.getbbox() == (20, 0, 40, 15)


def test_a_recording_is_laid_out_once_and_looks_the_same_anywhere():
    laid_out = []

    def sign(canvas, box, text, *, colour):
        laid_out.append(text)
        canvas.rect(box, colour, 10)
        coin_chip(canvas, Box.around(box.x, box.y, 40), 3)
        canvas.text(text, box)

    def drawn(draw):
        canvas = table(400, 300)
        for x, y, text in ((40, 40, "Ann"), (300, 250, "Ann"), (200, 100, "Bo")):
            draw(canvas, Box(x, y, 160, 80), text, colour=theme.BAD)
        return canvas.image

    replayed = drawn(recorded(sign))
    assert laid_out == ["Ann", "Bo"]
    assert replayed == drawn(sign)


@pytest.mark.parametrize("size", [(0, 0), (0, 5), (900, 900)])
def test_an_empty_image_and_one_larger_than_the_cache_come_back_too(size):
    blank = ImageCache(ready_bytes=1_000, packed_bytes=1_000).kept(Image.new)
    assert [blank("RGB", size).size for _ in range(3)] == [size] * 3


@pytest.mark.parametrize("scale", [0.66, 1, 2])
def test_a_stamp_looks_like_what_it_stands_for(scale):
    def flag(canvas, box, colour):
        canvas.rect(box, colour, 10)
        canvas.pill(Box.around(box.x, box.y, 50), theme.INK)

    def drawn(draw):
        canvas = table(300, 300, scale)
        draw(canvas, Box(100, 100, 100, 50), theme.BAD)
        return canvas.image

    assert drawn(stamped(flag)) != table(300, 300, scale).image
    # Halves of a pixel may round either way.
    apart = ImageChops.difference(drawn(stamped(flag)), drawn(flag)).convert("L")
    assert sum(apart.histogram()[4:]) <= (0 if scale >= 1 else 200)


def test_snapped_sizes_are_few_and_only_a_little_smaller():
    assert all(side * 15 / 16 <= sprites.snapped(side) <= side for side in range(1, 1000))
    assert len({sprites.snapped(side) for side in range(32, 128)}) == 32


@pytest.mark.parametrize("line", [0, 5, 40])
@pytest.mark.parametrize("radius", [0, 30, 500])
def test_a_large_rectangle_looks_like_its_sprite(radius, line):
    quick, plain = Canvas(400, 300), Canvas(400, 300)
    box = Box(20, 20, 301, 200)
    for canvas in (quick, plain):
        canvas.image.paste("white", (0, 0, 400, 300))
    quick.rect(box, theme.BAD, radius, line)
    plain.paste(sprites.rounded((301, 200), radius, theme.BAD, line), box)
    assert quick.image.getpixel((170, 22)) != quick.image.getpixel((0, 0))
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


def test_a_name_lies_on_its_seats_colour_also_without_a_frame():
    canvas = Canvas(300, 60, opaque=True)
    name_plate(canvas, canvas.box, 1, "Ann", framed=False)
    assert canvas.image.getpixel((270, 30)) == ImageColor.getrgb(theme.seat_colour(1))


def test_a_sprite_that_is_held_but_given_up_takes_no_room_and_draws_itself_again():
    @ImageCache(ready_bytes=0, packed_bytes=20_000).sprite
    def noise(seed):
        return Image.frombytes("RGB", (30, 30), Random(seed).randbytes(2700))

    held = [noise(seed) for seed in range(50)]
    assert [one.image() for one in held] == [noise.__wrapped__(seed) for seed in range(50)]
    assert 10_000 < sum(len(one.packed or b"") for one in held) < 20_000


def test_old_favourites_give_way_to_new_ones():
    drawn = []

    @ImageCache(ready_bytes=0, packed_bytes=4_700).kept  # room for eleven
    def square(level):
        drawn.append(level)
        return Image.new("L", (10, 10), level)

    for level in (*list(range(11)) * 2, *list(range(20, 25)) * 3000):
        square(level)
    drawn.clear()
    assert [square(level).getpixel((0, 0)) for level in range(20, 25)] == [20, 21, 22, 23, 24]
    assert drawn == []


def test_a_recording_refuses_what_it_could_not_paste_again():
    with pytest.raises(TypeError, match="sprites"):
        recorded(lambda canvas, box: canvas.paste(Image.new("RGB", (2, 2)), box))(
            Canvas(9, 9), Box(0, 0, 9, 9)
        )


def test_what_is_drawn_in_an_aligned_box_lies_alike_wherever_the_box_is():
    canvas, offsets = Canvas(1, 1, 5 / 6), set()
    for x in range(200):
        box = Box(x * 1.37, 0, 90, 90).aligned(canvas.scale)
        assert canvas.area(box) == canvas.area(Box(x * 1.37, 0, 90, 90))
        offsets.add(canvas.area(box.inset(10))[0] - canvas.area(box)[0])
    assert len(offsets) == 1
