"""How many days a game by post takes, without and with orders, and what orders cost.

    python -m benchmarks.days [--game NAME]... [--players N]... [--games N] [--cost-games N]
                              [--seed S] [--jobs N] [--journal FILE]

Prints a table of docs/figures.md, which explains it. Exits 1 if an aim is missed.
"""

import argparse
import asyncio
import itertools
import math
import os
import random
import sys
from collections.abc import Iterator, Mapping, Sequence
from datetime import timedelta
from pathlib import Path
from statistics import fmean, median, stdev
from tempfile import TemporaryDirectory
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from benchmarks.journal import results
from opponents import choose, propose
from rules import GAMES, AnyGame, Chance, Setup
from tables.core.orders import PlannedTurn, SeatOrders
from tables.plain import Confirm, Deputy, Person, Play
from tables.play.draft import Draft
from tables.play.ordered_turn import OrderedTurn
from tests.tables.kit import START, Room

LOOKS = ((7, 13), (17, 23))
"""Everyone looks once between each pair of hours."""
PEOPLE = [Person(number, f"Player {number}") for number in range(1, 5)]


class Aim(NamedTuple):
    days: float
    cost: float


AIMS = {
    ("zooloretto", 4): Aim(12, 2.5),
    ("aquaretto", 4): Aim(10, 2.5),
    ("combined", 4): Aim(21, 5),
}


class Trial(NamedTuple):
    game: str
    players: int
    orders_by: Literal["nobody", "all", "one"]
    seed: str
    number: int


class Outcome(NamedTuple):
    days: float = 0
    pings: int = 0
    lead: float = 0
    """Over the average rival, of the one seat that has orders."""


def play(trial: Trial) -> Outcome:
    if trial.orders_by == "one":
        return Outcome(lead=lead_with_orders(trial))
    with TemporaryDirectory() as directory:
        return asyncio.run(play_by_post(trial, Path(directory, "turnpost.db")))


async def play_by_post(trial: Trial, path: Path) -> Outcome:
    people, seed = PEOPLE[: trial.players], f"{trial.seed} {trial.number}"
    chance, dice = Chance(seed, "players"), random.Random(seed)
    began = START + timedelta(hours=dice.uniform(*dice.choice(LOOKS)))
    async with Room(path, began, new_seed=lambda: seed) as room:
        await room.start(trial.game, people)
        room.sent.clear()
        for hour, person in looks(people, dice):
            if (time := START + timedelta(hours=hour)) > began:
                await room.wait(seconds=(time - room.now).total_seconds())
                await look(room, person, chance, leaves_orders=trial.orders_by == "all")
                if (await room.table()).is_over:
                    break
        return Outcome((room.now - began) / timedelta(days=1), len(room.pings))


def looks(people: Sequence[Person], dice: random.Random) -> Iterator[tuple[float, Person]]:
    """In hours since the first midnight, and in order."""
    for day, (first, last) in ((day, span) for day in itertools.count() for span in LOOKS):
        hours = {person: 24 * day + dice.uniform(first, last) for person in people}
        yield from sorted(zip(hours.values(), hours, strict=True), key=lambda look: look[0])


async def look(room: Room, person: Person, chance: Chance, *, leaves_orders: bool) -> None:
    """They play what waits for them, leave orders, and stay while the turn comes straight back."""
    while (loaded := await room.load()).table.is_running:
        game, seat = loaded.table.game, loaded.table.seat_of(person.id)
        if seat == loaded.table.mover:
            move = choose(game, game.view(loaded.state, seat), "normal", chance)
            step = Play(str(move), at_once=True)
            if (await room.tables.turns.take_step(loaded, person, step))[1] is None:
                await room.settle()
        elif not leaves_orders:
            return
        elif game.routine is None:
            await plan(room, person, chance)
            return
        elif loaded.orders_of(seat).deputy:
            return
        else:
            await room.do(room.tables.orders.give, person, Deputy.RULE)


async def plan(room: Room, person: Person, chance: Chance) -> None:
    orders, loaded = room.tables.orders, await room.load()
    if (await orders.sheet(loaded, person)).can_plan:
        loaded = await orders.begin_plan(loaded, person)
        while at := orders.plan_panel(loaded, person):
            preview, game = at.panel.preview, loaded.table.game
            step = (
                Confirm() if preview else Play(str(choose(game, at.panel.view, "normal", chance)))
            )
            loaded = await orders.take_plan_step(loaded, person, at.step, step)


