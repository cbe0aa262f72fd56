"""A turn in the making: steps that can be taken back until Confirm or a reveal commits them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import opponents
from rules import AnyGame, Refusal
from tables.core.steps import DraftStep
from tables.plain import (
    Back,
    Begin,
    ByHand,
    Confirm,
    Decision,
    Open,
    Panel,
    Play,
    Preview,
    Revise,
    StartOver,
    Table,
    TurnInput,
)
from tables.refusals import WouldDropWork


@dataclass(frozen=True)
class Outcome:
    steps: tuple[DraftStep, ...] = ()
    committed: tuple[str, ...] = ()


Search = Callable[[], Outcome]
"""The slow rest of a step: to find the proposal that follows it."""


class Draft:
    """The mover's steps, played out on the stored state. No step reveals anything."""

    def __init__(
        self,
        game: AnyGame,
        state: Any,
        steps: tuple[DraftStep, ...],
        confirmed: tuple[Any, ...] = (),
    ) -> None:
        """`confirmed` are the turn's events up to the stored state."""
        self._game = game
        self._steps = steps
        self._turn = game.turn(state)
        self._seat = game.to_move(state)
        self._stored = state
        self._confirmed = confirmed
        self._moves = tuple(move for step in steps for move in step.moves)
        self._proposal = steps[-1].proposal if steps else ()
        self.state, drafted = self._after(state, self._moves)
        self.events = confirmed + drafted
        self._done = len(confirmed)

    def take(self, request: TurnInput) -> Outcome:
        """Raises a `Refusal` for a step that cannot be taken here."""
        taken = self.take_quickly(request)
        return taken if isinstance(taken, Outcome) else taken()

    def take_quickly(self, request: TurnInput) -> Outcome | Search:
        match request:
            case Play() if self._only_begins(request):
                return self._begin(request)
            case Play():
                return self._play(request)
            case Open(path, key, repicks=True):
                last_move = max((n for n, s in enumerate(self._steps, 1) if s.moves), default=0)
                return Outcome((*self._steps[:last_move], DraftStep(key, path=path)))
            case Begin(step):
                return self._begin(step)
            case Revise(step, kept):
                return self.first(kept).take_quickly(step)
            case StartOver() if self._steps:
                return Outcome()
            case Open(path, key):
                return self._with(DraftStep(key, path=path))
            case Back() if self._steps:
                return Outcome(self._steps[:-1])
            case ByHand() if self._proposal:
                return self._with(DraftStep(moves=self._forced_unrevealing(self.state)))
            case Confirm() if self._ready:
                return self._commit(self._proposal)
        is_backwards = isinstance(request, Back | StartOver)
        raise Refusal("nothing-to-take-back" if is_backwards else "nothing-to-confirm")

    def first(self, count: int) -> "Draft":
        """With only so many of its steps."""
        return Draft(self._game, self._stored, self._steps[:count], self._confirmed)

    def to_first_reveal(self, moves: tuple[str, ...]) -> tuple[str, ...]:
        """Of moves from the stored state, those up to and with the first that reveals."""
        state = self._stored
        for count, text in enumerate(moves, 1):
            move = self._game.read_move(state, text)
            if self._game.reveals(state, move):
                return moves[:count]
            state, _ = self._game.apply(state, move)
        return moves

    def stops_short(self, moves: tuple[str, ...]) -> bool:
        """Whether, from the stored state, they neither end the turn nor reveal anything."""
        state = self._stored
        for text in moves:
            move = self._game.read_move(state, text)
            if self._game.reveals(state, move):
                return False
            state, _ = self._game.apply(state, move)
        return self._goes_on(state)

    def decisions(self, table: Table) -> list[Decision]:
        found = []
        for kept, step in enumerate(self._steps):
            before = self.first(kept)
            if step.moves and self._game.forced_move(before.state) is None:
                move = self._game.read_move(before.state, step.moves[0])
                found.append(Decision(before.panel(table), kept, move))
        return found

    def panel(self, table: Table) -> Panel:
        assert self._seat is not None
        return Panel(
            table=table,
            seat=self._seat,
            view=self._game.view(self.state, self._seat),
            events=self.events,
            path=self._steps[-1].path if self._steps else (),
            opened_by=self._steps[0].key if self._steps else None,
            preview=self.preview(),
            done=self._done,
        )

    def preview(self) -> Preview | None:
        """None while there is nothing to confirm."""
        if not self._ready:
            return None
        game, state, events = self._game, self.state, self.events
        unseen_move, has_alternatives = None, False
        for text in self._proposal:
            move = game.read_move(state, text)
            has_alternatives |= game.forced_move(state) is None
            if game.reveals(state, move):
                unseen_move = move
                break
            state, more = self._after(state, (text,))
            events += more
        assert self._seat is not None
        before = game.seen_scores(game.view(self._stored, self._seat))[self._seat - 1].total
        return Preview(
            game.view(state, self._seat),
            events,
            unseen_move,
            has_alternatives,
            not self._goes_on(state),
            before,
            self._forced_after(self._proposal),
        )

    @property
    def _ready(self) -> bool:
        return bool(self._proposal) or not self._goes_on(self.state)

    def _only_begins(self, request: Play) -> bool:
        """Whether, once a preview has been shown, the move can be played only without it."""
        if not (self._ready or any(step.proposal for step in self._steps)):
            return False
        if self._goes_on(self.state) and self._allows(self.state, request):
            return False
        return self._allows(self._stored, request)

    def _allows(self, state: Any, request: Play) -> bool:
        try:
            self._game.play(state, self._game.read_move(state, request.move))
        except Refusal:
            return False
        return True

    def _begin(self, step: Play | Open) -> Outcome | Search:
        """The step that began the draft reopens it. A preview that one click made is no work."""
        if self._steps and self._began_with(step):
            return Outcome(self._steps)
        if self._moves and (len(self._steps) > 1 or not self._ready):
            raise WouldDropWork
        return self.first(0).take_quickly(step)

    def _began_with(self, step: Play | Open) -> bool:
        first = self._steps[0]
        if isinstance(step, Play):
            return first.moves[:1] == (step.move,)
        return first.key == step.key

    def _play(self, request: Play) -> Outcome | Search:
        if not self._goes_on(self.state):
            raise Refusal("turn-complete")
        game = self._game
        move = game.read_move(self.state, request.move)
        state, _ = game.play(self.state, move)
        if request.at_once or game.reveals(self.state, move):
            return self._commit((str(move),))
        # Someone who has set a proposal aside is not offered another.
        if self._goes_on(state) and not any(step.proposal for step in self._steps):
            return partial(self._proposing, request.key, str(move), state)
        return self._by_hand(request.key, str(move), state)

    def _proposing(self, key: str, move: str, after: Any) -> Outcome:
        if proposal := opponents.propose(self._game, self._game.view(after, self._seat)):
            return self._with(DraftStep(key, (move,), (), tuple(map(str, proposal))))
        return self._by_hand(key, move, after)

    def _by_hand(self, key: str, move: str, after: Any) -> Outcome:
        return self._with(DraftStep(key, (move, *self._forced_unrevealing(after))))

    def _with(self, step: DraftStep) -> Outcome:
        return Outcome((*self._steps, step))

    def _commit(self, more: tuple[str, ...]) -> Outcome:
        return Outcome(committed=(*self._moves, *more, *map(str, self._forced_after(more))))

    def _forced_after(self, more: tuple[str, ...]) -> tuple[Any, ...]:
        state, _ = self._after(self.state, more)
        return self._game.forced_moves(state, self._turn)

    def _forced_unrevealing(self, state: Any) -> tuple[str, ...]:
        """The moves from here to the turn's next real choice, or to a reveal."""
        game, moves = self._game, []
        while self._goes_on(state) and (move := game.forced_move(state)) is not None:
            if game.reveals(state, move):
                break
            moves.append(str(move))
            state, _ = game.apply(state, move)
        return tuple(moves)

    def _goes_on(self, state: Any) -> bool:
        return self._game.turn(state) == self._turn

    def _after(self, state: Any, moves: tuple[str, ...]) -> tuple[Any, tuple[Any, ...]]:
        game, seen = self._game, []
        for text in moves:
            state, events = game.play(state, game.read_move(state, text))
            seen += [game.seen(event, self._seat) for event in events]
        return state, tuple(seen)
