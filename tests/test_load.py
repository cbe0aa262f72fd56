"""That the load run still works. What it measures is not judged here."""

import random

from benchmarks import load
from benchmarks.loopback.league import seed_league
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
