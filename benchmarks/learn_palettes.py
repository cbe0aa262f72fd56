"""Chooses the 256 colours in which each game's pictures are saved, from games that computers play.

    python benchmarks/learn_palettes.py

Run it when a game's colours change. Needs the `bench` extra.
"""

import random
from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np
from pictures import Shot, close_ups, played
from PIL import Image, ImageColor

from render.art import theme
from render.palette import palette_file
from rules import GAMES, AnyGame

COLOURS = 256
ROUNDS = 12
TEMPER = 0.75
"""A colour weighs its pixels to this power, so that small details count beside large grounds."""
ALWAYS = (theme.CHOICE, theme.GOOD, theme.BAD, theme.NEW)
"""Some of these show only in the middle of a turn."""


def shots_of(game: AnyGame, rng: random.Random) -> Iterator[Shot]:
    for players in [*game.players] * 2:
        *turns, _ = played(game, players, rng)
        for turn in (*rng.sample(turns, 5), turns[-1]):
            yield from turn
        yield from close_ups(rng.choice(turns)[0].scene)


def census(images: Iterable[Image.Image]) -> tuple[np.ndarray, np.ndarray]:
    """The colours in use and their weights, as finely as Pillow tells colours apart."""
    counts: Counter[tuple[int, ...]] = Counter(dict.fromkeys(map(ImageColor.getrgb, ALWAYS), 10**6))
    for image in images:
        for count, colour in image.getcolors(image.width * image.height):
            counts[colour] += count
    colours, pixels = np.array(list(counts)), np.array(list(counts.values()))
    _, cells = np.unique(colours // 4 @ (64 * 64, 64, 1), return_inverse=True)
    return means(colours, pixels, cells), np.bincount(cells, pixels) ** TEMPER


def means(colours: np.ndarray, weights: np.ndarray, groups: np.ndarray) -> np.ndarray:
    sums = [np.bincount(groups, weights * channel) for channel in colours.T]
    return np.stack(sums, axis=1) / np.bincount(groups, weights)[:, None]


def palette_of(colours: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """By k-means, begun by taking again and again the colour that is served worst."""
    chosen, errors = [], np.full(len(colours), 1e6)
    for _ in range(COLOURS):
        chosen.append(colours[(weights * errors).argmax()])
        errors = np.minimum(errors, ((colours - chosen[-1]) ** 2).sum(axis=1))
    palette = np.array(chosen)
    for _ in range(ROUNDS):
        nearest = ((palette**2).sum(axis=1) - 2 * colours @ palette.T).argmin(axis=1)
        palette = means(colours, weights, nearest)
    return palette.round().astype(np.uint8)


def main() -> None:
    for name, game in GAMES.items():
        shots = list(shots_of(game, random.Random("palettes")))
        swatch = Image.frombytes("P", (16, 16), bytes(range(COLOURS)))
        swatch.putpalette(palette_of(*census(of(scene).draw() for of, scene in shots)).tobytes())
        swatch.save(palette_file(name))
        print(f"{palette_file(name)}, from {len(shots)} pictures")


if __name__ == "__main__":
    main()
