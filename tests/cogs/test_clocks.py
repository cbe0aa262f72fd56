"""Paces, reminders and deadlines, on simulated time. It begins at midnight UTC on 1 January."""

import asyncio
import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from tables.core.uptime import Uptime

START = datetime(2026, 1, 1, tzinfo=UTC)
LATE_BUTTONS = ["Wait longer", "Computer plays this turn"]


def pings(world):
    """As (hours since the start, name, how)."""
    return [((ping.at - START) / timedelta(hours=1), ping.name, ping.how) for ping in world.pings]


def deadline(world):
    stamp = world.live_post().text.partition("Deadline: <t:")[2].partition(":")[0]
    return (datetime.fromtimestamp(int(stamp), UTC) - START) / timedelta(hours=1) if stamp else None


@pytest.fixture
async def bobs_turn(world, zoo):
    """At a day a turn."""
    await world.draw_and_load()


async def test_each_pace_shows_how_long_the_game_would_take(world, ann):
    await ann.slash("game new")
    paces = {c.label: c.description for c in world.post().controls if ":pace:" in c.id}
    del paces["Turn orders off"], paces["Let the computer play at a deadline"]
    assert paces == {
        "Live: 10 minutes a turn": "The game takes about 45 minutes",
        "8 waking hours a turn": "The game takes about 13 days, or 6 days with orders",
        "A day a turn": "The game takes about 4 weeks, or 13 days with orders",
        "No clock": "The game takes as long as you like",
    }
    await ann.press(world.post(), "Turn orders off")
    assert "with orders" not in world.post().text


@pytest.mark.parametrize(
    ("pace", "hours"), [("Live", 1 / 6), ("8 waking", 15), ("A day", 24), ("No clock", None)]
)
async def test_the_post_shows_the_deadline(world, ann, bob, pace, hours):
    await world.start("zooloretto", [ann, bob], pace=pace)
    assert deadline(world) == hours


async def test_one_ping_then_three_reminders_each_at_the_bottom(world, bobs_turn, spectator):
    first = world.post()
    await spectator.actor.send(world.channel, "any news?")
    await world.wait(hours=13)
    assert first.now() is None
    assert "reminder" in world.post().line
    assert world.channel.last_message.id == world.post().id

    await world.wait(days=5)
    assert [hour for hour, name, _ in pings(world) if name == "Bob"] == [0, 12, 24, 48]
    assert len(world.posts()) == 3


async def test_the_others_are_called_once_for_each_missed_deadline(world, bobs_turn, ann):
    await world.wait(hours=25)
    assert world.post().line.endswith("the deadline has passed")
    assert f"{ann.mention}: you can wait longer, or have" in world.post().text
    await world.wait(days=5)
    assert "or open the seat" in world.post().text

    await ann.press(world.post(), "Wait longer")
    assert ann.mention not in world.post().text
    await world.wait(days=5)
    assert [hour for hour, name, _ in pings(world) if name == "Ann"] == [24, 48, 145 + 24]


async def test_a_rated_game_with_no_clock_cannot_be_sat_out(world, ann, bob):
    await ann.slash("game new")
    for label in ("No clock", "Rated"):
        await ann.press(world.post(), label)
    assert "10 days a turn" in world.post().text
    await bob.press(world.post(), "Join")
    await ann.press(world.post(), "Start")
    assert deadline(world) == 10 * 24

    await world.wait(days=31)
    await bob.press(world.post(), "Resume")
    await bob.press(world.post(), "Open the seat")
    await bob.press(await bob.slash("game end"), "Ask them")
    assert re.search("🥇 .*Bob.*\n🥈 Ann", (await bob.slash("leaderboard")).text)


async def test_a_move_ends_the_reminders_and_old_buttons_outlive_one(world, bobs_turn, bob):
    first = world.post()
    await world.wait(hours=13)
    await bob.press(first, "Draw")
    await bob.press(world.post(), "Load truck 2")
    await world.wait(hours=11.5)
    assert pings(world) == [(0, "Bob", "ping"), (12, "Bob", "ping"), (13, "Ann", "ping")]


async def test_in_quiet_hours_pings_are_silent_and_reminders_wait(world, zoo, bob):
    await bob.slash("settings", time_zone="tokyo", quiet_hours="8pm - 10am")  # 11:00 to 01:00 UTC
    await world.draw_and_load()
    await world.wait(hours=24.5)
    assert pings(world) == [(0, "Bob", "silent"), (24, "Ann", "ping")]
    assert "Wait longer" in world.post().labels
    await world.wait(hours=1)
    assert pings(world)[2:] == [(25, "Bob", "ping")]


async def test_no_deadline_falls_while_one_is_away(world, bobs_turn, bob):
    await world.wait(hours=25)
    await bob.slash("settings", away_until="2026-01-31")
    assert deadline(world) == 32 * 24
    assert "**Bob** is away until" in world.post().text
    assert "Wait longer" not in world.post().labels
    await world.wait(days=29)
    assert len(world.pings) == 4
    assert "Draw a tile" in world.post().labels

    await bob.slash("settings", away_until="off")
    assert deadline(world) == 25 + 30 * 24


async def test_reminders_by_dm_and_their_fall_back(world, bobs_turn, bob):
    await bob.slash("settings", reminders_by_dm=True)
    await world.wait(hours=13)
    dm = bob.actor.user.dm_channel
    assert str(world.channel.id) in dm.last_message.content

    world.env.inject_error("POST", f"/channels/{dm.id}/messages", status=403, code=50007)
    await world.wait(hours=12)
    assert pings(world)[:2] == [(0, "Bob", "ping"), (12, "Bob", "dm")]
    assert sorted(pings(world)[2:]) == [(24, "Ann", "ping"), (24, "Bob", "ping")]


