"""Small print: why something is not on offer, where a player would wonder."""

from collections.abc import Iterable, Iterator

from render.trucks.reasons import explain
from render.trucks.scene import TruckScene
from render.trucks.terms import kind_name
from rules.trucks.events import Placed
from rules.trucks.legal import places_for, store_for
from rules.trucks.moves import Draw, Load, Move, Take
from rules.trucks.position import Player
from rules.trucks.reasons import why_not
from rules.trucks.tiles import KIND, SORT, STALLS, ZOO, Tile


def notes(scene: TruckScene) -> list[str]:
    position = scene.view.position
    if position.mid_turn and not position.drawn:
        return []  # each step explains its own tile
    if position.drawn or not (scene.unconfirmed and scene.events):
        return list(dict.fromkeys(_trucks(scene)))
    placed = (event for event in scene.events if isinstance(event, Placed))
    return why_stored(scene, (e.tile for e in placed if e.place == store_for(e.tile)))


def why_stored(scene: TruckScene, tiles: Iterable[Tile]) -> list[str]:
    """Why the viewer cannot put these tiles on show, for those of which that is true."""
    assert scene.viewer is not None
    player = scene.view.position.player(scene.viewer)
    homeless = (tile for tile in tiles if not places_for(player, tile))
    return list(dict.fromkeys(_homeless(scene, player, tile) for tile in homeless))


def _trucks(scene: TruckScene) -> Iterator[str]:
    position, legal = scene.view.position, scene.game.legal_moves(scene.guess)
    trucks = list(enumerate(position.trucks, 1))
    expected: list[Move]
    if position.drawn:
        expected = [Load(number) for number, truck in trucks if truck.sort is None]
    elif any(truck.has_room for _, truck in trucks):
        expected = [*map(Draw, position.sorts_in_play), *(Take(n) for n, t in trucks if t.tiles)]
    else:
        yield scene.words("truck-note-all-full")
        return
    for move in expected:
        if move not in legal:
            yield explain(scene.words, why_not(position, move))


def _homeless(scene: TruckScene, player: Player, tile: Tile) -> str:
    words, park = scene.words, player.park
    kind = kind_name(words, KIND[tile], 2)
    if tile in STALLS:
        return words("truck-note-no-stall-space")
    if SORT[tile] == ZOO or park is None:
        return words("truck-note-no-enclosure", kind=kind)
    if park.basin(KIND[tile]):
        return words("truck-note-basin-hemmed-in", kind=kind)
    if len(park.basins) >= park.basin_limit:
        return words("refusal-basin-limit", kind=kind, limit=park.basin_limit)
    return words("truck-note-no-space", kind=kind)
