import asyncio
from unittest.mock import AsyncMock, Mock

import discord
import pytest

from cogs.errors import Code
from cogs.threads import DiscordThreads
from tables.plain import Table
from tests.tables.endgame import deal_the_last_turn

ARRANGED = Table(guild_id=1, channel_id=2, host_id=3, game_name="zooloretto", players=())


def stored(world, thread):
    return world.simulation.thread_state(thread.id)


@pytest.fixture
async def in_thread(world, monkeypatch, ann, bob):
    """The lobby's message, the thread, and who is about to win."""
    winner, _ = deal_the_last_turn(monkeypatch, [ann, bob])
    await ann.slash("game new")
    await bob.press(lobby := world.post(), "Join")
    await ann.press(lobby.now(), "Start in a thread")
    return lobby, world.channel.threads[0], winner


async def test_the_end_shows_in_the_channel_and_archives_the_thread(world, in_thread, spectator):
    lobby, thread, winner = in_thread
    await world.restart()
    await world.play_on(channel=thread)
    [result] = world.posts()
    assert (result.id, result.line) == (lobby.id, world.post(thread).line)
    assert f"<#{thread.id}>" in result.text
    assert "the start" in (await spectator.press(result, "Replay")).line
    name = "Zooloretto · Ann, Bob".replace(winner.name, f"{winner.name} 🏆")
    assert stored(world, thread) == (name, True)

    await winner.press(world.post(thread), "Rematch")
    await winner.press(world.post(thread), "Start")
    assert stored(world, thread) == ("Zooloretto · Bob, Ann", False)


def make_thread(parent, name):
    thread = Mock(id=len(parent.threads), locked=False, archived=False)
    thread.name, thread.owner_id = name, thread.guild.me.id
    parent.threads.append(thread)
    return thread


async def test_a_thread_that_was_made_in_spite_of_a_server_error_is_the_only_one():
    async def as_after_a_server_error(name, **_):
        make_thread(parent, name)
        await asyncio.sleep(30)
        return make_thread(parent, name)

    parent = Mock(discord.TextChannel, threads=[], create_thread=as_after_a_server_error)
    threads = DiscordThreads(Mock(get_channel=lambda _: parent), AsyncMock())
    assert [await threads.open(ARRANGED, "Cup") for _ in range(2)] == [0, 1]
    assert len(parent.threads) == 2


async def test_a_thread_whose_name_was_refused_is_still_known_as_its_games():
    async def moderated(name, **_):
        if "Rude" in name:
            raise discord.HTTPException(Mock(status=400), {"code": Code.AUTOMOD_TITLE})
        return make_thread(parent, name)

    parent = Mock(discord.TextChannel, threads=[], create_thread=moderated)
    threads = DiscordThreads(Mock(get_channel=lambda _: parent), AsyncMock())
    opened = {title: [await threads.open(ARRANGED, title)] for title in ("Rude #1", "Rude #2")}
    assert {title: threads.lookalikes(ARRANGED, title) for title in opened} == opened


async def test_a_deleted_lobby_and_a_refused_name_do_not_keep_it_open(world, in_thread):
    lobby, thread, _ = in_thread
    await world.delete(lobby)
    world.env.inject_error("PATCH", f"/channels/{thread.id}", status=400, code=200001)
    await world.play_on(channel=thread)
    assert (world.posts(), stored(world, thread)) == ([], ("Zooloretto · Ann, Bob", True))


@pytest.mark.tuned(first_retry_seconds=100)
async def test_a_thread_stays_open_until_its_last_post_is_out(world, in_thread):
    _, thread, _ = in_thread
    mover = world.mover(thread)
    world.env.inject_error("POST", f"/channels/{thread.id}/messages", status=503)
    host = next(iter(world.people.values()))
    await host.press(await host.slash("game end", thread), "End the game")
    await world.wait(minutes=5)
    assert world.mover(thread) is not mover
    calls = [r for r in world.requests if r.path.startswith(f"/channels/{thread.id}")]
    assert (calls[-1].method, calls[-1].path) == ("PATCH", f"/channels/{thread.id}")
    assert stored(world, thread)[1]
    assert "ended early" in world.post().line


async def test_the_name_follows_the_players_unless_somebody_chose_it(world, zoo, ann, bob):
    await ann.press(await ann.slash("game new", game="artdecko"), "Open it in a thread")
    [thread] = world.channel.threads
    for person in (bob, cleo := world.person("Cleo")):
        await person.press(world.post(thread), "Join")
    await ann.press(world.post(thread), "Start")
    assert stored(world, thread) == ("Art Decko · Ann, Bob, Cleo", False)
    await bob.press(await bob.slash("game resign", thread), "Resign")
    assert "Bob" not in stored(world, thread)[0]
    await world.rename(thread)
    await cleo.press(await cleo.slash("game resign", thread), "Resign")
    assert stored(world, thread) == ("renamed", False)


async def test_somebody_elses_thread_is_left_alone(world, ann, bob):
    thread = world.simulation.create_private_thread(ann.actor, world.channel.id, "Zooloretto · us")
    world.simulation.add_bot_to_thread(thread.id)
    await world.env.settle()
    await world.start("zooloretto", [ann], computers=1, channel=thread)
    await ann.press(await ann.slash("game end", thread), "End the game")
    assert stored(world, thread) == ("Zooloretto · us", False)


@pytest.mark.tuned(thread_seconds=120, first_retry_seconds=600, last_retry_seconds=600)
async def test_posts_do_not_sit_out_the_wait_for_a_new_name(world, zoo, ann, monkeypatch):
    async def rate_limited(*_, **__):
        await asyncio.sleep(600)

    await ann.press(await ann.slash("game new"), "Open it in a thread")
    [thread] = world.channel.threads
    await ann.press(world.post(thread), "Add computer")
    with monkeypatch.context() as limit:
        limit.setattr(discord.Thread, "edit", rate_limited)
        await ann.press(world.post(thread), "Start")
        await ann.press(world.post(thread), "Draw")
        await world.wait(minutes=3)
        assert "Ann drew" in world.post(thread).text
        assert stored(world, thread) == ("Zooloretto · Ann", False)
    await world.wait(minutes=15)
    assert stored(world, thread) == ("Zooloretto · Ann, 🤖 Gizmo", False)
