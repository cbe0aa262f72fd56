"""Discord changes under a table."""

import discord
import pytest

from tests.cogs.kit import SENDING


def sent(world):
    return sum(r.method == "POST" and r.path.endswith("/messages") for r in world.requests)


async def test_a_deleted_channel_parks_the_table_and_any_player_moves_it(world, zoo, ann, bob):
    await world.draw_and_load()
    labels, elsewhere = world.post().labels, world.new_channel("elsewhere")
    await world.delete_channel(world.channel)
    requests = len(world.requests)
    await world.wait(days=5)
    await world.restart()
    assert [r for r in world.requests[requests:] if "/channels/" in r.path] == []
    assert "Parked: its channel is gone" in (await bob.slash("games", elsewhere)).text

    [number] = await bob.suggestions("game move", "table", channel=elsewhere)
    await bob.slash("game move", elsewhere, table=number)
    assert world.post(elsewhere).labels == labels
    assert await world.play_on(turns=3, channel=elsewhere) == 3


@pytest.mark.parametrize(
    ("status", "code", "cause"),
    [(403, 50013, "lacks a permission"), (403, 50001, "private thread"), (403, 160005, "locked")],
)
async def test_a_refused_post_parks_the_table_and_says_why(world, zoo, ann, status, code, cause):
    await ann.press(world.post(), "Draw")
    world.env.inject_error(*SENDING, status=status, code=code, times=None)
    assert cause in (await ann.press(world.post(), "Load truck 1")).text
    tried = sent(world)
    await world.wait(days=3)
    assert sent(world) == tried
    assert cause in (await ann.slash("games")).text
    await world.restart()
    assert sent(world) == tried + 1
    assert cause in (await ann.slash("games")).text

    world.simulation.end_errors()
    await ann.slash("game resume")
    assert "Bob" in [ping.name for ping in world.pings]
    assert "Wait longer" not in world.post().labels


async def test_a_locked_thread_is_parked_until_it_is_unlocked(world, ann, bob):
    await ann.slash("game new")
    await bob.press(world.post(), "Join")
    await ann.press(world.post(), "Start in a thread")
    [thread] = world.channel.threads
    await world.lock(thread)
    await world.wait(days=2)
    assert "its thread is locked" in (await ann.slash("games")).text

    await world.lock(thread, locked=False)
    assert "Your turn, until" in (await ann.slash("games")).text


async def test_a_sound_table_is_moved_only_by_its_host(world, zoo, ann, bob, spectator):
    elsewhere = world.new_channel("elsewhere")
    assert "not known here" in (await spectator.slash("game move", elsewhere, table="1")).text
    assert "host or a moderator" in (await bob.slash("game move", elsewhere, table="1")).text
    assert "Choose one" in (await ann.slash("game move", elsewhere, table="mine")).text

    await ann.slash("game move", elsewhere, table="1")
    assert elsewhere.mention in world.post().text
    assert world.post().labels == []
    assert await spectator.slash("game new") is None
    assert "already has another" in (await ann.slash("game move", table="1")).text


async def test_a_moderator_shut_out_of_a_channel_can_only_end_its_game(world, ann, bob):
    mo = world.person("Mo", moderator=True)
    shut_out = {mo.actor: discord.PermissionOverwrite(view_channel=False)}
    secret = world.guild.create_text_channel("secret", overwrites=shut_out)
    await world.start("artdecko", [ann, bob], channel=secret)

    assert await mo.suggestions("game move", "table") == {}
    assert "not known here" in (await mo.slash("game move", table="1")).text
    assert "not known here" in (await mo.send(await mo.slash("help"), "tp:board:1:0:")).text
    await mo.press(await mo.slash("game end", table="1"), "End the game")
    assert "ended early" in world.post(secret).line
