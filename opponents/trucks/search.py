"""The `hard` player: it searches the rest of the round."""

from collections.abc import Sequence
from functools import cache
from math import exp

from opponents.trucks.crowd import Crowd, guesses
from opponents.trucks.duel import Duel
from opponents.trucks.expert import expert_for
from opponents.trucks.loads import Stakes, likely_draws
from opponents.trucks.spending import gain_of, likely_actions
from opponents.trucks.unloading import THOROUGH, finish
from rules import Chance
from rules.game import Seat
from rules.trucks.legal import legal_moves
from rules.trucks.moves import Draw, Hire, Load, MoneyAction, Move, Put, Take
from rules.trucks.play import advance
from rules.trucks.position import RESERVE, Position, Truck, View

ACTIONS_TRIED = 2
WORTH_TRYING = -0.3
"""A money action may gain a little less than nothing, and yet pay by the truck that it suits."""
CAN_WAIT = 0.6
"""How much of a money action's gain is still to be had if it is put off."""
IN_REACH = 6.0
"""A rival who is this many points further ahead matters e times as much."""


def search(view: View, chance: Chance, including: Move | None) -> dict[Move, float]:
    position, moves = view.position, legal_moves(view.position)
    if len(moves) == 1:
        return {moves[0]: 0.0}
    if position.mid_turn and not position.drawn:
        return _unloading(view, including)
    turn = _Turn(view, chance)
    return turn.loading(moves) if position.drawn else turn.opening(moves, including)


def _unloading(view: View, including: Move | None) -> dict[Move, float]:
    position, judge, seat = view.position, expert_for(view), view.position.mover
    assert seat is not None
    best = finish(judge, position, seat, THOROUGH)
    worths: dict[Move, float] = {best.moves[0]: best.worth}
    if isinstance(including, Put | Hire) and including not in worths:
        worths[including] = finish(judge, advance(position, including)[0], seat, THOROUGH).worth
    return worths


class _Turn:
    def __init__(self, view: View, chance: Chance) -> None:
        self.position = position = view.position
        assert position.mover is not None
        self.seat = seat = position.mover
        self.judge = expert_for(view)
        order = [*position.seats[seat - 1 :], *position.seats[: seat - 1]]
        self.queue = [other for other in order if not position.has_truck(other)]
        self.numbers = [n for n, truck in enumerate(position.trucks, 1) if not truck.taken_by]
        self.draws = likely_draws(view)
        if len(position.players) > 2:
            room = sum(truck.size - len(truck.tiles) for truck in self._trucks())
            self.guesses = guesses(self.draws, room, chance)

    def loading(self, moves: Sequence[Move]) -> dict[Move, float]:
        drawn = self.position.drawn
        assert drawn is not None
        trucks = self.position.trucks
        choices = {move: trucks[move.truck - 1] for move in moves if isinstance(move, Load)}
        if len(set(choices.values())) == 1:
            return dict.fromkeys(choices, 0.0)
        stakes, rest = self._round(self.position)

        @cache
        def worth(truck: Truck) -> float:
            loaded = Truck(truck.size, (*truck.tiles, drawn.tile), drawn.sort)
            return rest.loading(self._trucks().index(truck), stakes.load(loaded))

        return {move: worth(truck) for move, truck in choices.items()}

    def opening(self, moves: Sequence[Move], including: Move | None) -> dict[Move, float]:
        position = self.position
        actions = {
            action: gain_of(self.judge, position, self.seat, action)
            for action in likely_actions(position, self.seat)
        }
        tried = sorted(actions, key=lambda action: -actions[action])[:ACTIONS_TRIED]
        tried = [action for action in tried if actions[action] > WORTH_TRYING]
        if isinstance(including, MoneyAction) and including not in tried:
            actions[including] = gain_of(self.judge, position, self.seat, including)
            tried.append(including)
        if not tried and sum(isinstance(move, Draw | Take) for move in moves) == 1:
            return {moves[0]: 0.0}
        _, rest = self._round(position)
        pending = CAN_WAIT * max([0.0, *actions.values()])
        worths: dict[Move, float] = {}
        for move in moves:
            if isinstance(move, Draw):
                worths[move] = rest.drawing(move.sort) + pending
            elif isinstance(move, Take):
                later = pending * self._chance_of_another_round()
                worths[move] = rest.taking(self.numbers.index(move.truck)) + later
        for action in tried:
            after = finish(self.judge, advance(position, action)[0], self.seat, THOROUGH).position
            worths[action] = actions[action] + self._round(after)[1].waiting()
        return worths

    def _chance_of_another_round(self) -> float:
        """If the mover leaves this one now."""
        room = sum(truck.size - len(truck.tiles) for truck in self._trucks())
        needed = sum(max(0, pile.left - RESERVE + 1) for pile in self.position.piles)
        if not needed or len(self.queue) == 1:
            return float(needed > 0)
        return min(1.0, needed / (room + 1))

    def _round(self, position: Position) -> tuple[Stakes, Duel | Crowd]:
        players = [self.judge.gains(position.player(seat)) for seat in self.queue]
        stakes = Stakes(players, self.draws, fresh=len(players) == len(position.players))
        loads = tuple(map(stakes.load, self._trucks()))
        if len(position.players) == 2:
            return stakes, Duel(stakes, loads)
        return stakes, Crowd(stakes, loads, self._weights(), self.guesses)

    def _weights(self) -> list[float]:
        """A point for the mover counts 1, and the rivals' together −1, the leader's most."""
        threats: dict[Seat, float] = {
            seat: exp(self.judge.worth(player) / IN_REACH)
            for seat, player in enumerate(self.position.players, 1)
            if seat != self.seat
        }
        return [1.0, *(-threats[seat] / sum(threats.values()) for seat in self.queue[1:])]

    def _trucks(self) -> list[Truck]:
        return [self.position.trucks[number - 1] for number in self.numbers]
