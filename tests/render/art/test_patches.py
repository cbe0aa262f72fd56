from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops, ImageOps

from render.art import Box, Canvas, coin_chip, laid_table, pastes, recorded, sprite, table, theme
from render.art.cache import ImageCache
from render.palette import IN_USE, palette_of
from render.picture import Picture
from rules import GAMES

GAME = "zooloretto"


def saved(draw):
    return Image.open(BytesIO(Picture("", draw, palette=GAME).png())).convert("RGB")


def assert_looks_as_in_full_colour(draw):
    expected = palette_of(GAME).indexed(draw()).convert("RGB")
    for _ in range(2):  # the second time from patches
        # A soft edge on a ground that was matched already may take a neighbouring colour.
        apart = ImageChops.difference(saved(draw), expected).convert("L")
        assert sum(apart.histogram()[1:]) < expected.width * expected.height / 20
        assert apart.getextrema()[1] < 48


@pytest.fixture
def blends(monkeypatch):
    """What has been blended in full colour."""
    seen, play = [], pastes.play
    monkeypatch.setattr(pastes, "play", lambda *args: seen.append(args[0]) or play(*args))
    return seen


@sprite
def grass():
    return Image.new("RGB", (7, 7), "#74b84a")


@recorded
def sign(canvas, box, text):
    canvas.rect(box, theme.PAPER, 10)
    canvas.text(text, box)


def test_all_that_a_canvas_draws_looks_the_same_indexed():
    def draw():
        canvas = table(300, 200, indexed=True)
        canvas.rect(Box(10, 10, 280, 90), theme.CHOICE, 20)
        canvas.rect(Box(0, 80, 300, 30), theme.SHADOW)
        sign(canvas, Box(20, 70, 90, 40), "Ann")
        canvas.paste(Image.new("RGBA", (30, 30), "#ffffff80"), Box(130, 20, 30, 30))
        canvas.paste(Image.new("RGB", (40, 40), theme.BAD), Box(180, 20, 40, 40), radius=12)
        with canvas.inlay(Box(150, 120, 100, 60), grass(), 2, radius=16) as lawn:
            lawn.emoji("🐼", Box(35, 5, 25, 25))
        for x, y in ((0, 0), (300, 200), (400, 100)):  # over the edges, and beyond
            coin_chip(canvas, Box.around(x, y, 50), 3)
        return canvas.image

    assert_looks_as_in_full_colour(draw)


def test_pillow_can_work_on_a_table_that_is_not_asked_to_be_indexed():
    def draw():
        image = table(60, 40).image
        image.paste(ImageOps.invert(image.crop((0, 0, 30, 40))))
        return image

    assert_looks_as_in_full_colour(draw)


def test_a_piece_is_blended_once_for_each_ground(blends):
    piece = sprite(lambda: Image.new("RGBa", (10, 10), (90, 0, 0, 128)))

    def draw():
        canvas = table(60, 10, indexed=True)
        grounds = (theme.PAPER, theme.INK) * 3
        for box, ground in zip(canvas.box.columns(6), grounds, strict=True):
            canvas.rect(box, ground)
            canvas.paste(piece(), box)
        return canvas.image

    image = saved(draw)
    assert len(blends) == 2
    light, dark, *others = (image.getpixel((x, 5)) for x in range(5, 60, 10))
    assert light != dark
    assert others == [light, dark] * 2


@pytest.mark.parametrize("game", GAMES)
def test_a_patch_leaves_no_seam_on_any_ground(game):
    palette = palette_of(game)
    noise = Image.frombytes("RGB", (500, 500), Random(1).randbytes(750_000))
    canvas = Canvas.over(palette.indexed(noise), palette=palette)
    before = canvas.image.tobytes()
    canvas.paste(sprite(Image.new)("RGBa", noise.size), canvas.box)
    assert canvas.image.tobytes() == before


def test_a_laid_table_is_laid_once_and_keeps_no_trace_of_a_picture():
    laid = []

    @laid_table
    def blank(canvas, colour):
        laid.append(canvas.image.mode)
        canvas.rect(canvas.box.inset(10), colour, 8)

    def draw(text):
        canvas = blank(120, 80, 1, theme.PAPER)
        canvas.text(text, canvas.box.inset(14))
        return canvas.image

    saved(lambda: draw("Ann"))
    assert_looks_as_in_full_colour(lambda: draw("Bo"))
    assert laid == ["P", "RGB"]


def test_a_picture_that_fails_leaves_the_next_in_full_colour():
    with pytest.raises(ZeroDivisionError):
        saved(lambda: 1 / 0)
    assert IN_USE.get() is None


def test_a_sprite_that_is_given_up_but_held_is_found_without_being_drawn():
    drawn = []

    @ImageCache(ready_bytes=0, packed_bytes=0).sprite
    def dot():
        drawn.append("dot")
        return Image.new("RGB", (1, 1))

    held = dot()
    assert dot() is held
    assert drawn == ["dot"]
