"""Kill the real bot again and again while people play: `python -m benchmarks.faults --help`."""

import argparse
import asyncio
import random
import signal
import sqlite3
import sys
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.loopback.audit import Audit
from benchmarks.loopback.channels import Channel, Control, Interaction
from benchmarks.loopback.players import Players
from benchmarks.loopback.process import TOKEN, BotProcess
from benchmarks.loopback.seeding import guild_ids, seed
from benchmarks.loopback.standin import StandIn
from benchmarks.loopback.weather import Weather
from db.migrate import migrations_after

_SERVERS, _SHARDS = 4, 2
_MOMENTS = (
    "once a post had arrived, unanswered",
    "at a random moment",
    "as a post was on its way",
    "at a random moment",
    "just after a click",
    "at a random moment",
    "while starting",
)
_MIGRATION_SHARE = 0.05
_DUE_IN = "SELECT 1 FROM outbox JOIN tables t ON t.id = owner_id WHERE t.channel_id = ? AND due"
_PATIENCE = 60
"""Seconds to wait for what must come."""


@dataclass
class Outcome:
    figures: Counter[str]
    findings: list[str]


class Run:
    def __init__(self, database: Path, dice: random.Random, longest_life: float) -> None:
        self.figures: Counter[str] = Counter()
        self.discord = StandIn(guild_ids(_SERVERS), _SHARDS)
        self.audit = Audit(database)
        self._weather = Weather(self.discord, dice)
        self._database = database
        self._dice = dice
        self._longest_life = longest_life
        self._click = asyncio.Event()
        self._playing = True

    async def kill_and_play(self, kills: int) -> None:
        in_migration = max(round(kills * _MIGRATION_SHARE), 1)
        for _ in range(in_migration):
            await self._life("at the start of the migration")
        tables = [self._players(channel) for channel in self.discord.channels.values()]
        storm = asyncio.create_task(self._weather.drop_gateways())
        async with asyncio.TaskGroup() as playing:
            for players in tables:
                playing.create_task(self._play(players))
            for number in range(kills - in_migration):
                await self._life(_MOMENTS[number % len(_MOMENTS)])
            self._playing, self._weather.is_fair = False, True
        storm.cancel()
        await self._calm_life(tables)
        self.figures += self._weather.counts

    async def _life(self, moment: str) -> None:
        bot = await BotProcess.start(self._database, self.discord.port)
        try:
            async with asyncio.timeout(_PATIENCE):
                await self._wait_for(moment, bot)
        except TimeoutError:
            self.audit.findings.append(f"The bot never got to be killed {moment}")
        finally:
            status = await bot.stop(signal.SIGKILL)
        self._read_log(bot, status, expected=-signal.SIGKILL)
        self.figures["Kills"] += 1
        self.figures[f"Killed {moment}"] += 1
        if self.audit.sql("PRAGMA user_version") < [(max(migrations_after(0)),)]:
            self.figures["Kills that left the migration undone"] += 1
        elif self.audit.sql("SELECT 1 FROM outbox WHERE due > 0"):
            self.figures["Kills between a commit and its post"] += 1

    async def _wait_for(self, moment: str, bot: BotProcess) -> None:
        if "migration" in moment:
            await bot.logs("Migrating", "Invite")
            await asyncio.sleep(self._dice.uniform(0, 0.005))
            return
        if "starting" in moment:
            await asyncio.sleep(self._dice.uniform(0, 2))
            return
        await bot.logs("Invite")
        await asyncio.sleep(self._dice.uniform(0, self._longest_life))
        if "click" in moment:
            self._click.clear()
            await self._click.wait()
            await asyncio.sleep(self._dice.uniform(0, 0.02))
        elif "post" in moment:
            hook = "after_post" if "arrived" in moment else "before_post"
            setattr(self._weather, hook, lambda: bot.send(signal.SIGKILL))
            await bot.ended()

    async def _calm_life(self, tables: list[Players]) -> None:
        """Every table is played once more, from its post. Then the bot is asked to stop."""
        bot = await BotProcess.start(self._database, self.discord.port)
        try:
            await bot.logs("Ready")
            await asyncio.gather(*map(self._last_turn, tables))
        finally:
            status = await bot.stop()
        self._read_log(bot, status, expected=0)

    async def _last_turn(self, players: Players) -> None:
        channel = players.channel
        players.double_click_share, players.patience = 0, _PATIENCE
        await self._ask_for_the_post(players)
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE):
                while self.audit.sql(_DUE_IN, channel.id):  # noqa: ASYNC110
                    await asyncio.sleep(0.2)
        if players.can_move and not await players.take_turn():
            self.audit.findings.append(f"The post in channel {channel.id} cannot be played from")

    def _players(self, channel: Channel) -> Players:
        def clicked(call: Interaction, control: Control) -> None:
            self.figures["Clicks"] += 1
            self.audit.clicked(call, control)
            self._click.set()

        players = Players(self.discord, channel, self._dice, pause=0.2, patience=2)
        players.on_click, players.double_click_share = clicked, 0.1
        return players

    async def _play(self, players: Players) -> None:
        while self._playing:
            await (players.take_turn() if players.can_move else players.start_again())
            await asyncio.sleep(self._dice.uniform(0, 1))
            await self._ask_for_the_post(players)

    async def _ask_for_the_post(self, players: Players) -> None:
        """Only where Discord turned one away: the bot must not try again by itself."""
        if players.channel.turned_away:
            await self.discord.command(1, players.channel, "board")

    def _read_log(self, bot: BotProcess, status: int, *, expected: int) -> None:
        log = "\n".join(bot.log)
        if status != expected:
            self.audit.findings.append(f"The bot ended with {status}:\n{log[-3000:]}")
        if TOKEN in log or "secret-of" in log:
            self.audit.findings.append("A token was logged")
        for number, line in enumerate(bot.log):
            if " ERROR " in line and "discord.shard" not in line:
                self.audit.findings.append("\n".join(bot.log[number : number + 40]))


