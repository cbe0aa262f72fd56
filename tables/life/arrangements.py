"""Opening a thread and starting a game for people who have agreed to it, exactly once."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Protocol

import msgspec

from db import Transaction
from rules import GAMES, Refusal
from tables.core.change import Change
from tables.core.core import Core
from tables.events import Agent, Arranged
from tables.life.admission import check_server_has_room
from tables.life.deals import Dealer
from tables.life.halts import carry_on
from tables.life.lobby import free_name
from tables.plain import FORGOTTEN, Blanks, Person, Player, Table

_log = logging.getLogger("turnpost.arrangements")
_TIMER = "arrangement"
_FIRST_WAIT, _LONGEST_WAIT = 300, 6 * 3600


class Arrangement(msgspec.Struct, frozen=True):
    """Stored."""

    table: Table
    """As it is to begin, in the channel that its thread is to be in. With an id, it is to move."""
    title: str = ""
    """Begins the thread's name, in place of the game's."""
    failures: int = 0
    opened: tuple[int, ...] = ()
    """Threads that may have been opened for it, and that a change of players has left unknown."""


class ThreadMaker(Protocol):
    def lookalikes(self, table: Table, title: str, /) -> Sequence[int]:
        """The bot's active threads that `open` could have made for this table."""

    async def open(self, table: Table, title: str, /) -> int:
        """Raises a `Refusal` if it cannot be done now."""

    async def gather(self, table: Table, /) -> None:
        """Add a table's people to its thread, as far as that can be done."""


HoldUp = Callable[[Transaction, int, Arrangement, Refusal], Awaitable[None]]
"""Told which arrangement has failed, and why. It is tried again unless it is cancelled."""
Loss = Callable[[Transaction, int, int], Awaitable[None]]
"""Told the server and the id of an arrangement that was damaged, and is dropped."""


