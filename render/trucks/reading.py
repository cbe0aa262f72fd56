"""A truck game's table in words: the trucks, the players, and each one's boards."""

from collections.abc import Iterator, Sequence

from render.reading import Passage, own_first
from render.trucks import reading_boards
from render.trucks.pictures.changes import News, news_of
from render.trucks.scene import TruckScene
from render.trucks.terms import kind_name, some_tiles
from render.words import number
from rules import Seat
from rules.trucks.position import RESERVE, Truck
from rules.trucks.tiles import AQUA, SORT, ZOO, Sort
from rules.trucks.zoo import PLANS, most_enclosures


def reading(scene: TruckScene) -> list[Passage]:
    """In a panel, only what the step is about."""
    if scene.unconfirmed and scene.viewer:
        return _step(scene, scene.viewer)
    words, position = scene.words, scene.view.position
    sorts = [pile.sort for pile in position.piles]
    seats = own_first(scene.seats, scene.viewer)
    return [
        *([_road(scene)] if position.mover else []),
        Passage(words("reading-players"), [_standing(scene, seat) for seat in scene.seats], seats),
        *(board for seat in seats for board in _boards(scene, seat, sorts)),
        Passage(words("reading-reference"), [*_reference(scene)]),
    ]


def _step(scene: TruckScene, seat: Seat) -> list[Passage]:
    position = scene.view.position
    sorts = [pile.sort for pile in position.piles]
    if position.drawn:
        return [_road(scene), *_boards(scene, seat, [position.drawn.sort])]
    own = Passage(scene.words("truck-read-you"), [_standing(scene, seat), *_waiting(scene)])
    if not scene.events:
        return [_road(scene), own, *_boards(scene, seat, sorts)]
    touched = {SORT[tile] for tile in position.unloaded}
    touched.update(sort for sort in sorts if news_of(scene.events, seat, sort) != News())
    return [own, *_boards(scene, seat, [sort for sort in sorts if sort in touched] or sorts)]


def _road(scene: TruckScene) -> Passage:
    words, position = scene.words, scene.view.position
    said = [*_waiting(scene)]
    said += (_truck(scene, index, truck) for index, truck in enumerate(position.trucks, 1))
    for pile in position.piles:
        name = words("truck-read-pile-name", sort=pile.sort if len(position.piles) > 1 else "only")
        if not pile.in_play:
            said.append(words("truck-read-pile-closed", pile=name))
        elif pile.in_last_round:
            said.append(words("truck-read-reserve", pile=name, count=pile.left))
        else:
            said.append(words("truck-read-pile", pile=name, count=pile.left - RESERVE))
    return Passage(words("truck-read-trucks", round=position.round), said)


def _waiting(scene: TruckScene) -> Iterator[str]:
    words, position = scene.words, scene.view.position
    if position.drawn:
        yield words("truck-read-drawn", tile=some_tiles(words, [position.drawn.tile]))
    if tiles := [*filter(None, (position.young, *position.unloaded))]:
        yield words("truck-read-unplaced", tiles=some_tiles(words, tiles), count=len(tiles))
    if position.coworkers_due:
        yield words("truck-read-unhired", count=position.coworkers_due)


def _truck(scene: TruckScene, index: int, truck: Truck) -> str:
    words, position = scene.words, scene.view.position
    if truck.taken_by:
        you, name = int(truck.taken_by == scene.viewer), scene.name(truck.taken_by)
        return words("truck-read-taken", number=index, you=you, name=name)
    room = truck.size - len(truck.tiles)
    if not truck.tiles:
        kept = position.kept_for() or "none"
        return words("truck-read-empty", number=index, room=room, kept=kept)
    # Coins come in both sorts, so the cargo does not always tell.
    sort = truck.sort if truck.sort and len(position.piles) > 1 else "only"
    tiles = some_tiles(words, truck.tiles)
    return words("truck-read-truck", number=index, tiles=tiles, room=room, sort=sort)


def _standing(scene: TruckScene, seat: Seat) -> str:
    words, position = scene.words, scene.view.position
    total = scene.game.seen_scores(scene.view)[seat - 1].total
    return words(
        "truck-read-standing",
        you=int(seat == scene.viewer),
        name=scene.name(seat),
        points=words("points", count=total, shown=number(total)),
        coins=words("coins", count=position.player(seat).coins),
        out=int(position.mover not in (None, seat) and position.has_truck(seat)),
    )


def _boards(scene: TruckScene, seat: Seat, sorts: Sequence[Sort]) -> Iterator[Passage]:
    words, position = scene.words, scene.view.position
    player, you, name = position.player(seat), int(seat == scene.viewer), scene.name(seat)
    if player.zoo and ZOO in sorts:
        said = reading_boards.zoo(words, player.zoo)
        yield Passage(words("truck-read-zoo", you=you, name=name), [*said], [seat])
    if player.park and AQUA in sorts:
        [species] = (pile.species for pile in position.piles if pile.sort == AQUA)
        said = reading_boards.park(words, player.park, species)
        yield Passage(words("truck-read-park", you=you, name=name), [*said], [seat])


def _reference(scene: TruckScene) -> Iterator[str]:
    """What is printed on every board, said once."""
    words, position = scene.words, scene.view.position
    kinds = (kind_name(words, kind, 2) for pile in position.piles for kind in pile.species)
    yield words("truck-read-species", kinds=words.series(kinds))
    if position.player(1).zoo:
        for name, plan in [*PLANS.items()][: most_enclosures(len(position.players))]:
            yield words(
                "truck-read-plan",
                number=name[1:],
                spaces=plan.spaces,
                stalls=plan.stall_spaces,
                full=plan.points_full,
                short=plan.points_one_short,
                coins=plan.coins,
            )
    if position.player(1).park:
        yield words("truck-read-compass")
