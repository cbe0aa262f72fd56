"""What each picture shows, in the text view's words."""

from collections.abc import Iterator, Sequence

from render.picture import alt_text
from render.terms import game_title
from render.trucks import reading_boards
from render.trucks.reading_table import park_news, road, room, standing
from render.trucks.room import Fit
from render.trucks.scene import Marks, TruckScene
from render.trucks.terms import place_name, post_name, some_tiles
from render.words import Words
from rules import Seat
from rules.trucks.grid import COORDINATES
from rules.trucks.park import JOBS
from rules.trucks.tiles import AQUA, ZOO, Sort


def table(scene: TruckScene) -> str:
    """The most pressing first, since the end may have to go."""
    return alt_text(scene.words, _table(scene))


def close_up(scene: TruckScene, seat: Seat, sorts: Sequence[Sort], marks: Marks | None) -> str:
    offer = _offer(scene.words, marks) if marks else ()
    news = park_news(scene, seat) if AQUA in sorts else ()
    said = (standing(scene, seat), *offer, *news, *_boards(scene, seat, sorts))
    return alt_text(scene.words, said)


def _table(scene: TruckScene) -> Iterator[str]:
    words, position = scene.words, scene.view.position
    game, mover = game_title(words, scene.game), position.mover
    if mover is None:
        yield words("alt-over", game=game)
    else:
        key = "alt-last-round" if position.last_round else "alt-round"
        yield words(key, game=game, round=position.round, name=scene.name(mover))
        yield from road(scene)
    # The mover comes last, so that their boards follow their name.
    for seat in sorted(position.seats, key=lambda seat: seat <= (mover or 0)):
        yield standing(scene, seat)
        yield from room(scene, seat, (Fit.HURTS, Fit.HARMLESS))
    if mover is not None:
        yield from _boards(scene, mover, (ZOO, AQUA))
    for seat in position.seats:
        yield from park_news(scene, seat)


def _boards(scene: TruckScene, seat: Seat, sorts: Sequence[Sort]) -> Iterator[str]:
    words, player = scene.words, scene.view.position.player(seat)
    if player.zoo and ZOO in sorts:
        yield from reading_boards.zoo(words, player.zoo)
    if (park := player.park) and AQUA in sorts:
        free = len(park.empty_spaces)
        yield words("alt-park", count=len(park.basins), limit=park.basin_limit, free=free)
        yield from reading_boards.park_in_brief(words, park)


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
