from contextlib import closing
from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat

from render import presenter_for
from render.art import table
from render.picture import ALT_LIMIT, Picture, alt_text
from render.png import MOST_BYTES
from render.words import words_in
from rules import GAMES
from tests.render.scenes import played
from workers import Workers


def saved(image):
    return Image.open(BytesIO(Picture("", lambda: image).png()))


def test_flat_colours_are_saved_with_a_palette_and_stay_apart():
    wood = table(600, 400).image.convert("RGB")
    assert saved(wood).mode == "P"
    difference = ImageChops.difference(saved(wood).convert("RGB"), wood)
    assert max(high for _, high in difference.getextrema()) <= 4


def test_an_image_with_a_palette_of_its_own_keeps_its_colours_in_a_games():
    white = Image.new("RGB", (3, 2), "white").quantize()
    file = Picture("", lambda: white, palette="zooloretto").png()
    assert min(Image.open(BytesIO(file)).convert("RGB").getpixel((0, 0))) > 245


def test_a_picture_of_countless_colours_gets_a_palette_too_and_stays_close():
    ramp = Image.linear_gradient("L")
    rainbow = Image.merge("RGB", (ramp, ramp.rotate(90), Image.radial_gradient("L")))
    assert saved(rainbow).mode == "P"
    difference = ImageChops.difference(saved(rainbow).convert("RGB"), rainbow)
    assert max(ImageStat.Stat(difference).rms) < 12


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (301, 2)])
def test_a_file_is_a_sound_png_of_any_size(size):
    image = Image.new("RGB", size, "#2277d4")
    image.putpixel((0, 0), (255, 255, 255))
    saved(image).verify()
    assert saved(image).convert("RGB").tobytes() == image.tobytes()


def test_what_will_not_compress_is_made_smaller():
    noise = Image.frombytes("RGB", (800, 640), Random(1).randbytes(800 * 640 * 3))
    file = Picture("", lambda: noise).png()
    assert MOST_BYTES / 2 < len(file) <= MOST_BYTES
    width, height = Image.open(BytesIO(file)).size
    assert width / height == pytest.approx(800 / 640, abs=0.01)


@pytest.mark.parametrize("name", GAMES)
def test_a_games_palette_still_fits_its_pictures(name):
    """If not, run benchmarks/learn_palettes.py."""
    scene = played(name, GAMES[name].players[-1], 0.7)
    picture = presenter_for(scene.game).overview(scene)
    assert picture.palette == name
    image, file = picture.draw(), Image.open(BytesIO(picture.png())).convert("RGB")
    errors = ImageChops.difference(file, image)
    assert max(ImageStat.Stat(errors).rms) < 3.5
    # No ground is visibly off, however small a part of the picture it is.
    assert max(high for _, high in errors.reduce(24).getextrema()) <= 12


async def test_another_process_draws_the_very_same_pictures():
    with closing(Workers(1, "painter")) as painter:
        for name, game in GAMES.items():
            scene = replace(played(name, 3, 0.6), words=words_in("de"))
            presenter = presenter_for(game)
            for picture in (presenter.overview(scene), presenter.boards(scene)[-1].picture):
                assert await painter.run(picture.png, 60) == picture.png()


def test_alt_text_is_cut_between_sentences_and_says_so():
    assert alt_text(words_in(), ["One.", "Two."]) == "One. Two."
    text = alt_text(words_in(), ["A 🦓 is here."] * 200)
    assert text.endswith("here. …")
    assert ALT_LIMIT - 20 < len(text.encode("utf-16-le")) // 2 <= ALT_LIMIT
