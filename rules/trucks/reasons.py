"""Why a move is not among the legal ones.

`legal` alone decides what is legal. Each function here is asked only about a move that is not, so
its last reason needs no test. Values named `tile`, `kind`, `place`, `post` and `sort` are the
notation's words, for `render` to translate, and a `seat` is for it to name.
"""

from rules.game import Seat
from rules.refusal import IllegalMove
from rules.trucks import grid
from rules.trucks.legal import in_reach, store_for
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
from rules.trucks.park import DEPOT, JOBS, Park, Post
from rules.trucks.position import Player, Position
from rules.trucks.tiles import AQUA, KIND, SORT, STALLS, ZOO, Sort, Tile
from rules.trucks.zoo import BARN, Zoo


def why_not(position: Position, move: Move) -> IllegalMove:
    assert position.mover is not None
    if (board := _board_for(move)) and board not in (pile.sort for pile in position.piles):
        return IllegalMove("no-zoo" if board == ZOO else "no-park")
    if position.mid_turn:
        return _mid_turn(position, position.player(position.mover), move)
    match move:
        case Draw(sort):
            code = "no-truck-for-sort" if sort in position.sorts_in_play else "pile-not-in-play"
            return IllegalMove(code, sort=sort)
        case Load():
            return IllegalMove("nothing-drawn")
        case Take(number):
            if position.sorts_awaited and number in range(1, len(position.trucks) + 1):
                return IllegalMove("sort-awaited", sort=position.sorts_awaited[0])
            return _gone(position, number) or IllegalMove("truck-empty", truck=number)
        case Put():
            return IllegalMove("nothing-to-put")
        case Hire():
            return IllegalMove("no-coworker-due")
        case _:
            return _money_action(position, position.mover, move)


def _on_show(player: Player, tile: Tile, place: Place) -> IllegalMove:
    """Why a tile cannot go to this place on its board."""
    if place in (BARN, DEPOT):
        code = "must-go-on-show" if place == store_for(tile) else "wrong-board"
        return IllegalMove(code, tile=tile, place=store_for(tile))
    if SORT[tile] == ZOO:
        return _in_zoo(player.zoo or Zoo(), tile, place)
    return _in_park(player.park or Park(), tile, place)


def _board_for(move: Move) -> Sort | None:
    match move:
        case Put(tile) | MoveTile(tile) | Buy(_, tile) | Discard(tile):
            return SORT[tile]
        case Swap() | Expand():
            return ZOO
        case Hire() | MoveWorker() | Build():
            return AQUA
    return None


def _mid_turn(position: Position, player: Player, move: Move) -> IllegalMove:
    if position.drawn:
        if not isinstance(move, Load):
            return IllegalMove("load-first", tile=position.drawn.tile)
        return _gone(position, move.truck) or _loading(position, move.truck)
    if position.young:
        if not isinstance(move, Put) or move.tile != position.young:
            return IllegalMove("young-first", tile=position.young)
        if move.place == DEPOT:
            return IllegalMove("young-has-room")
    elif position.coworkers_due and player.park:
        if not isinstance(move, Hire):
            return IllegalMove("hire-first")
        return _at_post(player.park, move.post)
    elif not isinstance(move, Put):
        return IllegalMove("put-first")
    elif move.tile not in position.unloaded:
        return IllegalMove("not-on-your-truck", tile=move.tile)
    return _on_show(player, move.tile, move.place)


def _gone(position: Position, number: int) -> IllegalMove | None:
    if not 1 <= number <= len(position.trucks):
        return IllegalMove("no-such-truck", count=len(position.trucks))
    if position.trucks[number - 1].taken_by:
        return IllegalMove("truck-taken", truck=number)
    return None


def _loading(position: Position, number: int) -> IllegalMove:
    truck = position.trucks[number - 1]
    if not truck.has_room:
        return IllegalMove("truck-full", truck=number)
    if truck.sort:
        return IllegalMove("truck-of-other-sort", truck=number, sort=truck.sort)
    return IllegalMove("truck-kept", truck=number, sort=position.sorts_awaited[0])


def _money_action(position: Position, seat: Seat, move: MoneyAction) -> IllegalMove:
    player = position.player(seat)
    if player.coins < move.cost:
        return IllegalMove("too-few-coins", cost=move.cost, coins=player.coins)
    zoo, park = player.zoo or Zoo(), player.park or Park()
    match move:
        case MoveTile():
            return _moving(player, zoo, move)
        case MoveWorker(source, post):
            if source not in park.coworkers:
                return IllegalMove("no-coworker-there", post=source)
            return IllegalMove("already-there") if source == post else _at_post(park, post)
        case Swap():
            return _swapping(zoo, move)
        case Buy():
            return _buying(position, seat, move)
        case Discard(tile):
            return _out_of_reach(tile)
        case Expand():
            return IllegalMove("zoo-fully-expanded")
        case Build():
            return _building(park, move)


