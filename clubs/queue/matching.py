"""Who plays whom: close ratings and shared waking hours, and less so as the wait grows."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from clubs.queue.plain import PATIENCE, Place, Seeker
from tables.plain import Pace

_POINTS_A_STEP = 150
_HOURS_A_STEP = 3
_NEAREST = 10
"""Of a person's possible rivals, so many are tried in every combination."""


@dataclass(frozen=True)
class Candidate:
    seeker: Seeker
    skills: Mapping[str, float]
    """By game, in rating points."""
    awake: frozenset[int] | None
    """Hours of the day in UTC, if their time zone is known."""
    avoids: Collection[int]
    reaches: Collection[Place]
    """The seekers' places that they surely can see."""


class Group(NamedTuple):
    game_name: str
    seekers: list[Seeker]
    place: Place


def groups(candidates: Sequence[Candidate], now: float) -> list[Group]:
    """Whoever has waited longest chooses first: the largest table, and then the closest."""
    free, found = sorted(candidates, key=lambda one: one.seeker.since), []
    while free:
        first, *free = free
        if best := min(_tables(first, free, now), key=lambda table: table[0], default=None):
            found.append(group := best[1])
            free = [one for one in free if one.seeker not in group.seekers]
    return found


def _tables(
    first: Candidate, others: Sequence[Candidate], now: float
) -> Iterator[tuple[tuple[int, float], Group]]:
    wishes = first.seeker.wishes
    steps = 1 + (now - first.seeker.since) // PATIENCE[wishes.pace].step
    near = [
        one
        for one in others
        if one.seeker.wishes.pace is wishes.pace
        and (first.seeker.place in one.reaches or one.seeker.place in first.reaches)
    ]
    for game, count in wishes.tables:
        willing = (
            o for o in near if game in o.seeker.wishes.games and count in o.seeker.wishes.counts
        )
        gaps = sorted(((_gap(first, one, game), one) for one in willing), key=lambda gap: gap[0])
        nearest = [one for gap, one in gaps[:_NEAREST] if gap <= steps]
        for rivals in combinations(nearest, count - 1):
            table = (first, *rivals)
            widest = max(_gap(one, other, game) for one, other in combinations(table, 2))
            if widest <= steps and (place := _place(table)):
                yield (-count, widest), Group(game, [one.seeker for one in table], place)


def _place(table: Sequence[Candidate]) -> Place | None:
    """Where one of them asked, and all can see."""
    places = (one.seeker.place for one in table)
    return next((place for place in places if all(place in one.reaches for one in table)), None)


def _gap(one: Candidate, other: Candidate, game: str) -> float:
    """In steps. No wait bridges an avoidance."""
    if one.seeker.user_id in other.avoids or other.seeker.user_id in one.avoids:
        return float("inf")
    gap = abs(one.skills[game] - other.skills[game]) / _POINTS_A_STEP
    # Whoever asks for a live game is awake now.
    if one.awake is None or other.awake is None or one.seeker.wishes.pace is Pace.LIVE:
        return gap
    return gap + min(len(one.awake - other.awake), len(other.awake - one.awake)) / _HOURS_A_STEP
