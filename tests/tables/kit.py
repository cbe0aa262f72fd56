"""The services of `tables` and `clubs`, without Discord."""

import asyncio
import itertools
import logging
import pickle
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import pytest

import opponents
from clubs import ClubServices
from opponents import Thinkers
from rules import Chance, Refusal
from tables import Core, TableServices, TableTuning, Venue
from tables.members import Absence
from tables.plain import DueMessage, Pace, Person, Play, Post
from tests.quick_database import open_quickly

START = datetime(2026, 1, 1, tzinfo=UTC)
SERVER = 100
NAMES = ("Gizmo", "Widget", "Sprocket", "Cog")
"""For computers."""
ANN, BOB, CLEO, SAM = (Person(i, name) for i, name in enumerate(["Ann", "Bob", "Cleo", "Sam"], 1))
MO = Person(5, "Mo", moderator=True)


class InThisProcess:
    """Stands in for a worker, so that a test can patch what it does and need not start it."""

    def __init__(self, size=1, *_, **__):
        self.size = size

    async def run(self, job, _seconds):
        return await asyncio.to_thread(pickle.loads(pickle.dumps(job)))

    def close(self):
        pass


class Services(NamedTuple):
    tables: TableServices
    clubs: ClubServices


@asynccontextmanager
async def services_on(database, clock, thread_maker=None, **tuning):
    core = Core(database, clock, TableTuning(**tuning))
    with ThreadPoolExecutor(1) as threads, closing(Thinkers(workers=InThisProcess())) as thinkers:
        tables = TableServices(
            core,
            {},
            threads=threads,
            thinkers=thinkers,
            advisers=thinkers,
            replayer=InThisProcess(),
            thread_maker=thread_maker,
        )
        try:
            yield Services(tables, ClubServices(tables))
        finally:
            await tables.close()


@contextmanager
def refused(reason):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == reason


def hours(seconds):
    """A time of a table's clock, in hours since the start."""
    return seconds and (seconds - START.timestamp()) / 3600


class Server:
    """Stands in for Discord's word on who is there, and for its threads."""

    def __init__(self):
        self.left = set()
        self.shut_out = set()
        """(user id, channel id) pairs."""
        self.threads = {}
        """By id, the parent and the title."""
        self.refusal = None
        """Of any new thread."""

    def lookalikes(self, table, title):
        return [id_ for id_, made in self.threads.items() if made == (table.channel_id, title)]

    async def open(self, table, title):
        if self.refusal:
            raise self.refusal
        self.threads[thread_id := 10**6 + len(self.threads)] = table.channel_id, title
        return thread_id

    async def gather(self, _table):
        pass

    async def absent(self, _guild_id, channel_id, user_ids):
        shut_out = {u: Absence.SHUT_OUT for u in user_ids if (u, channel_id) in self.shut_out}
        return shut_out | dict.fromkeys(self.left.intersection(user_ids), Absence.LEFT)


class Sent(NamedTuple):
    hour: float
    message: DueMessage


