"""The truck games behind the common interface."""

from collections.abc import Mapping, Sequence

from rules.chance import Chance
from rules.game import Game, Option, Score, Seat, Setup, rank
from rules.refusal import IllegalMove
from rules.trucks import deal, legal, notation, play, reasons, score
from rules.trucks.events import Event
from rules.trucks.moves import Draw, Move, Put
from rules.trucks.orders import TruckPlanning, TruckRoutine
from rules.trucks.position import State, View
from rules.trucks.tiles import AQUA, ZOO, Sort
from rules.trucks.zoo import BARN


class TruckGame(Game[State, View, Move, Event]):
    players = range(2, 6)
    planning = TruckPlanning()
    routine = TruckRoutine()

    def __init__(self, name: str, sorts: tuple[Sort, ...], *options: Option) -> None:
        super().__init__(State, Event)
        self.name = name
        self.sorts = sorts
        self.options = options

    def _deal(self, setup: Setup) -> State:
        return deal.deal(self.sorts, setup)

    def to_move(self, state: State) -> Seat | None:
        return state.position.mover

    def turn(self, state: State) -> int:
        return state.position.turn

    def round(self, state: State) -> int:
        return state.position.round

    def legal_moves(self, state: State) -> Sequence[Move]:
        return legal.legal_moves(state.position)

    def is_legal(self, state: State, move: Move) -> bool:
        return move in legal.legal_moves_with(state.position, type(move))

    def forced_move(self, state: State) -> Move | None:
        """The barn, unlike the depot, keeps no order."""
        moves = self.legal_moves(state)
        if moves and all(isinstance(move, Put) and move.place == BARN for move in moves):
            return moves[0]
        return super().forced_move(state)

    def apply(self, state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
        if isinstance(move, Draw):
            return play.draw(state, move)
        position, events = play.advance(state.position, move)
        return State(position, state.piles), events

    def why_not(self, state: State, move: Move) -> IllegalMove:
        return reasons.why_not(state.position, move)

    def reveals(self, state: State, move: Move) -> bool:
        return isinstance(move, Draw)

    def read_move(self, state: State, text: str) -> Move:
        return notation.read_move(state.position, text)

    def view(self, state: State, seat: Seat | None) -> View:
        return View(state.position, tuple(tuple(sorted(pile)) for pile in state.piles))

    def sample(self, view: View, chance: Chance) -> State:
        return State(view.position, tuple(tuple(chance.shuffled(pile)) for pile in view.unseen))

    def scores(self, state: State) -> tuple[Score, ...]:
        return score.scores(state.position)

    def seen_scores(self, view: View) -> tuple[Score, ...]:
        return score.scores(view.position)

    def places(self, state: State) -> tuple[int, ...]:
        pairs = zip(self.scores(state), state.position.players, strict=True)
        return rank([(points.total, player.coins) for points, player in pairs])

    def counters(self, state: State) -> Mapping[str, Sequence[int]]:
        return {"coins": [player.coins for player in state.position.players]}


ZOOLORETTO = TruckGame("zooloretto", (ZOO,))
AQUARETTO = TruckGame("aquaretto", (AQUA,))
COMBINED = TruckGame("combined", (ZOO, AQUA), Option("manager_covers_stalls", default=True))
