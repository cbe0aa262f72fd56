"""How long a game usually takes, for whoever is about to agree to one."""

from datetime import timedelta

from babel.dates import format_timedelta

from render.shelf import presenter_for
from render.words import Words
from rules import AnyGame
from tables.plain import Pace

_ROUGHLY = timedelta(minutes=5)
_USUAL_TURN = {
    Pace.WAKING: timedelta(hours=3),
    Pace.DAILY: timedelta(hours=6.5),
}
"""How long people are taken to need for a turn by post, nights included. The daily one is the mean
wait for someone who looks twice a day, as in `make days`."""


def usual_length(
    words: Words, game: AnyGame, pace: Pace, seats: int, people: int, *, orders: bool = True
) -> str:
    """At a pace with a clock. Computers move at once, so only the people's turns take time."""
    presenter = presenter_for(game)
    turn = _USUAL_TURN.get(pace) or timedelta(seconds=presenter.live_turn_seconds)
    whole = presenter.usual_turns(seats) * people / seats * turn
    time, ordered = (
        format_timedelta(round(span / _ROUGHLY) * _ROUGHLY, threshold=2, locale=words.locale)
        for span in (whole, whole * presenter.left_by_orders(seats))
    )
    if orders and pace is not Pace.LIVE and people > 1:
        return words("pace-length-with-orders", time=time, ordered=ordered)
    return words("pace-length", time=time)
