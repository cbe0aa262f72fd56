"""Ratings, leagues, the queue, threads and deleted data. Each check yields its findings."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise

from benchmarks.faults.ledger import Ledger, Version
from benchmarks.faults.visits import Deed, Diary
from benchmarks.loopback import payloads
from benchmarks.loopback.channels import Channel
from clubs.leagues.plain import Happening, League, Stage
from clubs.leagues.standings import ranked, with_standings
from tables import LoadedTable
from tables.plain import Status, Table

Histories = Mapping[int, Sequence[Version]]


def result_faults(ledger: Ledger, table: Table, leaving: Collection[int]) -> Iterator[str]:
    sql = "SELECT user_id FROM results WHERE table_id = ? AND rated = ?"
    counted = {user_id for [user_id] in ledger.sql(sql, table.id, table.rated)}
    deserted = table.is_over and table.rated and any(player.former for player in table.players)
    counts = table.status is Status.FINISHED or deserted
    owed = {person.id for person in table.starters if counts and person and person.id}
    if (counted ^ owed) - {*leaving}:
        yield f"Table {table.id} counts for {len(counted)} people, and should for {len(owed)}"


def rating_faults(ledger: Ledger, leaving: Collection[int]) -> Iterator[str]:
    """Each rating is the end of an unbroken chain, with one link for each rated game."""
    who, chains = "guild_id, game, user_id", defaultdict(list)
    sql = f"SELECT {who}, rating_before, rating_after FROM results WHERE rated ORDER BY counted_at"
    for *key, before, after in ledger.sql(sql):
        chains[*key].append((before, after))
    writes = Counter(ledger.sql(f"SELECT {who} FROM ledger_ratings"))
    points = {(*key,): value for *key, value in ledger.sql(f"SELECT {who}, points FROM ratings")}
    for key in {*chains, *writes}:
        links = [*chains[key], (points.get(key), None)]
        is_broken = any(one[1] != other[0] for one, other in pairwise(links))
        if key[2] not in leaving and (is_broken or writes[key] != len(chains[key])):
            yield f"The rating of {key} was changed {writes[key]} times for {chains[key]}"


def league_faults(history: Sequence[League], tables: Mapping[int, LoadedTable]) -> Iterator[str]:
    league, name = history[-1], f"League {history[-1].id}"
    for old, new in pairwise(history):
        kept = zip(old.games, new.games, strict=False)
        if len(new.games) < len(old.games) or any(
            was.entrants != now.entrants or was.places not in (None, now.places)
            for was, now in kept
        ):
            yield f"{name} lost or changed a game or a result"
        if new.round - old.round != (len(new.games) > len(old.games)) or (
            new.round != old.round and old.undecided
        ):
            yield f"{name} opened round {new.round} twice, or too soon"
    told = [n.number for n in league.news if n.what in (Happening.ROUND, Happening.FINAL)]
    if told != list(range(1, league.round + 1)):
        yield f"{name} announced the rounds {told}"
    if league.stage is Stage.PLAYING and not league.undecided:
        yield f"{name} is stuck after round {league.round}"
    own = [t for t in tables.values() if t.table.fixture and t.table.fixture.league_id == league.id]
    played = Counter[int]()
    for game in league.games:
        found = [stored for stored in own if stored.table.fixture.number == game.number]
        played.update(game.entrants if game.places and not game.is_final else ())
        if len(found) > 1 or not (found or game.places):
            yield f"{name} has {len(found)} tables for game {game.number}"
        elif found and found[0].table.is_over and not _is_result(game.places, found[0]):
            yield f"{name} has not the result of game {game.number}"
    if played != Counter({one.entrant: one.games for one in with_standings(league).standings}):
        yield f"{name} does not count each game once in its standings"


def _is_result(places: tuple[int, ...] | None, stored: LoadedTable) -> bool:
    table = stored.table
    if places and all(places) and table.status is Status.FINISHED:
        return places == ranked(table.game.places(stored.state))
    return places is not None


def thread_faults(threads: Mapping[int, payloads.Json], histories: Histories) -> Iterator[str]:
    used = {version.table.channel_id for history in histories.values() for version in history}
    for thread_id in threads.keys() - used:
        yield f"The thread {thread_id}, {threads[thread_id]['name']}, was opened for nothing"


def queue_faults(
    ledger: Ledger, halls: Mapping[int, Channel], matched: Sequence[Table], deeds: Counter[Deed]
) -> Iterator[str]:
    """`matched` are the queue's tables as they began."""
    agreed = {deed.user_id for deed in deeds if deed.verb == "match" and deed.key.endswith("yes")}
    for user_id, count in Counter(user for table in matched for user in table.user_ids).items():
        if count > (user_id in agreed):
            yield f"The queue gave {user_id} {count} games, which is more than they agreed to"
    for guild_id, details in ledger.sql("SELECT guild_id, details FROM queues"):
        on_show = {c.key for m in halls[guild_id].messages.values() for c in m.controls}
        for match in json.loads(details)["matches"]:
            number, stage = match["number"], match["stage"]
            if stage == "starting" or (stage == "asking" and f"{number}=yes" not in on_show):
                yield f"Match {number} of server {guild_id} is stuck at {stage}"


def traces(ledger: Ledger, diary: Diary, everyone: Collection[int]) -> Iterator[str]:
    """Of those who were told that their data is deleted. A name may be somebody else's too."""
    names = Counter(map(payloads.name_of, everyone))
    own = {payloads.name_of(user_id) for user_id in diary.forgotten}
    signs = [*map(str, diary.forgotten), *(name for name in own if names[name] == 1)]
    pattern = re.compile(rf"\b({'|'.join(signs)})\b")
    sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'ledger%'"
    for [table] in ledger.sql(sql) if signs else ():
        for row in ledger.sql(f"SELECT * FROM {table}"):
            if found := pattern.search(str(row)):
                yield f"{found[0]} was deleted, and is still in {table}: {str(row)[:300]}"