async def test_past_the_deadline_the_others_decide(world, bobs_turn, ann, bob, spectator):
    await world.wait(hours=25)
    post = world.post()
    assert [
        label for label in post.labels if label in (*LATE_BUTTONS, "Open the seat")
    ] == LATE_BUTTONS
    for person in (bob, spectator):
        assert "other players decide" in (await person.press(post, "Wait longer")).text
    forged = post.control("Wait longer").id.replace("wait", "open-seat")
    assert "second missed deadline" in (await ann.send(post, forged)).text

    await ann.press(post, "Wait longer")
    assert deadline(world) == 49
    assert "Nobody is past" in (await ann.press(post, "Computer plays")).text
    await world.wait(hours=25)
    assert "Open the seat" in world.post().labels


@pytest.mark.logs_errors
@pytest.mark.tuned(database_patience=0)
async def test_an_outage_is_given_back_though_the_database_was_locked_at_its_end(world, bobs_turn):
    await world.gateway_says("shard_disconnect", 0)
    await world.wait(days=3)
    with closing(sqlite3.connect(world.settings.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await world.gateway_says("shard_resumed", 0)
    await world.wait(hours=1)
    assert deadline(world) == pytest.approx(72 + 24, abs=0.2)


@pytest.mark.tuned(corrections_a_chore=1, chore_seconds=40)
async def test_after_an_outage_posts_are_corrected_a_few_at_a_time(world, ann, bob):
    live = [world.new_channel(name) for name in ("one", "two")]
    for channel in (*live, world.channel):
        await world.start("zooloretto", [ann, bob], 0, channel, "Live" if channel in live else None)
    await world.wait(minutes=1.5)
    before = {channel: world.post(channel).text for channel in (*live, world.channel)}

    def corrected():
        return [channel for channel, text in before.items() if world.post(channel).text != text]

    await world.outage(minutes=1)
    assert corrected() == live[:1]
    await world.wait(seconds=100)
    assert corrected() == live, "a minute is nothing in a day"


async def test_losing_the_connection_is_an_outage_too(world, bobs_turn):
    await world.gateway_says("shard_disconnect", 0)
    await world.wait(days=3)
    await world.gateway_says("shard_resumed", 0)
    await world.wait(hours=1)
    assert deadline(world) == 72 + 24


async def test_a_pause_stops_moves_and_the_clock(world, bobs_turn, ann, bob, spectator):
    post = world.post()
    assert "Only the players" in (await spectator.slash("game pause")).text
    await ann.slash("game pause")
    assert "paused" in (await bob.press(post, "Draw")).text
    await world.wait(days=10)
    assert len(world.pings) == 1

    await ann.press(world.live_post(), "Resume")
    assert world.post().pinged == [bob.id]
    assert deadline(world) == 11 * 24
    assert "already running" in (await ann.slash("game resume")).text


async def test_a_stale_lobby_closes(world, ann, bob):
    await ann.slash("game new")
    await world.wait(days=6)
    await bob.press(world.post(), "Join")
    await world.wait(days=6)
    assert "Start" in world.post().labels
    await world.wait(days=1.5)
    assert "left idle" in world.post().text


async def test_an_idle_table_is_put_away_and_can_be_resumed(world, bobs_turn, ann, bob, spectator):
    await world.wait(days=30.5)
    shelved = world.post()
    assert "put away" in shelved.line
    assert "Put away" in (await bob.slash("games")).text

    await spectator.slash("game new")
    assert "already has another" in (await bob.press(shelved, "Resume")).text
    await spectator.press(world.post(), "Leave")
    await bob.slash("game resume", table="1")
    assert await world.play_on(turns=2) == 2


@pytest.mark.logs_errors
async def test_a_damaged_table_stops_no_other_tables_timers(world, bobs_turn, ann, bob):
    await world.start("zooloretto", [ann, bob], channel=world.new_channel("other"))
    world.sql("UPDATE tables SET details = 'broken' WHERE id = 1")
    await world.wait(hours=12.1)
    assert pings(world)[1:] == [(12, "Ann", "ping")]
    assert "1 table" in (await ann.slash("games")).text


@pytest.mark.parametrize("noticed_by", ["the gateway", "a timer"])
async def test_a_machines_sleep_is_an_outage(world, bobs_turn, noticed_by):
    world.simulation.sleep_machine(timedelta(hours=30))
    if noticed_by == "the gateway":
        await world.gateway_says("shard_disconnect", 0)
        await world.gateway_says("shard_resumed", 0)
    await world.wait(hours=13)
    assert "Wait longer" not in world.post().labels
    assert deadline(world) >= 24 + 30


async def test_a_bot_with_nothing_to_do_has_no_outage(world, bobs_turn):
    await world.wait(days=9)
    assert world.sql("SELECT * FROM outages") == []


async def test_after_a_crash_the_outage_is_counted_from_the_last_sign_of_life(
    world, bobs_turn, monkeypatch
):
    await world.wait(hours=13)
    with monkeypatch.context() as crash:
        crash.setattr(Uptime, "beat", lambda _: asyncio.sleep(0))
        await world.gateway_says("shard_disconnect", 0)
    await world.outage(days=2)
    await world.wait(hours=1)
    assert "Wait longer" not in world.post().labels
    assert deadline(world) == 24 + 48 + 1  # the last was the reminder, an hour before the crash


async def test_a_deadline_missed_against_a_computer_is_no_friendly_reminder(world, ann):
    await world.start("zooloretto", [ann], computers=1, pace="A day")
    await world.wait(hours=25)
    assert world.post().line.endswith("the deadline has passed")
