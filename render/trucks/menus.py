"""The steps of a truck game's turn: what is asked, what is offered, what the picture marks."""

from collections.abc import Sequence
from dataclasses import replace

from render.menu import Group, Menu, Path
from render.trucks import pictures
from render.trucks.choices import choices_at
from render.trucks.routes import Routes
from render.trucks.scene import Marks, TruckScene
from render.trucks.terms import post_name, tile_name
from rules.trucks.moves import (
    Build,
    Buy,
    Discard,
    Hire,
    Load,
    Move,
    MoveTile,
    MoveWorker,
    Put,
    Swap,
)
from rules.trucks.tiles import AQUA, SORT, ZOO, Tile
from rules.trucks.zoo import BARN

_TRUCK_KEYS = ("draw-", "load-", "take-")


def post_choices(scene: TruckScene) -> list[Group]:
    return _first_choices(scene, _routes(scene))


def at_once(move: Move) -> bool:
    """The drawn tile is on show, so loading it needs no preview."""
    return isinstance(move, Load)


def menu(scene: TruckScene, path: Path) -> Menu:
    routes, position = _routes(scene), scene.view.position
    if not routes.forks(path):
        path = ()
    if not path and (position.drawn or not position.mid_turn):
        return Menu(
            _first_prompt(scene),
            _first_choices(scene, routes),
            picture=pictures.overview(scene),
        )
    path = routes.onward(path)
    if path == ("put",):
        # Order seldom matters, so the first tile is offered without asking.
        path = ("put", next(iter(routes.forks(path))))
    moves = [move for fork in routes.forks(path).values() for move in fork]
    is_last = len(routes.of(moves[0])) == len(path) + 1
    prompt = _last_prompt(scene, moves[0]) if is_last else scene.words(f"truck-ask-{path[0]}")
    groups = [Group(scene.words("truck-choose"), choices_at(scene, routes, path))]
    if path[0] == "put":
        groups += _other_tiles(scene, routes, path[1])
    marks = _marks(routes, path, moves, is_last=is_last)
    return Menu(
        prompt,
        groups,
        picture=pictures.step(scene, marks),
    )


def _routes(scene: TruckScene) -> Routes:
    return Routes(scene.game.legal_moves(scene.guess))


def _first_choices(scene: TruckScene, routes: Routes) -> list[Group]:
    choices = choices_at(scene, routes, ())
    trucks = [choice for choice in choices if choice.key.startswith(_TRUCK_KEYS)]
    money = [choice for choice in choices if choice not in trucks]
    return [Group(scene.words("truck-choose"), group) for group in (trucks, money) if group]


def _first_prompt(scene: TruckScene) -> str:
    words, position = scene.words, scene.view.position
    if position.drawn:
        return words("truck-ask-load", tile=tile_name(words, position.drawn.tile))
    return words("truck-ask-turn")


def _last_prompt(scene: TruckScene, move: Move) -> str:
    words = scene.words
    match move:
        case Put(tile) | MoveTile(tile) | Buy(_, tile):
            return words("truck-ask-where", tile=tile_name(words, tile))
        case Hire():
            return words("truck-ask-hire")
        case MoveWorker(source):
            return words("truck-ask-new-job", job=post_name(words, source))
        case Build():
            return words("truck-ask-site", coins=words("coins", count=move.cost))
        case Swap():
            return words("truck-ask-swap")
        case _:
            return words("truck-ask-discard")


def _other_tiles(scene: TruckScene, routes: Routes, current: Tile) -> list[Group]:
    # These only turn to another tile, even one that has a single place.
    others = [
        replace(choice, key=f"first-{choice.key}", move=None)
        for choice in choices_at(scene, routes, ("put",))
        if choice.key != current
    ]
    return [Group(scene.words("truck-choose"), others)] if others else []


def _marks(routes: Routes, path: Path, moves: Sequence[Move], *, is_last: bool) -> Marks:
    letters, move = routes.letters(path), moves[0]
    places = {key: letters.get(key, "") for key in routes.forks(path)}
    match move:
        case Put(tile) | MoveTile(tile) | Buy(_, tile) if is_last:
            if SORT[tile] == ZOO:
                places = {place: "" if place == BARN else place[1:] for place in places}
            return Marks(SORT[tile], tile, places)
        case MoveTile(tile) | Buy(_, tile) | Discard(tile):
            return Marks(SORT[tile])
        case Hire() | MoveWorker():
            return Marks(AQUA, places=places)
        case Build():
            return Marks(AQUA, sites={tuple(k.split("+")): v for k, v in letters.items()})
        case _:
            return Marks(ZOO)
