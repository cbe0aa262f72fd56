"""The trucks, the piles and the players in words, for the text view and for alt text."""

from collections.abc import Iterable, Iterator
from itertools import chain

from render.terms import points
from render.trucks.room import Fit, fit
from render.trucks.scene import TruckScene
from render.trucks.terms import kind_name, some_tiles
from rules import Seat
from rules.trucks import events as ev
from rules.trucks.park import DEPOT, JOBS
from rules.trucks.position import RESERVE, Truck
from rules.trucks.score import score
from rules.trucks.tiles import AQUA, COIN, KIND, SORT, Kind


def waiting(scene: TruckScene) -> Iterator[str]:
    """What the mover has yet to load, place or hire."""
    words, position = scene.words, scene.view.position
    if position.drawn:
        yield words("truck-read-drawn", tile=some_tiles(words, [position.drawn.tile]))
    if tiles := [*filter(None, (position.young, *position.unloaded))]:
        yield words("truck-read-unplaced", tiles=some_tiles(words, tiles), count=len(tiles))
    if position.coworkers_due:
        yield words("truck-read-unhired", count=position.coworkers_due)


def road(scene: TruckScene) -> Iterator[str]:
    words, position = scene.words, scene.view.position
    yield from waiting(scene)
    for index, truck in enumerate(position.trucks, 1):
        yield _truck(scene, index, truck)
    for pile in position.piles:
        name = words("truck-read-pile-name", sort=pile.sort if len(position.piles) > 1 else "only")
        if not pile.in_play:
            yield words("truck-read-pile-closed", pile=name)
        elif pile.in_last_round:
            yield words("truck-read-reserve", pile=name, count=pile.left)
        else:
            yield words("truck-read-pile", pile=name, count=pile.left - RESERVE)


def standing(scene: TruckScene, seat: Seat) -> str:
    words, position = scene.words, scene.view.position
    player = position.player(seat)
    total = score(player, position.manager_covers_stalls).total
    return about(
        scene,
        seat,
        "truck-read-standing",
        points=points(words, total),
        coins=words("coins", count=player.coins),
        out=int(position.mover not in (None, seat) and position.has_truck(seat)),
    )


def room(scene: TruckScene, seat: Seat, fits: Iterable[Fit] = Fit) -> Iterator[str]:
    """What the seat could do with each kind that is drawn or on a truck."""
    words, position = scene.words, scene.view.position
    if position.mover is None or position.has_truck(seat):
        return
    player, drawn = position.player(seat), [position.drawn.tile] if position.drawn else []
    tiles = chain(drawn, *[truck.tiles for truck in position.trucks])
    found: dict[Fit, list[Kind]] = {}
    for kind in dict.fromkeys(map(KIND.__getitem__, tiles)):
        if kind != COIN:
            found.setdefault(fit(player, kind), []).append(kind)
    for each in fits:
        if each in found:
            kinds = words.series([kind_name(words, kind, 2) for kind in found[each]])
            yield about(scene, seat, f"truck-read-room-{each}", kinds=kinds)


def park_news(scene: TruckScene, seat: Seat) -> list[str]:
    """The spaces that the pictures mark as new, since the story says only "the park"."""
    words, things = scene.words, []
    for event in scene.events:
        if getattr(event, "seat", None) != seat:
            continue
        match event:
            case ev.Placed(_, tile, at) | ev.Moved(_, tile, _, at) | ev.Bought(_, _, tile, at) if (
                SORT[tile] == AQUA and at != DEPOT
            ):
                what = some_tiles(words, [tile])
            case ev.Hired(_, at) | ev.CoworkerMoved(_, _, at) if at not in JOBS:
                what = words("truck-read-new-trainer")
            case ev.Built(_, spaces):
                what, at = words("truck-read-new-expansion"), words.series(spaces)
            case _:
                continue
        things.append(words("truck-read-new-on", what=what, spaces=at))
    return [about(scene, seat, "truck-read-new", things=words.series(things))] if things else []


def about(scene: TruckScene, seat: Seat, key: str, /, **values: str | int) -> str:
    """A message that names the seat's player, or says "you" to them."""
    you = seat == scene.viewer and not scene.over_shoulder
    return scene.words(key, you=int(you), name=scene.name(seat), **values)


def _truck(scene: TruckScene, index: int, truck: Truck) -> str:
    words, position = scene.words, scene.view.position
    if truck.taken_by:
        return about(scene, truck.taken_by, "truck-read-taken", number=index)
    room = truck.size - len(truck.tiles)
    if not truck.tiles:
        kept = position.kept_for() or "none"
        return words("truck-read-empty", number=index, room=room, kept=kept)
    # Coins come in both sorts, so the cargo does not always tell.
    sort = truck.sort if truck.sort and len(position.piles) > 1 else "only"
    tiles = some_tiles(words, truck.tiles)
    return words("truck-read-truck", number=index, tiles=tiles, room=room, sort=sort)
