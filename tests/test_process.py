"""The real process, against the stand-in for Discord on loopback."""

import asyncio
import random
import re
import signal
import tomllib
from collections import Counter
from types import SimpleNamespace

import pytest

from benchmarks.faults.coverage import FULL_RUN, gaps
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.lives import in_time
from benchmarks.faults.released import check_out
from benchmarks.faults.run import options_from, run
from benchmarks.loopback.channels import Channel, Message
from benchmarks.loopback.launch import refuse_other_hosts
from benchmarks.loopback.players import Players
from benchmarks.loopback.process import ROOT, BotProcess
from benchmarks.loopback.seeding import guild_ids, seed
from benchmarks.loopback.standin import StandIn


async def test_no_game_is_lost_to_kills_and_bad_weather(tmp_path):
    short = ["--kills=6", "--bots=1", "--tables=5", "--longest-life=36"]
    outcome = await run(tmp_path, options_from(short), None)
    assert outcome.findings == []
    for figure in ("Moves", "Kills between a commit and its message", "Events on shard 1"):
        assert outcome.figures[figure] > 0, figure


def test_the_benchmarks_install_what_the_released_code_needs(tmp_path):
    if not (release := check_out(tmp_path)):
        pytest.skip("this copy has no git history")

    def packages(checkout, *extras):
        project = tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))["project"]
        groups = [project["dependencies"], *map(project["optional-dependencies"].get, extras)]
        return {re.match(r"[\w.-]+", line)[0] for group in groups for line in group}

    assert packages(release) - packages(ROOT, "bench") == set()


def test_only_a_full_run_fails_for_what_never_happened():
    assert not [*gaps(Counter(Kills=FULL_RUN - 1))]
    missed = [*gaps(Counter(Kills=FULL_RUN, Undos=1))]
    assert "The run never saw: Votes" in missed
    assert "The run never saw: Undos" not in missed


def test_a_result_that_comes_late_is_not_taken_for_the_next_games_post():
    def message(button):
        return Message({"components": [{"components": [{"custom_id": button}]}]})

    turn, result = message("tp:begin:2:1:play"), message("tp:rematch:1:0:")
    assert Channel(1, 1, {1: turn, 2: result}).post is turn


@pytest.fixture
async def table(tmp_path):
    """Zooloretto between people, and the stand-in that shows it."""
    dice, discord = random.Random(2), StandIn(guild_ids(1), shards=1)
    [seeded] = await seed(tmp_path / "turnpost.db", 1, guild_ids(1), dice, kinds=1)
    channel = discord.channels[seeded.table.channel_id] = seeded.channel()
    async with discord.serving():
        yield discord, Players(discord, channel, dice, pause=0, patience=60)


async def test_sigterm_finishes_what_is_under_way_and_a_second_bot_is_refused(table, tmp_path):
    (discord, players), database = table, tmp_path / "turnpost.db"
    bot = await BotProcess.start(database, discord.port)
    try:
        await bot.logs("Ready")
        second = await BotProcess.start(database, discord.port)
        assert await second.ended() == 1
        assert "Another Turnpost" in second.log[0]

        late = []

        async def stop_at_the_post(request, handler):
            if request.method == "POST" and "channel" in request.match_info and not late:
                bot.send(signal.SIGTERM)
                await bot.logs("Stopping")
                late.append(await discord.command(1, players.channel, "score"))
                await players.channel.until(lambda: late[0].shown, 60)
            return await handler(request)

        discord.meddler, old = stop_at_the_post, players.channel.post
        assert await players.take_turn()
        assert await asyncio.wait_for(bot.ended(), 60) == 0
    finally:
        await bot.stop(signal.SIGKILL)
    assert "restarting" in late[0].shown.text
    assert old.controls == []
    assert Ledger(database).sql("SELECT due, message_id FROM outbox") == [
        (0, players.channel.post.id)
    ]
    assert any("Table 1, move " in line for line in bot.log)


async def test_only_a_bots_own_time_counts_against_it():
    def bot(*, is_busy):
        return SimpleNamespace(cpu_seconds=lambda: 0, is_busy=lambda: is_busy)

    assert await in_time(bot(is_busy=True), asyncio.sleep(0.6), seconds=0.1)
    assert not await in_time(bot(is_busy=False), asyncio.Event().wait(), seconds=0.1)


def test_the_launcher_reaches_only_loopback():
    refuse_other_hosts("socket.connect", (None, ("127.0.0.1", 80)))
    with pytest.raises(RuntimeError, match="elsewhere"):
        refuse_other_hosts("socket.getaddrinfo", ("elsewhere", 443))