def _out_of_reach(tile: Tile) -> IllegalMove:
    return IllegalMove("not-in-barn" if SORT[tile] == ZOO else "not-top-of-depot", tile=tile)


def _moving(player: Player, zoo: Zoo, move: MoveTile) -> IllegalMove:
    tile, source = move.tile, move.source
    if source == store_for(tile):
        if tile not in in_reach(player):
            return _out_of_reach(tile)
    elif source in (BARN, DEPOT):
        return IllegalMove("wrong-board", tile=tile, place=store_for(tile))
    elif tile not in STALLS:
        return IllegalMove("animals-stay")
    elif not any(e.name == source and tile in e.stalls for e in zoo.enclosures):
        return IllegalMove("no-stall-there", tile=tile)
    elif source == move.place:
        return IllegalMove("already-there")
    return _on_show(player, tile, move.place)


def _buying(position: Position, buyer: Seat, move: Buy) -> IllegalMove:
    if move.seller == buyer:
        return IllegalMove("own-seller")
    if move.seller not in position.seats:
        return IllegalMove("no-such-seller", number=move.seller, count=len(position.seats))
    if move.tile not in in_reach(position.player(move.seller)):
        store = store_for(move.tile)
        return IllegalMove("not-for-sale", seat=move.seller, tile=move.tile, store=store)
    return _on_show(position.player(buyer), move.tile, move.place)


def _swapping(zoo: Zoo, move: Swap) -> IllegalMove:
    names = [name for name in (move.enclosure, move.other) if name != BARN]
    for name in names:
        if not _is_open(zoo, name):
            return IllegalMove("no-such-enclosure", word=name)
        if not zoo.enclosure(name).animals:
            return IllegalMove("swap-with-empty", place=name)
    one = zoo.enclosure(move.enclosure)
    if move.species:
        herd = zoo.herds_in_barn().get(move.species)
        if herd is None:
            return IllegalMove("no-herd-in-barn", kind=move.species)
    else:
        herd = zoo.enclosure(move.other).animals
    if KIND[herd[0]] == one.species:
        return IllegalMove("swap-same-species")
    tight = one if len(herd) > one.plan.spaces else zoo.enclosure(move.other)
    return IllegalMove("swap-does-not-fit", place=tight.name, spaces=tight.plan.spaces)


def _building(park: Park, move: Build) -> IllegalMove:
    size = len(move.spaces)
    if grid.shape_of(move.spaces) not in (grid.LARGE, *grid.SMALL):
        return IllegalMove("expansion-shape")
    if not park.left_to_build(size):
        return IllegalMove("no-expansion-left", spaces=size)
    for space in move.spaces:
        if space in park.spaces | grid.ENTRANCE:
            return IllegalMove("expansion-overlaps", word=space)
    return IllegalMove("expansion-apart")


def _is_open(zoo: Zoo, name: Place) -> bool:
    return any(enclosure.name == name for enclosure in zoo.enclosures)


def _in_zoo(zoo: Zoo, tile: Tile, place: Place) -> IllegalMove:
    if not _is_open(zoo, place):
        return IllegalMove("no-such-enclosure", word=place)
    enclosure = zoo.enclosure(place)
    if tile in STALLS:
        return IllegalMove("no-stall-space", place=place)
    if enclosure.species and enclosure.species != KIND[tile]:
        return IllegalMove("enclosure-holds-others", place=place, kind=enclosure.species)
    return IllegalMove("enclosure-full", place=place)


def _in_park(park: Park, tile: Tile, space: Place) -> IllegalMove:
    own = park.basin(KIND[tile])
    if own is None and len(park.basins) >= park.basin_limit:
        large = park.left_to_build(len(grid.LARGE))
        return IllegalMove("basin-limit", limit=park.basin_limit, kind=KIND[tile], large=large)
    if space not in park.empty_spaces:
        return _not_empty(park, space)
    for basin in park.basins:
        if basin is not own and space in grid.rim(basin.spaces):
            return IllegalMove("touches-others", word=space, kind=basin.species)
    return IllegalMove("apart-from-basin", word=space, kind=KIND[tile])


def _at_post(park: Park, post: Post) -> IllegalMove:
    if post in JOBS:
        return IllegalMove("job-filled", post=post, most=JOBS[post])
    return _not_empty(park, post)


def _not_empty(park: Park, space: Place) -> IllegalMove:
    return IllegalMove("space-taken" if space in park.spaces else "outside-park", word=space)
