"""A turn played for practice, at a table that is neither stored nor posted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules import GAMES, Record, Seat
from rules.orders import StandingOrder
from tables.core.orders import SeatOrders
from tables.core.steps import DraftStep
from tables.plain import Deputy, OrderSheet, Panel, Player, Snapshot, Status, Table, Turn, TurnInput
from tables.play.draft import Draft
from tables.play.ordered_turn import OrderedTurn


@dataclass(frozen=True)
class Practice:
    table: Table
    seat: Seat
    state: Any
    steps: tuple[DraftStep, ...] = ()
    moves: tuple[str, ...] = ()
    """Those committed so far, which `events` tell of."""
    events: tuple[Any, ...] = ()

    @classmethod
    def after(cls, record: Record) -> "Practice":
        """For the seat that is to move. Nobody is seated yet."""
        game = GAMES[record.game]
        state = game.start(record.setup)
        for text in record.moves:
            state, _ = game.play(state, game.read_move(state, text))
        seat = game.to_move(state)
        assert seat is not None
        table = Table(
            guild_id=0,
            channel_id=0,
            host_id=0,
            game_name=game.name,
            players=(Player(""),) * record.setup.players,
            status=Status.PLAYING,
            turn=game.turn(state),
            mover=seat,
        )
        return cls(table, seat, state)

    def seating(self, learner: str, computers: Sequence[str]) -> "Practice":
        rivals = [Player(name, level="normal") for name in computers]
        rivals.insert(self.seat - 1, Player(learner))
        players = tuple(rivals[: len(self.table.players)])
        return replace(self, table=replace(self.table, players=players))

    def take(self, request: TurnInput) -> "Practice":
        """Raises a `Refusal` for a step that cannot be taken here."""
        outcome = self._draft().take(request)
        if outcome.committed:
            return self.play(outcome.committed)
        return replace(self, steps=outcome.steps)

    def play(self, moves: tuple[str, ...]) -> "Practice":
        """Commit these moves in place of the draft."""
        played = Draft(self.table.game, self.state, (DraftStep(moves=moves),), self.events)
        return Practice(self.table, self.seat, played.state, (), self.moves + moves, played.events)

    def by_usual_order(self) -> "Practice":
        """In a game that has standing orders."""
        turn = OrderedTurn(self.table.game, self.state)
        assert turn.game.routine is not None
        known = turn.game.routine.glance(turn.view, self.seat)
        turn.follow(SeatOrders(deputy=Deputy.RULE, known=known))
        return self.play(tuple(turn.moves))

    def order_sheet(self) -> OrderSheet:
        """Before any order is given."""
        return OrderSheet(self.snapshot(), StandingOrder(), False, None, (), None, False, None)

    @property
    def is_won(self) -> bool:
        game = self.table.game
        return game.to_move(self.state) is None and self.seat in game.winners(self.state)

    @property
    def points(self) -> int:
        """As far as the seat can see them."""
        game = self.table.game
        return game.seen_scores(game.view(self.state, self.seat))[self.seat - 1].total

    def panel(self) -> Panel:
        return self._draft().panel(self.table)

    def snapshot(self) -> Snapshot:
        """What the committed moves have come to."""
        game, turn = self.table.game, Turn(self.table.turn, self.seat, self.events)
        mover = game.to_move(self.state)
        table = replace(
            self.table,
            status=Status.PLAYING if mover else Status.FINISHED,
            turn=game.turn(self.state),
            mover=mover,
        )
        return Snapshot(table, self.seat, game.view(self.state, self.seat), (turn,))

    sight = snapshot  # its released name

    def _draft(self) -> Draft:
        return Draft(self.table.game, self.state, self.steps, self.events)
