"""A zoo and a park in words. Spaces have the names that `/move` takes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby

from render.reading import either
from render.trucks.terms import some_tiles
from render.words import Words
from rules.trucks import grid
from rules.trucks.grid import Space
from rules.trucks.moves import BUILD_COSTS
from rules.trucks.park import COIN_AT, COWORKER_AT, JOBS, Basin, Park
from rules.trucks.score import trainer_points
from rules.trucks.tiles import KIND, MARK, Kind, Tile
from rules.trucks.zoo import Enclosure, Zoo

_SHORTEST_RUN = 3


def zoo(words: Words, zoo: Zoo) -> Iterator[str]:
    for enclosure in zoo.enclosures:
        yield _enclosure(words, enclosure)
    yield words("truck-read-barn", count=len(zoo.barn), tiles=some_tiles(words, zoo.barn))


def park(words: Words, park: Park, species: Sequence[Kind]) -> Iterator[str]:
    """`species` are those in the game."""
    for basin in park.basins:
        yield words.sentences(_basin(words, park, basin))
    more = park.basin_limit - len(park.basins)
    newcomer = next((kind for kind in species if park.basin(kind) is None), None)
    starts = park.places_for(newcomer) if newcomer else ()
    small, large = map(park.left_to_build, sorted(BUILD_COSTS))
    if starts:
        yield words("truck-read-new-basin", count=more, spaces=either(words, _runs(words, starts)))
    elif newcomer:
        yield words("truck-read-no-new-basin", count=more, large=large)
    if set(starts) != (free := park.empty_spaces) or not free:
        yield words("truck-read-free", count=len(free), spaces=words.series(_runs(words, free)))
    yield from _coworkers(words, park)
    if park.expansions:
        yield words("truck-read-expansions", small=small, large=large)
    yield _depot(words, park)


def park_in_brief(words: Words, park: Park) -> Iterator[str]:
    """What is where, without what could come next."""
    for basin in park.basins:
        herd = words("truck-read-basin", herd=_herd(words, basin.animals))
        yield words.sentences((herd, _covers(words, frozenset(basin.spaces))))
    yield from _coworkers(words, park)
    yield _depot(words, park)


def legend(words: Words, letters: Mapping[str, str]) -> list[str]:
    """Which spaces the letters on a menu's buttons stand for."""
    meanings = (
        words("truck-read-letter", letter=letter, spaces=words.series(key.split("+")))
        for key, letter in letters.items()
    )
    return [words.sentences(meanings)] if letters else []


@lru_cache(maxsize=512)
def _enclosure(words: Words, enclosure: Enclosure) -> str:
    name, room = enclosure.name[1:], enclosure.room
    if enclosure.animals:
        herd = _herd(words, enclosure.animals)
        inside = words("truck-read-enclosure", number=name, herd=herd, room=room)
    else:
        inside = words("truck-read-enclosure-empty", number=name, room=room)
    if not enclosure.stalls:
        return inside
    stalls = some_tiles(words, enclosure.stalls)
    beside = words("truck-read-stalls", count=len(enclosure.stalls), tiles=stalls)
    return words.sentences((inside, beside))


@lru_cache(maxsize=512)
def _covers(words: Words, spaces: frozenset[Space]) -> str:
    return words("truck-read-covers", spaces=words.series(_runs(words, spaces)))


def _basin(words: Words, park: Park, basin: Basin) -> Iterator[str]:
    count = len(basin.animals)
    yield words("truck-read-basin", herd=_herd(words, basin.animals))
    growth = park.places_for(basin.species)
    yield words(
        "truck-read-extent",
        spaces=words.series(_runs(words, basin.spaces)),
        count=len(growth),
        growth=either(words, _runs(words, growth)),
    )
    # Trainers score nothing for these, so it matters where they are.
    if bolts := [at for at in basin.spaces if MARK[park.animals[at]] == "bolt"]:
        yield words("truck-read-bolts", count=len(bolts), spaces=words.series(bolts))
    if growth and count + 1 in (*COIN_AT, *COWORKER_AT):
        yield words("truck-read-next-coin" if count + 1 in COIN_AT else "truck-read-next-coworker")


@lru_cache(maxsize=1024)
def _herd(words: Words, animals: tuple[Tile, ...]) -> str:
    """Such as "3 zebras, including a male". A baby plays like any other animal."""
    marks = Counter(mark for tile in animals if (mark := MARK[tile]) in ("m", "f", "fish"))
    if len(set(animals)) == 1 and marks:
        return some_tiles(words, animals)
    herd = some_tiles(words, [KIND[tile] for tile in animals])
    marked = words.series(words(f"truck-read-mark-{m}", count=n) for m, n in marks.items())
    return words("truck-read-herd", herd=herd, marked=marked) if marks else herd


def _depot(words: Words, park: Park) -> str:
    stack = words.series(some_tiles(words, [tile]) for tile in reversed(park.depot))
    return words("truck-read-depot", count=len(park.depot), tiles=stack)


def _coworkers(words: Words, park: Park) -> Iterator[str]:
    if park.coworkers:
        staff = words.series(_staff(words, park))
        yield words("truck-read-coworkers", count=len(park.coworkers), staff=staff)


def _staff(words: Words, park: Park) -> Iterator[str]:
    for job in JOBS:
        if count := park.coworkers.count(job):
            yield words(f"truck-read-{job}", count=count)
    for space in park.trainers:
        yield words("truck-read-trainer", space=space, points=trainer_points(park, space))


def _runs(words: Words, spaces: Iterable[Space]) -> Iterator[str]:
    """Row by row, with neighbours in a row as "j9 to l9"."""
    ordered = enumerate(grid.in_reading_order(spaces))

    def run_of(entry: tuple[int, Space]) -> tuple[int, int]:
        column, row = grid.COORDINATES[entry[1]]
        return column - entry[0], row

    for _, entries in groupby(ordered, run_of):
        run = [space for _, space in entries]
        if len(run) < _SHORTEST_RUN:
            yield from run
        else:
            yield words("truck-read-run", first=run[0], last=run[-1])
