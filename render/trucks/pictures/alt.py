"""What each picture shows, in words."""

from collections.abc import Iterator, Sequence

from render.picture import alt_text
from render.trucks.scene import Marks, TruckScene
from render.trucks.terms import place_name, post_name, some_tiles, tile_name
from render.words import Words, number
from rules import Seat
from rules.trucks.grid import COORDINATES
from rules.trucks.park import JOBS, Park
from rules.trucks.position import RESERVE
from rules.trucks.tiles import AQUA, ZOO, Sort
from rules.trucks.zoo import Zoo


def table(scene: TruckScene) -> str:
    """The most pressing first, since the end may have to go."""
    return alt_text(scene.words, _table(scene))


def close_up(scene: TruckScene, seat: Seat, sorts: Sequence[Sort], marks: Marks | None) -> str:
    words, player = scene.words, scene.view.position.player(seat)
    sentences = [*_standings(scene, [seat])]
    if marks:
        sentences += _offer(words, marks)
    if player.zoo and ZOO in sorts:
        sentences += _zoo(words, player.zoo)
    if player.park and AQUA in sorts:
        sentences += _park(words, player.park)
    return alt_text(words, sentences)


def _table(scene: TruckScene) -> Iterator[str]:
    words, position = scene.words, scene.view.position
    game = words(f"game-{scene.game.name}")
    if position.mover is None:
        yield words("alt-over", game=game)
    else:
        key = "alt-last-round" if position.last_round else "alt-round"
        yield words(key, game=game, round=position.round, name=scene.name(position.mover))
        if position.drawn:
            yield words("alt-drawn", tile=some_tiles(words, [position.drawn.tile]))
        yield from _trucks(scene)
    for pile in position.piles:
        if pile.in_play:
            key = "alt-pile-reserve" if pile.in_last_round else "alt-pile"
            left = pile.left if pile.in_last_round else pile.left - RESERVE
            yield words(key, sort=pile.sort, count=left)
    # The mover comes last, followed by their boards.
    yield from _standings(scene, sorted(position.seats, key=lambda seat: seat == position.mover))
    if position.mover is not None:
        player = position.player(position.mover)
        yield from _zoo(words, player.zoo) if player.zoo else ()
        yield from _park(words, player.park) if player.park else ()


def _trucks(scene: TruckScene) -> Iterator[str]:
    words, position = scene.words, scene.view.position
    for index, truck in enumerate(position.trucks, 1):
        if truck.taken_by:
            yield words("alt-truck-taken", number=index, name=scene.name(truck.taken_by))
        elif truck.tiles:
            tiles = some_tiles(words, truck.tiles)
            yield words("alt-truck", number=index, tiles=tiles, room=truck.size - len(truck.tiles))
        else:
            kept = position.kept_for() or "none"
            yield words("alt-truck-empty", number=index, room=truck.size, kept=kept)


def _standings(scene: TruckScene, seats: Sequence[Seat]) -> Iterator[str]:
    words, scores = scene.words, scene.game.seen_scores(scene.view)
    for seat in seats:
        total = scores[seat - 1].total
        yield words(
            "alt-standing",
            name=scene.name(seat),
            points=words("points", count=total, shown=number(total)),
            coins=words("coins", count=scene.view.position.player(seat).coins),
        )


def _offer(words: Words, marks: Marks) -> Iterator[str]:
    if marks.tile:
        yield words("alt-placing", tile=some_tiles(words, [marks.tile]))
    spaces = [place for place in marks.places if marks.board == AQUA and place in COORDINATES]
    named = [
        post_name(words, place) if place in JOBS else place_name(words, place, marks.board)
        for place in marks.places
        if place not in spaces
    ]
    if spaces:
        labels = words.commas(marks.places[space] for space in spaces)
        named.insert(0, words("alt-spaces", count=len(spaces), labels=labels))
    if named:
        yield words("alt-offer", places=words.series(named))
    if marks.sites:
        yield words("alt-sites", labels=words.commas(marks.sites.values()))


def _zoo(words: Words, zoo: Zoo) -> Iterator[str]:
    for enclosure in zoo.enclosures:
        name = enclosure.name[1:]
        yield words(
            "alt-enclosure" if enclosure.animals else "alt-enclosure-empty",
            number=name,
            count=len(enclosure.animals),
            spaces=enclosure.plan.spaces,
            tiles=some_tiles(words, enclosure.animals),
        )
        if enclosure.stalls:
            yield words("alt-stalls", number=name, tiles=some_tiles(words, enclosure.stalls))
    yield words("alt-barn", count=len(zoo.barn), tiles=some_tiles(words, zoo.barn))


def _park(words: Words, park: Park) -> Iterator[str]:
    free = len(park.empty_spaces)
    yield words("alt-park", count=len(park.basins), limit=park.basin_limit, free=free)
    for basin in park.basins:
        yield words("alt-basin", tiles=some_tiles(words, basin.animals))
    if park.coworkers:
        yield words(
            "alt-coworkers", posts=words.commas(post_name(words, p) for p in park.coworkers)
        )
    stack = words.commas(tile_name(words, tile) for tile in reversed(park.depot))
    yield words("alt-depot", count=len(park.depot), tiles=stack)
