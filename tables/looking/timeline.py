"""Playing a log again. This work grows with a game's length, so it runs in a process apart."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from db import MoveRow
from rules import AnyGame, Refusal, Seat, Setup
from tables.core.loaded import events_of
from tables.plain import Snapshot, Table, Turn

CHECKPOINT_MOVES = 32


@dataclass(frozen=True)
class Timeline:
    """An index into a log, from which any turn is reached in a few moves."""

    turn_starts: Sequence[int]
    """For each turn from the first, how many moves come before it."""
    length: int
    checkpoints: Sequence[str]
    """The state at the start, and after every `CHECKPOINT_MOVES` moves."""
    totals: tuple[tuple[int, ...], ...]
    """Each seat's score as each turn began."""
    choices: Sequence[tuple[int, int, int]]
    """The ply, turn and seat of each move that had an alternative."""

    def turn_of(self, ply: int) -> int:
        return bisect_right(self.turn_starts, ply)

    def plies(self, first_turn: int, last_turn: int) -> range:
        starts = [*self.turn_starts, self.length]
        return range(starts[first_turn - 1], starts[min(last_turn, len(starts) - 1)])


@dataclass(frozen=True)
class PastMove:
    ply: int
    """How many moves come before it."""
    row: MoveRow
    move: Any
    state: Any
    """Before it."""
    after: Any


def timeline_of(game: AnyGame, setup: Setup, truth: Any, log: Sequence[str]) -> Timeline | None:
    """None unless the log passes through the stored state: a rule may have been corrected."""
    starts, checkpoints, totals, choices = list[int](), [], [], []
    try:
        state, is_true = game.start(setup), False
        for ply, text in enumerate((*log, None)):
            is_true = is_true or state == truth
            if ply % CHECKPOINT_MOVES == 0:
                checkpoints.append(game.dump_state(state))
            if game.turn(state) > len(starts):
                starts.append(ply)
                totals.append(tuple(score.total for score in game.scores(state)))
            if text is not None:
                if len(game.legal_moves(state)) > 1:
                    choices.append((ply, game.turn(state), game.to_move(state) or 0))
                state, _ = game.play(state, game.read_move(state, text))
    except Refusal:
        return None
    return Timeline(starts, len(log), checkpoints, tuple(totals), choices) if is_true else None


def replayed(
    game: AnyGame, checkpoint: str, ply: int, rows: Sequence[MoveRow], wanted: range
) -> list[PastMove]:
    """Of the moves from a checkpoint at that ply, the wanted ones."""
    return [p for p in _past(game, game.load_state(checkpoint), ply, rows) if p.ply in wanted]


def snapshot_after(table: Table, turn: Sequence[PastMove]) -> Snapshot:
    """Public until the game is over, and then as the turn's player saw it."""
    game, last = table.game, turn[-1]
    viewer = last.row.seat if table.is_over else None
    events = tuple(game.seen(event, viewer) for event in events_of(table, (p.row for p in turn)))
    told = Turn(last.row.turn, last.row.seat, events)
    return Snapshot(table, viewer, game.view(last.after, viewer), (told,), last.ply + 1)


def snapshot_at_start(table: Table, state: Any, viewer: Seat | None = None) -> Snapshot:
    return Snapshot(table, viewer, table.game.view(state, viewer), ())


def every_turn(table: Table, setup: Setup, log: Sequence[MoveRow]) -> list[Snapshot]:
    """The table at its start and after each turn."""
    game, turn = table.game, list[PastMove]()
    snapshots = [snapshot_at_start(table, start := game.start(setup))]
    for past in _past(game, start, 0, log):
        turn.append(past)
        if game.turn(past.after) != past.row.turn:
            snapshots.append(snapshot_after(table, turn))
            turn = []
    return snapshots


def _past(game: AnyGame, state: Any, first: int, rows: Sequence[MoveRow]) -> Iterator[PastMove]:
    for ply, row in enumerate(rows, first):
        move = game.read_move(state, row.move)
        after, _ = game.play(state, move)
        yield PastMove(ply, row, move, state, after)
        state = after
