import logging

import discord
import pytest

from cogs import INVITE_PERMISSIONS
from tests.cogs.kit import Shown


async def test_the_lobby_is_the_commands_public_answer(world, ann):
    assert await ann.slash("game new") is None
    [lobby] = world.posts()
    assert "Zooloretto" in lobby.line
    assert {"Join", "Leave", "Add computer"} <= set(lobby.labels)
    assert "Start" not in lobby.labels


async def test_joining_and_leaving_rewrite_the_lobby_and_pass_on_the_host(world, ann, bob):
    await ann.slash("game new")
    await bob.press(world.post(), "Join")
    assert "already have a seat" in (await bob.press(world.post(), "Join")).text
    await ann.press(world.post(), "Leave")
    assert "Bob (host)" in world.post().text
    assert "Ann" not in world.post().text

    await bob.press(world.post(), "Leave")
    [lobby] = world.posts()
    assert "called off" in lobby.text
    assert lobby.labels == []
    assert await ann.slash("game new") is None


@pytest.mark.parametrize(
    "label", ["Start", "Add computer", "Aquaretto", "No clock", "Start in a thread"]
)
async def test_only_the_host_sets_up_and_starts(world, ann, bob, label):
    await ann.slash("game new")
    await bob.press(world.post(), "Join")
    before = world.post()
    assert "Only the host, Ann" in (await bob.press(before, label)).text
    assert world.post().text == before.text
    assert world.channel.threads == []


async def test_the_game_its_options_and_its_computers_are_chosen_in_the_lobby(world, ann):
    await ann.slash("game new")
    await ann.press(world.post(), "Zooloretto + Aquaretto")
    await ann.press(world.post(), "Manager covers stalls: on")
    for label in ("Add computer", "Add computer", "Remove computer", "Gizmo: normal"):
        await ann.press(world.post(), label)
    assert "Manager covers stalls: off" in world.post().labels
    assert "Gizmo (normal)" not in world.post().text
    assert "Sprocket" not in world.post().text

    await ann.press(world.post(), "Start")
    page = await ann.press(await ann.slash("rules"), "Two boards")
    assert "each kind of stall still costs 2" in page.text


async def test_two_people_after_the_last_seat_get_one(world, ann, bob, spectator):
    await ann.slash("game new")
    for _ in range(3):
        await ann.press(world.post(), "Add computer")
    lobby = world.post()
    answers = await world.at_once((bob, lobby, "Join"), (spectator, lobby, "Join"))
    assert [answer.text for answer in answers if answer] == ["All 5 seats are taken."]
    assert "Join" not in world.post().labels


async def test_double_clicks_add_one_computer_and_start_one_game(world, ann):
    await ann.slash("game new")
    await world.at_once(*[(ann, world.post(), "Add computer")] * 2)
    assert "Sprocket" not in world.post().text
    answers = await world.at_once(*[(ann, world.post(), "Start")] * 2)
    assert ["already begun" in answer.text for answer in answers if answer] == [True]
    assert len(world.posts()) == 2


async def test_one_click_starts_the_game_in_a_thread_and_frees_the_channel(world, ann, bob):
    await ann.slash("game new")
    await bob.press(world.post(), "Join")
    await world.at_once(*[(ann, world.post(), "Start in a thread")] * 2)

    [thread] = world.channel.threads
    assert thread.name == "Zooloretto · Ann, Bob"
    [made] = [r for r in world.requests if r.path.endswith("/threads")]
    assert made.json["auto_archive_duration"] == 7 * 24 * 60
    added = [r.path.split("/")[-1] for r in world.requests if "/thread-members/" in r.path]
    assert added == [str(ann.id), str(bob.id)]
    assert thread.mention in world.post().text
    assert world.post().labels == []
    assert await world.play_on(turns=3, channel=thread) == 3
    assert await bob.slash("game new") is None


async def test_a_second_game_in_a_busy_channel_is_offered_a_thread(world, zoo, spectator):
    post = world.post()
    offer = await spectator.slash("game new", game="aquaretto")
    assert "already being played here" in offer.text
    assert str(post.id) in offer.text

    answer = await spectator.press(offer, "Open it in a thread")
    [thread] = world.channel.threads
    assert thread.mention in answer.text
    assert "Aquaretto" in world.post(thread).line
    assert "Start in a thread" not in world.post(thread).labels
    assert world.post().labels == post.labels


async def test_missing_permissions_are_named_before_a_game_opens(world, ann):
    channel = world.new_channel("bare", attach_files=False, embed_links=False)
    answer = await ann.slash("game new", channel)
    assert "Embed Links and Attach Files" in answer.text
    assert world.posts(channel) == []


async def test_a_thread_needs_its_own_permissions(world, ann):
    channel = world.new_channel("flat", create_public_threads=False)
    await ann.slash("game new", channel)
    await ann.press(world.post(channel), "Add computer")
    answer = await ann.press(world.post(channel), "Start in a thread")
    assert "Create Public Threads" in answer.text
    assert "Start" in world.post(channel).labels


