"""What a move would bring, found by playing it."""

from collections.abc import Iterator, Sequence

from render.trucks.scene import TruckScene
from render.trucks.terms import kind_name
from render.words import signed
from rules.trucks import events as ev
from rules.trucks.events import Event
from rules.trucks.moves import Buy, MoneyAction, Move, MoveTile, Put
from rules.trucks.play import OpenMove, advance
from rules.trucks.position import Position
from rules.trucks.score import score
from rules.trucks.tiles import AQUA, KIND, SORT


def effect(scene: TruckScene, move: OpenMove) -> str:
    """Such as "a baby, full, +2 coins, +8 points"."""
    return scene.words.commas(effects(scene, move))


def effects(scene: TruckScene, move: OpenMove) -> list[str]:
    words = scene.words
    after, events = advance(scene.view.position, move)
    parts = [*_price(scene, move), *_basin(scene, move, after), *_gains(scene, events)]
    if points := _points(scene, after) - _points(scene, scene.view.position):
        parts.append(words("points", count=points, shown=signed(points)))
    return parts


def prospect(scene: TruckScene, moves: Sequence[MoneyAction]) -> str:
    """The price of a choice with several moves behind it, and the most that one would score."""
    words, position = scene.words, scene.view.position
    parts = list(_price(scene, moves[0]))
    totals = {_points(scene, advance(position, move)[0]) for move in moves}
    if best := max(totals) - _points(scene, position):
        points = words("points", count=best, shown=signed(best))
        parts.append(words("truck-effect-at-best", points=points) if len(totals) > 1 else points)
    return words.commas(parts)


def _price(scene: TruckScene, move: Move) -> Iterator[str]:
    if isinstance(move, MoneyAction):
        yield scene.words("truck-effect-price", coins=scene.words("coins", count=move.cost))


def _points(scene: TruckScene, position: Position) -> int:
    """What the scene's mover has in that position."""
    mover = scene.view.position.mover
    assert mover is not None
    return score(position.player(mover), position.manager_covers_stalls).total


def _basin(scene: TruckScene, move: Move, after: Position) -> Iterator[str]:
    """Which of its basin's animals a tile would be."""
    if not isinstance(move, Put | MoveTile | Buy) or SORT[move.tile] != AQUA:
        return
    assert scene.view.position.mover is not None
    park = after.player(scene.view.position.mover).park
    basin = park.basin(KIND[move.tile]) if park else None
    if basin and move.place in basin.spaces:
        count = len(basin.animals)
        kind = kind_name(scene.words, basin.species)
        yield scene.words("truck-effect-nth", count=count, kind=kind)


def _gains(scene: TruckScene, events: Sequence[Event]) -> Iterator[str]:
    words, seat = scene.words, scene.view.position.mover
    if babies := sum(isinstance(event, ev.Born) for event in events):
        yield words("truck-effect-babies", count=babies)
    if any(isinstance(event, ev.Filled) for event in events):
        yield words("truck-effect-full")
    if coins := sum(e.coins for e in events if isinstance(e, ev.Earned) and e.seat == seat):
        yield words("truck-effect-coins", count=coins)
    if any(isinstance(event, ev.CoworkerCame) for event in events):
        yield words("truck-effect-coworker")