def lead_with_orders(trial: Trial) -> float:
    """Each deal is played once from every seat. It takes many games, so they have no table."""
    game, (deal, rest) = GAMES[trial.game], divmod(trial.number, trial.players)
    own, seed = rest + 1, f"{trial.seed} {deal}"
    state, chance = game.start(Setup(players=trial.players, seed=seed)), Chance(seed, "players")
    known = game.routine and game.routine.glance(game.view(state, own), own)
    orders = SeatOrders(deputy=Deputy.RULE, known=known) if known else SeatOrders()
    while seat := game.to_move(state):
        turn = OrderedTurn(game, state)
        if seat == own:
            turn.follow(orders)
        finish(turn, chance)
        state = turn.state
        if seat == own and game.routine:
            orders = replace(orders, known=turn.known)
        elif seat == own:
            orders = SeatOrders(plan=early_plan(game, game.view(state, own), own, chance))
    totals = [score.total for score in game.scores(state)]
    return totals.pop(own - 1) - fmean(totals)


def finish(turn: OrderedTurn, chance: Chance) -> None:
    while turn.goes_on:
        placing = propose(turn.game, turn.view) if turn.game.routine else ()
        turn.play(placing or [choose(turn.game, turn.view, "normal", chance)])


def early_plan(game: AnyGame, view: Any, seat: int, chance: Chance) -> PlannedTurn | None:
    """Made before any rival has moved."""
    if (foreseen := game.planning.foresee(view, seat)) is None:
        return None
    then = game.sample(foreseen, chance)
    finish(turn := OrderedTurn(game, then), chance)
    moves = Draft(game, then, ()).to_first_reveal(tuple(turn.moves))
    return PlannedTurn(game.dump_state(then), moves=moves)


def trials(game: str, players: int, args: argparse.Namespace) -> list[Trial]:
    """The time goes to the rows that have an aim. Without orders, games are slow and much alike."""
    fewer = 1 if (game, players) in AIMS else 3
    counts = {
        "nobody": math.ceil(args.games / 5),
        "all": math.ceil(args.games / fewer),
        "one": math.ceil(args.cost_games / fewer / players) * players,
    }
    return [
        Trial(game, players, orders_by, args.seed, number)
        for orders_by, count in counts.items()
        for number in range(count)
    ]


def row(outcomes: Mapping[Trial, Outcome], aim: Aim | None) -> tuple[list[str], bool]:
    """Its cells, and whether it meets the aim."""
    without, ordered, alone = (
        [outcome for trial, outcome in outcomes.items() if trial.orders_by == orders_by]
        for orders_by in ("nobody", "all", "one")
    )
    days, costs = median(one.days for one in ordered), [-one.lead for one in alone]
    cells = [
        f"{median(one.days for one in without):.1f}",
        f"{days:.1f}",
        f"{aim.days}" if aim else "",
        *(f"{median(one.pings for one in series):.0f}" for series in (without, ordered)),
        f"{fmean(costs):.1f} ± {1.96 * stdev(costs) / math.sqrt(len(costs)):.1f}",
        f"{aim.cost}" if aim else "",
    ]
    return cells, aim is None or (days <= aim.days and fmean(costs) <= aim.cost)


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure how long a game by post takes.")
    parser.add_argument("--game", action="append", choices=GAMES, help="all if left out")
    parser.add_argument(
        "--players", action="append", type=int, choices=(2, 3, 4), help="2 and 4 if left out"
    )
    parser.add_argument("--games", type=int, default=15, help="for a median that has an aim")
    parser.add_argument("--cost-games", type=int, default=144, help="for a cost that has an aim")
    parser.add_argument("--seed", default="days")
    parser.add_argument(
        "--jobs", type=int, default=os.cpu_count() or 1, help="processes to play in"
    )
    parser.add_argument("--journal", type=Path, help="keeps results, so that a run can go on later")
    args = parser.parse_args()
    counts = args.players or (2, 4)
    if min(args.games, args.cost_games, args.jobs) < 1:
        parser.error("it takes at least one job and one game")
    series = {
        (game, players): trials(game, players, args)
        for game in args.game or GAMES
        for players in counts
    }
    mixed = sorted(itertools.chain(*series.values()), key=lambda trial: trial.number)
    try:
        known = results(play, mixed, Outcome, args.jobs, args.journal)
    except OSError as error:
        parser.error(str(error))
    heads = ["Game", "Players", "Days without orders", "Days with", "Aim"]
    heads += ["Pings without", "Pings with", "Cost, points", "Aim"]
    rows, missed = [heads, ["---"] * len(heads)], []
    for (game, players), own in series.items():
        cells, is_met = row({trial: known[trial] for trial in own}, AIMS.get((game, players)))
        rows.append([game, str(players), *cells])
        missed += [] if is_met else [f"{game} for {players}"]
    print("\n".join(f"| {' | '.join(cells)} |" for cells in rows))
    print(f"\nMissed: {', '.join(missed)}." if missed else "\nEvery aim is met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
