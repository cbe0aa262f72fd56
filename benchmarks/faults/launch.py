"""`turnpost run` in a hurry: `python -m benchmarks.faults.launch LIVE_TURN_SECONDS PORT`."""

import sys
from unittest.mock import patch

from benchmarks.loopback.launch import launch

_RETRY_SECONDS = 3


def launch_hurried(live_turn: float, port: int) -> None:
    """A faster clock would not do, since the bot would take every restart for a long outage."""
    from tables.life import arrangements
    from tables.plain import Pace
    from tables.timing import clocks

    with (
        patch.dict(clocks._ALLOWANCES, {Pace.LIVE: live_turn}),
        patch.object(arrangements, "_FIRST_WAIT", _RETRY_SECONDS),
    ):
        launch(port)


if __name__ == "__main__":
    launch_hurried(float(sys.argv[1]), int(sys.argv[2]))
