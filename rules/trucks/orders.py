"""Turns of the truck games that are decided beforehand."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rules.game import Seat
from rules.orders import AVOIDED, NEITHER, WANTED, Call, Glance, Planning, Routine, StandingOrder
from rules.trucks.legal import legal_moves, places_for
from rules.trucks.moves import Draw, Load, Move, Take
from rules.trucks.position import RESERVE, Drawn, Player, Position, Truck, View
from rules.trucks.tiles import AQUA, COIN, KIND, MARK, SORT, STALLS, ZOO, Kind, Tile, tile_of

FULL_LOAD = 3


class TruckPlanning(Planning[View, Move]):
    def foresee(self, view: View, seat: Seat) -> View | None:
        position = view.position
        if position.mover is None or (position.has_truck(seat) and position.last_round):
            return None
        if position.has_truck(seat):
            position = replace(
                position,
                trucks=tuple(Truck(truck.size) for truck in position.trucks),
                piles=tuple(replace(p, in_play=p.left >= RESERVE) for p in position.piles),
                round=position.round + 1,
            )
        position = replace(
            position, mover=seat, drawn=None, young=None, coworkers_due=0, unloaded=()
        )
        return View(position, view.unseen)

    def follow(
        self, foreseen: View, view: View, plan: Sequence[Move], order: StandingOrder
    ) -> None:
        then, now, first = foreseen.position, view.position, plan[0]
        assert now.mover is not None
        if now.last_round and not then.last_round:
            raise Call("order-last-round")
        if now.player(now.mover) != then.player(now.mover):
            raise Call("order-boards-changed")
        if isinstance(first, Take):
            old, new = then.trucks[first.truck - 1], now.trucks[first.truck - 1]
            if new.taken_by:
                raise Call("order-truck-gone", truck=first.truck)
            marks = _marks(now, now.mover, order)
            if any(marks[KIND[tile]] != WANTED for tile in new.tiles[len(old.tiles) :]):
                raise Call("order-truck-changed", truck=first.truck)
        # With the same boards, the placements that follow it are legal too.
        if first not in legal_moves(now):
            raise Call("order-not-possible")


class TruckRoutine(Routine[View, Move]):
    def marks(self, view: View, seat: Seat, order: StandingOrder) -> Mapping[Kind, int]:
        return _marks(view.position, seat, order)

    def coins_to_spend(self, view: View) -> int:
        # Two boards earn so many that a call at two would come nearly every round.
        return 4 if len(view.position.piles) > 1 and len(view.position.players) > 2 else 2

    def calls_for_poor_load(self, view: View, order: StandingOrder) -> bool:
        if order.calls_for_poor_load is not None:
            return order.calls_for_poor_load
        # At a larger table of Zooloretto it would add days to save a point or two.
        return len(view.position.players) == 2 or view.position.players[0].park is not None

    def next_round(self, view: View, seat: Seat) -> int:
        return view.position.round + view.position.has_truck(seat)

    def glance(self, view: View, seat: Seat) -> Glance:
        position = view.position
        coins, round_ = position.player(seat).coins, self.next_round(view, seat)
        return Glance(coins, position.last_round, round_, position.turn)

    def check(self, view: View, order: StandingOrder, known: Glance) -> None:
        assert view.position.mover is not None
        now = self.glance(view, view.position.mover)
        if order.calls_for_last_round and now.last_round and not known.last_round:
            raise Call("order-last-round")
        is_news = (now.coins, now.round) != (known.coins, known.round)
        if order.calls_for_coins and now.coins >= self.coins_to_spend(view) and is_news:
            raise Call("order-coins", coins=now.coins)
        may_call = self.calls_for_poor_load(view, order) and now.turn != known.turn
        if may_call and (poor := _poor_truck(view.position, order)):
            raise Call("order-poor-truck", truck=poor)

    def choose(self, view: View, order: StandingOrder) -> Move:
        position = view.position
        if position.drawn:
            return Load(_truck_to_load(position, position.drawn, order))
        if best := _truck_to_take(position, order):
            if not order.takes:
                raise Call("order-truck-ready", truck=best)
            return Take(best)
        left, aqua_first = (
            {pile.sort: pile.left for pile in position.piles},
            draws_aqua_first(position),
        )
        draws = [move for move in legal_moves(position) if isinstance(move, Draw)]
        return max(draws, key=lambda draw: (aqua_first and draw.sort == AQUA, left[draw.sort]))

    def is_routine(self, move: Move) -> bool:
        return isinstance(move, Draw | Load)


def draws_aqua_first(position: Position) -> bool:
    """Whether the aqua pile is preferred to the larger one."""
    return len(position.piles) > 1 and len(position.players) > 2


def calls_late(position: Position) -> bool:
    """Whether a poor truck is worth a call only once somebody has taken one, which saves days."""
    return position.players[0].zoo is None and len(position.players) > 3


def worths(position: Position, seat: Seat, order: StandingOrder) -> dict[int, int]:
    """By the truck's number."""
    player, marks = position.player(seat), _marks(position, seat, order)
    return {
        number: sum(_worth(player, tile, marks[KIND[tile]]) for tile in truck.tiles)
        for number, truck in enumerate(position.trucks, 1)
    }


