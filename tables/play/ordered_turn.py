"""What a seat's orders make of its turn. They are shown its view alone."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

import opponents
from rules import AnyGame, Chance
from rules.orders import Call, Glance
from tables.core.orders import SeatOrders
from tables.plain import Deputy


@dataclass
class OrderedTurn:
    game: AnyGame
    state: Any
    moves: list[str] = field(default_factory=list)
    call: Call | None = None
    """Why the turn, or the rest of it, is left to the player."""
    lapsed: bool = False
    """The standing order is over."""
    known: Glance | None = None
    """For the seat's next turn."""

    def __post_init__(self) -> None:
        self._turn, self._seat = self.game.turn(self.state), self.game.to_move(self.state) or 0

    @property
    def goes_on(self) -> bool:
        return self.game.turn(self.state) == self._turn

    @property
    def view(self) -> Any:
        return self.game.view(self.state, self._seat)

    def play(self, moves: Iterable[Any]) -> None:
        for move in moves:
            self.state, _ = self.game.play(self.state, move)
            self.moves.append(str(move))

    def follow(self, orders: SeatOrders) -> None:
        """A plan comes before a standing order, which may finish the turn that it begins."""
        if orders.known and self.game.routine:
            # From before the turn, so that whoever spends is called again for what is left.
            now = self.game.routine.glance(self.view, self._seat)
            self.known = replace(now, last_round=orders.known.last_round)
        try:
            if orders.plan:
                self._follow_plan(orders)
            if self.goes_on:
                self._follow_standing(orders)
        except Call as call:
            self.call = call

    def _follow_plan(self, orders: SeatOrders) -> None:
        game = self.game
        assert orders.plan is not None
        assert game.planning is not None
        state, plan, revealed = game.load_state(orders.plan.foreseen), [], False
        foreseen = game.view(state, self._seat)
        for text in orders.plan.moves:
            plan.append(game.read_move(state, text))
            revealed = game.reveals(state, plan[-1])
            state, _ = game.apply(state, plan[-1])
        game.planning.follow(foreseen, self.view, plan, orders.usual)
        self.play(plan)
        if self.goes_on and not revealed:
            self.play(opponents.propose(game, self.view))
        self.play(game.forced_moves(self.state, self._turn))

    def _follow_standing(self, orders: SeatOrders) -> None:
        routine = self.game.routine
        if routine is None or orders.deputy is None or orders.known is None:
            raise Call("order-plan-played")
        if orders.for_round and routine.next_round(self.view, self._seat) != orders.round:
            self.lapsed = True
            raise Call("order-round-over")
        if not self.moves:
            usual = orders.usual
            if orders.deputy is Deputy.COMPUTER:  # It judges the trucks for itself.
                usual = replace(usual, calls_for_poor_load=False)
            routine.check(self.view, usual, orders.known)
        while self.goes_on:
            if orders.deputy is Deputy.RULE:
                placing = opponents.propose(self.game, self.view)
                self.play(placing or [routine.choose(self.view, orders.usual)])
                continue
            chance = Chance("order", self._turn, len(self.moves))
            move = opponents.choose(self.game, self.view, "normal", chance)
            if not routine.is_routine(move):
                raise Call("order-more-than-routine")
            self.play([move])
