"""Turns of the truck games that are decided beforehand."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rules.game import Seat
from rules.orders import AVOIDED, NEITHER, WANTED, Call, Glance, Planning, Routine, StandingOrder
from rules.trucks.legal import legal_moves, places_for
from rules.trucks.moves import Draw, Load, Move, Take
from rules.trucks.position import RESERVE, Player, Position, Truck, View
from rules.trucks.tiles import COIN, KIND, SORT, STALLS, ZOO, Kind

COINS_TO_SPEND = 2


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

    def next_round(self, view: View, seat: Seat) -> int:
        return view.position.round + view.position.has_truck(seat)

    def glance(self, view: View, seat: Seat) -> Glance:
        position = view.position
        return Glance(position.player(seat).coins, position.last_round, self.next_round(view, seat))

    def check(self, view: View, order: StandingOrder, known: Glance) -> None:
        assert view.position.mover is not None
        now = self.glance(view, view.position.mover)
        if order.calls_for_last_round and now.last_round and not known.last_round:
            raise Call("order-last-round")
        is_news = (now.coins, now.round) != (known.coins, known.round)
        if order.calls_for_coins and now.coins >= COINS_TO_SPEND and is_news:
            raise Call("order-coins", coins=now.coins)

    def choose(self, view: View, order: StandingOrder) -> Move:
        position = view.position
        assert position.mover is not None
        marks, legal = _marks(position, position.mover, order), legal_moves(position)
        worth = worths(position, marks)
        room = {n: truck.size - len(truck.tiles) for n, truck in enumerate(position.trucks, 1)}
        if drawn := position.drawn:
            pick = max if marks[KIND[drawn.tile]] == WANTED else min
            return Load(pick(position.trucks_for(drawn.sort), key=lambda n: (worth[n], room[n])))
        draws = [move for move in legal if isinstance(move, Draw)]
        offers = [move.truck for move in legal if isinstance(move, Take)]
        if not draws or any(worth[n] >= order.enough and not room[n] for n in offers):
            best = max(offers, key=lambda n: (worth[n], -room[n]))
            if not order.takes:
                raise Call("order-truck-ready", truck=best)
            return Take(best)
        left = {pile.sort: pile.left for pile in position.piles}
        return max(draws, key=lambda draw: left[draw.sort])

    def is_routine(self, move: Move) -> bool:
        return isinstance(move, Draw | Load)


def worths(position: Position, marks: Mapping[Kind, int]) -> dict[int, int]:
    """By the truck's number."""
    trucks = enumerate(position.trucks, 1)
    return {number: sum(marks[KIND[tile]] for tile in truck.tiles) for number, truck in trucks}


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
