"""`turnpost run` in a hurry: `python -m benchmarks.faults.launch LIVE_TURN_SECONDS PORT`."""

import sys
from dataclasses import replace
from unittest.mock import patch

from benchmarks.loopback.launch import launch

_RETRY_SECONDS, _THREAD_GAP_SECONDS = 3, 1
SHORT_GAME = "artdecko"
"""New games of it end after one idle round, so that many are seen from start to end."""


def launch_hurried(live_turn: float, port: int) -> None:
    """A faster clock would not do, since the bot would take every restart for a long outage."""
    from bot import Settings, Tuning
    from cli.settings import load_settings
    from rules import GAMES
    from tables import TableTuning
    from tables.life import arrangements, retries
    from tables.plain import Pace
    from tables.timing import clocks

    def hurried_settings() -> Settings:
        tuning = Tuning(tables=TableTuning(thread_gap_seconds=_THREAD_GAP_SECONDS))
        short = {**GAMES[SHORT_GAME].house_edition(), "idle_rounds": 1}
        return replace(load_settings(), tuning=tuning, editions={SHORT_GAME: short})

    with (
        patch.dict(clocks._ALLOWANCES, {Pace.LIVE: live_turn}),
        patch.object(arrangements, "_FIRST_WAIT", _RETRY_SECONDS),
        patch.object(retries, "_FIRST_WAIT", _RETRY_SECONDS),
        patch("cli.settings.load_settings", hurried_settings),
    ):
        launch(port)


if __name__ == "__main__":
    launch_hurried(float(sys.argv[1]), int(sys.argv[2]))
