import json
import re

import discord
import pytest

from tests.cogs.test_ratings import rated_game  # noqa: F401
from tests.cogs.test_review import finish as finish_a_whole_game
from tests.tables.endgame import deal_the_last_turn


@pytest.fixture
def finish(world, monkeypatch, ann, bob):
    async def play(channel=None):
        ranked = deal_the_last_turn(monkeypatch, [ann, bob])
        await world.start("zooloretto", [ann, bob], channel=channel)
        await world.play_on(channel=channel)
        return ranked

    return play


def private_channel(world, *people):
    rules = {world.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    for one in (world.guild.me, *(person.actor for person in people)):
        rules[one] = discord.PermissionOverwrite(view_channel=True)
    return world.guild.create_text_channel("secret", overwrites=rules)


@pytest.mark.tuned(review_decisions=1)
async def test_a_game_whose_channel_is_gone_has_all_four_buttons(world, ann, bob, spectator):
    den, general = world.new_channel("den"), world.channel
    world.channel = den
    await finish_a_whole_game(world, ann, bob)
    world.channel = general
    podium = world.post(den).alt
    await world.delete_channel(den)
    await world.restart()
    page = await spectator.slash("history")
    assert page.line == "1 finished game on this server"
    assert page.alt == podium

    replay = await spectator.press(page, "Replay")
    assert "the start" in replay.line
    assert page.now().text == page.text
    assert "Zooloretto" in (await spectator.press(replay, "Next")).line
    assert "A chart" in (await spectator.press(page, "Review")).now().alt
    assert json.loads((await spectator.press(page, "Record")).picture)["game"] == "zooloretto"
    assert "those who played" in (await spectator.press(page, "Rematch")).text

    await ann.press(await ann.slash("history", rival=bob.actor), "Rematch")
    assert world.post().pinged == [bob.id]


async def test_a_rematch_beside_a_running_game_keeps_its_players(world, finish, ann, bob):
    await finish()
    await ann.slash("game new", game="artdecko")
    busy = await bob.press(await bob.slash("history"), "Rematch")
    offer = next(
        s
        for s in world.simulation.stored(world.channel.id).values()
        if "one game at a time" in s.content
    )
    await bob.press(type(busy)(world, offer), "Open it in a thread")
    [thread] = world.channel.threads
    assert "Zooloretto" in world.post(thread).line
    assert world.post(thread).pinged == [ann.id]


@pytest.mark.parametrize("kind", ["channel", "thread"])
async def test_a_private_game_shows_only_to_its_players(world, finish, ann, bob, spectator, kind):
    if kind == "channel":
        secret = private_channel(world, ann, bob, spectator)
    else:
        secret = world.simulation.create_private_thread(ann.actor, world.channel.id, "secret")
        world.simulation.add_bot_to_thread(secret.id)
        world.env.backend.add_thread_member(secret.id, bob.id)
    await world.env.settle()
    await finish(secret)
    for _ in range(2):
        own, other = await bob.slash("history"), await spectator.slash("history", person=bob.actor)
        assert (own.line, other.line) == ("1 finished game of **Bob**", "No finished game fits.")
        for label in ("Replay", "Review", "Record"):
            assert "not known" in (await spectator.send(other, own.control(label).id)).text
        assert "Ann" not in (await spectator.slash("stats", person=bob.actor)).text
        if world.simulation.has_channel(secret.id):
            await world.delete_channel(secret)


async def test_a_last_post_counts_no_private_game_from_elsewhere(world, finish, ann, bob):
    secret, counted = private_channel(world, ann, bob), []
    for channel in (secret, world.channel, secret, world.new_channel("den")):
        await finish(channel)
        score = re.search(r"Head to head: \w+ (\d)–(\d)", world.post(channel).text)
        counted.append(sum(map(int, score.groups())))
    assert counted == [1, 1, 3, 2]


async def test_the_list_has_pages_a_choice_and_filters(world, finish, ann):
    for _ in range(7):
        await finish()
    page = await ann.press(await ann.slash("history"), "3. Zooloretto")
    assert page.control("Record").id.startswith("tp:export:5:")
    page = await ann.press(page, "Older")
    assert page.line.endswith("page 2 of 2")
    assert page.control("Record").id.startswith("tp:export:1:")
    page = await ann.press(await ann.press(page, "Everyone"), "Aquaretto")
    assert page.line == "No finished game fits."
    assert (await ann.press(page, "Any game")).line.startswith("7 finished games on this server")


@pytest.mark.pictures
async def test_the_last_post_and_stats_tell_ratings_and_scores(world, rated_game, ann, bob):  # noqa: F811
    winner, loser = await rated_game(ann, bob)
    await world.play_on()
    assert f"{winner.name} 1,138 (+138) · {loser.name} 927 (−73)" in world.post().text
    assert f"Head to head: {winner.name} 1–0 {loser.name}\n" in world.post().text
    stats = await loser.slash("stats")
    assert f"{loser.name} 0–1 {winner.name}" in stats.text
    assert "began at 1,000" in stats.alt
    assert stats.alt.endswith("927.")
    assert "1 finished game" in (await loser.press(stats, "Finished games")).line


async def test_the_leaderboard_has_pages_and_can_be_posted(world, ann, bob):
    for user_id in (*range(1, 25), ann.id):
        row = (world.guild.id, user_id, "Ann" if user_id == ann.id else f"P{user_id}")
        mu = 60 - min(user_id, 25)
        world.sql(
            "INSERT INTO ratings VALUES (?, 'zooloretto', ?, ?, ?, 5, ?)", *row, mu, 400 + 40 * mu
        )
    first = await ann.slash("leaderboard")
    assert "You are No. 25 of 25, with 1,800." in first.text
    await ann.press(await ann.press(first, "Next"), "Post it here")
    posted = world.post()
    assert posted.line.endswith("page 2 of 3")
    assert "P11" in posted.text
    assert "You are" not in posted.text
    assert "`25` **Ann**" in (await ann.press(posted, "My place")).text
    assert posted.now().text == posted.text

    silence = {bob.actor: discord.PermissionOverwrite(send_messages=False)}
    news = world.guild.create_text_channel("news", overwrites=silence)
    assert "may not send" in (await bob.press(await bob.slash("leaderboard", news), "Post")).text
    assert world.posts(news) == []


async def test_a_game_in_direct_messages_is_found_there_alone(world, monkeypatch, ann, bob):
    deal_the_last_turn(monkeypatch, [ann, bob])
    direct = ann.actor.user.dm_channel
    await ann.slash("game new", direct)
    await ann.press(world.post(direct), "Start")
    await world.play_on(channel=direct)
    assert "1 finished game" in (await ann.slash("history", direct)).line
    for person, where in ((ann, None), (bob, bob.actor.user.dm_channel)):
        assert (await person.slash("history", where)).line == "No finished game fits."
