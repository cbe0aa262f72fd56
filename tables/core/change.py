"""One change to one table, while it is being decided."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import msgspec

from db import MoveRow
from rules import AnyGame, Seat, Setup
from tables.core.loaded import LoadedTable
from tables.core.orders import SeatOrders
from tables.core.steps import DraftStep
from tables.events import Actor, TableClosed, TableEvent, TableMoved, TurnBegan, VoteClosed
from tables.plain import Motion, Occasion, Player, Question, Status, Table, Verdict


class Change(LoadedTable):
    """The table as it will be, who asked, and what has happened on the way."""

    def __init__(self, loaded: LoadedTable, actor: Actor, now: float) -> None:
        vars(self).update(vars(loaded))  # with the state, if that is decoded already
        self.before: Table = loaded.table
        self.played_itself = loaded.plays_itself
        self.actor = actor
        self.now = now
        self.events: list[TableEvent] = []
        self.moves_kept: int | None = None
        self.new_moves: list[MoveRow] = []
        self.position_changed = False

    @property
    def has_posted_anew(self) -> bool:
        return self.table.post_number != self.before.post_number

    def happened(self, *kinds: type[TableEvent]) -> bool:
        return any(isinstance(event, kinds) for event in self.events)

    def set_player(self, seat: Seat, player: Player) -> None:
        players = self.table.players
        self.table = replace(self.table, players=(*players[: seat - 1], player, *players[seat:]))

    def note_back_in_play(self, seat: Seat) -> None:
        """An offer that the others made of a forfeited seat lapses with the forfeit."""
        player = self.table.player(seat)
        offered_to = None if player.may_lose_seat else player.offered_to
        self.set_player(seat, replace(player, missed=0, offered_to=offered_to))

    def set_orders(self, seat: Seat, own: SeatOrders | None) -> None:
        orders = {s: kept for s, kept in {**self.orders, seat: own}.items() if kept}
        self.orders_json = msgspec.json.encode(orders).decode()

    def move_to(self, channel_id: int) -> None:
        if channel_id != self.table.channel_id:
            self.table = replace(self.table, channel_id=channel_id, signpost=None)
            self.events.append(TableMoved())

    def redraft(self, steps: tuple[DraftStep, ...] = ()) -> None:
        """Panels shown so far go stale."""
        self.draft_json = msgspec.json.encode(steps).decode()
        self.table = replace(self.table, step=self.table.step + 1)

    def post_anew(self, occasion: Occasion = Occasion.TURN) -> None:
        number = self.table.post_number + 1
        self.table = replace(
            self.table, post_number=number, occasion=occasion, deletions=0, retries=0
        )

    def close_votes(self, motions: Iterable[Motion], verdict: Verdict = Verdict.LAPSED) -> None:
        for motion in tuple(motions):
            others = tuple(m for m in self.table.motions if m.number != motion.number)
            self.table = replace(self.table, motions=others)
            self.events.append(VoteClosed(motion, verdict))

    def deal(self, setup: Setup) -> None:
        self.setup_json = msgspec.json.encode(setup).decode()
        self._keep(self.table.game.start(setup))

    def begin(self) -> None:
        self.table = replace(self.table, status=Status.PLAYING)
        self._begin_turn(Occasion.TURN)

    def play(self, moves: Iterable[str], *, by_order: bool = False) -> None:
        """Play moves for good."""
        state, rows = self.state, []
        for text in moves:
            state, row = logged_move(self.table.game, state, text, self.table.step)
            rows.append(row._replace(by_order=by_order))
        self.advance(rows, state)

    def advance(self, rows: Iterable[MoveRow], state: Any) -> None:
        """Add moves that have been played elsewhere, and that lead to this state."""
        turn = self.table.turn
        self.new_moves += rows
        self._keep(state)
        if self.table.has_begun and self.table.turn != turn:
            self._begin_turn(Occasion.TURN)
        if self.table.mover is None:
            self._close(Status.FINISHED)

    def rewind(self, moves_kept: int, state: Any) -> None:
        """Go back to the state after that many moves."""
        turn, self.moves_kept = self.table.turn, moves_kept
        self._keep(state)
        if self.table.turn != turn:
            last = self.table.turn - 1
            stints = (replace(s, last_turn=min(s.last_turn, last)) for s in self.table.stints)
            self.table = replace(self.table, stints=tuple(stints))
            self._begin_turn(Occasion.TAKEN_BACK)

    def call_off(self) -> None:
        # A game gets a last post of its own; a lobby just closes.
        if self.table.has_begun:
            self.post_anew()
        self.redraft()
        self._close(Status.ENDED)

    def _close(self, status: Status) -> None:
        self.close_votes(self.table.motions)
        self.table = replace(self.table, status=status, mover=None, paused=False)
        self.events.append(TableClosed())

    def _keep(self, state: Any) -> None:
        game = self.table.game
        self.state, self.state_json = state, game.dump_state(state)
        self.table = replace(
            self.table, turn=game.turn(state), round=game.round(state), mover=game.to_move(state)
        )
        # A request to undo was about the position as it stood.
        self.close_votes(m for m in self.table.motions if m.question is Question.UNDO)
        self.redraft()
        self.position_changed = True

    def _begin_turn(self, occasion: Occasion) -> None:
        self.table = replace(self.table, moment=self.table.moment + 1)
        self.post_anew(occasion)
        if self.table.mover:
            self.events.append(TurnBegan())


def logged_move(game: AnyGame, state: Any, text: str, step: int) -> tuple[Any, MoveRow]:
    """The state after a move, and its row of the log."""
    move, seat = game.read_move(state, text), game.to_move(state) or 0
    after, events = game.play(state, move)
    return after, MoveRow(game.turn(state), step, seat, str(move), game.dump_events(events))
