"""Points by place, and the order of a league."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations

from clubs.leagues.plain import LEFT, WIN, League, LeagueNow, Standing

_Key = tuple[float | Fraction, ...]


def points_for(places: Sequence[int]) -> list[float]:
    """By the share of rivals beaten, a tie counting half, so any size pays the same mean."""

    def beaten(own: int) -> float:
        below = sum(other > own or other == LEFT for other in places)
        return below + (places.count(own) - 1) / 2

    return [0 if own == LEFT else WIN * beaten(own) / (len(places) - 1) for own in places]


def ranked(places: Sequence[int]) -> tuple[int, ...]:
    """Each is one more than the number ahead of it. Whoever has left is ahead of nobody."""
    return tuple(own and 1 + sum(LEFT < other < own for other in places) for own in places)


def with_standings(league: League) -> LeagueNow:
    everyone = range(len(league.entrants))
    points, wins, played = [0.0 for _ in everyone], [0 for _ in everyone], [0 for _ in everyone]
    met = defaultdict[int, list[int]](list)
    for one in league.byes.values():
        points[one] += WIN
    for game in league.games:
        if game.places and not game.is_final:
            results = zip(game.entrants, game.places, points_for(game.places), strict=True)
            for one, place, won in results:
                points[one] += won
                wins[one] += place == 1 and set(game.places) != {1}
                played[one] += 1
                met[one] += (other for other in game.entrants if other != one)
    # Exact, so that equal means tie.
    opponents = [
        Fraction(sum(points[o] for o in met[one])) / (len(met[one]) or 1) for one in everyone
    ]
    final = league.final
    in_final = (
        dict(zip(final.entrants, final.places, strict=True)) if final and final.places else {}
    )

    def merit(one: int) -> _Key:
        place = in_final.get(one, LEFT)
        by_final = one not in in_final, place == LEFT, place
        return league.entrants[one].withdrawn, *by_final, -points[one], -opponents[one], -wins[one]

    # Where everyone meets everyone, equal points bring equal opponents.
    lead = [0 for _ in everyone]
    for game in league.games:
        if game.places and not game.is_final:
            paid = zip(game.entrants, points_for(game.places), strict=True)
            for (one, own), (other, theirs) in permutations(paid, 2):
                if points[one] == points[other] and merit(one) == merit(other):
                    lead[one] += (own > theirs) - (own < theirs)

    def order(one: int) -> _Key:
        return *merit(one), -lead[one]

    ranks: dict[_Key, int] = {}
    standings = [
        Standing(
            rank=ranks.setdefault(order(one), position),
            entrant=one,
            points=points[one],
            opponents=float(opponents[one]),
            wins=wins[one],
            games=played[one],
            final_place=in_final.get(one),
        )
        for position, one in enumerate(sorted(everyone, key=order), 1)
    ]
    return LeagueNow(league, standings)
