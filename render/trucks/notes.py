"""Small print: why something is not on offer, where a player would wonder."""

from collections.abc import Iterable, Iterator

from render.trucks.reasons import explain
from render.trucks.scene import TruckScene
from render.trucks.terms import kind_name
from rules.trucks.events import Placed
from rules.trucks.grid import LARGE
from rules.trucks.legal import legal_moves, places_for, store_for, truck_moves
from rules.trucks.moves import Draw, Load, Move, Take
from rules.trucks.park import Park
from rules.trucks.position import Player
from rules.trucks.reasons import why_not
from rules.trucks.tiles import KIND, SORT, STALLS, ZOO, Kind, Tile

_HEMMED_IN = "truck-note-basin-hemmed-in"
"""It is about one basin, so it is said for each species."""


def notes(scene: TruckScene) -> list[str]:
    position = scene.view.position
    if position.mid_turn and not position.drawn:
        return []  # each step explains its own tile
    if position.drawn or not scene.unconfirmed:
        return why_not_offered(scene)
    placed = (event for event in scene.events if isinstance(event, Placed))
    return why_stored(scene, (e.tile for e in placed if e.place == store_for(e.tile)))


def why_stored(scene: TruckScene, tiles: Iterable[Tile]) -> list[str]:
    """Why the viewer cannot put these tiles on show, for those of which that is true."""
    assert scene.viewer is not None
    player = scene.view.position.player(scene.viewer)
    words, by_cause = scene.words, dict[str, list[str]]()
    for kind in dict.fromkeys(KIND[tile] for tile in tiles if not places_for(player, tile)):
        by_cause.setdefault(_cause(player, kind), []).append(kind_name(words, kind, 2))
    park = player.park or Park()
    return [
        words(cause, kind=kinds, limit=park.basin_limit, large=park.left_to_build(len(LARGE)))
        for cause, names in by_cause.items()
        for kinds in (names if cause == _HEMMED_IN else [words.series(names)])
    ]


def why_not_offered(scene: TruckScene) -> list[str]:
    """Why a pile or a truck has no button."""
    return list(dict.fromkeys(_trucks(scene)))


def _trucks(scene: TruckScene) -> Iterator[str]:
    position = scene.view.position
    trucks = list(enumerate(position.trucks, 1))
    expected: list[Move]
    if position.drawn:
        expected = [Load(number) for number, truck in trucks if truck.sort is None]
    elif any(truck.has_room for _, truck in trucks):
        expected = [*map(Draw, position.sorts_in_play), *(Take(n) for n, t in trucks if t.tiles)]
    else:
        yield scene.words("truck-note-all-full")
        return
    is_beginning = position.mover is not None and not position.mid_turn
    legal = list(truck_moves(position)) if is_beginning else legal_moves(position)
    for move in expected:
        if move not in legal:
            yield explain(scene.words, why_not(position, move))


def _cause(player: Player, kind: Kind) -> str:
    park = player.park
    if kind in STALLS:
        return "truck-note-no-stall-space"
    if SORT[kind] == ZOO or park is None:
        return "truck-note-no-enclosure"
    if park.basin(kind):
        return _HEMMED_IN
    return "refusal-basin-limit" if len(park.basins) >= park.basin_limit else "truck-note-no-space"
