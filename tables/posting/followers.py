"""Following a table: direct messages after each round, and with the result.

They belong to the follower in the outbox, so that no crowd of them holds up the table's own post.
"""

from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import replace

from db import FollowerRow, Owner, Transaction
from rules import Refusal
from tables.core.change import Change
from tables.core.core import Core
from tables.core.loaded import LoadedTable
from tables.core.settings import personal_settings, server_settings
from tables.events import Agent, TableClosed
from tables.looking.history import History
from tables.looking.outcomes import read_outcome
from tables.plain import Course, DueMessage, FollowerNews, Table, TableNow
from tables.refusals import Stale
from tables.timing import hours


class Followers:
    def __init__(self, core: Core, history: History) -> None:
        self._core = core
        self._history = history

    async def add(self, table: Table, user_id: int, channel_id: int, language: str) -> None:
        """The first message goes out at once, so that closed direct messages come to light."""
        core, row = self._core, FollowerRow(table.id, user_id, channel_id, language)
        async with core.database.writing() as transaction:
            # As it is now: once it is over, nothing would remove the row.
            whole = await transaction.tables.get(table.id)
            table = LoadedTable.from_rows(whole).table if whole else table
            if table.is_over or not table.has_begun:
                raise Stale(table)
            present = [one.user_id for one in await transaction.followers.of_table(table.id)]
            if user_id not in present and len(present) >= core.tuning.most_followers:
                raise Refusal("too-many-followers", most=core.tuning.most_followers)
            await transaction.followers.save(row)
            if user_id not in present:
                await self._tell(transaction, row, 0)

    async def remove(self, table_id: int, user_id: int) -> None:
        async with self._core.database.writing() as transaction:
            await transaction.followers.remove(user_id, table_id)

    async def includes(self, table_id: int, user_id: int) -> bool:
        followed = await self._core.read.followers.of_person(user_id)
        return any(row.table_id == table_id for row in followed)

    async def keep_posted(self, transaction: Transaction, change: Change) -> None:
        table, closed = change.table, change.happened(TableClosed)
        if closed or table.round > change.before.round > 0:
            for row in await transaction.followers.of_table(table.id):
                await self._tell(transaction, row, None if closed else table.round - 1)
        if closed:
            await transaction.followers.remove_all(table.id)

    async def due(self, user_id: int, bare: Sequence[DueMessage]) -> AsyncIterator[DueMessage]:
        for due in bare:
            assert isinstance(due.content, FollowerNews)
            with suppress(Refusal):  # a damaged table, or a log that no longer replays
                if ready := await self._ready(due, due.content, user_id):
                    yield ready

    async def _tell(self, transaction: Transaction, row: FollowerRow, rounds: int | None) -> None:
        news = FollowerNews(row.table_id, rounds, row.channel_id, row.language)
        owner = Owner("follower", row.user_id)
        await self._core.outbox.put(transaction, owner, news, Agent.HOUSEKEEPING)

    async def _ready(self, due: DueMessage, news: FollowerNews, user_id: int) -> DueMessage | None:
        """None for what the result or an undo has overtaken, or they may no longer see."""
        core, loaded = self._core, await self._core.store.load_if_kept(news.table_id)
        if loaded is None or loaded.table.is_over != (news.rounds is None):
            return None
        table = loaded.table
        if (news.rounds or 0) >= max(table.round, 1):
            return None
        mirrored = (await core.read.mirrors.of_table(table.id)).get(news.channel_id)
        news = (
            news
            if mirrored
            else FollowerNews(table.id, news.rounds, table.channel_id, news.language)
        )
        if await core.members.absent(table.guild_id, news.channel_id, [user_id]):
            return None
        course = (await self._history.course(loaded)).until(news.rounds) if news.rounds else None
        about = await self._table_now(loaded, course)
        settings = await personal_settings(core.read, user_id)
        is_asleep = hours.reachable_at(settings, core.now()) > core.now()
        due = replace(due, content=news, about=about)
        is_news = table.is_over or bool(course and course.has_new_leader)
        return replace(
            due, recipient=user_id, words_only=settings.words_only, silent=is_asleep or not is_news
        )

    async def _table_now(self, loaded: LoadedTable, course: Course | None) -> TableNow:
        read, table = self._core.read, loaded.table
        server = await server_settings(read, table.guild_id)
        outcome = await read_outcome(read, table) if table.is_over else None
        return TableNow(table, loaded.seen_by(None), server, outcome=outcome, course=course)
