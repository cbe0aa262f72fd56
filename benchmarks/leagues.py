"""How evenly leagues are seated: repeated meetings, seats, and the time that a draw takes."""

import argparse
import math
import random
import time
from collections import Counter
from statistics import mean

from clubs.leagues.seating import fixed_plan, meetings, seats_had, swiss_round, table_sizes
from clubs.leagues.standings import points_for

FIXED = [(4, 4, 4), (7, 3, 3), (8, 2, 7), (9, 3, 4), (10, 4, 3), (12, 4, 4), (13, 4, 4), (16, 4, 5)]
SWISS = [(17, 4, 4), (25, 2, 5), (30, 5, 5), (50, 4, 5), (101, 3, 7), (200, 4, 6), (200, 5, 10)]


def fixed(count, size, rounds, seed):
    began = time.process_time()
    games = fixed_plan(range(count), size, rounds, str(seed)).games
    return games, time.process_time() - began, None


def swiss(count, size, rounds, seed):
    """Stronger entrants tend to win. Also the mean gap in points within a table."""
    dice, points = random.Random(seed), dict.fromkeys(range(count), 0.0)
    skill = [dice.gauss(0, 1) for _ in points]
    games, byes, slowest, gaps = [], [], 0.0, []
    for number in range(rounds):
        began = time.process_time()
        draw = swiss_round(points, size, games, byes, f"{seed} {number}")
        slowest = max(slowest, time.process_time() - began)
        games += draw.games
        if draw.bye is not None:
            byes.append(draw.bye)
            points[draw.bye] += max(points_for((1, 2)))
        for game in draw.games:
            gaps.append(max(points[one] for one in game) - min(points[one] for one in game))
            order = sorted(game, key=lambda one: dice.gauss(skill[one], 1))
            for one, won in zip(order, points_for(range(1, len(game) + 1)), strict=True):
                points[one] += won
    return games, slowest, mean(gaps)


def at_random(count, size, rounds, seed):
    dice, games = random.Random(seed), []
    for _ in range(rounds):
        order = iter(dice.sample(range(count), count))
        games += [[next(order) for _ in range(one)] for one in table_sizes(count, size)]
    return games


def repeats(games):
    return sum(times - 1 for times in meetings(games).values())


def seat_imbalance(games, size):
    """By entrant, their most frequent seat's count less their rarest's."""
    had, entrants = seats_had(games), Counter(one for game in games for one in game)
    counts = ([had[one, seat] for seat in range(size)] for one in entrants)
    return [max(own) - min(own) for own in counts]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5, help="leagues drawn for each row")
    seeds = range(parser.parse_args().seeds)
    print(
        "| Plan | Entrants | Table | Games each | Repeats | Unavoidable | At random "
        "| Seat imbalance, mean (worst) | Gap in points | Slowest draw |"
    )
    print("|---" * 10 + "|")
    for name, plan, cases in (("Fixed", fixed, FIXED), ("Swiss", swiss, SWISS)):
        for case in cases:
            runs = [plan(*case, seed) for seed in seeds]
            count, size, _ = case
            floor = max(0, meetings(runs[0][0]).total() - math.comb(count, 2))
            seats = [one for games, *_ in runs for one in seat_imbalance(games, size)]
            cells = (
                name,
                *case,
                f"{mean(repeats(games) for games, *_ in runs):.1f}",
                floor,
                f"{mean(repeats(at_random(*case, seed)) for seed in seeds):.1f}",
                f"{mean(seats):.1f} ({max(seats)})",
                f"{mean(gap for *_, gap in runs):.1f}" if plan is swiss else "",
                f"{max(seconds for _, seconds, _ in runs):.1f} s",
            )
            print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
