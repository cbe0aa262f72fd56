"""The label, effect and emoji of each choice in a truck game's menus."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from render.menu import Choice, Path
from render.trucks.effects import effect, prospect
from render.trucks.routes import Routes
from render.trucks.scene import TruckScene
from render.trucks.terms import EMOJI, kind_name, place_name, post_name, tile_name
from render.words import capitalised
from rules.trucks.moves import (
    Build,
    Buy,
    Discard,
    Draw,
    Expand,
    Hire,
    Load,
    MoneyAction,
    Move,
    MoveTile,
    MoveWorker,
    Put,
    Swap,
    Take,
)
from rules.trucks.park import DEPOT, JOBS
from rules.trucks.tiles import KIND, MARK, SORT, ZOO
from rules.trucks.zoo import BARN

_ACTION_EMOJI = {
    "move": "🚚",
    "swap": "🔁",
    "buy": "🛒",
    "discard": "👋",
    "expand": "🌳",
    "worker": "👷",
    "build": "🧱",
}
_JOB_EMOJI = {"cashier": "💰", "keeper": "🐟", "manager": "💼"}
_SEX_SIGNS = {"m": "♂", "f": "♀"}


class _Face(NamedTuple):
    label: str
    effect: str = ""
    emoji: str | None = None


def choices_at(scene: TruckScene, routes: Routes, path: Path) -> list[Choice]:
    """A choice with one move behind it plays that move; any other opens the next step."""
    letters = routes.letters(path)
    choices = []
    for key, moves in routes.forks(path).items():
        if not path:
            face = _action(scene, key, moves)
        elif routes.of(moves[0]) == (*path, key):
            face = _last_step(scene, moves[0], letters.get(key))
        else:
            face = _subject(scene, key, moves, letters.get(key))
        choices.append(
            Choice(
                key,
                capitalised(face.label),
                face.effect,
                face.emoji,
                move=str(moves[0]) if len(moves) == 1 else None,
                path=(*path, key),
                primary=isinstance(moves[0], Draw | Load),
            )
        )
    return choices


def describe(scene: TruckScene, move: Move) -> str:
    """For autocomplete, where the notation stands beside it."""
    words = scene.words
    if isinstance(move, Draw):
        return _action(scene, "", [move]).label
    if isinstance(move, Load | Take):
        tiles = scene.view.position.trucks[move.truck - 1].tiles
        return words.commas(tile_name(words, tile) for tile in tiles) or words("truck-empty")
    routes = Routes(scene.game.legal_moves(scene.guess))
    *path, key = routes.of(move)
    letter = routes.letters(tuple(path)).get(key)
    parts = (words("truck-marked", letter=letter) if letter else "", effect(scene, move))
    return words.commas(filter(None, parts))


def _action(scene: TruckScene, key: str, moves: Sequence[Move]) -> _Face:
    """A turn's first choice."""
    words, position = scene.words, scene.view.position
    match moves[0]:
        case Draw(sort):
            which = f"-{sort}" if len(position.piles) > 1 else ""
            return _Face(words(f"truck-draw{which}"), emoji="🎴")
        case Load(truck):
            return _Face(words("truck-load", truck=truck), _cargo(scene, truck))
        case Take(truck):
            return _Face(words("truck-take", truck=truck), _cargo(scene, truck))
    costs = sorted({move.cost for move in cast(Sequence[MoneyAction], moves)})
    price = words("coins", count=costs[0])
    if len(costs) > 1:
        price = words("truck-price-range", least=costs[0], most=costs[-1])
    return _Face(words(f"truck-{key}"), price, _ACTION_EMOJI[key])


def _cargo(scene: TruckScene, truck: int) -> str:
    tiles = scene.view.position.trucks[truck - 1].tiles
    signs = "".join(EMOJI[KIND[tile]] + _SEX_SIGNS.get(MARK[tile] or "", "") for tile in tiles)
    return signs or scene.words("truck-empty")


def _subject(scene: TruckScene, key: str, moves: Sequence[Move], letter: str | None) -> _Face:
    """What to act on, before where to put it."""
    words, move = scene.words, moves[0]
    if isinstance(move, Put):
        label = words("truck-put-first", tile=tile_name(words, move.tile))
        return _Face(label, emoji=EMOJI[KIND[move.tile]])
    assert isinstance(move, MoveTile | Buy | MoveWorker | Build)
    if len(moves) == 1:
        brings = effect(scene, move)
    else:
        brings = prospect(scene, cast(Sequence[MoneyAction], moves))
    match move:
        case MoveTile(tile, source):
            source = place_name(words, source, SORT[tile])
            label = words("truck-tile-from", tile=tile_name(words, tile), source=source)
            return _Face(label, brings, EMOJI[KIND[tile]])
        case Buy(seller) if key == f"seat-{seller}":
            return _Face(words("truck-from-seller", seller=scene.name(seller)), brings)
        case Buy(seller, tile):
            label = words("truck-tile-from", tile=tile_name(words, tile), source=scene.name(seller))
            return _Face(label, brings, EMOJI[KIND[tile]])
        case MoveWorker(source):
            return _post(scene, source, letter, brings)
        case Build():
            return _Face(words(f"truck-shape-{key}"), brings)


def _last_step(scene: TruckScene, move: Move, letter: str | None) -> _Face:
    assert not isinstance(move, Draw | Load | Take | Expand)
    words, brings = scene.words, effect(scene, move)
    match move:
        case Put(tile, place) | MoveTile(tile, _, place) | Buy(_, tile, place):
            if place in (BARN, DEPOT):
                return _Face(words(f"truck-to-{place}"), brings)
            # The zoo's `e5` is also the name of a space.
            in_zoo = SORT[tile] == ZOO
            return _Face(place_name(words, place, ZOO) if in_zoo else letter or "", brings)
        case Hire(post) | MoveWorker(_, post):
            return _post(scene, post, letter, brings)
        case Swap():
            return _Face(_swap_label(scene, move), brings)
        case Discard(tile):
            return _Face(tile_name(words, tile), brings, EMOJI[KIND[tile]])
        case Build():
            return _Face(letter or "")


def _post(scene: TruckScene, post: str, letter: str | None, brings: str) -> _Face:
    if post in JOBS:
        return _Face(post_name(scene.words, post), brings, _JOB_EMOJI[post])
    return _Face(scene.words("truck-trainer-at", letter=letter or ""), brings)


def _swap_label(scene: TruckScene, move: Swap) -> str:
    words, position = scene.words, scene.view.position
    assert position.mover is not None
    zoo = position.player(position.mover).zoo
    assert zoo is not None

    def side(place: str) -> str:
        in_barn = move.species and place == BARN
        herd = zoo.herds_in_barn()[move.species or ""] if in_barn else zoo.enclosure(place).animals
        kind = kind_name(words, KIND[herd[0]], len(herd))
        key = "truck-herd-in-barn" if in_barn else "truck-herd"
        return words(key, count=len(herd), kind=kind, number=place[1:])

    return words("truck-swap-pair", one=side(move.enclosure), other=side(move.other))
