from io import BytesIO

from PIL import Image, ImageChops, ImageStat

from render.art import table
from render.picture import ALT_LIMIT, Picture, alt_text
from render.words import words_in


def saved(image):
    return Image.open(BytesIO(Picture("", lambda: image).png()))


def test_flat_colours_are_saved_with_a_palette_and_stay_apart():
    wood = table(600, 400).image.convert("RGB")
    assert saved(wood).mode == "P"
    difference = ImageChops.difference(saved(wood).convert("RGB"), wood)
    assert max(high for _, high in difference.getextrema()) <= 4


def test_a_picture_of_countless_colours_gets_a_palette_too_and_stays_close():
    ramp = Image.linear_gradient("L")
    rainbow = Image.merge("RGB", (ramp, ramp.rotate(90), Image.radial_gradient("L")))
    assert saved(rainbow).mode == "P"
    difference = ImageChops.difference(saved(rainbow).convert("RGB"), rainbow)
    assert max(ImageStat.Stat(difference).rms) < 12


def test_alt_text_is_cut_between_sentences_and_says_so():
    assert alt_text(words_in(), ["One.", "Two."]) == "One. Two."
    text = alt_text(words_in(), ["A 🦓 is here."] * 200)
    assert text.endswith("here. …")
    assert ALT_LIMIT - 20 < len(text.encode("utf-16-le")) // 2 <= ALT_LIMIT
