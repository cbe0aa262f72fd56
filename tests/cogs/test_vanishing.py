"""Channels and messages that vanish unheard, and refusals that pass."""

import pytest

from tests.cogs.kit import SENDING

THREADING = ("POST", "/channels/*/threads")


def parked(world):
    return [cause for (cause,) in world.sql("SELECT parked FROM tables ORDER BY id")]


def asked(world, method, ending=""):
    of_channels = (r for r in world.requests if r.path.startswith("/channels/"))
    return [r for r in of_channels if r.method == method and r.path.endswith(ending)]


def unlist(world, thread):
    """As the gateway does with an archived thread."""
    world.env.bot.get_guild(world.guild.id)._remove_thread(thread)


async def server_is_back(world):
    await world.gateway_says("guild_available", world.env.bot.get_guild(world.guild.id))


@pytest.fixture
async def thread(world, ann, bob):
    await ann.slash("game new")
    await bob.press(world.post(), "Join")
    await ann.press(world.post(), "Start in a thread")
    return world.channel.threads[0]


async def test_a_channel_deleted_while_the_bot_was_down_lets_any_player_move(world, zoo, ann, bob):
    sound, elsewhere = world.new_channel("sound"), world.new_channel("elsewhere")
    await world.start("aquaretto", [ann, bob], channel=sound)
    with world.simulation.unheard():
        await world.delete_channel(world.channel)
    await world.restart()
    await world.restart()
    assert parked(world) == ["channel-gone", None]
    assert len(asked(world, "GET")) == 1
    await bob.slash("game move", elsewhere, table="1")
    assert world.mover(elsewhere) is ann


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (None, None),
        ({"status": 503}, None),
        ({"status": 403, "code": 40333}, None),
        ({"status": 403, "code": 50001}, "no-permission"),
        ({"status": 404, "code": 10003}, "channel-gone"),
    ],
)
async def test_discord_is_asked_about_a_thread_that_is_not_listed(world, thread, error, cause):
    unlist(world, thread)
    if error:
        world.env.inject_error("GET", "/channels/*", **error)
    await server_is_back(world)
    assert (len(asked(world, "GET")), parked(world)) == (1, [cause])


async def test_a_server_that_is_out_of_reach_is_looked_over_on_its_return(world, zoo):
    with world.simulation.unheard():
        await world.delete_channel(world.channel)
    guild = world.env.bot.get_guild(world.guild.id)
    guild._remove_channel(world.channel)
    guild.unavailable = True
    await server_is_back(world)
    assert parked(world) == [None]
    guild.unavailable = False
    await server_is_back(world)
    assert parked(world) == ["channel-gone"]


async def test_an_archived_thread_goes_with_its_channel(world, thread):
    unlist(world, thread)
    world.env.inject_error("GET", "/channels/*", status=404, code=10003)
    with world.simulation.unheard():
        await world.delete_channel(thread)
    await world.delete_channel(world.channel)
    assert parked(world) == ["channel-gone"]


async def test_a_thread_locked_or_unlocked_while_the_bot_was_down(world, thread):
    for locked, cause in ((True, "thread-locked"), (False, None)):
        with world.simulation.unheard():
            await world.lock(thread, locked=locked)
        await world.restart()
        assert parked(world) == [cause]


@pytest.mark.tuned(survey_seconds=100)
async def test_channels_are_asked_about_at_a_pace(world, ann):
    for channel in [world.new_channel(f"c{number}") for number in range(3)]:
        await ann.slash("game new", channel)
        with world.simulation.unheard():
            await world.delete_channel(channel)
    await world.restart()
    for count in (1, 2, 3, 3):
        await world.wait(seconds=101)
        assert len(asked(world, "GET")) == parked(world).count("channel-gone") == count


async def test_a_table_in_a_thread_goes_on_once_its_channel_permits(world, thread, bob):
    world.env.inject_error(*SENDING, status=403, code=50013)
    await world.draw_and_load(thread)
    assert parked(world) == ["no-permission"]
    await world.rename(world.channel)
    assert world.post(thread).pinged == [bob.id]


async def test_a_deleted_game_channel_counts_for_nothing(world, ann):
    admin = world.person("Al", administrator=True)
    one, two = world.new_channel("one"), world.new_channel("two")
    for channel in (one, two):
        await admin.slash("admin", add_channel=channel)
    await world.delete_channel(one)
    assert (await ann.slash("game new")).text == f"This server keeps its games in {two.mention}."
    await world.delete_channel(two)
    await ann.slash("game new")
    assert "Join" in world.post().labels


async def test_a_seat_is_taken_just_as_its_offer_is_deleted(world, zoo, bob, spectator):
    await bob.slash("game replace", person=spectator.actor)
    offer = world.post()
    async with world.simulation.all_at_once():
        click = await spectator._dispatch(offer, offer.controls[0].id)
        await world.delete(offer)
    assert spectator._answer(click).text.startswith("**Sam** has taken over")


