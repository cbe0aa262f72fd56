"""Limits and intervals. The defaults are the product's; tests and benchmarks pass others."""

from dataclasses import dataclass

from render.pictures.film import MOST_FRAMES


@dataclass(frozen=True, kw_only=True)
class DiscordTuning:
    patience_seconds: float = 1.5
    """After these an unanswered interaction is deferred. Discord gives up after three."""
    rate_limited: bool = True
    """Whether one person's costly requests are counted."""
    requests_a_second: float = 46
    """Discord allows 50 in all, and holds each refusal against the bot."""
    request_burst: int = 3
    first_retry_seconds: float = 5
    """The wait for a message that failed. It doubles each time, up to the last."""
    last_retry_seconds: float = 900
    film_frames: int = MOST_FRAMES
    survey_seconds: float = 1
    """Before each request to a channel that may be gone, or closed to the bot."""
    check_step_seconds: float = 20
    """How long `/check` waits for each of its steps."""
