"""A truck game's table in words: the trucks, the players, and each one's boards."""

from collections.abc import Iterator, Sequence

from render.reading import Passage, own_first
from render.trucks import reading_boards
from render.trucks.pictures.changes import News, news_of
from render.trucks.reading_table import about, park_news, road, room, standing, waiting
from render.trucks.scene import TruckScene
from render.trucks.terms import kind_name
from rules import Seat
from rules.trucks.tiles import AQUA, SORT, ZOO, Sort
from rules.trucks.zoo import PLANS, most_enclosures


def reading(scene: TruckScene) -> list[Passage]:
    """In a panel, only what the step is about."""
    if scene.unconfirmed and scene.viewer:
        return _step(scene, scene.viewer)
    words, position = scene.words, scene.view.position
    sorts = [pile.sort for pile in position.piles]
    seats = own_first(scene.seats, scene.viewer)
    players = [words.sentences((standing(scene, seat), *room(scene, seat))) for seat in scene.seats]
    return [
        *([_road(scene)] if position.mover else []),
        Passage(words("reading-players"), players, seats),
        *(board for seat in seats for board in _boards(scene, seat, sorts)),
        Passage(words("reading-reference"), [*_reference(scene)]),
    ]


def _step(scene: TruckScene, seat: Seat) -> list[Passage]:
    position = scene.view.position
    sorts = [pile.sort for pile in position.piles]
    if position.drawn:
        return [_road(scene), *_boards(scene, seat, [position.drawn.sort])]
    said = [standing(scene, seat), *waiting(scene), *park_news(scene, seat)]
    own = Passage(scene.words("truck-read-you"), said)
    if not scene.events:
        return [_road(scene), own, *_boards(scene, seat, sorts)]
    touched = {SORT[tile] for tile in position.unloaded}
    touched.update(sort for sort in sorts if news_of(scene.events, seat, sort) != News())
    return [own, *_boards(scene, seat, [sort for sort in sorts if sort in touched] or sorts)]


def _road(scene: TruckScene) -> Passage:
    title = scene.words("truck-read-trucks", round=scene.view.position.round)
    return Passage(title, [*road(scene)])


def _boards(scene: TruckScene, seat: Seat, sorts: Sequence[Sort]) -> Iterator[Passage]:
    words, position = scene.words, scene.view.position
    player = position.player(seat)
    if player.zoo and ZOO in sorts:
        said = reading_boards.zoo(words, player.zoo)
        yield Passage(about(scene, seat, "truck-read-zoo"), [*said], [seat])
    if player.park and AQUA in sorts:
        [species] = (pile.species for pile in position.piles if pile.sort == AQUA)
        said = reading_boards.park(words, player.park, species)
        yield Passage(about(scene, seat, "truck-read-park"), [*said], [seat])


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
