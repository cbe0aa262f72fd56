"""The fault run's audit finds what it looks for."""

import random
import sqlite3
from contextlib import closing

import msgspec
import pytest

from benchmarks.faults import clubs
from benchmarks.faults.audit import Audit
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.servers import Servers
from benchmarks.faults.visits import Diary
from benchmarks.loopback.seeding import guild_ids, seed
from clubs.leagues.plain import Entrant, Happening, League, LeagueGame, LeagueTerms, News, Stage
from tables.plain import Pace

CHANGE = "UPDATE tables SET changed_at = changed_at + 1;"
MOVE = "INSERT INTO moves VALUES (1, 999, 99, 99, 1, 'draw zoo', '[]', 0, {})"
RESEAT = (
    "CREATE TEMP TABLE old AS SELECT * FROM seats; DELETE FROM seats;"
    "INSERT INTO seats SELECT table_id, seat, user_id, json_set(player, {}) FROM old"
)
DETAILS = "UPDATE tables SET details = json_set(details, {})"
SQL_HARMS = {
    "lost or changed": "DELETE FROM ledger_moves WHERE ply = 1",
    "nobody took back": f"{CHANGE} DELETE FROM moves WHERE ply = (SELECT max(ply) FROM moves)",
    "no click asked": CHANGE + MOVE.format(0),
    "order that was not in force": CHANGE + MOVE.format(1),
    "twice": "UPDATE tables SET orders = json_object(json_extract(details, '$.mover') || '',"
    f""" json('{{"plan": {{"foreseen": ""}}}}')); {CHANGE} {MOVE.format(1)}""",
    "no click gave": """UPDATE tables SET orders = '{"1": {"deputy": "rule"}}'""",
    "had not asked": CHANGE + RESEAT.format("'$.user_id', 7"),
    "had not left": CHANGE + RESEAT.format("'$.user_id', null"),
    "early or twice": CHANGE + RESEAT.format("'$.missed', 1"),
    "not asked: offer": CHANGE + RESEAT.format("'$.offered_to', 7"),
    "not asked: end-vote": DETAILS.format(
        """'$.motions', json('[{"question": "end", "number": 1, "agreed": [1]}]')"""
    ),
    "not asked: watch": "INSERT INTO mirrors VALUES (1, 7, 0, 0)",
    "mirror that is missing": "INSERT INTO mirrors SELECT 1, guild_id + 2, 1, 0 FROM tables",
    "without everyone's yes": "UPDATE tables SET status = 'ended'",
    "and should for": "UPDATE tables SET status = 'finished'",
    "changed 1 times for []": "INSERT INTO ratings VALUES (1, 'zooloretto', 7, 'Ann', 25, 8, 0)",
    "out of date": DETAILS.format("'$.moment', 999"),
    "has no post": "UPDATE outbox SET message_id = 7",
    "no timer": "DELETE FROM timers",
    "stuck at starting": """INSERT INTO queues
        SELECT guild_id, '{"matches": [{"number": 1, "stage": "starting"}]}' FROM tables""",
}


@pytest.fixture(scope="module")
def seeded():
    """Seeding plays four whole games, so it is done once."""
    return {}


@pytest.fixture
async def audited(seeded, tmp_path):
    database = tmp_path / "turnpost.db"
    if not seeded:
        [seeded["table"]] = await seed(database, 1, guild_ids(1), random.Random(2), kinds=1)
        Ledger(database).begin()
        seeded["file"] = database.read_bytes()
    database.write_bytes(seeded["file"])
    discord, diary, channel = Servers(guild_ids(1), 1), Diary(), seeded["table"].channel()
    discord.channels[channel.id] = channel
    audit = Audit(Ledger(database), discord, diary)
    audit.follow(channel)
    return audit, discord, diary, channel


async def found_by(audit):
    await audit.close()
    return "\n".join(audit.findings)


async def test_an_untouched_table_has_no_fault(audited):
    assert await found_by(audited[0]) == ""


@pytest.mark.parametrize("finding", SQL_HARMS)
async def test_harm_to_the_database(audited, tmp_path, finding):
    with closing(sqlite3.connect(tmp_path / "turnpost.db")) as connection:
        connection.executescript(SQL_HARMS[finding])
    assert finding in await found_by(audited[0])


async def test_harm_in_discord_and_a_trace_of_someone_deleted(audited):
    audit, discord, diary, channel = audited
    post, [gallery] = channel.post, discord.galleries.values()
    post.pinged, post.first_controls = (7,), post.controls
    channel.sent += [post] * 2
    gallery.sent.append(post)
    discord.gateway.threads[7] = {"name": "Cup #1"}
    diary.forgotten.update(post.mentioned)
    found = await found_by(audit)
    for finding in ("pinged 2 times", "host's yes", "opened for nothing", "is still in seats"):
        assert finding in found


@pytest.mark.parametrize(
    ("harm", "finding"),
    [
        ({"games": [LeagueGame(1, 1, (0, 1), places=(2, 1))]}, "changed a game or a result"),
        ({"round": 2}, "opened round 2 twice"),
        ({"news": [News(Happening.ROUND, 1)] * 2}, "announced the rounds [1, 1]"),
        ({"stage": Stage.PLAYING}, "is stuck"),
        ({"games": [LeagueGame(1, 1, (0, 1))]}, "has 0 tables"),
    ],
)
def test_harm_to_a_league(harm, finding):
    league = League(
        guild_id=1,
        channel_id=2,
        organiser_id=3,
        language="en",
        terms=LeagueTerms(name="Cup", game_name="combined", table_size=2, pace=Pace.LIVE, rounds=1),
        seed="",
        stage=Stage.FINISHED,
        round=1,
        entrants=[Entrant(4, "Ann"), Entrant(5, "Bob")],
        games=[LeagueGame(1, 1, (0, 1), places=(1, 2))],
        news=[News(Happening.ROUND, 1)],
    )
    assert list(clubs.league_faults([league], {})) == []
    harmed = msgspec.structs.replace(league, **harm)
    assert finding in "\n".join(clubs.league_faults([league, harmed], {}))
