"""A disk, a database or a table that fails, and people who ask for too much."""

import re
import sqlite3
from contextlib import closing

import pytest

from cogs.interactions.rate_limits import Limit
from db import Unwritable
from db.queries.outbox import OutboxQueries
from tables.play.turns import Turns


def reference(answer):
    return re.search(r"Reference (\w{6})", answer.text)[1]


def moves(world):
    return world.sql("SELECT count(*) FROM moves")[0][0]


@pytest.mark.logs_errors
@pytest.mark.tuned(database_patience=0)
async def test_a_locked_database_refuses_the_move_and_recovers(world, zoo, ann):
    with closing(sqlite3.connect(world.settings.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "not saved, because another program" in (await ann.press(world.post(), "Draw")).text
        assert (await ann.slash("score")).text.count("Ann")
    assert moves(world) == 0
    await world.draw_and_load()
    assert moves(world) == 2


@pytest.mark.logs_errors
async def test_a_full_disk_refuses_the_move_and_recovers(world, zoo, ann, caplog):
    writer = world.env.bot._database._writer
    await writer.executescript("""
        CREATE TABLE ballast (filling);
        CREATE TRIGGER fill AFTER INSERT ON moves BEGIN
            INSERT INTO ballast VALUES (zeroblob(100000));
        END;
        PRAGMA max_page_count = 1;
    """)
    answer = await ann.press(world.post(), "Draw")
    assert "not saved, because the bot’s disk is full" in answer.text
    assert f"disk is full [reference {reference(answer)}]" in caplog.text
    assert (moves(world), "Draw" in world.post().labels[0]) == (0, True)

    await writer.executescript("PRAGMA max_page_count = 100000")
    await world.draw_and_load()
    assert moves(world) == 2


@pytest.mark.tuned(unwritable_seconds=0)
async def test_a_post_that_cannot_be_recorded_is_not_sent_again(world, zoo, ann, monkeypatch):
    await ann.press(world.post(), "Draw")
    record, failures = OutboxQueries.note_shown, [Unwritable("full", sqlite3.Error())] * 3

    async def note_shown(*arguments):
        if failures:
            raise failures.pop()
        await record(*arguments)

    monkeypatch.setattr(OutboxQueries, "note_shown", note_shown)
    before = len(world.posts())
    await ann.press(world.post(), "Load truck 1")
    await world.wait(hours=1)
    assert len(world.posts()) == before + 1
    assert world.sql("SELECT due, message_id FROM outbox") == [(0, world.post().id)]


@pytest.mark.logs_errors
async def test_a_fault_has_a_reference_that_finds_its_table_and_move(
    world, zoo, ann, monkeypatch, caplog
):
    await world.draw_and_load()
    monkeypatch.setattr(Turns, "panel", lambda *_: 1 / 0)
    clicked, typed = await ann.press(world.post(), "Draw"), await ann.slash("move", move="draw")
    assert (
        f"Table 1, move 2: the click begin failed [reference {reference(clicked)}]" in caplog.text
    )
    assert f"Table 1, move 2: /move failed [reference {reference(typed)}]" in caplog.text


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    "damage",
    [
        "details = '{'",
        "details = '[]'",
        "details = CAST(x'fffe' AS TEXT)",
        "game = 'chess'",
        "state = '{}'",
        "draft = 'x'",
    ],
)
async def test_a_damaged_table_harms_no_other_and_can_be_ended(
    world, zoo, ann, bob, spectator, damage
):
    other = world.new_channel("other")
    await world.start("aquaretto", [ann, bob], channel=other)
    world.sql(f"UPDATE tables SET {damage} WHERE id = 1")
    kept = "SELECT hex(details), hex(state), hex(draft) FROM tables WHERE id = 1"
    before = world.sql(kept)
    await world.restart()

    notice = await ann.press(world.post(), "Draw")
    assert "damaged" in notice.text
    await world.draw_and_load(other)
    assert world.mover(other) is bob
    assert "Aquaretto" in (await ann.slash("games", other)).text

    await spectator.send(world.post(), notice.control("End").id)
    assert world.sql("SELECT status FROM tables WHERE id = 1") == [("playing",)]
    await ann.press(notice, "End")
    await bob.slash("game new")
    assert "Join" in world.post().labels
    assert world.sql(kept) == before


@pytest.mark.logs_errors
async def test_a_table_with_a_damaged_log_gets_its_last_post(world, zoo, ann):
    await world.draw_and_load()
    world.sql("UPDATE moves SET events = '[7]'")
    assert "damaged" in (await ann.slash("log")).text
    await ann.press(await ann.slash("game end"), "End")
    assert "ended early" in world.post().line


@pytest.mark.logs_errors
@pytest.mark.tuned(first_retry_seconds=100)
async def test_a_table_that_is_set_aside_is_left_alone(world, zoo, ann, caplog):
    world.env.inject_error("POST", "/channels/*/messages", status=401)
    await world.draw_and_load()
    world.sql("UPDATE tables SET details = '{'")
    await ann.press(await ann.press(world.post(), "Boards"), "End")
    caplog.clear()
    await world.wait(hours=2)
    assert caplog.messages == []


async def test_a_damaged_table_spoils_no_channel_that_mirrors_it(world, zoo, ann, bob):
    lounge = world.new_channel("lounge")
    await world.start("aquaretto", [ann, bob], channel=lounge)
    world.sql("INSERT INTO mirrors (table_id, channel_id, allowed) VALUES (1, ?, 1)", lounge.id)
    world.sql("UPDATE tables SET details = '{' WHERE id = 1")
    assert (await bob.press(world.post(lounge), "Boards")).alt


@pytest.mark.parametrize("stored", ["{", '{"time_zone": "Mars/Olympus"}', '{"time_zone": "Asia"}'])
async def test_bad_settings_hold_up_no_game(world, zoo, ann, bob, stored):
    await bob.slash("settings", time_zone="Tokyo")
    world.sql("UPDATE people SET settings = ?", stored)
    world.sql("INSERT OR REPLACE INTO servers (id, settings) VALUES (?, '[')", world.guild.id)
    await world.draw_and_load()
    assert world.mover() is bob
    await bob.slash("settings", time_zone="Berlin")
    assert "Europe/Berlin" in world.sql("SELECT settings FROM people")[0][0]


@pytest.mark.tuned(most_tables_suggested=2)
async def test_on_a_crowded_server_ones_own_tables_are_suggested(world, zoo, ann):
    mo = world.person("Mo", moderator=True)
    for name, host in (("two", ann), ("three", ann), ("four", mo)):
        await host.slash("game new", world.new_channel(name))
    world.sql("UPDATE tables SET parked = 'blocked' WHERE id = 3")
    assert list(await mo.suggestions("game end", "table")) == ["3", "4"]


async def test_a_sound_table_cannot_be_ended_as_damaged(world, zoo, bob):
    await bob.send(world.post(), "tp:end:1:0:damaged")
    assert world.sql("SELECT status FROM tables") == [("playing",)]


@pytest.mark.tuned(rate_limited=True)
async def test_costly_requests_are_limited_for_each_person(world, zoo, ann, bob):
    for _ in range(Limit.BOARD.most_a_minute - 1):
        await ann.slash("board")
    assert (await ann.press(world.post(), "Boards")).alt
    for refused in (await ann.slash("board"), await ann.press(world.post(), "Boards")):
        assert "limited to 60 times a minute" in refused.text
    assert (await bob.slash("board")).alt
    await world.draw_and_load()
    await world.wait(minutes=1)
    assert (await ann.slash("board")).alt


@pytest.mark.tuned(most_tables_a_person=1)
async def test_a_person_sits_at_only_so_many_tables(world, zoo, ann, bob, spectator):
    other = world.new_channel("other")
    assert "as many as Turnpost allows" in (await ann.slash("game new", other)).text
    await spectator.slash("game new", other)
    assert "as many as Turnpost allows" in (await bob.press(world.post(other), "Join")).text
    await world.draw_and_load()
    assert world.mover() is bob


@pytest.mark.tuned(most_tables_a_server=1)
async def test_a_server_has_only_so_many_tables(world, zoo, spectator):
    answer = await spectator.slash("game new", world.new_channel("other"))
    assert "as many as Turnpost allows" in answer.text


async def test_the_status_is_for_the_owner(world, zoo):
    owner, admin = (world.person(name, administrator=True) for name in ("Olga", "Al"))
    world.env.bot.owner_id = owner.id
    status = (await owner.slash("status")).text
    assert "Servers: 1 · Shards connected: 1 of 1" in status
    assert "Games running: 1 · Lobbies: 0" in status
    assert "Database: 1 MB" in status
    assert "Only the owner" in (await admin.slash("status")).text


async def test_a_table_posts_again_once_the_bot_may(world, zoo, bob):
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await world.draw_and_load()
    assert world.mover() is not bob
    await world.rename(world.channel)
    assert world.mover() is bob