async def run(folder: Path, options: argparse.Namespace) -> Outcome:
    dice, database = random.Random(options.seed), folder / "faults.db"
    count, guilds = options.tables, guild_ids(_SERVERS)
    tables = await seed(folder / "seeded.db", count, guilds, dice, kinds=count)
    _as_first_released(folder / "seeded.db", database, options.old_tables)
    faults = Run(database, dice, options.longest_life)
    for seeded in tables:
        channel = faults.discord.channels[seeded.table.channel_id] = seeded.channel()
        faults.audit.follow(channel, seeded.table.id)
    async with faults.discord.serving():
        await faults.kill_and_play(options.kills)
    audit, channels = faults.audit, faults.discord.channels.values()
    await audit.close(channels)
    figures = {
        "Moves": audit.moves_made,
        "Confirm clicks answered": audit.confirmations,
        "Games finished": audit.sql("SELECT count(*) FROM tables WHERE status = 'finished'")[0][0],
        "Posts": sum(len(channel.sent) for channel in channels),
        "Pings": sum(len(message.pinged) for channel in channels for message in channel.sent),
        "Second copies stopped by a nonce": faults.discord.counts["stopped by a nonce"],
        **{f"Events on shard {n}": count for n, count in faults.discord.gateway.events.items()},
    }
    return Outcome(faults.figures + Counter(figures), audit.findings)


def _as_first_released(source: Path, target: Path, old_tables: int) -> None:
    """The same tables in the first schema, and closed lobbies to give the migration work."""
    with closing(sqlite3.connect(target, isolation_level=None)) as connection:
        connection.executescript(migrations_after(0)[1])
        connection.execute("ATTACH ? AS source", (str(source),))
        for table in ("tables", "seats", "moves"):
            columns = ", ".join(
                c[1] for c in connection.execute(f"PRAGMA main.table_info({table})")
            )
            connection.execute(f"INSERT INTO main.{table} SELECT {columns} FROM source.{table}")
        connection.executescript(f"""
            INSERT INTO posts (table_id, due, channel_id, message_id, number, turn, line)
            SELECT owner_id, due, channel_id, message_id, number, turn, line FROM source.outbox;
            UPDATE tables SET alarm_at = (SELECT due_at FROM source.timers WHERE owner_id = id);
            DETACH source;
            WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < {old_tables:d})
            INSERT INTO tables (guild_id, channel_id, game, status, details, draft, changed_at)
            SELECT guild_id, i, game, 'ended', json_object('host_id', i), '[]', 0
            FROM n, tables WHERE id = 1;
            INSERT INTO posts (table_id, due) SELECT id, 0 FROM tables WHERE status = 'ended';
        """)


def options_from(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=40)
    parser.add_argument("--old-tables", type=int, default=20_000, help="for the migration")
    parser.add_argument("--longest-life", type=float, default=5, help="seconds after logging in")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args(arguments)


def main() -> None:
    with TemporaryDirectory() as folder:
        outcome = asyncio.run(run(Path(folder), options_from(sys.argv[1:])))
    for name, count in sorted(outcome.figures.items()):
        print(f"| {name} | {count:,} |")
    print(*outcome.findings, f"{len(outcome.findings)} faults found", sep="\n")
    sys.exit(bool(outcome.findings))


if __name__ == "__main__":
    main()
