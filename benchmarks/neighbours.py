"""How long one table's turn takes while others ask for costly things.

    python -m benchmarks.neighbours

Prints a table of docs/figures.md. Exits 1 if an aim is missed.
"""

import asyncio
import gzip
import itertools
import random
import sys
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import huge_hand
from clubs import ClubServices
from cogs.rendering.pool import RenderPool
from db import Database, RatingRow
from inputs.turns import suggestions
from opponents import Thinkers
from render import words_in
from render.messages.outgoing import message_for
from render.messages.replays import replay
from rules import Record, read_record
from tables import Core, Owner, TableServices, TableTuning, Venue
from tables.plain import Person, Play, TablePost
from workers import Workers, give_way

LONGEST_GAME = Path(__file__).with_name("longest-game.json.gz")
SERVER, RATINGS, TURNS = 1, 100_000, 40
MOST_SLOWING = 1.5
MOST_WAIT_FOR_A_THINKER = 100
"""Milliseconds on top of that: a table with a computer may wait for another's move."""

Request = Callable[[], Awaitable[object]]


class Neighbours:
    def __init__(self, tables: TableServices, clubs: ClubServices, pool: RenderPool) -> None:
        self._tables, self._clubs, self._pool = tables, clubs, pool
        self._load = tables.core.store.load
        self._numbers = itertools.count(10)
        self._woken = defaultdict[Owner, asyncio.Event](asyncio.Event)
        tables.core.outbox.wake_sender = lambda owner: self._woken[owner].set()

    async def open(self, levels: list[str], game: str | Record = "zooloretto") -> int:
        """Against computers of these levels, or else Bob. The host is to move."""
        tables, lobby, number = self._tables, self._tables.lobby, next(self._numbers)
        venue, host = Venue(number, number, "en"), Person(number, "Ann")
        if isinstance(game, Record):
            table = await tables.openings.from_record(venue, host, game, None)
        else:
            table = await tables.openings.new_game(venue, host, game)
        for count, level in enumerate(levels, 1):
            await lobby.set_computers(await self._load(table.id), host, count, "ABCD")
            await lobby.set_level(await self._load(table.id), host, count, level)
        for _ in range(table.player_counts[0] - 1 - len(levels)):
            await lobby.join(await self._load(table.id), Person(next(self._numbers), "Bob"))
        return (await lobby.start(await self._load(table.id), host)).id

    async def play(self, table_id: int, *moves: str) -> None:
        for move in moves:
            loaded = await self._load(table_id)
            mover = Person(loaded.table.waiting_for or 0, "")
            await self._tables.turns.take_step(loaded, mover, Play(move, at_once=True))

    async def until_post(self, table_id: int) -> None:
        """Until it is drawn, and ready to send."""
        owner = Owner("table", table_id)
        woken = self._woken[owner]
        while (batch := await self._tables.due.of(owner)).post_follows:
            await woken.wait()
            woken.clear()
        [post] = (due for due in batch.messages if isinstance(due.content, TablePost))
        await self._pool.render(message_for(post, threads=False))

    async def turn(self, levels: list[str], game: str = "zooloretto") -> float:
        """Milliseconds from the click that loads a truck until the next post is drawn."""
        table_id = await self.open(levels, game)
        await self.play(table_id, "draw")
        began = time.perf_counter()
        await self.play(table_id, "load 1")
        await self.until_post(table_id)
        return 1000 * (time.perf_counter() - began)

    async def suggesting(self) -> list[Request]:
        table_id = await self.open([], read_record(huge_hand.RECORD.read_bytes()))
        await self.play(table_id, huge_hand.DEAL)
        loaded = await self._load(table_id)

        async def suggest() -> None:
            at = await self._tables.turns.panel(loaded, loaded.table.waiting_for or 0)
            assert at is not None
            await asyncio.to_thread(suggestions, words_in(), at, "")
            await asyncio.sleep(0.2)

        return [suggest]

    async def replaying(self) -> list[Request]:
        record = read_record(gzip.decompress(LONGEST_GAME.read_bytes()))
        loaded, dice = await self._load(await self.open([], record)), random.Random(1)

        async def page() -> None:
            shown = await self._tables.history.page(loaded, dice.randrange(loaded.table.turn))
            await self._pool.render(replay(words_in(), shown))
            await asyncio.sleep(dice.uniform(0, 1))

        return [page] * 6

    async def ranking(self) -> list[Request]:
        dice = random.Random(1)
        async with self._tables.core.database.writing() as transaction:
            for user_id in range(RATINGS):
                row = RatingRow(user_id, "Ann", dice.gauss(25, 5), 3)
                await transaction.results.save_rating(SERVER, "zooloretto", row)

        async def look() -> None:
            await self._clubs.ratings.leaderboard(SERVER, "zooloretto", 1)
            await asyncio.sleep(0.05)

        return [look]

    async def thinking(self) -> list[Request]:
        return [partial(self.turn, ["hard"] * 4, "aquaretto")] * 12


async def _again_and_again(request: Request) -> None:
    while True:
        await request()


async def measure(neighbours: Neighbours, levels: list[str], load: list[Request]) -> list[float]:
    tasks = [asyncio.create_task(_again_and_again(request)) for request in load]
    times = []
    for _ in range(TURNS):
        await asyncio.sleep(0.05)
        times.append(await neighbours.turn(levels))
    for task in tasks:
        if task.done():
            task.result()
        task.cancel()
    return sorted(times)


async def compare(neighbours: Neighbours) -> bool:
    cases = {
        "`/move`'s suggestions for a huge hand, five a second": ([], neighbours.suggesting),
        "Six people in a 10,000-move replay, two pages a second": ([], neighbours.replaying),
        f"`/leaderboard` over {RATINGS:,} ratings, twenty a second": ([], neighbours.ranking),
        "Twelve tables of four `hard` computers": (["normal"], neighbours.thinking),
    }
    print("| Meanwhile | Alone, ms | Median, ms | Worst, ms |\n|---|---|---|---|")
    missed = []
    await measure(neighbours, [], [])  # to fill the painter's caches
    for name, (levels, prepare) in cases.items():
        load = await prepare()
        alone = median(await measure(neighbours, levels, []))
        times = await measure(neighbours, levels, load)
        print(f"| {name} | {alone:.0f} | {median(times):.0f} | {times[-1]:.0f} |", flush=True)
        if median(times) > MOST_SLOWING * alone + bool(levels) * MOST_WAIT_FOR_A_THINKER:
            missed.append(name)
    print(f"\nMissed: {'; '.join(missed)}." if missed else "\nEvery aim is met.")
    return not missed


async def main(folder: Path) -> bool:
    database = await Database.open(folder / "turnpost.db")
    seeds = itertools.count()
    tuning = TableTuning(new_seed=lambda: f"seed {next(seeds)}")
    core = Core(database, partial(datetime.now, UTC), tuning)
    with (
        ThreadPoolExecutor(2) as threads,
        closing(Thinkers(1)) as thinkers,
        closing(Workers(1, "adviser", prepare=give_way)) as replayer,
        closing(Workers(1, "painter", eager=True)) as painter,
    ):
        tables = TableServices(
            core, {}, threads=threads, thinkers=thinkers, advisers=thinkers, replayer=replayer
        )
        try:
            return await compare(
                Neighbours(tables, ClubServices(tables), RenderPool(painter, painter))
            )
        finally:
            await tables.close()
            await database.close()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        sys.exit(not asyncio.run(main(Path(scratch))))
