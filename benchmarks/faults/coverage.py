"""What a full run must have seen happen. An audit of what never happened proves nothing."""

from collections import Counter
from collections.abc import Iterator

from benchmarks.faults.weather import AT_A_THREAD, STRIKES

FULL_RUN = 1000
"""In kills."""
_FEATURES = (
    *(f"Killed {moment}" for moment in (*STRIKES, AT_A_THREAD)),
    "Kills that left the migration undone",
    "Kills between a commit and its message",
    "Second copies stopped by a nonce",
    "Thread names refused by AutoMod",
    "Games finished",
    "Games finished: rated",
    "Games finished: in a league",
    "Games finished: from the queue",
    "Games ended",
    "Votes",
    "Undos",
    "Undos: by a vote",
    "Turns by an order",
    "Turns by an order: planned",
    "Turns by an order: planned, in Art Decko",
    "Turns by a stand-in",
    "Seats that changed hands",
    "Deadlines missed",
    "Mirrors",
    "People deleted",
    "Ratings changed",
    "Leagues: finished",
    "Games from the queue",
)


def gaps(figures: Counter[str]) -> Iterator[str]:
    if figures["Kills"] >= FULL_RUN:
        yield from (f"The run never saw: {name}" for name in _FEATURES if not figures[name])
