"""Limits and intervals. The defaults are the product's; tests and benchmarks pass others."""

from dataclasses import dataclass

from render.pictures.film import MOST_FRAMES

USUAL_REQUEST_LIMIT = 50


@dataclass(frozen=True, kw_only=True)
class DiscordTuning:
    patience_seconds: float = 1.5
    """After these an unanswered interaction is deferred. Discord gives up after three."""
    rate_limited: bool = True
    """Whether one person's costly requests are counted."""
    request_limit: int = USUAL_REQUEST_LIMIT
    """The requests a second that Discord allows in all."""
    paced: bool = True
    """Whether messages keep to that limit."""
    first_retry_seconds: float = 5
    """The wait for a message that failed. It doubles each time, up to the last."""
    last_retry_seconds: float = 900
    film_frames: int = MOST_FRAMES
    survey_seconds: float = 1
    """Before each request to a channel that may be gone, or closed to the bot."""
    check_step_seconds: float = 20
    """How long `/check` waits for each of its steps."""
    thread_seconds: float = 3
    """For a thread's edit. Discord allows two names in ten minutes, and posts cannot wait."""
