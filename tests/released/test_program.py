"""A program written against the first release. This file passes there too, and never changes."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import discord
import pytest
import simcord
from discord.ext import commands

import cogs
from db import Database, RatingRow
from opponents import Thinkers, choose
from rules import GAMES, Chance, Record, Refusal, Setup
from tables import Hall, Practice, Stale
from tables.plain import (
    Cause,
    Confirm,
    DuePost,
    Pace,
    Person,
    PersonalData,
    Play,
    Post,
    Question,
    Rating,
    Request,
    Sight,
    Status,
    Tally,
)
from workers import Workers

ANN, BOB, SAM = Person(1, "Ann"), Person(2, "Bob"), Person(3, "Sam")
SERVER, CHANNEL = 10, 20


@pytest.fixture
def clock():
    return SimpleNamespace(now=datetime(2026, 1, 1, tzinfo=UTC))


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "turnpost.db")
    yield database
    await database.close()


@pytest.fixture
async def hall(database, clock):
    with ThreadPoolExecutor(1) as threads, closing(Thinkers(1)) as thinkers:
        yield Hall(database, lambda: clock.now, threads, thinkers, thinkers, {})


async def begin(hall, *, rated=False):
    table = await hall.lobby.open(SERVER, CHANNEL, ANN, "aquaretto", Pace.LIVE, "en")
    await hall.lobby.join(table.id, BOB)
    await hall.lobby.set_game(table.id, ANN.id, "zooloretto")
    await hall.lobby.set_pace(table.id, ANN.id, "daily")
    await hall.lobby.set_terms(table.id, ANN.id, rated=rated, hints=not rated)
    return await hall.lobby.start(table.id, ANN.id)


async def play(hall, table_id, person, *moves):
    for move in moves:
        request: Request = Play(move, at_once=True)
        await hall.turns.take_step(await hall.turns.panel(table_id, person.id), request)


async def post(hall, table_id, message_id):
    due = await hall.outbox.attempt(table_id)
    shown = Post(CHANNEL, message_id, due.table.post_number, due.table.turn, "a line")
    await hall.outbox.posted(due, shown)
    return due


async def test_a_rated_game_from_its_lobby_to_the_ladder(hall):
    table = await begin(hall, rated=True)
    while table.mover:
        at = await hall.turns.panel(table.id, table.waiting_for, SERVER)
        move = choose(table.game, at.view, "random", Chance(table.step))
        await hall.turns.take_step(at, Play(str(move), at_once=True))
        table = await hall.sights.table(table.id, SERVER)
    with pytest.raises(Stale):
        await hall.turns.take_step(at, Confirm())

    ladder = await hall.ratings.ladder(SERVER, "zooloretto")
    assert {rating.name for rating in ladder} == {"Ann", "Bob"}
    assert ladder[0] == Rating(1, ladder[0].user_id, ladder[0].name, ladder[0].points)
    [tally] = await hall.ratings.tallies(SERVER, ladder[0].user_id)
    assert tally == Tally("zooloretto", 1, 1, 1, tally.best_score, ladder[0])

    sights, record = await hall.history.turns(table.id), await hall.history.record(table.id)
    assert isinstance(sights[0], Sight)
    assert sights[-1].moves == len(record.moves) == await hall.sights.moves_made(table.id)
    assert await hall.reviews.get(table) is None
    data = await hall.privacy.export(ANN.id)
    assert isinstance(data, PersonalData)
    assert [own.status for own in data.tables] == [Status.FINISHED]
    assert (await hall.lobby.rematch(table, BOB)).host_id == BOB.id


async def test_a_computer_moves_when_it_is_told_to(hall):
    record = Record("zooloretto", Setup(players=2, seed=1), ("draw", "load 1"))
    table = await hall.lobby.open_record(SERVER, CHANNEL, ANN, record, Pace.NONE, "en", 1)
    await hall.lobby.set_computers(table.id, ANN.id, 1, ["Gizmo"])
    await hall.lobby.set_level(table.id, ANN.id, 1, "easy")
    await hall.lobby.start(table.id, ANN.id, CHANNEL + 1)
    assert await hall.outbox.attempt(table.id) is None
    await hall.computers.play_on(table.id)
    assert (await hall.sights.table_in(CHANNEL + 1)).waiting_for == ANN.id
    assert await hall.advice.hint(await hall.turns.panel(table.id, ANN.id))


async def test_it_sends_the_posts_itself(hall):
    hall.outbox.listen((woken := set()).add)
    table = await begin(hall)
    await post(hall, table.id, 100)
    assert await hall.mirrors.ask(table, 21, ANN.id)
    assert not await hall.mirrors.ask(table, 22, SAM.id)
    await play(hall, table.id, ANN, "draw", "load 1")
    assert (woken, await hall.outbox.waiting()) == ({table.id}, [table.id])

    await hall.outbox.refused(await hall.outbox.attempt(table.id))
    due = await post(hall, table.id, 101)
    assert isinstance(due, DuePost)
    assert (due.is_new, due.pings, due.mirrors) == (True, (BOB.id,), (21,))
    assert [turn.seat for turn in due.sight.turns] == [1]
    assert (await hall.outbox.waiting(), await hall.outbox.attempt(table.id)) == ([], None)

    await hall.outbox.deleted(101)
    await hall.upkeep.park(table.id, Cause.CHANNEL_GONE)
    assert await hall.outbox.waiting() == []
    await hall.upkeep.unpark(table.id)
    assert await hall.outbox.waiting() == [table.id]


async def test_it_asks_the_questions_itself(hall):
    closed = []
    hall.ballots.listen(lambda _, motion: closed.append(motion.asked_in))
    table = await begin(hall)
    await play(hall, table.id, ANN, "draw", "load 1")
    motion = (await hall.undo.ask(table.id, ANN.id)).motion(Question.UNDO)
    assert await hall.ballots.note_asked(table.id, motion, (CHANNEL, 7)) is None
    assert await hall.ballots.note_asked(table.id, motion, (CHANNEL, 8)) == (CHANNEL, 7)
    assert (await hall.undo.answer(table.id, BOB.id, motion.number, agrees=True)).mover == 1
    assert closed == [(CHANNEL, 8)]

    motion = (await hall.endings.end(table.id, BOB)).motion(Question.END)
    assert (await hall.endings.answer(table.id, ANN.id, motion.number, agrees=True)).is_over


async def test_seats_change_hands(hall):
    table = await begin(hall)
    assert (table.gives_a_say(BOB), table.is_moderated_by(BOB)) == (True, False)
    with pytest.raises(Refusal, match="seat-not-yours"):
        await hall.seats.release(table.id, ANN, 2, ["Gizmo"], gone=False)
    await hall.seats.release(table.id, ANN, 2, ["Gizmo"], gone=True)
    await hall.seats.claim(table.id, SAM, 2)
    await hall.seats.offer(table.id, SAM, 2, BOB, gone=False)
    await hall.seats.answer_offer(table.id, BOB, 2, accepts=True)
    table = await hall.seats.resign(table.id, BOB.id, ["Gizmo"])
    assert table.player(2).former == (BOB.id, SAM.id, BOB.id)


async def test_it_keeps_people_and_servers(hall, clock):
    await hall.people.change_settings(ANN.id, time_zone="Asia/Tokyo")
    assert (await hall.people.settings(ANN.id)).time_zone == "Asia/Tokyo"
    assert await hall.people.to_call([ANN.id]) == ((ANN.id,), False)

    assert await hall.memberships.reconcile([SERVER]) == {SERVER}
    assert [await hall.memberships.arrived(server) for server in (SERVER, 11)] == [False, True]
    await begin(hall)
    await hall.memberships.removed(SERVER)
    assert not await hall.memberships.delete_some()
    clock.now += timedelta(days=31)
    while await hall.memberships.delete_some():
        pass
    assert (await hall.sights.census())["stored"] == 0


async def test_it_reads_and_writes_rows(hall, database, clock):
    table, read = await begin(hall), database.read
    row, _, due_post = await read.tables.get(table.id)
    assert row.alarm_at == await read.tables.next_alarm() == clock.now.timestamp() + 12 * 3600
    assert await read.posts.tables_waiting() == [table.id]

    async with database.writing() as queries:
        await queries.tables.save(row._replace(alarm_at=5))
        await queries.posts.note_posted(table.id, due_post.due, (CHANNEL, 9), 1, 1, "a line")
        await queries.results.save_rating(SERVER, "zooloretto", RatingRow(1, "Ann", 25, 5))
    assert await read.tables.with_alarm_by(5) == [table.id]
    assert (await read.posts.tables_waiting(), await read.posts.table_showing(9)) == ([], table.id)
    assert await read.results.ratings(SERVER, "zooloretto") == [(1, "Ann", 25, 5)]
    assert await hall.ratings.ladder(SERVER, "zooloretto") == [Rating(1, 1, "Ann", 1400)]


def test_it_practises():
    practice = Practice.after(Record("zooloretto", Setup(players=2, seed=1), ()))
    sight = practice.play(("draw", "load 1")).sight()
    assert (sight.table.game, sight.table.mover) == (GAMES["zooloretto"], 2)


async def test_it_installs_the_cogs_in_a_bot_of_its_own(hall):
    class OwnBot(commands.AutoShardedBot):
        async def setup_hook(self):
            studio = cogs.Studio(painter, painter)
            self.poster, self.door = await cogs.install(self, hall, studio, demo=False)
            await self.tree.sync()

    with closing(Workers(1, "painter")) as painter:
        bot = OwnBot("!", intents=discord.Intents(guilds=True))
        env = simcord.Env(bot, shard_count=1, settle_timeout=60)
        await env.start()
        try:
            guild = env.create_guild("Server")
            channel = guild.create_text_channel("general")
            ann = guild.add_member(env.create_user("ann"))
            await bot.poster.catch_up()
            await ann.slash(channel, "game new", game="zooloretto")
            await hall.lobby.set_computers(1, ann.id, 1, ["Gizmo"])
            await hall.lobby.start(1, ann.id)
            await play(hall, 1, ann, "draw", "load 1")
            await asyncio.wait_for(bot.poster.done_with(1), 60)
            await env.settle()
            table = await hall.sights.table(1, guild.id)
            assert (table.turn, table.post.message_id) == (3, channel.last_message.id)
            assert channel.last_message.attachments
        finally:
            await bot.door.close()
            await hall.reviews.close()
            await hall.timers.stop()
            await bot.poster.close()
            await env.shutdown()