class Arrangements:
    """The change that starts or moves the table has the event `Arranged`, with the id."""

    def __init__(self, core: Core, dealer: Dealer, threads: ThreadMaker | None) -> None:
        self._core = core
        self._dealer = dealer
        self._threads = threads
        self._next_turn = 0.0
        self.when_held_up: list[HoldUp] = []
        self.when_lost: list[Loss] = []
        core.timers.handle(_TIMER, self._carry_out)

    async def add(self, transaction: Transaction, table: Table, title: str = "") -> int:
        """`table` is a full lobby that is not stored, with the thread's parent as its channel."""
        details = _json(Arrangement(table, title))
        arrangement_id = await transaction.arrangements.add(table.guild_id, details)
        await self._queue(transaction, arrangement_id)
        return arrangement_id

    async def rehouse(
        self, transaction: Transaction, table: Table, channel_id: int, title: str = ""
    ) -> int:
        """A new thread in that channel, for a parked table. It lapses if the table goes on."""
        bare = Table(
            id=table.id,
            guild_id=table.guild_id,
            channel_id=channel_id,
            host_id=table.host_id,
            game_name=table.game_name,
            players=tuple(Player(p.name, p.user_id, p.level) for p in table.players),
            language=table.language,
            fixture=table.fixture,
        )
        return await self.add(transaction, bare, title)

    async def redirect(
        self, transaction: Transaction, arrangement_id: int, channel_id: int
    ) -> None:
        """If it still waits, its thread is to be in that channel, and it is tried again soon."""
        details = await transaction.arrangements.get(arrangement_id)
        if old := _decoded(details):
            new = Arrangement(replace(old.table, channel_id=channel_id), old.title)
            await transaction.arrangements.save(arrangement_id, _json(new))
        if details is not None:
            await self._queue(transaction, arrangement_id)

    async def cancel(self, transaction: Transaction, arrangement_id: int) -> None:
        await transaction.arrangements.remove(arrangement_id)

    async def forget(self, user_id: int, blanks_at: Callable[[Table], Blanks]) -> None:
        """Their games begin as if they had left at once."""
        level = self._core.tuning.computer_level
        async with self._core.database.writing() as transaction:
            for number, details in (await transaction.arrangements.mentioning(user_id)).items():
                if (arrangement := _decoded(details)) is None:
                    await self._drop(transaction, number)
                    continue
                table = arrangement.table
                name = free_name(table, blanks_at(table).computer_names)
                computer = Player(name, level=level, is_open=True, former=(FORGOTTEN,))
                players = tuple(computer if p.user_id == user_id else p for p in table.players)
                table = replace(table, players=players)
                if table.host_id == user_id:
                    table = replace(table, host_id=next(iter(table.user_ids), FORGOTTEN))
                opened = self._candidates(arrangement)
                changed = msgspec.structs.replace(arrangement, table=table, opened=opened)
                await transaction.arrangements.save(number, _json(changed))

    async def settle(self, transaction: Transaction, change: Change) -> None:
        """The row goes as the table comes. One that was changed or cancelled meanwhile stops it."""
        for event in change.events:
            if isinstance(event, Arranged):
                if await transaction.arrangements.get(event.id) != event.details:
                    raise _Overtaken
                await transaction.arrangements.remove(event.id)

    async def _queue(self, transaction: Transaction, arrangement_id: int) -> None:
        due_at = max(self._core.now(), self._next_turn)
        self._next_turn = due_at + self._core.tuning.thread_gap_seconds
        await self._core.timers.set(transaction, _TIMER, arrangement_id, due_at)

    async def _carry_out(self, arrangement_id: int) -> None:
        core = self._core
        if (details := await core.read.arrangements.get(arrangement_id)) is None:
            return
        if (arrangement := _decoded(details)) is None:
            async with core.database.writing() as transaction:
                if await transaction.arrangements.get(arrangement_id) == details:
                    await self._drop(transaction, arrangement_id)
            return
        event = Arranged(arrangement_id, details)
        try:
            if self._threads is None:
                raise Refusal("no-threads-here")
            step = self._move if arrangement.table.id else self._start
            if table := await step(self._threads, arrangement, event):
                await self._threads.gather(table)
        except _Overtaken:  # if it still stands, so does its timer
            await self._keep_threads(arrangement_id, arrangement)
        except Refusal as refusal:
            await self._keep_threads(arrangement_id, arrangement)
            await self._put_off(arrangement_id, refusal)

    async def _start(
        self, threads: ThreadMaker, arrangement: Arrangement, event: Arranged
    ) -> Table:
        core, table = self._core, arrangement.table
        await check_server_has_room(core.tuning, core.read, table.guild_id)
        starters = (
            Person(p.user_id or FORGOTTEN, p.name if p.user_id else "")
            if p.user_id or p.former
            else None
            for p in table.players
        )
        thread_id = await self._thread(threads, arrangement)
        table = replace(table, channel_id=thread_id, starters=tuple(starters))
        async with core.changes.opening(table, Agent.HOUSEKEEPING) as change:
            change.table = replace(table, clock=replace(table.clock, idle_since=change.now))
            change.deal(self._dealer.setup(table.game, len(table.players), table.options))
            change.begin()
            change.events.append(event)
        return change.table

    async def _move(
        self, threads: ThreadMaker, arrangement: Arrangement, event: Arranged
    ) -> Table | None:
        core, table_id = self._core, arrangement.table.id
        loaded = await core.store.load_if_open(table_id)
        if loaded is None or not loaded.table.parked:
            async with core.database.writing() as transaction:
                await self.cancel(transaction, event.id)
            return None
        thread_id = await self._thread(threads, arrangement)
        async with core.changes.to(loaded, Agent.HOUSEKEEPING) as change:
            if not (change.table.is_open and change.table.parked):
                raise _Overtaken
            change.move_to(thread_id)
            carry_on(change)
            change.events.append(event)
        return change.table

    async def _thread(self, threads: ThreadMaker, arrangement: Arrangement) -> int:
        """A thread has no nonce. One that was made just before a crash is known by its name."""
        for thread_id in self._candidates(arrangement):
            if await self._core.read.tables.in_channel(thread_id) is None:
                return thread_id
        return await threads.open(arrangement.table, arrangement.title)

    def _candidates(self, arrangement: Arrangement) -> tuple[int, ...]:
        threads, table = self._threads, arrangement.table
        return *arrangement.opened, *(
            threads.lookalikes(table, arrangement.title) if threads else ()
        )

    async def _keep_threads(self, arrangement_id: int, tried: Arrangement) -> None:
        """If it was changed while its thread was being opened, the next try is to find that."""
        async with self._core.database.writing() as transaction:
            now = _decoded(await transaction.arrangements.get(arrangement_id))
            if now and now.table != tried.table and now.table.channel_id == tried.table.channel_id:
                new = msgspec.structs.replace(now, opened=(*now.opened, *self._candidates(tried)))
                await transaction.arrangements.save(arrangement_id, _json(new))

    async def _put_off(self, arrangement_id: int, refusal: Refusal) -> None:
        _log.warning("Arranged game %s has to wait: %s", arrangement_id, refusal.code)
        async with self._core.database.writing() as transaction:
            if (old := _decoded(await transaction.arrangements.get(arrangement_id))) is None:
                return
            new = msgspec.structs.replace(old, failures=old.failures + 1)
            await transaction.arrangements.save(arrangement_id, _json(new))
            wait = min(_FIRST_WAIT * 2**old.failures, _LONGEST_WAIT)
            await self._core.timers.set(
                transaction, _TIMER, arrangement_id, self._core.now() + wait
            )
            for tell in self.when_held_up:
                await tell(transaction, arrangement_id, new, refusal)

    async def _drop(self, transaction: Transaction, arrangement_id: int) -> None:
        _log.warning("Arranged game %s is damaged, and dropped", arrangement_id)
        guild_id = await transaction.arrangements.guild_of(arrangement_id)
        await transaction.arrangements.remove(arrangement_id)
        for tell in self.when_lost:
            await tell(transaction, guild_id, arrangement_id)


class _Overtaken(Exception):
    pass


def _decoded(details: str | None) -> Arrangement | None:
    """None if it is gone or damaged."""
    try:
        arrangement = msgspec.json.decode(details or "", type=Arrangement)
    except msgspec.MsgspecError:
        return None
    table = arrangement.table
    is_playable = table.game_name in GAMES and len(table.players) in table.game.players
    return arrangement if is_playable else None


def _json(arrangement: Arrangement) -> str:
    return msgspec.json.encode(arrangement).decode()
