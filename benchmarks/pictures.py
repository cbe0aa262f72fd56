"""What pictures cost: time beside Pillow's default PNG save, size, loss and memory.

    python -m benchmarks.pictures [--tables N] [--turns N] [--soak N] [--seed S]

Computers play every game at every number of players, and each table is joined at a random turn.
A turn's pictures are its post, the post redrawn after a draw, and the panel's preview.

1. Pictures of every kind are drawn, under ever new names. That fills the caches as a long
   run would, and gives the memory and the largest file.
2. Other tables take turns, one picture each, so that none follows a picture of its own table, and
   again under new names. Each is described, drawn and encoded, and then drawn in full colour, to
   time its save with Pillow's defaults.
3. One more table of each kind is followed alone.

Times are processor time. Needs the `bench` extra. Exits 1 if an aim is missed.
"""

import argparse
import itertools
import math
import random
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from io import BytesIO
from statistics import fmean
from typing import Any, NamedTuple

import psutil
from PIL import Image, ImageChops, ImageStat

import opponents
from render import Picture, Scene, presenter_for, words_in
from render.painter import prepare_to_paint
from render.pictures.result import result_picture
from rules import GAMES, AnyGame, Chance, Setup

AIM, GOAL = 0.6, 0.33
"""In times Pillow's default save."""
MOST_KB = 300
LEAST_PSNR = 36
MOST_MB = 150
ALPHABETS = (
    *["abcdefghijklmnopqrstuvwxyzäöü"] * 5,
    "абвгдежзиклмнопрстуя",
    "ابتجدرسعفكلمنهوي",
    "".join(map(chr, range(0x4E00, 0x9FA0))),
    "".join(map(chr, range(0xAC00, 0xD7A0))),
    "aeiklmnorst🐼🦊🌈🔥🎲",
)

AnyScene = Scene[Any, Any]
Kind = tuple[str, int]
"""A game and a number of players."""


class Shot(NamedTuple):
    """A picture that is yet to be described and drawn."""

    of: Callable[[AnyScene], Picture]
    scene: AnyScene


class Cost(NamedTuple):
    alt_ms: float
    ms: float
    default_ms: float
    kb: float
    psnr: float


def some_names(count: int, rng: random.Random) -> tuple[str, ...]:
    letters = (rng.choices(rng.choice(ALPHABETS), k=rng.randint(3, 12)) for _ in range(count))
    return tuple("".join(name).title() for name in letters)


def renamed(shots: Iterable[Shot], rng: random.Random) -> list[Shot]:
    """Each under names never seen before, as with more tables than any cache holds."""
    return [
        Shot(of, replace(scene, names=some_names(len(scene.names), rng))) for of, scene in shots
    ]


def played(game: AnyGame, players: int, rng: random.Random) -> list[list[Shot]]:
    """A whole game's pictures, turn by turn. The last turn is the result alone."""
    presenter, names = presenter_for(game), some_names(players, rng)
    state = game.start(Setup(players=players, seed=rng.getrandbits(64)))
    chance, told, turns = Chance(rng.getrandbits(64)), [], []

    def scene(viewer: int | None, news: list[list[Any]]) -> AnyScene:
        events = tuple(game.seen(event, viewer) for turn in news for event in turn)
        return Scene(game, game.view(state, viewer), words_in(), names, viewer, events)

    while seat := game.to_move(state):
        turn, shots = game.turn(state), [Shot(presenter.overview, scene(None, told[-players:]))]
        told.append([])
        while game.turn(state) == turn:
            move = opponents.choose(game, game.view(state, seat), "easy", chance)
            is_draw = game.reveals(state, move) and not game.has_secrets
            state, events = game.apply(state, move)
            told[-1] += events
            if is_draw:
                shots.append(Shot(presenter.overview, scene(None, told[-players - 1 :])))
        if not presenter.at_once(move):
            shots.append(Shot(presenter.preview, scene(seat, told[-1:])))
        turns.append(shots)
    return [*turns, [Shot(result_picture, scene(None, told[-1:]))]]


def kinds() -> list[Kind]:
    return [(name, players) for name, game in GAMES.items() for players in game.players]


def joined(kind: Kind, turns: int, rng: random.Random) -> list[Shot]:
    """The pictures of so many turns on end, from anywhere in a new game."""
    *game, _ = played(GAMES[kind[0]], kind[1], rng)
    first = rng.randrange(max(1, len(game) - turns))
    return [shot for turn in game[first : first + turns] for shot in turn]


def close_ups(scene: AnyScene) -> list[Shot]:
    """The first few boards, and the whole table."""
    presenter = presenter_for(scene.game)
    first = range(min(4, len(presenter.boards(scene))))
    boards = [Shot(lambda s, n=n: presenter.boards(s)[n].picture, scene) for n in first]
    return [*boards, Shot(presenter.whole, scene)]


