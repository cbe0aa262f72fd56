"""The legal moves in a position."""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations

from rules.game import Seat
from rules.trucks.moves import (
    BUILD_COSTS,
    Build,
    Buy,
    Discard,
    Draw,
    Expand,
    Hire,
    Load,
    Move,
    MoveTile,
    MoveWorker,
    Place,
    Put,
    Swap,
    Take,
)
from rules.trucks.park import DEPOT, Park
from rules.trucks.position import Player, Position
from rules.trucks.tiles import SORT, ZOO, Tile
from rules.trucks.zoo import BARN, Zoo


def legal_moves(position: Position) -> list[Move]:
    if position.mover is None:
        return []
    player = position.player(position.mover)
    if position.drawn:
        return [Load(truck) for truck in position.trucks_for(position.drawn.sort)]
    if position.young:
        places = places_for(player, position.young) or [DEPOT]
        return [Put(position.young, place) for place in places]
    if position.coworkers_due and player.park:
        return [Hire(post) for post in player.park.open_posts()]
    if position.unloaded:
        return [
            Put(tile, place)
            for tile in dict.fromkeys(position.unloaded)
            for place in (*places_for(player, tile), store_for(tile))
        ]
    moves = list(truck_moves(position))
    for _, actions in money_actions(position, position.mover):
        moves += actions
    return moves


def legal_moves_with(position: Position, kind: type[Move]) -> Iterable[Move]:
    """Some legal moves, with all of one kind among them. A purse can make the rest hundreds."""
    if position.mover is None or position.mid_turn:
        return legal_moves(position)
    if kind is Draw or kind is Take:
        return truck_moves(position)
    batches = money_actions(position, position.mover)
    return chain.from_iterable(actions for each, actions in batches if each is kind)


def places_for(player: Player, tile: Tile) -> list[Place]:
    """Where a tile can go on show: anywhere legal but the barn and the depot."""
    board = player.zoo if SORT[tile] == ZOO else player.park
    return list(board.places_for(tile)) if board else []


def store_for(tile: Tile) -> Place:
    return BARN if SORT[tile] == ZOO else DEPOT


def in_reach(player: Player) -> list[Tile]:
    """The stored tiles that can be bought or discarded: any in the barn, and the depot's top."""
    barn = dict.fromkeys(player.zoo.barn) if player.zoo else ()
    return [*barn, *(player.park.depot[-1:] if player.park else ())]


def truck_moves(position: Position) -> Iterator[Move]:
    """The draws and takes that may begin a turn."""
    for sort in position.sorts_in_play:
        if position.trucks_for(sort):
            yield Draw(sort)
    if not position.sorts_awaited:
        for number, truck in enumerate(position.trucks, 1):
            if truck.tiles:
                yield Take(number)


def money_actions(position: Position, seat: Seat) -> Iterator[tuple[type[Move], Iterable[Move]]]:
    """In batches of one kind and price, each worked out only as far as it is read."""
    player = position.player(seat)
    zoo, park, coins = player.zoo, player.park, player.coins
    if coins >= MoveTile.cost:
        yield MoveTile, _tile_moves(player)
    if zoo and coins >= Swap.cost:
        yield Swap, _swaps(zoo)
    if park and coins >= MoveWorker.cost:
        yield MoveWorker, _worker_moves(park)
    if coins >= Buy.cost:
        yield Buy, _purchases(position, seat)
    if coins >= Discard.cost:
        yield Discard, map(Discard, in_reach(player))
    if zoo and coins >= Expand.cost and zoo.can_expand(len(position.players)):
        yield Expand, [Expand()]
    for size, cost in BUILD_COSTS.items():
        if park and coins >= cost:
            yield Build, _builds(park, size)


def _tile_moves(player: Player) -> Iterator[Move]:
    sources = [(tile, store_for(tile)) for tile in in_reach(player)]
    for enclosure in player.zoo.enclosures if player.zoo else ():
        sources += [(stall, enclosure.name) for stall in dict.fromkeys(enclosure.stalls)]
    for tile, source in sources:
        for place in places_for(player, tile):
            if place != source:
                yield MoveTile(tile, source, place)


def _swaps(zoo: Zoo) -> Iterator[Move]:
    stocked = [enclosure for enclosure in zoo.enclosures if enclosure.animals]
    for one, other in combinations(stocked, 2):
        fit = len(one.animals) <= other.plan.spaces and len(other.animals) <= one.plan.spaces
        if fit and one.species != other.species:
            yield Swap(one.name, other.name)
    for species, herd in zoo.herds_in_barn().items():
        for enclosure in stocked:
            if species != enclosure.species and len(herd) <= enclosure.plan.spaces:
                yield Swap(enclosure.name, BARN, species)


def _worker_moves(park: Park) -> Iterator[Move]:
    for source in dict.fromkeys(park.coworkers):
        for post in park.open_posts():
            if post != source:
                yield MoveWorker(source, post)


def _builds(park: Park, size: int) -> Iterator[Move]:
    yield from map(Build, park.sites(size))


def _purchases(position: Position, buyer: Seat) -> Iterator[Move]:
    for seller, stock in enumerate(position.players, 1):
        if seller != buyer:
            for tile in in_reach(stock):
                for place in places_for(position.player(buyer), tile):
                    yield Buy(seller, tile, place)
