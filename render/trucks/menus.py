"""The steps of a truck game's turn: what is asked, what is offered, what the picture marks."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import cast

from render.menu import Choice, Group, Menu, Path
from render.reading import either
from render.trucks import pictures
from render.trucks.choices import (
    choices_at,
    first_choices,
    fork,
    movers_park,
    put_first,
    shared_effects,
)
from render.trucks.notes import why_not_offered, why_stored
from render.trucks.reading_boards import legend
from render.trucks.room import inlets
from render.trucks.routes import SHAPES, Forks, Routes, first_forks, moves_behind, routes_at
from render.trucks.scene import Marks, TruckScene
from render.trucks.terms import kind_name, place_name, post_name, tile_name
from render.words import capitalised
from rules.trucks.grid import LARGE
from rules.trucks.moves import (
    Build,
    Buy,
    Discard,
    Draw,
    Hire,
    Load,
    Move,
    MoveTile,
    MoveWorker,
    Put,
    Swap,
    Take,
)
from rules.trucks.park import JOBS
from rules.trucks.position import Position
from rules.trucks.tiles import AQUA, SORT, ZOO, Tile
from rules.trucks.zoo import BARN

_TRUCK_KEYS = ("draw-", "load-", "take-")
_LONGEST_BUTTON = 45
"""A phone cuts a long label short, and the effect is at its end. A list gives that its own line."""
_HALF_A_LINE, _MOST_LINES = 16, 5
_MOST_FIRST_BUTTONS = 6
"""Each may fill a phone's line. With more, the money actions become one list."""


def post_choices(scene: TruckScene) -> list[Group]:
    position = scene.view.position
    if not _offers_first_choices(position):
        # Only a table that was imported in the middle of unloading is posted like this.
        return [Group("", [Choice("on", scene.words("button-continue"), primary=True)])]
    return _first_groups(scene, first_forks(position))


def find_on_post(scene: TruckScene, key: str) -> Choice | None:
    position = scene.view.position
    if not _offers_first_choices(position):
        return Menu("", post_choices(scene)).choice(key)
    moves = list(islice(moves_behind(position, key), 2))
    return fork((), key, moves) if moves else None


def at_once(move: Move) -> bool:
    """The drawn tile is on show, so loading it needs no preview."""
    return isinstance(move, Load)


def menu(scene: TruckScene, path: Path) -> Menu:
    position = scene.view.position
    if (step := _step_at(position, path)) is None:
        forks = first_forks(position)
        return Menu(
            _first_prompt(scene, forks),
            _first_groups(scene, forks),
            details=[] if position.drawn else why_not_offered(scene),
            picture=pictures.overview(scene),
        )
    routes, path = step
    if path == ("put",):
        return _storing(scene, [cast(Put, move) for [move] in routes.forks(path).values()])
    return _step(scene, routes, path)


def find_in_menu(scene: TruckScene, path: Path, key: str) -> Choice | None:
    if (step := _step_at(scene.view.position, path)) is None:
        return find_on_post(scene, key)
    routes, reached = step
    if reached != ("put",) and (moves := routes.forks(reached).get(key)):
        return fork(reached, key, moves)
    return menu(scene, path).choice(key)


def _offers_first_choices(position: Position) -> bool:
    return position.drawn is not None or not position.mid_turn


def _step_at(position: Position, path: Path) -> tuple[Routes, Path] | None:
    """The step that is shown for a path. None for the turn's first choices."""
    if _offers_first_choices(position):
        if not (path and (routes := routes_at(position, path[0])).forks(path)):
            return None
    elif not (routes := routes_at(position)).forks(path):
        path = ()
    path = routes.onward(path)
    if path == ("put",):
        # Order seldom matters, so a tile with a choice of places is offered without asking.
        tiles = routes.forks(path).items()
        path = next((("put", tile) for tile, moves in tiles if len(moves) > 1), path)
    return routes, path


def _step(scene: TruckScene, routes: Routes, path: Path) -> Menu:
    words = scene.words
    move = next(iter(routes.forks(path).values()))[0]
    is_last = len(routes.of(move)) == len(path) + 1
    letters = routes.letters(path)
    shared = shared_effects(scene, routes, path, letters)
    choices = choices_at(scene, routes, path, letters, shared)
    lettered = [choice for choice in choices if choice.key in letters and is_last]
    named = [choice for choice in choices if not (choice.key in letters and is_last)]
    if isinstance(move, Put) and lettered:
        # One group for the rest leaves the letters three rows.
        parts = [named + _other_tiles(scene, routes, move.tile)]
    else:
        parts = [named, _other_tiles(scene, routes, move.tile) if isinstance(move, Put) else []]
    groups = [_group(words("truck-choose"), part) for part in parts if part]
    if lettered:
        groups.insert(0, _group(words("truck-choose-letter"), lettered))
    details = [*_details(scene, routes, path, move, is_last=is_last)]
    if shared:
        details.append(words("truck-any-letter", effect=words.commas(shared)))
    return Menu(
        _last_prompt(scene, move) if is_last else words(f"truck-ask-{path[0]}"),
        groups,
        details=details,
        picture=pictures.step(scene, _marks(scene, routes, path, move, is_last=is_last)),
        legend=legend(words, letters),
    )


def _group(title: str, choices: Sequence[Choice]) -> Group:
    """A list, if buttons would be cut short or would push the picture off a phone's screen."""
    lengths = [len(choice.label + choice.effect) for choice in choices]
    lines = sum(1 if length > _HALF_A_LINE else 0.5 if length > 2 else 0 for length in lengths)
    return Group(title, choices, as_list=max(lengths) > _LONGEST_BUTTON or lines > _MOST_LINES)


