"""Telling at a terminal what is wrong with the database and its games, and what to do."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from db import DamagedDatabase, DatabaseError
from render import words_in
from tables import Fault, Finding, check_games

_SHOW_EVERY = 100
_ADVICE = {
    Fault.DETAILS: "doctor-advice-restore-or-delete",
    Fault.STATE: "doctor-advice-restore-or-end",
    Fault.DRAFT: "doctor-advice-restore-or-end",
    Fault.EVENTS: "doctor-advice-restore-or-end",
    Fault.SETUP: "doctor-advice-play-on",
    Fault.MOVE: "doctor-advice-play-on",
    Fault.REPLAY: "doctor-advice-play-on",
}

words = words_in()


class Tally(NamedTuple):
    tables: int
    damaged: int


def with_advice(error: DatabaseError) -> str:
    """For an error of the bot's own database, not of a backup."""
    if isinstance(error, DamagedDatabase):
        return words("database-damaged", problem=str(error))
    return str(error)


def check_tables(database: Path, tell: Callable[[str], object], *, replay: bool) -> Tally:
    """Tell of each damaged table as it is found. Raises `DatabaseError`."""
    from rich.console import Console  # here, or the running bot would hold it for nothing

    tables = damaged = 0
    # It shows only on a terminal, and leaves no trace.
    progress = Console(stderr=True).status("")

    def count() -> None:
        nonlocal tables
        tables += 1
        if tables % _SHOW_EVERY == 0:
            progress.update(words("doctor-progress", count=tables))
            progress.start()

    async def check() -> None:
        nonlocal damaged
        async for finding in check_games(database, replay=replay, on_checked=count):
            damaged += 1
            progress.stop()
            tell(_in_words(finding))

    try:
        asyncio.run(check())
    finally:
        progress.stop()
    return Tally(tables, damaged)


def _in_words(finding: Finding) -> str:
    problem = words(f"doctor-table-{finding.fault}", move=str(finding.move))
    advice = words("doctor-advice-over" if finding.is_over else _ADVICE[finding.fault])
    table, channel = str(finding.table_id), str(finding.channel_id)
    if finding.channel_id is None:
        return words("doctor-table", table=table, problem=problem, advice=advice)
    return words(
        "doctor-table-in-channel", table=table, channel=channel, problem=problem, advice=advice
    )