class Room:
    """People at tables, on a clock that moves only when told to. Every message gets through.

    A method that takes no table means the one opened last, or `table_id` if that is set.
    """

    def __init__(self, path, now=START, **tuning):
        seeds = itertools.count()
        self._tuning = {
            "new_seed": lambda: f"seed {next(seeds)}",
            "computer_level": "random",  # needs no process
            **tuning,
        }
        self._resources = AsyncExitStack()
        self._ids = itertools.count(1000)
        self.path = path
        self.now = now
        self.table_id = None
        self.delivering = True
        self.server = Server()
        self.sent = []
        """Each new message. An edit is none."""

    async def __aenter__(self):
        database = await open_quickly(self.path)
        self._resources.push_async_callback(database.close)
        self.tables, self.clubs = await self._resources.enter_async_context(
            services_on(database, lambda: self.now, self.server, **self._tuning)
        )
        self.core = self.tables.core
        self.core.members = self.server
        self.core.uptime.note_stopped()
        await self.core.uptime.beat()
        await self.tables.autoplay.catch_up()
        await self.settle()
        await self.wait()
        return self

    async def __aexit__(self, *_):
        await self._resources.aclose()

    async def restart(self, **outage):
        """Everything is stopped, and started again that much later."""
        await self.__aexit__()
        self.now += timedelta(**outage)
        await self.__aenter__()

    async def wait(self, **time):
        """Each timer on the way goes off at its own time."""
        end = self.now + timedelta(**time)
        while (due := await self.core.read.timers.next_time()) and due <= end.timestamp():
            self.now = max(self.now, datetime.fromtimestamp(due, UTC))
            await self.core.timers.run_due()
            await self.settle()
        self.now = end
        await self.core.uptime.beat()

    async def settle(self):
        """The computers move, and what is due goes out."""
        await self.tables.autoplay.idle()
        for owner in await self.core.outbox.owners_waiting() if self.delivering else ():
            for due in (await self.tables.due.of(owner)).messages:
                await self._deliver(due)

    async def _deliver(self, due):
        await self.core.outbox.attempting(due)
        message_id = next(self._ids) if due.is_new else due.shown.message_id
        turn = due.about.table.turn if due.about and due.about.table.has_begun else 0
        shown = Post(due.channel_id, message_id, due.number, turn, "")
        await self.core.outbox.delivered(due, shown)
        if due.is_new:
            self.sent.append(Sent(hours(self.now.timestamp()), due))

    def messages(self, kind):
        return [due for _, due in self.sent if isinstance(due.content, kind)]

    @property
    def pings(self):
        """As (hours since the start, user id, `ping`, `silent` or `dm`)."""
        return [
            (hour, user, "dm" if due.by_dm and not index else "silent" if due.silent else "ping")
            for hour, due in self.sent
            for index, user in enumerate(due.pings)
        ]

    async def load(self):
        return await self.core.store.load(self.table_id)

    async def table(self):
        return (await self.load()).table

    async def sheet(self, person):
        return await self.tables.orders.sheet(await self.load(), person)

    async def do(self, request, *arguments, **options):
        """As in `do(room.tables.halts.pause, ANN)`. Returns the table once all has settled."""
        await request(await self.load(), *arguments, **options)
        await self.settle()
        return await self.table()

    async def open(self, game="zooloretto", people=(ANN, BOB), *, pace=Pace.DAILY, server=SERVER):
        """A lobby in a channel of its own, hosted by the first."""
        host, *guests = people
        venue = Venue(server, next(self._ids), "en", pace)
        self.table_id = (await self.tables.openings.new_game(venue, host, game)).id
        await self.settle()
        for guest in guests:
            await self.do(self.tables.lobby.join, guest)
        return await self.table()

    async def start(
        self, game="zooloretto", people=(ANN, BOB), *, computers=0, rated=False, **where
    ):
        host, lobby = people[0], self.tables.lobby
        await self.open(game, people[:1], **where)
        if rated:
            await self.do(lobby.set_terms, host, rated=True, hints=False)
        for guest in people[1:]:
            await self.do(lobby.join, guest)
        for count in range(1, computers + 1):
            await self.do(lobby.set_computers, host, count, NAMES)
        return await self.do(lobby.start, host)

    async def play(self, *moves):
        """Whoever is to move plays these for good."""
        for move in moves:
            table = await self.table()
            mover = Person(table.waiting_for, table.player(table.mover).name)
            await self.do(self.tables.turns.take_step, mover, Play(move, at_once=True))
        return await self.table()

    async def play_on(self, turns=10_000):
        """Up to that many turns by people, at random."""
        for _ in range(turns):
            loaded = await self.load()
            game, moment = loaded.table.game, loaded.table.moment
            while loaded.table.waiting_for and loaded.table.moment == moment:
                view = game.view(loaded.state, loaded.table.mover)
                chance = Chance(loaded.table.step)
                await self.play(str(opponents.choose(game, view, "random", chance)))
                loaded = await self.load()
            if not loaded.table.waiting_for:
                break
        return await self.table()


@pytest.fixture
async def room(request, tmp_path, caplog):
    """`@pytest.mark.tuned(name=value)` sets a field of `TableTuning`. A logged error fails."""
    tuning = {}
    for marker in reversed(list(request.node.iter_markers("tuned"))):
        tuning |= marker.kwargs
    async with Room(tmp_path / "turnpost.db", **tuning) as room:
        yield room
    if not request.node.get_closest_marker("logs_errors"):
        errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        assert not errors, caplog.handler.format(errors[0])
