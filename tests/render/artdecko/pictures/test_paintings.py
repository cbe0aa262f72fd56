from functools import partial
from itertools import combinations
from operator import sub

import pytest
from PIL import Image, ImageChops

from render.artdecko.pictures.artworks import Artworks
from render.artdecko.pictures.paintings import painting
from render.artdecko.pictures.paintings.press import original
from rules.artdecko.cards import PAINTINGS_OF_A_STYLE, STYLES
from tests.render.artdecko.pictures.scenes import history
from tests.rules.artdecko import tables

WORKS = [(style, work) for style in STYLES for work in range(PAINTINGS_OF_A_STYLE)]


def distance(one, other):
    return sum(map(abs, map(sub, one, other))) / len(one)


def thumbnails(*size):
    return {work: painting(*work).resize(size, Image.Resampling.BOX).tobytes() for work in WORKS}


def test_all_75_paintings_differ_even_as_thumbnails():
    small = thumbnails(20, 25)
    assert len(small) == 75
    assert [pair for pair in combinations(WORKS, 2) if distance(*map(small.get, pair)) < 8] == []


def test_a_painting_shrunk_to_one_pixel_still_tells_its_style():
    dots = thumbnails(1, 1)

    def remoteness(work, style):
        return sum(distance(dots[work], dots[other]) for other in WORKS if other[0] == style)

    guesses = {work: min(STYLES, key=partial(remoteness, work)) for work in WORKS}
    assert {work: guess for work, guess in guesses.items() if guess != work[0]} == {}


@pytest.mark.parametrize("style", STYLES)
def test_each_print_shows_what_its_code_paints(style):
    for work in range(PAINTINGS_OF_A_STYLE):
        # In patches, since a print has fewer colours and Pillow's edges may shift by a pixel.
        error = ImageChops.difference(painting(style, work), original(style, work)).reduce(12)
        assert max(most for _, most in error.getextrema()) < 16, f"run the press for work {work}"


def test_no_artwork_is_on_show_twice():
    for state, _ in history(4):
        artworks = Artworks(state.position)
        groups = [*artworks.halls.values(), *artworks.galleries.values()]
        groups += [artworks.owned(seat, own.owned) for seat, own in enumerate(state.cards, 1)]
        shown = [one for group in groups for one in group if one.card in STYLES]
        assert len(set(shown)) == len(shown)


def test_a_sale_leaves_the_gallerys_other_artworks_alone():
    before = tables.table()
    after = tables.play(before, "acquire g1 surreal", "pay gold1")
    kept = Artworks(before.position).galleries["g1"][:2]
    assert Artworks(after.position).galleries["g1"] == kept
