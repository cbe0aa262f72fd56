"""A server's open tables as one list, and its channels for that list and for results."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from clubs.leagues.plain import League
from clubs.leagues.store import LeagueStore
from clubs.plain import DirectoryNow, ListedSignUp, ListedTable, Listing
from db import OpenTableRow, Owner, Transaction
from tables import Agent, Core, Damaged, DueMessages
from tables.core.change import Change
from tables.core.settings import server_settings
from tables.events import TableClosed, TableOpened
from tables.looking.outcomes import read_outcome
from tables.plain import ClubMessage, DueMessage, ServerSettings, Status, Table, TableNow

_TIMER = "directory"
_PAGE = 8

KnownIn = Callable[[int, int], Callable[[int], bool]]
"""By server and channel, whether all who can read it see another channel. It makes no request."""


class Directory:
    def __init__(self, core: Core, due: DueMessages, leagues: LeagueStore) -> None:
        self._core = core
        self.known_in: KnownIn = lambda *_: lambda _: False
        self._leagues = leagues
        leagues.when_offer_changes.append(self._offer_changed)
        core.timers.handle(_TIMER, self._edit)
        core.changes.after_saving.append(self._follow)
        due.others |= {"directory": self._due_lists, "results": self._due_results}

    async def page(self, guild_id: int, sees: Callable[[int], bool], number: int = 0) -> Listing:
        """Of what is in channels that `sees` allows: sign-ups, seats to take, and other games."""
        sign_ups = [one for one in await self._leagues.sign_ups(guild_id) if sees(one.channel_id)]
        found = await self._core.read.tables.open_on(guild_id)
        rows = sorted((row for row in found if sees(row.channel_id)), key=_rank)
        last = max(len(sign_ups) + len(rows) - 1, 0) // _PAGE
        number, listed = min(number, last), []
        leagues = [_listed(league) for league in sign_ups[number * _PAGE :][:_PAGE]]
        first = max(number * _PAGE - len(sign_ups), 0)
        shown = (row.id for row in rows[first:][: _PAGE - len(leagues)])
        tables = await self._core.store.load_many(shown)
        names = await self._leagues.names_of(loaded.table for loaded in tables)
        for loaded in tables:
            with suppress(Damaged):  # one must not spoil the list
                snapshot = loaded.seen_by(None) if loaded.table.has_begun else None
                listed.append(ListedTable(loaded.table, snapshot, names.get(loaded.table.id, "")))
        lobbies = sum(row.is_lobby for row in rows)
        return Listing(listed, number, last, lobbies, len(rows) - lobbies, leagues)

    async def settings_changed(
        self, transaction: Transaction, guild_id: int, old: ServerSettings, new: ServerSettings
    ) -> None:
        """The channel that loses the list gets a last word."""
        for channel_id in dict.fromkeys((old.directory_channel, new.directory_channel)):
            await self._put(transaction, guild_id, channel_id)

    async def look_again(self, guild_id: int) -> None:
        """Who can see which channel may have changed."""
        core = self._core
        if (await server_settings(core.read, guild_id)).directory_channel:
            async with core.database.writing() as transaction:
                await self._edit_within(transaction, guild_id, core.tuning.directory_seconds)

    async def _offer_changed(self, transaction: Transaction, guild_id: int) -> None:
        if (await server_settings(transaction, guild_id)).directory_channel:
            await self._edit_within(transaction, guild_id, self._core.tuning.directory_seconds)

    async def _follow(self, transaction: Transaction, change: Change) -> None:
        table, before, tuning = change.table, change.before, self._core.tuning
        is_news = change.happened(TableOpened) or _offer(table) != _offer(before)
        if table.is_direct or not (is_news or table.round != before.round):
            return
        server = await server_settings(transaction, table.guild_id)
        # A thread that is new or gone is not known, so only a new round is sure to be unseen.
        if (there := server.directory_channel) and (is_news or self._may_tell(table, there)):
            wait = tuning.directory_seconds if is_news else tuning.directory_round_seconds
            await self._edit_within(transaction, table.guild_id, wait)
        there = server.results_channel
        is_result = change.happened(TableClosed) and table.status is Status.FINISHED
        # Judged now: once its thread is archived, the gateway no longer lists it.
        if is_result and there and there != table.channel_id and self._may_tell(table, there):
            owner, result = Owner("results", table.guild_id), ClubMessage(table.id)
            await self._core.outbox.put(transaction, owner, result, Agent.HOUSEKEEPING)

    def _may_tell(self, table: Table, there: int) -> bool:
        return self.known_in(table.guild_id, there)(table.channel_id)

    async def _edit_within(self, transaction: Transaction, guild_id: int, seconds: float) -> None:
        """All that happens until then shares one edit."""
        await self._core.timers.set_by(transaction, _TIMER, guild_id, self._core.now() + seconds)

    async def _edit(self, guild_id: int) -> None:
        async with self._core.database.writing() as transaction:
            server = await server_settings(transaction, guild_id)
            await self._put(transaction, guild_id, server.directory_channel)
            await self._core.timers.set(transaction, _TIMER, guild_id, None)

    async def _put(self, transaction: Transaction, guild_id: int, channel_id: int | None) -> None:
        if channel_id:
            owner, content = Owner("directory", guild_id), ClubMessage(channel_id)
            topic = f"directory {channel_id}"
            await self._core.outbox.put(transaction, owner, content, Agent.HOUSEKEEPING, topic)

    async def _due_lists(
        self, guild_id: int, bare: Sequence[DueMessage]
    ) -> AsyncIterator[DueMessage]:
        server = await server_settings(self._core.read, guild_id)
        for due in bare:
            assert isinstance(due.content, ClubMessage)
            there = due.content.number or 0
            is_kept = there == server.directory_channel
            if is_kept or due.shown:
                listing = await self._public_page(guild_id, there) if is_kept else None
                subject = DirectoryNow(server.language, listing)
                yield replace(due, subject=subject, channel_id=there, is_last=not is_kept)

    async def _public_page(self, guild_id: int, there: int) -> Listing:
        return await self.page(guild_id, self.known_in(guild_id, there))

    async def _due_results(
        self, guild_id: int, bare: Sequence[DueMessage]
    ) -> AsyncIterator[DueMessage]:
        server = await server_settings(self._core.read, guild_id)
        for due in bare:
            assert isinstance(due.content, ClubMessage)
            about = await self._ended(due.content.number or 0, server)
            if about and server.results_channel:
                yield replace(due, about=about, channel_id=server.results_channel)

    async def _ended(self, table_id: int, server: ServerSettings) -> TableNow | None:
        with suppress(Damaged):
            if loaded := await self._core.store.load_if_kept(table_id):
                outcome = await read_outcome(self._core.read, loaded.table)
                return TableNow(loaded.table, loaded.seen_by(None), server, outcome=outcome)
        return None


def _listed(league: League) -> ListedSignUp:
    terms, ends_at = league.terms, league.ends_at
    assert ends_at is not None
    return ListedSignUp(
        league.id, terms.name, terms.game_name, terms.pace, league.channel_id, ends_at
    )


def _rank(row: OpenTableRow) -> tuple[bool, bool, int]:
    return not row.is_lobby, not row.has_open_seat, -row.id


def _offer(table: Table) -> tuple[object, ...]:
    """What the list shows of a table, apart from how its game stands."""
    seats = [(player.name, player.is_open, player.invited) for player in table.players]
    return table.status, table.channel_id, table.parked, table.paused, table.terms, seats
