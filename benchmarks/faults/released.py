"""The database that the run starts from: games under way, as the last release kept them."""

import asyncio
import json
import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from benchmarks.loopback.channels import Channel, Message
from benchmarks.loopback.process import ROOT
from benchmarks.loopback.seeding import seed
from db.migrate import migrations_after

RELEASE, SCHEMA = "523f92e", 2
_SEED_THERE = """
import asyncio, json, pathlib, random, sys
from benchmarks.loopback.seeding import seed
path, count, guilds, number = json.loads(sys.argv[1])
tables = asyncio.run(seed(pathlib.Path(path), count, guilds, random.Random(number), kinds=count))
print(json.dumps([one.channel().post.json for one in tables]))
"""


def check_out(folder: Path) -> Path | None:
    """The release's own code. None in a copy that lacks the history."""
    git = ["git", "archive", "--output", folder / "release.tar", RELEASE]
    if subprocess.run(git, cwd=ROOT, capture_output=True, check=False).returncode:
        return None
    (code := folder / "release").mkdir()
    subprocess.run(["tar", "-xf", folder / "release.tar"], cwd=code, check=True)
    return code


async def write(
    path: Path, release: Path | None, count: int, guilds: list[int], number: int
) -> list[Channel]:
    """By the release itself, or else by today's code in the release's schema."""
    if release is None:
        today = path.with_suffix(".today")
        tables = await seed(today, count, guilds, random.Random(number), kinds=count)
        _copy_back(today, path)
        return [one.channel() for one in tables]
    command = [sys.executable, "-c", _SEED_THERE, json.dumps([str(path), count, guilds, number])]
    there = {"cwd": release, "env": {**os.environ, "PYTHONPATH": str(release)}}
    printed = await asyncio.to_thread(subprocess.check_output, command, **there)
    return [
        Channel(int(post["channel_id"]), int(post["guild_id"]), {int(post["id"]): Message(post)})
        for post in json.loads(printed)
    ]


def vary(path: Path, old_tables: int) -> None:
    """Some tables become rated, and some live. Closed lobbies give the migration work."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(f"""
            UPDATE tables SET details = json_set(details, '$.pace', 'live') WHERE id % 5 = 1;
            UPDATE tables
            SET details = json_set(details, '$.rated', json('true'), '$.hints', json('false'))
            WHERE id % 3 != 0 AND id NOT IN (SELECT table_id FROM seats WHERE user_id IS NULL);
            WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < {old_tables:d})
            INSERT INTO tables (guild_id, channel_id, game, status, details, draft, changed_at)
            SELECT guild_id, i, game, 'ended', json_object('host_id', i), '[]', 0
            FROM n, tables WHERE id = 1;
            INSERT INTO posts (table_id, due) SELECT id, 0 FROM tables WHERE status = 'ended';
        """)


def _copy_back(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(target, isolation_level=None)) as connection:
        for version in range(1, SCHEMA + 1):
            connection.executescript(migrations_after(0)[version])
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
            PRAGMA main.user_version = {SCHEMA};
        """)