def worth_to_rivals(position: Position, seat: Seat, tiles: Sequence[Tile]) -> int | None:
    """The most to any without a truck, by what fits their boards: their own marks are private."""
    rivals = [position.player(s) for s in position.seats if s != seat and not position.has_truck(s)]
    sums = (sum(_worth(rival, tile, _fit(rival, KIND[tile])) for tile in tiles) for rival in rivals)
    return max(sums, default=None)


def _truck_to_take(position: Position, order: StandingOrder) -> int | None:
    assert position.mover is not None
    worth, legal = worths(position, position.mover, order), legal_moves(position)
    held = {m.truck: len(position.trucks[m.truck - 1].tiles) for m in legal if isinstance(m, Take)}
    is_ready = any(worth[n] >= order.enough + FULL_LOAD - held[n] for n in held)
    if is_ready or not any(isinstance(move, Draw) for move in legal):
        return max(held, key=lambda n: (worth[n], held[n]))
    return None


def _truck_to_load(position: Position, drawn: Drawn, order: StandingOrder) -> int:
    seat = position.mover
    assert seat is not None
    worth = worths(position, seat, order)
    is_wanted = _marks(position, seat, order)[KIND[drawn.tile]] == WANTED

    def rank(number: int) -> tuple[int, ...]:
        truck = position.trucks[number - 1]
        room = truck.size - len(truck.tiles)
        if not is_wanted:
            return worth[number], room
        lure = worth_to_rivals(position, seat, (*truck.tiles, drawn.tile)) or 0
        return lure, -worth[number], -room

    return min(position.trucks_for(drawn.sort), key=rank)


def _poor_truck(position: Position, order: StandingOrder) -> int | None:
    """A full one that the mover may be left with by drawing, and could escape by taking another."""
    assert position.mover is not None
    still_in = sum(not position.has_truck(seat) for seat in position.seats)
    if still_in == 1 or (still_in == len(position.players) and calls_late(position)):
        return None
    if position.sorts_awaited or _truck_to_take(position, order):
        return None
    worth, trucks = worths(position, position.mover, order), enumerate(position.trucks, 1)
    return next((n for n, t in trucks if len(t.tiles) == t.size and worth[n] <= 0), None)


def _worth(player: Player, tile: Tile, mark: int) -> int:
    """A wanted animal counts twice if its mate is waiting."""
    if mark != WANTED or MARK[tile] not in ("m", "f"):
        return mark
    mate = tile_of(KIND[tile], "f" if MARK[tile] == "m" else "m")
    herds = [one.animals for one in player.zoo.enclosures if one.room] if player.zoo else []
    herds += [basin.animals for basin in player.park.basins] if player.park else []
    return mark + any(mate in herd for herd in herds)


def _marks(position: Position, seat: Seat, order: StandingOrder) -> dict[Kind, int]:
    player, piles = position.player(seat), position.piles
    kinds = [kind for p in piles for kind in (*p.species, *(STALLS if p.sort == ZOO else ()))]
    return {kind: order.marks.get(kind, _fit(player, kind)) for kind in (*kinds, COIN)}


def _fit(player: Player, kind: Kind) -> int:
    """What can join its kind is wanted, and what would be new in the barn or depot is avoided."""
    if kind == COIN:
        return WANTED
    places = places_for(player, kind)
    if SORT[kind] == ZOO:
        assert player.zoo is not None
        if kind in STALLS:
            joins = not any(kind in enclosure.stalls for enclosure in player.zoo.enclosures)
        else:
            joins = any(player.zoo.enclosure(name).animals for name in places)
        stored = player.zoo.barn
    else:
        assert player.park is not None
        joins, stored = player.park.basin(kind) is not None, player.park.depot
    if places:
        return WANTED if joins else NEITHER
    return NEITHER if any(KIND[tile] == kind for tile in stored) else AVOIDED
