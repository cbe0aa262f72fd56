"""Playing a legal move: trucks, turns and rounds."""

from typing import TypeVar

from msgspec.structs import replace

from rules.game import Seat
from rules.trucks import events
from rules.trucks.events import Event
from rules.trucks.grounds import Grounds
from rules.trucks.legal import store_for
from rules.trucks.moves import (
    SELLERS_SHARE,
    Build,
    Buy,
    Discard,
    Draw,
    Expand,
    Hire,
    Load,
    MoneyAction,
    MoveTile,
    MoveWorker,
    Put,
    Swap,
    Take,
)
from rules.trucks.position import RESERVE, Drawn, Position, State, Truck
from rules.trucks.tiles import COIN, without

T = TypeVar("T")
OpenMove = Load | Take | Put | Hire | MoneyAction
"""Every move but a draw: its outcome follows from the position alone."""


def draw(state: State, move: Draw) -> tuple[State, tuple[Event, ...]]:
    position = state.position
    assert position.mover is not None
    number, pile = next((n, p) for n, p in enumerate(position.piles, 1) if p.sort == move.sort)
    tiles = state.piles[number - 1]
    happened: list[Event] = [events.Drew(position.mover, tiles[0], move.sort)]
    if pile.left == RESERVE:
        happened.append(events.ReserveOpened(move.sort))
    position = replace(
        position,
        piles=_with(position.piles, number, replace(pile, left=pile.left - 1)),
        drawn=Drawn(tiles[0], move.sort),
    )
    return State(position, _with(state.piles, number, tiles[1:])), tuple(happened)


def advance(position: Position, move: OpenMove) -> tuple[Position, tuple[Event, ...]]:
    seat = position.mover
    assert seat is not None
    happened: list[Event] = []
    if isinstance(move, Load):
        position = _load(position, seat, move.truck, happened)
    else:
        grounds = Grounds(seat, position.player(seat), happened)
        position = _settle(_act(position, grounds, move), grounds)
    if not position.mid_turn:
        position = _end_turn(position, seat, happened)
    return position, tuple(happened)


def _load(position: Position, seat: Seat, number: int, happened: list[Event]) -> Position:
    assert position.drawn is not None
    truck, drawn = position.trucks[number - 1], position.drawn
    happened.append(events.Loaded(seat, drawn.tile, number))
    loaded = Truck(truck.size, (*truck.tiles, drawn.tile), drawn.sort)
    return replace(position, trucks=_with(position.trucks, number, loaded), drawn=None)


def _act(position: Position, grounds: Grounds, move: Take | Put | Hire | MoneyAction) -> Position:
    seat = grounds.seat
    match move:
        case Take(number):
            truck = position.trucks[number - 1]
            grounds.happened.append(events.Took(seat, number, truck.tiles))
            grounds.earn(truck.tiles.count(COIN), "truck")
            return replace(
                position,
                trucks=_with(position.trucks, number, Truck(truck.size, (), truck.sort, seat)),
                unloaded=tuple(tile for tile in truck.tiles if tile != COIN),
            )
        case Put(tile, place):
            grounds.happened.append(events.Placed(seat, tile, place))
            grounds.put(tile, place)
            if position.young:
                return position
            return replace(position, unloaded=without(position.unloaded, tile))
        case Hire(post):
            grounds.happened.append(events.Hired(seat, post))
            grounds.staff(post)
            return replace(position, coworkers_due=position.coworkers_due - 1)
        case _:
            grounds.spend(move.cost)
            return _money_action(position, grounds, move)


def _money_action(position: Position, grounds: Grounds, move: MoneyAction) -> Position:
    seat, happened = grounds.seat, grounds.happened
    match move:
        case MoveTile(tile, source, place):
            happened.append(events.Moved(seat, tile, source, place))
            grounds.lift(tile, source)
            grounds.put(tile, place)
        case MoveWorker(source, post):
            happened.append(events.CoworkerMoved(seat, source, post))
            grounds.staff(post, leaving=source)
        case Swap():
            grounds.swap(move)
        case Buy(seller, tile, place):
            happened.append(events.Bought(seat, seller, tile, place))
            sellers = Grounds(seller, position.player(seller), happened)
            sellers.lift(tile, store_for(tile))
            sellers.earn(SELLERS_SHARE, "sale")
            grounds.put(tile, place)
            return replace(position, players=_with(position.players, seller, sellers.player))
        case Discard(tile):
            happened.append(events.Discarded(seat, tile))
            grounds.lift(tile, store_for(tile))
        case Expand():
            grounds.expand()
        case Build(spaces):
            grounds.build(spaces)
    return position


def _settle(position: Position, grounds: Grounds) -> Position:
    """Write the mover's changed boards, and what they are now owed, into the position."""
    due = position.coworkers_due + grounds.coworkers_earned
    # The young is placed first, and may take the last space that a trainer could have had.
    if due and not grounds.young and not grounds.park.open_posts():
        grounds.happened += [events.CoworkerLost(grounds.seat)] * due
        due = 0
    players = _with(position.players, grounds.seat, grounds.player)
    return replace(position, players=players, young=grounds.young, coworkers_due=due)


def _end_turn(position: Position, seat: Seat, happened: list[Event]) -> Position:
    count = len(position.players)
    out = [truck.taken_by for truck in position.trucks]
    for step in range(count):
        if (following := (seat + step) % count + 1) not in out:
            return replace(position, mover=following, turn=position.turn + 1)
    return _end_round(position, happened)


def _end_round(position: Position, happened: list[Event]) -> Position:
    """The mover took the last truck, and so begins the next round."""
    left_behind = tuple(tile for truck in position.trucks for tile in truck.tiles)
    happened.append(events.RoundEnded(position.round, left_behind))
    happened += [events.PileClosed(pile.sort) for pile in position.piles if pile.in_last_round]
    over = position.last_round
    if over:
        happened.append(events.GameEnded())
    return replace(
        position,
        trucks=tuple(Truck(truck.size) for truck in position.trucks),
        piles=tuple(replace(pile, in_play=pile.left >= RESERVE) for pile in position.piles),
        round=position.round if over else position.round + 1,
        turn=position.turn + 1,
        mover=None if over else position.mover,
    )


def _with(items: tuple[T, ...], number: int, item: T) -> tuple[T, ...]:
    """The items with another in place `number`, counted from 1."""
    changed = list(items)
    changed[number - 1] = item
    return tuple(changed)
