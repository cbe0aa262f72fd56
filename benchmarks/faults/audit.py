"""Holding the database to what people did and were shown."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial

from benchmarks.faults import clubs, messages
from benchmarks.faults.changes import TableAudit
from benchmarks.faults.ledger import Ledger, LoggedMove
from benchmarks.faults.servers import Servers
from benchmarks.faults.visits import Deed, Diary
from benchmarks.loopback.channels import Channel, Control, Interaction
from db import Database
from tables import LoadedTable
from tables.checkup import check_games
from tables.plain import Status

_MIRRORS = """
SELECT table_id, m.channel_id, allowed, message_id FROM mirrors m
LEFT JOIN outbox ON owner = 'table' AND owner_id = table_id AND topic = 'mirror ' || m.channel_id
"""
_UNTIMED = """
SELECT id FROM tables WHERE status = 'playing' AND NOT EXISTS (
    SELECT 1 FROM timers WHERE owner_id = id AND name = 'table-clock'
        AND due_at <= coalesce(json_extract(details, '$.clock.deadline'), due_at))
"""


class Audit:
    """A table's log is read at the very moment that anyone is shown anything of it."""

    def __init__(self, ledger: Ledger, discord: Servers, diary: Diary) -> None:
        self.findings: list[str] = []
        self.figures: Counter[str] = Counter()
        self._ledger = ledger
        self._discord = discord
        self._diary = diary
        self._logs: dict[int, list[LoggedMove]] = {}
        diary.on_click = self._clicked

    def follow(self, channel: Channel) -> None:
        channel.on_change = partial(self._shown, channel)
        self._shown(channel)

    async def close(self) -> None:
        """Once the bot has stopped."""
        ledger = self._ledger
        if (verdict := ledger.sql("PRAGMA integrity_check")) != [("ok",)]:
            self.findings.append(f"The database is damaged: {verdict}")
        self.findings += [f"{finding}" async for finding in check_games(ledger.database)]
        self.findings += [f"Table {n} has a deadline and no timer" for [n] in ledger.sql(_UNTIMED)]
        histories, database = ledger.histories(), await Database.open(ledger.database)
        tables = {n: LoadedTable.from_rows(await database.read.tables.get(n)) for n in histories}
        await database.close()
        self.findings += self._at_tables(histories, tables)
        self.findings += self._in_channels(histories, tables)
        self.findings += self._in_clubs(histories, tables)

    def _at_tables(
        self, histories: clubs.Histories, tables: dict[int, LoadedTable]
    ) -> Iterator[str]:
        deeds = defaultdict[int, Counter[Deed]](Counter)
        for deed, times in self._diary.deeds.items():
            deeds[deed.table][deed] = times
            self.figures["Commands" if "/" in deed.verb else "Clicks"] += times
        for table_id, history in histories.items():
            self._read_log(table_id)
            yield from TableAudit(history, deeds[table_id] + deeds[0], self.figures).findings()
            yield from clubs.result_faults(self._ledger, tables[table_id].table, self._diary.erased)

    def _in_channels(
        self, histories: clubs.Histories, tables: dict[int, LoadedTable]
    ) -> Iterator[str]:
        channels, mirrors = self._discord.channels, self._ledger.sql(_MIRRORS)
        for stored in {one.table.channel_id: one for one in tables.values()}.values():
            table, channel = stored.table, channels[stored.table.channel_id]
            wishes = [there for n, there, allowed, _ in mirrors if n == table.id and not allowed]
            yield from messages.post_faults(channel, stored)
            yield from messages.question_faults(channel, table, wishes)
        for table_id, there, allowed, message_id in mirrors:
            self.figures["Mirrors"] += allowed
            if allowed and tables[table_id].table.is_open:
                shown = channels[there].messages.get(message_id)
                yield from messages.mirror_faults(shown, tables[table_id])
        for gallery in self._discord.galleries.values():
            yield from messages.gallery_faults(gallery, self._diary.deeds)
        for channel in channels.values():
            self.figures["Messages"] += len(channel.sent)
            self.figures["Pings"] += sum(len(message.pinged) for message in channel.sent)
            yield from messages.double_pings(channel, histories, self._diary.deeds)

    def _in_clubs(
        self, histories: clubs.Histories, tables: dict[int, LoadedTable]
    ) -> Iterator[str]:
        ledger, diary, threads = self._ledger, self._diary, self._discord.gateway.threads
        first = [history[0].table for history in histories.values()]
        matched = [table for table in first if table.channel_id in threads and not table.fixture]
        everyone = {deed.user_id for deed in diary.deeds} | {u for t in first for u in t.user_ids}
        yield from clubs.rating_faults(ledger, diary.erased)
        yield from clubs.thread_faults(threads, histories)
        yield from clubs.queue_faults(ledger, self._discord.halls, matched, diary.deeds)
        yield from clubs.traces(ledger, diary, everyone)
        for history in ledger.league_histories().values():
            yield from clubs.league_faults(history, tables)
            self.figures[f"Leagues: {history[-1].stage}"] += 1
            self.figures["League rounds"] += history[-1].round
            self.figures["League games decided"] += sum(bool(g.places) for g in history[-1].games)
        self.figures["Threads"] += len(threads)
        self.figures["Games from the queue"] += len(matched)
        self.figures["Games finished: from the queue"] += sum(
            tables[table.id].table.status is Status.FINISHED for table in matched
        )
        self.figures["People deleted"] += len(diary.forgotten)
        self.figures["Ratings changed"] += len(ledger.sql("SELECT 1 FROM ledger_ratings"))

    def _clicked(self, call: Interaction, control: Control) -> None:
        if control.verb == "confirm":
            call.on_dismissal = partial(self._confirmed, control)

    def _confirmed(self, control: Control) -> None:
        self.figures["Confirm clicks answered"] += 1
        if control.count not in (move.step for move in self._read_log(control.table)):
            self.findings.append(f"Table {control.table} confirmed step {control.count} unstored")

    def _shown(self, channel: Channel) -> None:
        for control in channel.post.controls[:1] if channel.post else ():
            self._read_log(control.table)
            sql = "SELECT json_extract(details, '$.moment') FROM tables WHERE id = ?"
            if self._ledger.sql(sql, control.table) < [(control.count,)]:
                self.findings.append(f"Table {control.table} showed a turn that is not stored")

    def _read_log(self, table_id: int) -> list[LoggedMove]:
        log, known = self._ledger.moves_ever_played(table_id), self._logs.get(table_id, [])
        if log[: len(known)] != known:
            self.findings.append(f"Table {table_id} lost or changed one of {len(known)} moves")
        self._logs[table_id] = log
        return log
