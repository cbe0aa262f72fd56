"""Limits and intervals. The defaults are the product's; tests and benchmarks pass others."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tables.plain import MOST_TABLES_A_SERVER


@dataclass(frozen=True, kw_only=True)
class TableTuning:
    new_seed: Callable[[], str] = partial(secrets.token_hex, 16)  # noqa: RUF009
    computer_level: str = "normal"
    """Of a computer that is added, or that stands in."""
    most_tables_a_person: int = 200
    most_tables_a_server: int = MOST_TABLES_A_SERVER
    most_followers: int = 100
    """Of one table. Each costs a picture and a direct message a round."""
    most_tables_suggested: int = 200

    heartbeat_seconds: float = 3600
    """The timers' longest sleep. After a crash, an outage is overrated by at most this."""
    chore_seconds: float = 1
    """Between two shares of a long job, so that turns are not crowded out."""
    corrections_a_chore: int = 4
    deletions_a_chore: int = 10
    autoplay_retry_seconds: float = 60
    parked_gap_seconds: float = 2
    """Between two parked tables' tries: 300 in ten minutes. Discord bans at 10,000 refusals."""
    thread_gap_seconds: float = 6
    """Between two arranged games' threads, so that a large round neither floods nor is refused."""
    directory_seconds: float = 10
    """How long a change of tables or seats waits for others to share the directory's edit."""
    directory_round_seconds: float = 900
    """The same for a new round. A mere turn costs no edit."""
    unwritable_seconds: float = 5
    """Between two tries to record that a message has gone out."""

    review_searches: int = 100
    """A count, not a time, so that a busy machine gives the same review."""
    review_decisions: int | None = None
    """How many are looked at. None means all."""
    review_notable_points: float = 2.0
    """A move that falls fewer points short of the best is a matter of taste."""
    review_report_seconds: float = 2.0