def _details(
    scene: TruckScene, routes: Routes, path: Path, move: Move, *, is_last: bool
) -> Iterator[str]:
    words = scene.words
    match move:
        case Put(tile):
            yield from why_stored(scene, [tile])
        case Hire() | MoveWorker() if is_last:
            yield words("truck-jobs", covers=_manager_covers(scene))
        case Build() if is_last:
            yield from _neighbours(scene, routes.letters(path))
        case Build():
            large = [words("truck-shapes-large")] if SHAPES[LARGE] in routes.forks(path) else []
            yield words.sentences((words("truck-shapes"), *large))


def _neighbours(scene: TruckScene, letters: Mapping[str, str]) -> Iterator[str]:
    """For each basin, the sites that it could grow onto."""
    words, park = scene.words, movers_park(scene)
    reached = {letter: inlets(park, tuple(key.split("+"))) for key, letter in letters.items()}
    for kind in (basin.species for basin in park.basins):
        if sites := [letter for letter, kinds in reached.items() if kind in kinds]:
            name = kind_name(words, kind, 2)
            yield words("truck-site-for", kind=name, letters=either(words, sites))


def _storing(scene: TruckScene, moves: Sequence[Put]) -> Menu:
    words, first = scene.words, moves[0]
    marks = Marks(
        SORT[first.tile], places={first.place: ""}, caption=words(f"truck-to-{first.place}")
    )
    return Menu(
        words(f"truck-ask-order-{first.place}"),
        [Group(words("truck-choose"), [put_first(scene, "store", [move]) for move in moves])],
        details=why_stored(scene, [move.tile for move in moves]),
        picture=pictures.step(scene, marks),
    )


def _first_groups(scene: TruckScene, forks: Forks) -> list[Group]:
    choices = first_choices(scene, forks)
    trucks = [choice for choice in choices if choice.key.startswith(_TRUCK_KEYS)]
    money = choices[len(trucks) :]
    groups = (
        Group(scene.words("truck-choose"), trucks),
        Group(scene.words("truck-spend"), money, as_list=len(choices) > _MOST_FIRST_BUTTONS),
    )
    return [group for group in groups if group.choices]


def _first_prompt(scene: TruckScene, forks: Forks) -> str:
    words, position = scene.words, scene.view.position
    if position.drawn:
        return words("truck-ask-load", tile=tile_name(words, position.drawn.tile))
    kinds = (type(moves[0]) for moves in forks.values())
    deeds = dict.fromkeys({Draw: "draw", Take: "take"}.get(kind, "spend") for kind in kinds)
    offer = either(words, (words(f"truck-may-{deed}") for deed in deeds))
    return words("truck-ask-turn", deeds=capitalised(offer))


def _manager_covers(scene: TruckScene) -> str:
    position = scene.view.position
    if position.player(1).zoo is None:
        return "depot"
    return "barn" if position.manager_covers_stalls else "animals"


def _last_prompt(scene: TruckScene, move: Move) -> str:
    """It says all that is settled, since a step with one choice is never shown."""
    words = scene.words
    match move:
        case Put(tile):
            return words("truck-ask-where", tile=tile_name(words, tile))
        case MoveTile(tile, source):
            source = place_name(words, source, SORT[tile])
            return words("truck-ask-where-moved", tile=tile_name(words, tile), source=source)
        case Buy(seller, tile):
            name = scene.name(seller)
            return words("truck-ask-where-bought", tile=tile_name(words, tile), seller=name)
        case Hire():
            return words("truck-ask-hire")
        case MoveWorker(source):
            return words("truck-ask-new-job", job=post_name(words, source))
        case Build(spaces):
            coins = words("coins", count=move.cost)
            return words("truck-ask-site", spaces=len(spaces), coins=coins)
        case Swap():
            return words("truck-ask-swap")
        case _:
            return words("truck-ask-discard")


def _other_tiles(scene: TruckScene, routes: Routes, current: Tile) -> list[Choice]:
    return [
        put_first(scene, "first", cast(Sequence[Put], moves))
        for tile, moves in routes.forks(("put",)).items()
        if tile != current
    ]


def _marks(scene: TruckScene, routes: Routes, path: Path, move: Move, *, is_last: bool) -> Marks:
    words, forks, letters = scene.words, routes.forks(path), routes.letters(path)
    places = {key: letters.get(key, "") for key in forks}
    match move:
        case Put(tile) | MoveTile(tile) | Buy(_, tile) if is_last:
            if SORT[tile] == ZOO:
                places = {place: "" if place == BARN else place[1:] for place in places}
            return Marks(SORT[tile], tile, places)
        case MoveTile(tile) | Buy(_, tile) | Discard(tile):
            return Marks(SORT[tile], caption=words(f"truck-{path[0]}"))
        case Hire() | MoveWorker():
            jobs = {job: capitalised(post_name(words, job)) for job in JOBS if job in forks}
            return Marks(AQUA, places=places | jobs, caption=words("picture-coworker"))
        case Build() if is_last:
            return Marks(AQUA, sites={tuple(k.split("+")): v for k, v in letters.items()})
        case Build():
            return Marks(AQUA, shapes=[cast(Build, moves[0]) for moves in forks.values()])
        case _:
            return Marks(ZOO, caption=words("truck-swap"))
