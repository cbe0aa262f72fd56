"""Each game's rules in one picture."""

import re
from dataclasses import replace
from io import BytesIO
from itertools import cycle, islice

import pytest
from PIL import Image

from docs.make_rules import new_game
from render import Words, presenter_for, words_in
from render.words import LANGUAGES
from rules import GAMES, Chance
from rules.artdecko import ARTDECKO
from tests.rules.artdecko.tables import start


class Reworded(Words):
    """English, with the crib's messages changed."""

    def __init__(self, change):
        self.__dict__.update(vars(words_in()))
        self._change = change

    def __call__(self, key, /, **values):
        text = super().__call__(key, **values)
        return self._change(text) if "-crib-" in key else text


def wordy(text):
    """Two fifths longer, in longer words, like German."""
    return re.sub(r"[A-Za-z]+", lambda word: word[0] + word[0][: round(len(word[0]) * 0.52)], text)


def unspaced(text):
    """Like Chinese, which needs a character for about three letters."""
    return "".join(islice(cycle("抽一張板塊並放到卡車上"), len(text) // 3 + 1))


def crib(scene):
    return presenter_for(scene.game).crib(scene)


@pytest.mark.parametrize("name", GAMES)
def test_a_crib_suits_discord(name):
    png = crib(new_game(name)).png()
    width, height = Image.open(BytesIO(png)).size
    assert 1000 <= height <= width <= 1.5 * height
    assert len(png) < 300_000


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("language", [*LANGUAGES, wordy, unspaced])
def test_nothing_is_cut_short(lettered, name, language):
    words = words_in(language) if language in LANGUAGES else Reworded(language)
    scene = replace(new_game(name), words=words)
    lines = lettered(crib(scene))
    assert len(lines) > 50
    assert [line for line in (*lines, crib(scene).alt) if line.endswith("…")] == []


def test_a_truck_game_lists_its_own_prices():
    zoo, park = (crib(new_game(name)).alt for name in ("zooloretto", "aquaretto"))
    assert "Move 1, Swap 1, Buy 2, Discard 2, Expand zoo 3." in zoo
    assert "Move 1, Change job 1, Expand small 1, Expand large 2, Buy 2, Discard 2." in park


def test_the_numbers_are_the_editions(lettered):
    state = start(edition={"market.pays": [0, 33], "museum.h2.price": 19}, all_bonuses=True)
    usual = new_game("artdecko")
    changed = set(lettered(crib(replace(usual, view=ARTDECKO.view(state, None)))))
    assert {"33+", "19", "Those of all five halls"} <= changed - set(lettered(crib(usual)))


def test_the_course_of_a_game_does_not_show():
    scene, chance = new_game("combined"), Chance("crib")
    game, state = scene.game, scene.guess
    while game.to_move(state):
        state, _ = game.play(state, chance.pick(game.legal_moves(state)))
    assert crib(replace(scene, view=game.view(state, None))).draw() == crib(scene).draw()
