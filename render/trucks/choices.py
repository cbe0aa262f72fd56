"""The label, effect and emoji of each choice in a truck game's menus."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, cast

from render.menu import Choice, Path
from render.trucks.descriptions import draw_label, swapped_herds, swapped_places
from render.trucks.effects import effect, effects, prospect
from render.trucks.room import inlets
from render.trucks.routes import Forks, Routes
from render.trucks.scene import TruckScene
from render.trucks.terms import EMOJI, place_name, post_name, tile_name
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
from rules.trucks.park import DEPOT, JOBS, Park
from rules.trucks.play import OpenMove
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
_MARK_SIGNS = {"m": "♂", "f": "♀", "fish": "🐟", "bolt": "⚡"}
_SIGNS = {tile: EMOJI[kind] + _MARK_SIGNS.get(MARK[tile] or "", "") for tile, kind in KIND.items()}
_MOST_CARGOES = 3
"""A button with a cargo fills a phone's line, and more would push the trucks out of view."""


class _Face(NamedTuple):
    label: str
    effect: str = ""
    emoji: str | None = None


_BLANK = _Face("")


def first_choices(scene: TruckScene, forks: Forks) -> list[Choice]:
    return [fork((), key, moves, _action(scene, key, moves)) for key, moves in forks.items()]


def choices_at(
    scene: TruckScene, routes: Routes, path: Path, letters: Mapping[str, str], shared: Sequence[str]
) -> list[Choice]:
    """`shared` are the effects that the lettered ones leave unsaid."""
    choices = []
    for key, moves in routes.forks(path).items():
        if routes.of(moves[0]) == (*path, key):
            face = _last_step(scene, moves[0], letters.get(key), shared)
        else:
            face = _subject(scene, key, moves, letters.get(key))
        choices.append(fork(path, key, moves, face))
    return choices


def fork(path: Path, key: str, moves: Sequence[Move], face: _Face = _BLANK) -> Choice:
    """A choice with one move behind it plays that move; any other opens the next step."""
    label, brings, emoji = face
    move = str(moves[0]) if len(moves) == 1 else None
    primary = type(moves[0]) in (Draw, Load)
    return Choice(key, capitalised(label), brings, emoji, move, (*path, key), primary)


def shared_effects(
    scene: TruckScene, routes: Routes, path: Path, letters: Iterable[str]
) -> list[str]:
    """What all the lettered places of a last step have in common, to be said once."""
    forks = routes.forks(path)
    moves = [forks[key][0] for key in letters]
    if len(moves) < 2 or len(routes.of(moves[0])) > len(path) + 1 or isinstance(moves[0], Build):
        return []
    first, *others = (effects(scene, cast(OpenMove, move)) for move in moves)
    return [part for part in first if all(part in other for other in others)]


def put_first(scene: TruckScene, key: str, moves: Sequence[Put]) -> Choice:
    """Turns to the tile of these moves. If it has only one place, the same tap puts it there."""
    words, tile = scene.words, moves[0].tile
    label = capitalised(words("truck-put-first", tile=tile_name(words, tile)))
    choice = Choice(f"{key}-{tile}", label, emoji=EMOJI[KIND[tile]], path=("put", tile))
    if len(moves) > 1:
        return choice
    stored = words("truck-effect-stored", place=place_name(words, moves[0].place, SORT[tile]))
    return replace(choice, effect=stored, move=str(moves[0]))


def _action(scene: TruckScene, key: str, moves: Sequence[Move]) -> _Face:
    """A turn's first choice."""
    words = scene.words
    match moves[0]:
        case Draw(sort):
            return _Face(draw_label(scene, sort), emoji="🎴")
        case Load(truck):
            return _Face(words("truck-load", truck=truck), _cargo_and_room(scene, truck))
        case Take(truck):
            is_busy = sum(bool(each.tiles) for each in scene.view.position.trucks) > _MOST_CARGOES
            return _Face(words("truck-take", truck=truck), "" if is_busy else _cargo(scene, truck))
    costs = sorted({move.cost for move in cast(Sequence[MoneyAction], moves)})
    price = words("coins", count=costs[0])
    if len(costs) > 1:
        price = words("truck-price-range", least=costs[0], most=costs[-1])
    return _Face(words(f"truck-{key}"), price, _ACTION_EMOJI[key])


def _cargo(scene: TruckScene, truck: int) -> str:
    tiles = scene.view.position.trucks[truck - 1].tiles
    return " ".join(map(_SIGNS.__getitem__, tiles))


def _cargo_and_room(scene: TruckScene, number: int) -> str:
    """Where all trucks are of one size, the cargo tells the room, and a short label saves rows."""
    trucks, cargo = scene.view.position.trucks, _cargo(scene, number)
    if len({truck.size for truck in trucks}) == 1:
        return cargo
    truck = trucks[number - 1]
    room = scene.words("truck-room", count=truck.size - len(truck.tiles))
    return scene.words.commas(filter(None, (cargo, room)))


def _subject(scene: TruckScene, key: str, moves: Sequence[Move], letter: str | None) -> _Face:
    """What to act on, before where to put it."""
    words, move = scene.words, moves[0]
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


def _last_step(scene: TruckScene, move: Move, letter: str | None, shared: Sequence[str]) -> _Face:
    assert not isinstance(move, Draw | Load | Take | Expand)
    words = scene.words
    if isinstance(move, Build):
        return _site(scene, move, letter or "")
    brings = words.commas(part for part in effects(scene, move) if not letter or part not in shared)
    match move:
        case Put(tile, place) | MoveTile(tile, _, place) | Buy(_, tile, place):
            if place in (BARN, DEPOT):
                return _Face(words(f"truck-to-{place}"), brings)
            return _Face(letter or place_name(words, place, ZOO), brings)
        case Hire(post) | MoveWorker(_, post):
            return _post(scene, post, letter, brings)
        case Swap():
            return _Face(
                swapped_herds(scene, move), words.commas((swapped_places(scene, move), brings))
            )
        case Discard(tile):
            return _Face(tile_name(words, tile), brings, EMOJI[KIND[tile]])


def _site(scene: TruckScene, move: Build, letter: str) -> _Face:
    """With the sign of the species that could grow onto it, if there is just one."""
    kinds = list(inlets(movers_park(scene), move.spaces))
    return _Face(letter, emoji=EMOJI[kinds[0]] if len(kinds) == 1 else None)


def movers_park(scene: TruckScene) -> Park:
    position = scene.view.position
    park = position.player(position.mover or 1).park
    assert park is not None
    return park


def _post(scene: TruckScene, post: str, letter: str | None, brings: str) -> _Face:
    if post in JOBS:
        return _Face(post_name(scene.words, post), brings, _JOB_EMOJI[post])
    return _Face(scene.words("truck-trainer-at", letter=letter or ""), brings)
