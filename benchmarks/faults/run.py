"""One bot's lives and deaths, and several such bots side by side."""

import argparse
import asyncio
import random
import re
import signal
import time
import traceback
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from benchmarks import faults
from benchmarks.faults import coverage, lives, released
from benchmarks.faults.audit import Audit
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.lives import in_time
from benchmarks.faults.people import People
from benchmarks.faults.servers import Servers
from benchmarks.faults.visits import Diary
from benchmarks.faults.weather import STRIKES, Weather
from benchmarks.loopback.channels import Channel
from benchmarks.loopback.payloads import OWNER_ID
from benchmarks.loopback.process import TOKEN, BotProcess
from benchmarks.loopback.seeding import guild_ids
from db.migrate import migrations_after
from tables.timing.clocks import LIVE_TURN

_GUILDS, _SHARDS = guild_ids(2), 2
_VISITORS = 6
_RANDOM, _STARTING, _MIGRATING = "at a random moment", "while starting", "during the migration"
_MOMENTS = (*STRIKES, _RANDOM, _RANDOM, _RANDOM, _STARTING)
_MIGRATION_SHARE = 0.03
_FORKS_TO_A_START = 40
_CALM_LIVES = 3
_UNSETTLED = """
SELECT 'a message of ' || owner, owner_id FROM outbox WHERE due AND NOT EXISTS (
    -- The bot is right to believe the weather's 404, and `/board` there now means a later table.
    SELECT 1 FROM tables old JOIN tables new ON new.channel_id = old.channel_id AND new.id > old.id
    WHERE owner = 'table' AND old.id = owner_id AND old.parked = 'channel-gone')
UNION ALL SELECT 'arrangement', id FROM arrangements
UNION ALL SELECT 'parked table', id FROM tables WHERE parked IS NOT NULL AND status = 'playing'
UNION ALL SELECT name, owner_id FROM timers WHERE due_at < ? OR name = 'table-autoplay'
"""
_STARVED = "The worker gave no answer in"
"""It got no core. The bot is right to end it, to log its jobs, and to go on without them."""


@dataclass
class Outcome:
    figures: Counter[str]
    findings: list[str]


