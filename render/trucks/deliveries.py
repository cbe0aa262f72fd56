"""What each truck would do for each player still in the round, found by unloading it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from render.trucks.room import Fit, fit, penalty
from rules import Seat
from rules.trucks import events as ev
from rules.trucks.events import Event
from rules.trucks.legal import places_for, store_for
from rules.trucks.moves import Hire, Put, Take
from rules.trucks.park import JOBS
from rules.trucks.play import advance
from rules.trucks.position import Player, Position, Truck
from rules.trucks.tiles import AQUA, KIND, MARK, SORT, Tile


class Delivery(NamedTuple):
    """A truck's tiles, put down so as to cost least and then to bring most."""

    shown: tuple[Tile, ...]
    stored: tuple[Tile, ...]
    """With any young that finds no room."""
    cost: int
    """The points for the kinds that are new in store."""
    babies: int
    filled: int
    coins: int
    coworkers: int


class Offer(NamedTuple):
    number: int
    tiles: tuple[Tile, ...]
    with_drawn: bool
    """Whether the last of the tiles is the drawn one, which is not loaded yet."""
    deliveries: dict[Seat, Delivery]


def takers(position: Position) -> list[Seat]:
    """Those still in the round, from the mover on."""
    first = position.mover or 1
    seats = sorted(position.seats, key=lambda seat: seat < first)
    return [seat for seat in seats if not position.has_truck(seat)]


def offers(position: Position) -> Iterator[Offer]:
    """Each truck with something on it. After a draw, with that tile wherever it could go."""
    drawn = position.drawn
    open_to = position.trucks_for(drawn.sort) if drawn else []
    for number, truck in enumerate(position.trucks, 1):
        tiles = (*truck.tiles, drawn.tile) if drawn and number in open_to else truck.tiles
        if tiles:
            deliveries = {
                seat: delivery(position.player(seat), tiles, position.manager_covers_stalls)
                for seat in takers(position)
            }
            yield Offer(number, tiles, number in open_to, deliveries)


@lru_cache(maxsize=256)
def delivery(player: Player, tiles: tuple[Tile, ...], manager_covers_stalls: bool) -> Delivery:
    alone = Position(
        players=(player,),
        trucks=(Truck(len(tiles), tiles),),
        piles=(),
        manager_covers_stalls=manager_covers_stalls,
    )
    # What has no place now finds none later, so the search need not try to beat this.
    homeless = sum(fit(player, tile) in (Fit.HARMLESS, Fit.HURTS) for tile in tiles)
    best: Delivery | None = None
    for happened in _unloadings(*advance(alone, Take(1))):
        found = _summed_up(alone, happened)
        best = found if best is None else max(best, found, key=_merit)
        # In a zoo, the place also decides what breeds and what is filled.
        if len(best.stored) == homeless and all(SORT.get(tile, AQUA) == AQUA for tile in tiles):
            break
    assert best is not None
    return best


def _merit(found: Delivery) -> tuple[int, ...]:
    return -found.cost, len(found.shown) + found.babies, found.babies, found.coins, found.filled


def _unloadings(position: Position, happened: tuple[Event, ...]) -> Iterator[tuple[Event, ...]]:
    if not position.mid_turn:
        yield happened
        return
    for move in _steps(position):
        after, events = advance(position, move)
        yield from _unloadings(after, happened + events)


def _steps(position: Position) -> list[Put] | list[Hire]:
    player = position.player(1)
    if position.coworkers_due and not position.young and player.park:
        posts = player.park.open_posts()
        return [Hire(post) for post in (posts[:1] if posts[0] in JOBS else posts)]
    tile = position.young or position.unloaded[0]
    places = places_for(player, tile)
    following = position.unloaded if position.young else position.unloaded[1:]
    if SORT[tile] == AQUA and not following and MARK[tile] not in ("m", "f"):
        places = places[:1]  # nothing comes after it, so one space is as good as another
    if not (position.young and places):
        places.append(store_for(tile))
    return [Put(tile, place) for place in places]


def _summed_up(before: Position, happened: tuple[Event, ...]) -> Delivery:
    player = before.player(1)
    placed = [event for event in happened if isinstance(event, ev.Placed)]
    stored = tuple(e.tile for e in placed if e.place == store_for(e.tile))
    held = (*(player.zoo.barn if player.zoo else ()), *(player.park.depot if player.park else ()))
    new_kinds = {KIND[tile] for tile in stored} - {KIND[tile] for tile in held}
    return Delivery(
        shown=tuple(
            e.tile for e in placed if e.place != store_for(e.tile) and MARK[e.tile] != "young"
        ),
        stored=stored,
        cost=sum(penalty(before, player, kind) for kind in new_kinds),
        babies=sum(isinstance(event, ev.Born) for event in happened),
        filled=sum(isinstance(event, ev.Filled) for event in happened),
        coins=sum(event.coins for event in happened if isinstance(event, ev.Earned)),
        coworkers=sum(isinstance(event, ev.Hired) for event in happened),
    )
