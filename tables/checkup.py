"""Checking that every stored game is whole."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import aclosing, contextmanager
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

import msgspec

from db import MoveRow, StoredGame, WholeTable, stored_games
from rules import AnyGame, Setup
from tables.core.loaded import LoadedTable
from tables.plain import OVER_STATUSES, Status
from tables.play.draft import Draft


class Fault(StrEnum):
    DETAILS = "details"
    """What is public about the table, or one of its seats, does not load."""
    STATE = "state"
    """The position does not load, or is not the one that the details tell of."""
    DRAFT = "draft"
    EVENTS = "events"
    """What a move caused does not load."""
    SETUP = "setup"
    MOVE = "move"
    """A move in the log cannot be played."""
    REPLAY = "replay"
    """The log leads to another position than the stored one."""


@dataclass(frozen=True)
class Finding:
    """A table's first fault. It tells nothing of what is hidden there."""

    table_id: int
    channel_id: int | None
    is_over: bool
    fault: Fault
    move: int = 0
    """The number of the move at fault, from 1."""


async def check_games(
    database: Path, *, replay: bool = True, on_checked: Callable[[], object] = lambda: None
) -> AsyncIterator[Finding]:
    """Each table that does not load, or whose log does not lead to its state.

    It only reads, so a bot may be running. Raises `DatabaseError`.
    """
    async with aclosing(stored_games(database)) as games:
        async for game in games:
            try:
                _check(game, replay=replay)
            except _Found as found:
                row = game.whole.row if game.whole else None
                channel_id = row.channel_id if row else None
                is_over = row is not None and row.status in OVER_STATUSES
                yield Finding(game.table_id, channel_id, is_over, found.fault, found.move)
            on_checked()


class _Found(Exception):
    def __init__(self, fault: Fault, move: int = 0) -> None:
        self.fault, self.move = fault, move


@contextmanager
def _blaming(fault: Fault, move: int = 0) -> Iterator[None]:
    """Damaged data can make the rules raise anything."""
    try:
        yield
    except Exception as error:
        raise _Found(fault, move) from error


def _check(stored_game: StoredGame, *, replay: bool) -> None:
    _, whole, log = stored_game
    if whole is None:
        raise _Found(Fault.DETAILS)
    with _blaming(Fault.DETAILS):
        loaded = LoadedTable.from_rows(whole)
        game = loaded.table.game
    if whole.row.state is None and not loaded.table.has_begun:
        return
    state = _checked_state(loaded, whole)
    with _blaming(Fault.DRAFT):
        if steps := loaded.steps:
            Draft(game, state, steps).preview()
    for number, row in enumerate(log, 1):
        with _blaming(Fault.EVENTS, number):
            game.load_events(row.events)
    with _blaming(Fault.SETUP):
        setup = msgspec.json.decode(whole.row.setup or "", type=Setup)
    if replay and _replayed(game, setup, log) != state:
        raise _Found(Fault.REPLAY)


def _checked_state(loaded: LoadedTable, whole: WholeTable) -> Any:
    table, game = loaded.table, loaded.table.game
    with _blaming(Fault.STATE):
        # From the row, since an imported game has a state while it is still a lobby.
        state = game.load_state(whole.row.state or "")
        turn, mover, seats = game.turn(state), game.to_move(state), len(game.scores(state))
    if table.has_begun and len(table.players) != seats:
        raise _Found(Fault.DETAILS)
    if table.status is not Status.ENDED and (table.turn, table.mover) != (turn, mover):
        raise _Found(Fault.STATE)
    return state


def _replayed(game: AnyGame, setup: Setup, log: list[MoveRow]) -> Any:
    with _blaming(Fault.SETUP):
        state = game.start(setup)
    for number, row in enumerate(log, 1):
        with _blaming(Fault.MOVE, number):
            state, _ = game.play(state, game.read_move(state, row.move))
    return state