class Run:
    def __init__(self, database: Path, dice: random.Random, options: argparse.Namespace) -> None:
        self.discord = Servers(_GUILDS, _SHARDS)
        self._ledger = Ledger(database)
        self._diary = diary = Diary()
        self.audit = Audit(self._ledger, self.discord, diary)
        self._people = People(self.discord, self._ledger, dice, diary)
        self._weather = Weather(self.discord, dice)
        self._dice = dice
        self._options = options
        self.discord.when_opened = self._add_room

    async def kill_and_play(self, channels: list[Channel], kills: int) -> None:
        figures = self.audit.figures
        self.discord.channels |= {channel.id: channel for channel in channels}
        await self._migrate(max(round(kills * _MIGRATION_SHARE), 1))
        for channel in channels:
            self._add_room(channel)
        async with asyncio.TaskGroup() as group:
            meanwhile = [self._weather.drop_gateways(), *(self._play() for _ in range(_VISITORS))]
            tasks = [group.create_task(work) for work in meanwhile]
            while figures["Kills"] < kills and time.monotonic() < self._options.stop_at:
                await self._life(_MOMENTS[figures["Kills"] % len(_MOMENTS)])
            for task in tasks:
                task.cancel()
        self._weather.is_fair = True
        self._diary.leaving &= self._diary.forgotten
        await self._calm_down()
        await self.audit.close()
        figures += self._weather.counts
        figures["Second copies stopped by a nonce"] = self.discord.counts["stopped by a nonce"]
        figures["Thread names refused by AutoMod"] = self.discord.counts["names refused"]
        figures.update({f"Events on shard {n}": c for n, c in self.discord.gateway.events.items()})

    def _add_room(self, channel: Channel) -> None:
        self._people.rooms.append(channel)
        self.audit.follow(channel)

    async def _play(self) -> None:
        while True:
            await self._people.do_something()
            await asyncio.sleep(self._dice.uniform(0, 0.1))

    async def _migrate(self, kills: int) -> None:
        sql, moves = self._ledger.sql, "SELECT table_id, ply, seat, move FROM moves"
        before, today = sql(moves), [(max(migrations_after(0)),)]
        while sql("PRAGMA user_version") != today:
            is_last = self.audit.figures["Kills"] >= kills
            await self._life("once it had migrated" if is_last else _MIGRATING)
            self.audit.figures["Kills that left the migration undone"] += (
                sql("PRAGMA user_version") != today
            )
        if not {*before} <= {*sql(moves)}:
            self.audit.findings.append("The migration lost or changed moves")
        self._ledger.begin()

    async def _life(self, moment: str) -> None:
        figures = self.audit.figures
        is_whole = figures["Kills"] % _FORKS_TO_A_START == _FORKS_TO_A_START - 1
        start = lives.started if is_whole else lives.forked
        bot = await start(self._ledger.database, self.discord.port, self._options.live_turn)
        try:
            if not await in_time(bot, self._wait_for(moment, bot)):
                self.audit.findings.append(f"The bot never got to be killed {moment}")
        finally:
            self.discord.is_up.clear()
            status = await bot.stop(signal.SIGKILL)
        self.discord.wake_everyone()
        self._read_log(bot, status, expected=-signal.SIGKILL)
        figures.update(["Kills", f"Killed {self._weather.disarm() or moment}"])
        figures["Kills of a bot that was not forked"] += is_whole
        if self._people.rooms and self._ledger.sql("SELECT 1 FROM outbox WHERE due > 0"):
            figures["Kills between a commit and its message"] += 1

    async def _wait_for(self, moment: str, bot: BotProcess) -> None:
        """A life is measured in requests, so that it holds as much on a busy machine."""
        if "migrat" in moment:
            await bot.logs("Invite", "Migrating" if moment == _MIGRATING else "Invite")
            await asyncio.sleep(self._dice.uniform(0, 0.02))
            return
        if moment == _STARTING:
            await asyncio.sleep(self._dice.uniform(0, 2.5))
            return
        await bot.logs("Ready")
        self.discord.is_up.set()
        requests = self._dice.randint(1, self._options.longest_life)
        await self._weather.strike(lambda: bot.send(signal.SIGKILL), moment, requests)

    async def _calm_down(self) -> None:
        """All that is due goes out, and every table is played once more, from its post.

        A deadline may pass just as the bot is asked to stop, so it can take another life.
        """
        for number in range(_CALM_LIVES):
            bot = await lives.started(self._ledger.database, self.discord.port, LIVE_TURN)
            try:
                await bot.logs("Ready")
                self.discord.is_up.set()
                await self.discord.repeat_deletions()
                for channel in [] if number else list(self._people.rooms):
                    if not await in_time(bot, self._last_turn(channel)):
                        self.audit.findings.append(self._unplayable(channel))
                if not await in_time(bot, self._settle(), 3 * lives.PATIENCE):
                    stuck = self._ledger.sql(_UNSETTLED, time.time())
                    self.audit.findings.append(f"In fair weather it never finished {stuck}")
                stopped_at = time.time()
            finally:
                status = await bot.stop()
            self._read_log(bot, status, expected=0)
            if not (left := self._ledger.sql(_UNSETTLED, stopped_at - 1)):
                return
        self.audit.findings += [f"Left undone: {what} {which}" for what, which in left]

    async def _settle(self) -> None:
        while self._ledger.sql(_UNSETTLED, time.time()):
            for [channel_id] in self._ledger.sql("SELECT channel_id FROM tables WHERE parked > ''"):
                await self._people.visit(self.discord.channels[channel_id]).type(OWNER_ID, "board")
            await asyncio.sleep(0.2)

    async def _last_turn(self, channel: Channel) -> None:
        first, visit = self._ledger.table_in(channel.id), self._people.visit(channel)
        while first and (now := self._ledger.table_in(channel.id)).is_running:
            if now.moment != first.moment:
                return
            await (visit.type(OWNER_ID, "board") if now.parked else visit.take_turn())
            await asyncio.sleep(0.05)

    def _unplayable(self, channel: Channel) -> str:
        calls = (call for call in self.discord.interactions.values() if call.channel is channel)
        shown = [channel.post, *(call.shown for call in [*calls][-3:])]
        return f"Channel {channel.id} cannot be played in: {[one and one.text for one in shown]}"

    def _read_log(self, bot: BotProcess, status: int, *, expected: int) -> None:
        log, findings = "\n".join(bot.log), self.audit.findings
        with self._ledger.database.with_suffix(".log").open("a") as file:
            print(log, f"Ended with {status}", sep="\n", file=file)
        if status != expected:
            findings.append(f"The bot ended with {status}:\n{log[-3000:]}")
        if TOKEN in log or "secret-of" in log:
            findings.append("A token was logged")
        for entry in re.split(r"\n(?=\d{4}-\d\d-\d\d)", log):
            head = entry.partition("\n")[0]
            is_excused = "discord.shard" in head or ("NoAnswer" in entry and _STARVED in log)
            if " ERROR " in head and not is_excused:
                findings.append(entry)


async def run(folder: Path, options: argparse.Namespace, release: Path | None) -> Outcome:
    """`release` is the code that writes the databases."""

    async def one_bot(number: int) -> Audit:
        database, seed = folder / f"bot-{number}.db", options.seed * 1000 + number
        channels = await released.write(database, release, options.tables, _GUILDS, seed)
        released.vary(database, options.old_tables)
        one = Run(database, random.Random(seed), options)
        try:
            async with one.discord.serving():
                await one.kill_and_play(channels, len(range(number, options.kills, options.bots)))
        except Exception:  # the other bots' runs are still worth having
            one.audit.findings.append(f"The run broke off:\n{traceback.format_exc()}")
        one.audit.figures[f"Databases written by {released.RELEASE} itself"] += bool(release)
        return one.audit

    audits = await asyncio.gather(*map(one_bot, range(options.bots)))
    findings = [f"Bot {n}: {found}" for n, audit in enumerate(audits) for found in audit.findings]
    figures = sum((audit.figures for audit in audits), Counter())
    return Outcome(figures, [*findings, *coverage.gaps(figures)])


def options_from(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=faults.__doc__)
    parser.add_argument("--kills", type=int, default=coverage.FULL_RUN, help="of all the bots")
    parser.add_argument("--bots", type=int, default=10, help="each with a database and a stand-in")
    parser.add_argument("--tables", type=int, default=8, help="of each bot, at the start")
    parser.add_argument("--old-tables", type=int, default=5000, help="for the migration")
    parser.add_argument("--longest-life", type=int, default=170, help="in requests")
    parser.add_argument("--live-turn", type=float, default=30, help="seconds, in place of 600")
    parser.add_argument("--minutes", type=float, default=float("inf"), help="stop killing then")
    parser.add_argument("--keep", type=Path, help="an empty folder for the databases and logs")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    options.stop_at = time.monotonic() + 60 * options.minutes
    return options