async def test_a_click_is_acknowledged_though_its_message_is_gone(world, ann, bob):
    await ann.slash("game new")
    world.env.inject_error("POST", "/interactions/*", status=404, code=10008)
    assert (await bob.press(world.post(), "Join")).text == "Done."
    assert "Bob" in world.post().line


@pytest.mark.parametrize(("status", "code"), [(400, 40004), (403, 40333), (400, 200000)])
async def test_after_a_passing_refusal_the_mover_is_pinged(world, zoo, ann, status, code):
    await ann.press(world.post(), "Draw")
    world.env.inject_error(*SENDING, status=status, code=code)
    assert "will try again by itself" in (await ann.press(world.post(), "Load truck 1")).text
    await world.restart()
    await world.wait(minutes=4)
    assert world.pings == []
    await world.wait(minutes=1)
    assert [(ping.name, ping.how) for ping in world.pings] == [("Bob", "ping")]
    assert world.sql("SELECT name FROM timers") == [("table-clock",)]


async def test_a_refusal_that_lasts_is_tried_ever_more_seldom(world, zoo):
    world.env.inject_error(*SENDING, status=400, code=200000, times=None)
    await world.draw_and_load()
    before, tries = len(asked(world, "POST")), []
    for hours in (1, 23, 24, 25 * 24, 33 * 24, 10 * 24):
        await world.wait(hours=hours)
        tries.append(len(asked(world, "POST")) - before)
    assert tries[:4] == [3, 8, 9, 34]
    # The idle table's warning and its last word are new posts, with tries of their own.
    assert tries[4] == tries[5] <= 36 + 9 + 37
    assert world.sql("SELECT * FROM seats WHERE json_extract(player, '$.missed')") == []


@pytest.mark.tuned(parked_gap_seconds=100)
async def test_tables_refused_together_are_tried_one_by_one(world, ann, bob):
    channels = [world.new_channel(f"c{number}") for number in range(4)]
    for channel in channels:
        await world.start("zooloretto", [ann, bob], channel=channel)
    world.env.inject_error(*SENDING, status=400, code=40004, times=4)
    for channel in channels:
        await world.draw_and_load(channel)
    began = world.now
    await world.wait(hours=1)
    assert [(ping.at - began).seconds for ping in world.pings] == [300, 400, 500, 600]


async def test_a_question_outlasts_a_passing_refusal(world, zoo, bob, spectator):
    sure = await bob.slash("game end")
    world.env.inject_error(*SENDING, status=400, code=40004)
    await bob.press(sure, sure.controls[0])
    await world.wait(minutes=5)
    assert [ping.name for ping in world.pings] == ["Ann"]


async def test_a_mirror_outlasts_a_passing_refusal(world, zoo):
    lounge = world.new_channel("lounge")
    world.sql("INSERT INTO mirrors (table_id, channel_id, allowed) VALUES (1, ?, 1)", lounge.id)
    world.env.inject_error("POST", f"/channels/{lounge.id}/messages", status=403, code=40333)
    await world.draw_and_load()
    await world.draw_and_load()
    assert len(world.posts(lounge)) == 1


@pytest.mark.parametrize("code", [200000, 200001, 50035])
async def test_a_thread_whose_name_is_refused_gets_the_games(world, ann, code):
    await ann.slash("game new")
    await ann.press(world.post(), "Add computer")
    world.env.inject_error(*THREADING, status=400, code=code)
    await ann.press(world.post(), "Start in a thread")
    [thread] = world.channel.threads
    assert (thread.name, world.mover(thread)) == ("Zooloretto", ann)


@pytest.mark.parametrize(
    ("code", "cause"),
    [(200001, "AutoMod"), (160006, "as many active"), (50013, "may not"), (12345, "error 12345")],
)
async def test_a_thread_that_is_refused_names_the_cause(world, ann, code, cause):
    await ann.slash("game new")
    await ann.press(lobby := world.post(), "Add computer")
    world.env.inject_error(*THREADING, status=400, code=code, times=None)
    assert cause in (await ann.press(lobby.now(), "Start in a thread")).text
    await ann.press(lobby.now(), "Start")
    assert world.mover() is ann


async def test_in_a_private_thread_the_bot_asks_to_be_mentioned(world, ann):
    shut = world.new_channel("shut", manage_threads=False)
    thread = world.simulation.create_private_thread(ann.actor, shut.id, "ours")
    assert "Mention it in a message" in (await ann.slash("game new", thread)).text
    assert parked(world) == []

    world.simulation.add_bot_to_thread(thread.id)
    await ann.slash("game new", thread)
    assert "Join" in world.post(thread).labels
