"""A move in words, to stand beside its notation where moves are typed."""

from render.trucks.effects import effect
from render.trucks.routes import routes_at
from render.trucks.scene import TruckScene
from render.trucks.terms import kind_name, place_name, post_name, some_tiles, tile_name
from rules.trucks.moves import (
    Build,
    Buy,
    Discard,
    Draw,
    Expand,
    Hire,
    Load,
    MoneyAction,
    Move,
    MoveTile,
    MoveWorker,
    Place,
    Put,
    Swap,
    Take,
)
from rules.trucks.park import JOBS, Post
from rules.trucks.tiles import KIND, SORT, Sort, Tile
from rules.trucks.zoo import BARN

_LONGEST = 100


def describe(scene: TruckScene, move: Move) -> str:
    """What the move is, and then its price and effect."""
    words = scene.words
    match move:
        case Draw(sort):
            return draw_label(scene, sort)
        case Load(truck) | Take(truck):
            tiles = scene.view.position.trucks[truck - 1].tiles
            key = "truck-means-load" if isinstance(move, Load) else "truck-means-take"
            return words(key, count=len(tiles), tiles=some_tiles(words, tiles))
    text = _deed(scene, move)
    if brings := effect(scene, move):
        text = words("truck-means-with-effect", deed=text, effect=brings)
    return text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"


def draw_label(scene: TruckScene, sort: Sort) -> str:
    return scene.words(f"truck-draw-{sort}" if len(scene.view.position.piles) > 1 else "truck-draw")


def swapped_herds(scene: TruckScene, move: Swap) -> str:
    """Such as "1 panda and 2 elephants"."""
    words, position = scene.words, scene.view.position
    assert position.mover is not None
    zoo = position.player(position.mover).zoo
    assert zoo is not None
    other = zoo.herds_in_barn()[move.species] if move.species else zoo.enclosure(move.other).animals
    return words.series(
        words("truck-herd", count=len(herd), kind=kind_name(words, KIND[herd[0]], len(herd)))
        for herd in (zoo.enclosure(move.enclosure).animals, other)
    )


def swapped_places(scene: TruckScene, move: Swap) -> str:
    key = "truck-swap-with-barn" if move.other == BARN else "truck-swap-enclosures"
    return scene.words(key, one=move.enclosure[1:], other=move.other[1:])


def _deed(scene: TruckScene, move: Put | Hire | MoneyAction) -> str:
    words, routes = scene.words, routes_at(scene.view.position)
    route = routes.of(move)
    letter = routes.letters(route[:-1]).get(route[-1], "")

    def place(tile: Tile, at: Place) -> str:
        if letter:
            return words("truck-means-space", space=at, letter=letter)
        return place_name(words, at, SORT[tile])

    def job(post: Post) -> str:
        if post in JOBS:
            return post_name(words, post)
        return words("truck-means-trainer", space=post, letter=letter)

    match move:
        case Put(tile, to) | MoveTile(tile, _, to):
            return words("truck-means-put", tile=tile_name(words, tile), place=place(tile, to))
        case Buy(seller, tile, to):
            bought = tile_name(words, tile)
            name = scene.name(seller)
            return words("truck-means-buy", tile=bought, seller=name, place=place(tile, to))
        case Hire(post):
            return job(post)
        case MoveWorker(source, post):
            return words("truck-means-worker", old=post_name(words, source), new=job(post))
        case Swap():
            return words("truck-means-swap", herds=swapped_herds(scene, move))
        case Discard(tile):
            return words("truck-means-discard", tile=tile_name(words, tile))
        case Expand():
            return words("truck-means-expand")
        case Build():
            return words("truck-means-shape", corner=route[1], letter=letter)
