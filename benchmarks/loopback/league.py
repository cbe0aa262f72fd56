"""A league that lacks only its last entrant, who starts it by joining."""

from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from benchmarks.loopback import payloads
from benchmarks.loopback.channels import Channel
from benchmarks.loopback.seeding import guild_ids
from clubs.leagues.entries import Entries
from clubs.leagues.plain import MOST_ENTRANTS, League, LeagueTerms
from clubs.leagues.store import LeagueStore
from db import Database
from tables import Core, TableTuning
from tables.plain import Pace, Person

[_SERVER] = guild_ids(1)
_CHANNEL = _SERVER + 1
*_ENTRANTS, LAST_ENTRANT = range(4 * 10**15, 4 * 10**15 + MOST_ENTRANTS)
_SIGN_UP_SECONDS = 7 * 24 * 3600


def league_channel() -> Channel:
    return Channel(_CHANNEL, _SERVER)


async def seed_league(path: Path) -> None:
    database = await Database.open(path)
    core = Core(database, partial(datetime.now, UTC), TableTuning())
    store = LeagueStore(core)
    league = League(
        guild_id=_SERVER,
        channel_id=_CHANNEL,
        organiser_id=_ENTRANTS[0],
        language="en",
        terms=LeagueTerms(
            name="Cup", game_name="combined", table_size=4, pace=Pace.DAILY, rounds=4
        ),
        seed="league",
        ends_at=core.now() + _SIGN_UP_SECONDS,
        set_at=core.now(),
    )
    async with database.writing() as transaction:
        await store.add(transaction, league)
    for user_id in _ENTRANTS:
        await Entries(store).sign_up(league.id, Person(user_id, payloads.name_of(user_id)))
    await database.close()
