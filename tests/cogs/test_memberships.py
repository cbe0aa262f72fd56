"""Joining and leaving servers."""

import discord
import pytest

from db.queries.memberships import MembershipQueries
from render import words_in
from tests.cogs.test_privacy import dump
from tests.cogs.test_ratings import rated_game  # noqa: F401


def new_server(world, *names, system=None, closed=(), private=(), **settings):
    """Returns it and its channels, by name."""
    with world.simulation.unheard():
        guild = world.env.create_guild("New", **settings)
        bots, channels = guild.create_role("bots"), {}
        world.simulation.give_bot_role(guild, bots.id)
        for name in names:
            overwrites = {}
            if name in closed:
                overwrites[bots] = discord.PermissionOverwrite(send_messages=False)
            if name in private:
                overwrites[guild.default_role] = discord.PermissionOverwrite(view_channel=False)
                overwrites[bots] = discord.PermissionOverwrite(view_channel=True)
            channels[name] = guild.create_text_channel(name, overwrites=overwrites or None)
        if system:
            world.simulation.set_system_channel(guild, channels[system].id)
    return guild, channels


def greeted(world, channels):
    return [name for name, channel in channels.items() for _ in world.posts(channel)]


@pytest.mark.parametrize(
    ("layout", "where"),
    [
        ({"system": "c"}, ["c"]),
        ({}, ["a"]),
        ({"system": "c", "closed": "ac"}, ["b"]),
        ({"private": "a"}, ["b"]),
        ({"private": "b", "closed": "ac"}, ["b"]),
        ({"system": "a", "closed": "abc"}, []),
    ],
)
async def test_the_greeting_finds_its_channel(world, layout, where):
    guild, channels = new_server(world, *"abc", **layout)
    await world.add_bot(guild)
    assert greeted(world, channels) == where


async def test_the_greeting_is_said_once(world):
    guild, channels = new_server(world, "general")
    await world.add_bot(guild)
    await world.remove_bot(guild, unavailable=True)
    await world.add_bot(guild)
    await world.gateway_says("ready")
    await world.outage(hours=1)

    [post] = world.posts(channels["general"])
    assert all(f"</{command}:" in post.text for command in ("game new", "tutorial", "help"))
    assert post.control("Learn Aquaretto").id == "tp:tutorial:0:0:aquaretto"


async def test_the_greeting_is_in_the_servers_language(world, monkeypatch):
    asked = []
    monkeypatch.setattr("cogs.memberships.words_in", lambda name: asked.append(name) or words_in())
    await world.add_bot(new_server(world, "general", preferred_locale="de")[0])
    assert asked == ["de"]


@pytest.mark.parametrize(("hours", "where"), [(2, ["general"]), (30, [])])
async def test_a_server_that_was_joined_unnoticed_is_greeted_only_while_new(world, hours, where):
    _, channels = new_server(world, "general")
    await world.outage(hours=hours)
    await world.restart()
    assert greeted(world, channels) == where


async def test_a_refused_greeting_is_not_tried_again(world):
    guild, channels = new_server(world, "a", "b")
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await world.add_bot(guild)
    await world.restart()
    assert greeted(world, channels) == []


def kept(world):
    return world.sql("SELECT count(*) FROM tables WHERE guild_id = ?", world.guild.id) != [(0,)]


@pytest.mark.tuned(deletions_a_chore=1)
async def test_a_servers_data_goes_after_thirty_days_and_no_others(
    world,
    rated_game,  # noqa: F811
    ann,
    bob,
):
    await rated_game(ann, bob)
    await world.play_on()
    moderator = world.person("Mo", moderator=True)
    await world.start("aquaretto", [moderator, ann])
    await moderator.slash("watch", channel=world.new_channel("lounge"))
    await moderator.slash("admin", always_thread=True)
    await ann.slash("notes", add="a plan")
    await ann.slash("settings", time_zone="Europe/Berlin")
    guild = world.env.create_guild("Elsewhere")
    await world.person("Eve", guild=guild).slash("game new", guild.create_text_channel("theirs"))
    assert all(world.sql(f"SELECT * FROM {name}") for name in ("mirrors", "servers", "ratings"))

    await world.remove_bot(world.guild)
    await world.wait(days=29, hours=23)
    assert kept(world)
    await world.wait(days=1, hours=2)

    assert [line for line in dump(world) if str(world.guild.id) in line] == []
    assert not any(world.sql(f"SELECT * FROM {name}") for name in ("mirrors", "notes", "moves"))
    assert world.sql("SELECT guild_id FROM tables") == [(guild.id,)]
    assert world.sql("SELECT id FROM people") == [(ann.id,)]


async def test_tables_wait_in_silence_and_go_on_when_the_bot_is_back(world, zoo):
    await world.wait(hours=2)
    await world.remove_bot(world.guild)
    requests = len(world.requests)
    await world.wait(days=20)
    assert len(world.requests) == requests

    await world.add_bot(world.guild)
    assert f"<t:{round(world.now.timestamp()) + 22 * 3600}:" in world.post().text
    assert await world.play_on(2) == 2
    await world.wait(days=15)
    assert kept(world)


async def test_a_removal_during_an_outage_counts_from_when_it_is_noticed(world, zoo):
    with world.simulation.unheard():
        world.simulation.delete_server(world.guild)
    await world.outage(days=10)
    await world.wait(days=15)
    await world.restart()
    await world.wait(days=14)
    assert kept(world)
    await world.wait(days=2, hours=1)
    assert not kept(world)


async def test_a_return_during_a_long_outage_saves_the_data(world, zoo):
    await world.remove_bot(world.guild)
    await world.outage(days=40)  # the simulated server still has the bot
    await world.wait(days=2)
    assert kept(world)
    assert world.sql("SELECT parked FROM tables") == [(None,)]


async def test_a_server_that_is_out_of_reach_has_not_removed_the_bot(world, zoo):
    await world.remove_bot(world.guild, unavailable=True)
    await world.gateway_says("ready")
    await world.wait(days=32)
    assert kept(world)


@pytest.mark.logs_errors
async def test_a_deletion_that_fails_holds_up_no_timer_and_is_tried_again(world, zoo, monkeypatch):
    await world.remove_bot(world.guild)
    with monkeypatch.context() as patch:
        patch.setattr(MembershipQueries, "delete_some", lambda *_: 1 / 0)
        await world.wait(days=32)
    assert world.sql("SELECT status FROM tables") == [("shelved",)]
    await world.wait(days=2)
    assert not kept(world)