def of_every_sort(count: int, rng: random.Random) -> list[Shot]:
    """Mostly turns' pictures, but also each game's result, and its close-ups early and late."""
    usual, rare = [], []
    for name, players in kinds():
        *turns, (result,) = played(GAMES[name], players, rng)
        usual += rng.choices([shot for turn in turns for shot in turn], k=count // len(kinds()))
        rare += [result, *close_ups(rng.choice(turns)[0].scene), *close_ups(turns[-1][0].scene)]
    shots = renamed(usual + rare, rng)
    return rng.sample(shots, len(shots))


def soak(shots: list[Shot]) -> tuple[list[float], float]:
    """The megabytes gained after each quarter of the pictures, and the largest in kilobytes."""
    process, gained, sizes = psutil.Process(), [], []
    before = process.memory_info().rss
    for quarter in range(4):
        sizes += (len(shot.of(shot.scene).png()) for shot in shots[quarter::4])
        gained.append((process.memory_info().rss - before) / 1e6)
    return gained, max(sizes) / 1e3


def cost_of(shot: Shot) -> Cost:
    began = time.process_time()
    picture = shot.of(shot.scene)
    described = time.process_time()
    png = picture.png()
    encoded = time.process_time()
    image = picture.draw()
    drawn = time.process_time()
    image.save(BytesIO(), "PNG")
    spans = (described - began, encoded - described, time.process_time() - drawn)
    return Cost(*(1e3 * span for span in spans), len(png) / 1e3, psnr(image, png))


def psnr(image: Image.Image, png: bytes) -> float:
    error = ImageChops.difference(image, Image.open(BytesIO(png)).convert("RGB"))
    return 10 * math.log10(255**2 / fmean(rms**2 for rms in ImageStat.Stat(error).rms))


def in_turn(tables: list[list[Shot]]) -> Iterator[Shot]:
    return filter(None, itertools.chain.from_iterable(itertools.zip_longest(*tables)))


def costs(shots: Iterable[Shot]) -> dict[Kind, list[Cost]]:
    found = defaultdict(list)
    for shot in shots:
        found[shot.scene.game.name, len(shot.scene.names)].append(cost_of(shot))
    return found


def ratio(found: list[Cost]) -> float:
    return sum(cost.ms for cost in found) / sum(cost.default_ms for cost in found)


def row(title: str, busy: list[Cost], alone: list[Cost]) -> str:
    alt_ms, ms, default_ms, kb, psnrs = zip(*busy, strict=True)
    return (
        f"| {title} | {fmean(alt_ms):.1f} | {fmean(ms):.1f} | {fmean(default_ms):.0f} "
        f"| {ratio(busy):.2f} | {ratio(alone):.2f} | {max(kb):.0f} | {min(psnrs):.1f} |"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure what pictures cost.")
    parser.add_argument("--tables", type=int, default=6, help="for each game and player count")
    parser.add_argument("--turns", type=int, default=3, help="at each table")
    parser.add_argument("--soak", type=int, default=2000, help="pictures to fill the caches with")
    parser.add_argument("--seed", default="pictures")
    args = parser.parse_args()
    if min(args.tables, args.turns, args.soak) < 1:
        parser.error("--tables, --turns and --soak must be 1 or more")
    rng = random.Random(args.seed)
    filling = of_every_sort(args.soak, rng)
    tables = [joined(kind, args.turns, rng) for _ in range(args.tables) for kind in kinds()]
    lone_tables = [joined(kind, 2 * args.turns, rng) for kind in kinds()]

    prepare_to_paint()
    gained, largest = soak(filling)
    busy, alone = costs(renamed(in_turn(tables), rng)), costs(itertools.chain(*lone_tables))
    print(
        "| Game, players | Alt text, ms | Draw and encode, ms | Default save, ms | Ratio "
        "| Ratio, one table | Largest, KB | Least PSNR, dB |\n" + "| --- " * 8 + "|"
    )
    for kind in kinds():
        print(row(f"{kind[0]}, {kind[1]}", busy[kind], alone[kind]))
    all_busy, all_alone = ([*itertools.chain(*each.values())] for each in (busy, alone))
    print(row("all", all_busy, all_alone))
    quarters = ", ".join(f"{mb:.0f}" for mb in gained)
    names = {name for shot in filling for name in shot.scene.names}
    print(
        f"\n{len(all_busy)} pictures of {len(tables)} tables. Ratio: aim {AIM}, goal {GOAL}.\n"
        f"{len(filling)} pictures of every sort under {len(names)} names: the largest "
        f"{largest:.0f} KB; memory gained, by quarters: {quarters} MB."
    )
    aims = {
        "time": all(ratio(each) <= AIM for each in busy.values()),
        "size": max(largest, *(cost.kb for cost in all_busy)) <= MOST_KB,
        "loss": min(cost.psnr for cost in all_busy) >= LEAST_PSNR,
        "memory": max(gained) <= MOST_MB,
    }
    missed = [aim for aim, is_met in aims.items() if not is_met]
    print(f"\nMissed: {', '.join(missed)}." if missed else "\nEvery aim is met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
