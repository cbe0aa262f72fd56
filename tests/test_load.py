"""That the load run still works. What it measures is not judged here."""

import asyncio
import random
from types import SimpleNamespace

from benchmarks import load
from benchmarks.loopback.league import seed_league
from benchmarks.loopback.players import Players
from benchmarks.loopback.seeding import guild_ids, seed


async def test_every_turn_and_request_of_a_short_load_run_is_answered(tmp_path):
    database = tmp_path / "turnpost.db"
    tables = await seed(database, 100, guild_ids(1), random.Random(1), kinds=4)
    await seed_league(database)
    options = load.options_from(["--seconds=5", "--lead-in=0", "--rate=2"])
    outcome = await load.measure(database, tables, options)
    aims = {aim.name: aim.value for aim in outcome.aims}
    for fault in ("Turns without a post", "Other requests unanswered", "Errors in the log"):
        assert aims[fault] == 0, fault
    for request in ("games", "orders", "hint", "tables", "replay", "leaderboard", "league"):
        assert f"{request} 1" in outcome.rows["Other requests"]


def test_one_pair_of_runs_between_which_the_machine_drifted_does_not_decide():
    def run(milliseconds):
        return load.Outcome({"Bot's CPU a turn, ms": str(milliseconds)}, [])

    aim = load.compare([(run(36), run(60)), (run(54), run(60)), (run(31), run(50))])
    assert aim.value == 0.62
    assert "0.60, 0.90, 0.62" in aim.name


async def test_a_post_counts_when_a_late_edit_of_the_one_before_came_first():
    begin = SimpleNamespace(verb="begin", key="load 1")
    old = SimpleNamespace(mentioned=[1], controls=[begin], edits=0, is_private=False)

    async def until(condition, _seconds):
        return condition()

    def post_anew():
        channel.post, old.controls = SimpleNamespace(), []

    async def click(*_):
        old.edits += 1
        asyncio.get_running_loop().call_soon(post_anew)
        return SimpleNamespace(shown=None, dismissed=False)

    channel = SimpleNamespace(post=old, until=until)
    players = Players(SimpleNamespace(click=click), channel, random.Random(1), pause=0, patience=1)
    assert await players.take_turn()