async def test_a_buried_lobby_is_reached_by_board(world, ann, bob):
    await ann.slash("game new")
    copy = await bob.press(await bob.slash("board"), "Join")
    assert "Bob" in copy.text
    assert "Bob" in world.post().text


async def test_rematch_seats_everyone_again_and_the_next_begins(world, zoo, ann, bob, spectator):
    await ann.press(await ann.slash("game end"), "End the game")
    last = world.post()
    assert "Only those who played" in (await spectator.press(last, "Rematch")).text
    await bob.press(last, "Rematch")
    assert world.post().pinged == [ann.id]
    assert "you are in it" in (await ann.press(last, "Rematch")).text
    await bob.press(world.post(), "Start")
    assert world.mover() is bob


async def test_another_games_rematch_is_not_taken_for_this_ones(world, zoo, ann, bob):
    await ann.press(await ann.slash("game end"), "End the game")
    earlier = world.post()
    await world.start("aquaretto", [ann, bob])
    await ann.press(await ann.slash("game end"), "End the game")
    await ann.press(world.post(), "Rematch")
    assert "you are in it" not in (await ann.press(earlier, "Rematch")).text


async def test_the_score_of_a_game_that_was_ended_early_says_so(world, zoo, ann):
    await ann.press(await ann.slash("game end"), "End the game")
    assert "Scores when the game was ended early" in (await ann.slash("score")).line


async def test_the_bot_asks_for_little_and_syncs_its_commands_once(world, caplog):
    with caplog.at_level(logging.INFO):
        await world.restart()
    assert world.env.bot.intents == discord.Intents(guilds=True, guild_messages=True)
    assert INVITE_PERMISSIONS.value == 309237763072
    assert "permissions=309237763072" in caplog.text
    assert sum(request.path.endswith("/commands") for request in world.requests) == 1


@pytest.mark.parametrize(("clicks", "level"), [(1, "hard"), (2, "easy")])
async def test_each_level_is_chosen_in_the_lobby_and_plays(world, ann, clicks, level):
    await ann.slash("game new")
    await ann.press(world.post(), "Add computer")
    for _ in range(clicks):
        await ann.press(world.post(), "Gizmo")
    assert f"Gizmo ({level})" in world.post().text
    await ann.press(world.post(), "Start")
    await world.draw_and_load()
    assert "Gizmo" in world.post().line


async def test_the_host_is_told_when_a_computer_turns_rated_off(world, ann):
    await ann.slash("game new")
    await ann.press(world.post(), "Rated")
    assert "Rated is now off" in (await ann.press(world.post(), "Add computer")).text
    assert "🏅" not in world.post().text
    assert await ann.press(world.post(), "Add computer") is None


async def test_the_level_and_language_buttons_are_explained(world, ann):
    await ann.slash("game new")
    assert "easy, normal or hard" not in world.post().text
    await ann.press(world.post(), "Add computer")
    assert "easy, normal or hard" in world.post().text
    assert "posts in English" in world.post().text
    await ann.press(world.post(), "English (change)")
    assert "sind auf Deutsch" in world.post().text


async def test_a_new_game_beside_an_open_lobby_brings_that_up(world, ann, bob):
    await ann.slash("game new", game="aquaretto")
    await bob.slash("game new", game="zooloretto")
    *_, busy, lobby = (Shown(world, m) for m in world.simulation.stored(world.channel.id).values())
    assert "already open" in busy.text
    assert lobby.private
    await bob.press(lobby, "Join")
    assert "Ann and Bob" in world.post().line


async def test_an_invitation_in_a_busy_channel_gets_a_thread(world, zoo, ann):
    cleo = world.person("Cleo")
    opened = await ann.slash("game new", invite=cleo.actor)
    [thread] = world.channel.threads
    assert str(thread.id) in opened.text
    assert f"**Ann** invites <@{cleo.id}>" in world.post(thread).line


async def test_the_host_arranges_the_seats_in_private(world, ann, bob):
    await ann.slash("game new", invite=bob.actor)
    assert "Bob (yet to press Join)" in world.post().text
    seats = await ann.press(world.post(), "Seats")
    seats = await ann.press(await ann.press(seats, "Remove Bob"), "Host without playing")
    assert seats.labels == ["Shuffle"]
    assert "Ann hosts without playing" in world.post().text
    assert "Bob" not in world.post().text


async def test_a_declined_invitation_is_told_to_the_host(world, ann, bob):
    await ann.slash("game new", invite=bob.actor)
    await bob.press(world.post(), "Leave")
    assert f"{ann.mention}, a guest has declined" in world.post().text
    await ann.press(world.post(), "Add computer")
    assert "declined" not in world.post().text


async def test_a_shuffle_answers_even_if_the_order_stays(world, ann):
    await ann.slash("game new")
    seats = await ann.press(world.post(), "Seats")
    assert "by lot" not in seats.text
    assert "by lot" in (await ann.press(seats, "Shuffle")).text


async def test_art_deckos_few_long_turns_are_not_promised_in_ten_minutes(world, ann):
    await ann.slash("game new", game="artdecko")
    assert world.post().control("Live").description == "The game takes about 40 minutes"
