"""A database full of games under way, and the stand-in's channels to go with it."""

import copy
import itertools
import random
import time
from dataclasses import dataclass, replace
from pathlib import Path

from msgspec import json

from benchmarks.loopback import payloads
from benchmarks.loopback.channels import Channel, Message
from benchmarks.loopback.payloads import Json
from cogs.rendering.rendered import RenderedMessage
from db import POST, Database, Owner, RatingRow, ShownRow, TimerRow
from opponents import choose
from render.messages.post import post
from render.words import words_in
from rules import GAMES, AnyGame, Chance, Setup
from tables import Agent, LoadedTable, TableStore
from tables.core.change import Change
from tables.plain import Pace, Person, PersonalSettings, Player, Snapshot, Table
from tables.timing import clocks
from tables.timing.deadlines import TIMER

_FIRST_USER, _FIRST_CHANNEL, _FIRST_POST = 10**15, 2 * 10**15, 3 * 10**15
_POSITIONS_A_DEAL = 5
_COMPUTER_SHARE = 0.1


@dataclass(frozen=True)
class Seeded:
    table: Table
    rows: list[Json]
    """Its post's components, as for table 0."""

    def channel(self) -> Channel:
        """With the table's post in it."""
        table = self.table
        fields = payloads.message(_FIRST_POST + table.id, table.channel_id, table.guild_id)
        rows = json.decode(json.encode(self.rows))
        for part in (part for row in rows for part in row["components"]):
            part["custom_id"] = part["custom_id"].replace(":0:", f":{table.id}:", 1)
        message = Message({**fields, "content": f"<@{table.waiting_for}>", "components": rows})
        return Channel(table.channel_id, table.guild_id, {message.id: message})


def guild_ids(count: int) -> list[int]:
    """In turn on each shard."""
    return [number << 22 for number in range(1, count + 1)]


async def seed(
    path: Path, count: int, guilds: list[int], dice: random.Random, *, kinds: int, finished: int = 0
) -> list[Seeded]:
    """`count` tables, each with people of its own, in copies of `kinds` positions.

    Then come the `finished` games, and with each of them ten ratings on its server.
    """
    deals = max(kinds // _POSITIONS_A_DEAL // len(GAMES), 1)
    played = [_whole_game(game, dice) for game in [*GAMES.values()][:kinds] * deals]
    positions = [
        _position(game, setup, turns[: dice.randrange(len(turns))])
        for game, setup, turns in itertools.islice(itertools.cycle(played), kinds)
    ]
    endings = [_position(*whole) for whole in played[: min(finished, 2 * len(GAMES))]]
    copies = itertools.chain(
        itertools.islice(itertools.cycle(positions), count),
        itertools.islice(itertools.cycle(endings), finished),
    )
    database, now, seeded = await Database.open(path), round(time.time()), []
    store = TableStore(database, 0)
    async with database.writing() as queries:
        for number, (position, rows) in enumerate(copies):
            change = copy.copy(position)
            _populate(change, number, guilds[number // 4 % len(guilds)], dice, now)
            await store.write(queries, change)
            table, owner = change.table, Owner("table", change.table.id)
            if table.is_over:
                for user_id in range(10 * number, 10 * number + 10):
                    rating = RatingRow(_FIRST_USER + user_id, "Ann", dice.gauss(25, 5), 3)
                    await queries.results.save_rating(table.guild_id, table.game_name, rating)
            else:
                await queries.timers.set(TimerRow(TIMER, table.id), clocks.alarm_at(table))
            await queries.outbox.put(owner, POST, '{"kind":"post"}', None)
            [entry] = await queries.outbox.due(owner)
            where = table.channel_id, _FIRST_POST + table.id
            shown = ShownRow(*where, table.post_number, table.turn, "Earlier")
            await queries.outbox.note_shown(entry.id, entry.due, shown)
            seeded.append(Seeded(table, rows))
    await database.close()
    return seeded


def _position(game: AnyGame, setup: Setup, turns: list[list[str]]) -> tuple[Change, list[Json]]:
    """A table after these turns, and its post's components."""
    seats = tuple(Player("", _FIRST_USER) for _ in range(setup.players))
    table = Table(
        guild_id=1, channel_id=0, host_id=0, game_name=game.name, players=seats, pace=Pace.DAILY
    )
    change = Change(LoadedTable(table), Agent.HOUSEKEEPING, time.time())
    change.deal(setup)
    change.begin()
    for moves in turns:
        change.play(moves)
    snapshot = Snapshot(change.table, None, game.view(change.state, None), ())
    view = RenderedMessage(post(words_in(), change.table, snapshot), None).to_send()["view"]
    return change, view.to_components()


def _whole_game(game: AnyGame, dice: random.Random) -> tuple[AnyGame, Setup, list[list[str]]]:
    players = dice.choice(game.players)
    setup = Setup(players=players, seed=str(dice.random()), edition=game.house_edition())
    state, chance, turns = game.start(setup), Chance(setup.seed), dict[int, list[str]]()
    while seat := game.to_move(state):
        move = choose(game, game.view(state, seat), "easy", chance)
        turns.setdefault(game.turn(state), []).append(str(move))
        state, _ = game.play(state, move)
    return game, setup, list(turns.values())


def _populate(change: Change, number: int, guild_id: int, dice: random.Random, now: int) -> None:
    table, change.changed_at = change.table, now
    mover = table.mover or 1
    first = _FIRST_USER + 10 * number
    user_ids = range(first, first + len(table.players))
    players = [Player(payloads.name_of(user_id), user_id) for user_id in user_ids]
    if dice.random() < _COMPUTER_SHARE:
        players[mover % len(players)] = Player("Gizmo", level=dice.choice(("normal", "hard")))
    table = replace(
        table,
        guild_id=guild_id,
        channel_id=_FIRST_CHANNEL + number,
        host_id=players[mover - 1].user_id,
        players=tuple(players),
        starters=tuple(Person(p.user_id, p.name) if p.user_id else None for p in players),
        clock=replace(table.clock, idle_since=now),
    )
    clock = table.clock if table.is_over else clocks.started(table, PersonalSettings(), now)
    change.table = replace(table, clock=clock)
