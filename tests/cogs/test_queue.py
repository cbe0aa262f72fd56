import discord
import pytest


async def test_two_strangers_get_from_games_to_a_game(world, ann, bob):
    panel = await ann.press(await ann.slash("games"), "Find me a game")
    panel = await ann.tick(panel, ["Aquaretto", "Art Decko"])
    panel = await ann.tick(panel, ["2 players", "3 players"])
    panel = await ann.press(await ann.press(panel, "8 waking hours"), "Join the queue")
    assert "Aquaretto, Art Decko · 2, 3 players · 8 waking hours a turn" in panel.text

    await bob.slash("queue", world.new_channel("chat"), game="artdecko", pace="waking")
    question = world.post()
    assert sorted(question.pinged) == [ann.id, bob.id]
    await ann.press(question, "I’m in")
    assert f"✅ {ann.mention}\n⬜ {bob.mention}" in question.now().text
    await world.restart()
    await bob.press(await bob.slash("queue"), "I’m in")
    [thread] = world.channel.threads
    assert question.now().text.endswith(f"The game has begun in <#{thread.id}>.")
    assert question.now().labels == []
    assert await world.play_on(1, channel=thread) == 1


async def test_a_no_names_nobody(world, ann, bob):
    for person in (ann, bob):
        await person.slash("queue", players=2)
    assert (await bob.press(world.post(), "Not now")).text == "You have left the queue."
    assert "It did not come about" in world.post().text
    assert "<@" not in world.post().text
    assert "Leave the queue" in (await ann.slash("queue")).labels


async def test_an_entry_that_runs_out_is_told_in_private_and_offered_again(world, ann, bob):
    await ann.slash("queue", game="aquaretto", players=3, pace="live")
    await world.outage(minutes=31)
    await world.restart()
    [told] = world.posts(ann.actor.user.dm_channel)
    assert "ran out" in told.line
    assert f"<#{world.channel.id}>" in told.text
    assert world.posts() == []
    assert "ran out" not in (await bob.slash("queue")).text

    panel = await ann.slash("queue")
    assert panel.line == told.line
    again = await ann.press(panel, "Join the queue")
    assert again.line.startswith("🤝 You are in the queue")
    assert "Aquaretto · 3 players" in again.text


async def test_avoiding_is_private(world, ann, bob):
    avoiding = await ann.slash("queue", avoid=bob.actor)
    own, theirs = [await person.slash("queue", players=2) for person in (ann, bob)]
    assert bob.mention in own.text
    assert "<@" not in theirs.text
    assert world.posts() == []
    await ann.press(avoiding, "Stop avoiding")
    assert "I’m in" in world.post().labels


async def test_nobody_is_called_to_a_channel_that_others_cannot_see(world, ann, bob):
    hidden = {bob.actor: discord.PermissionOverwrite(view_channel=False)}
    den = world.guild.create_text_channel("den", overwrites=hidden)
    await ann.slash("queue", den, players=2)
    await bob.slash("queue", players=2)
    assert world.posts(den) == []
    assert "I’m in" in world.post().labels


@pytest.mark.parametrize("lacking", ["create_public_threads", "send_messages"])
async def test_the_queue_is_refused_where_no_game_could_follow(world, ann, lacking):
    answer = await ann.slash("queue", world.new_channel("mute", **{lacking: False}), players=2)
    assert lacking.replace("_", " ") in answer.text.lower()
    assert world.sql("SELECT * FROM queues") == []
