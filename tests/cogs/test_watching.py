import json
from io import BytesIO
from unittest.mock import AsyncMock

import aiohttp
import discord
import pytest
from PIL import Image

from render.pictures.film import MOST_BYTES
from rules import GAMES
from tests.rules.records import record_file


@pytest.fixture
def lounge(world):
    return world.new_channel("lounge")


@pytest.fixture
def mo(world):
    return world.person("Mo", moderator=True)


async def end(person):
    await person.press(await person.slash("game end"), "End the game")


async def test_watching_needs_the_right_and_the_hosts_consent(world, zoo, lounge, mo, ann, bob):
    assert "Manage Channel" in (await ann.slash("watch", channel=lounge)).text
    await mo.slash("watch", channel=lounge)
    question = world.post()
    assert question.pinged == [ann.id]
    for person in (mo, bob):
        assert "Only the game’s host" in (await person.press(question, "Allow it")).text
    await world.play_on(turns=1)
    assert world.posts(lounge) == []

    await ann.press(question, "Allow it")
    [copy] = world.posts(lounge)
    assert copy.alt == world.live_post().alt
    await world.restart()
    await world.play_on(turns=2)
    await world.wait(hours=13)
    assert [post.id for post in world.posts(lounge)] == [copy.id]
    assert copy.now().alt == world.live_post().alt != copy.alt
    assert (copy.pinged, "<@" in copy.now().text) == ([], False)

    await world.delete(copy)
    await ann.slash("game pause")
    assert "paused" in world.post(lounge).line
    await end(ann)
    [last] = world.posts(lounge)
    assert ("ended early" in last.line, last.labels) == (True, [])
    assert last.text.endswith(f"Played in <#{world.channel.id}>.")


@pytest.mark.parametrize("keep", [True, False])
async def test_a_copy_of_every_turn_keeps_pictures_as_the_server_wants(
    world, lounge, mo, bob, keep
):
    await mo.slash("admin", keep_pictures=keep)
    await world.start("zooloretto", [mo, bob])
    await mo.slash("watch", channel=lounge, every_turn=True)
    await world.play_on(turns=2)
    await world.wait(hours=13)
    copies = [(bool(copy.alt), bool(copy.labels)) for copy in world.posts(lounge)]
    assert copies == [(keep, False), (keep, False), (True, True)]


async def test_a_channel_with_two_mirrors_asks_which(world, lounge, mo, ann, bob, spectator):
    den = world.new_channel("den")
    await world.start("zooloretto", [mo, ann])
    await world.start("artdecko", [mo, bob], channel=den)
    for channel in (world.channel, den):
        await mo.slash("watch", channel, channel=lounge)
    for command in ("board", "score", "log", "replay"):
        for label, channel in (("Table 1", world.channel), ("Table 2", den)):
            chosen = await spectator.press(await spectator.slash(command, lounge), label)
            assert chosen.text == (await spectator.slash(command, channel)).text
    assert list(await spectator.suggestions("board", "player", "", lounge)) == ["Mo", "Ann", "Bob"]
    for name, channel in (("Ann", world.channel), ("Bob", den)):
        board = await spectator.slash("board", lounge, player=name)
        assert board.alt == (await spectator.slash("board", channel, player=name)).alt
    assert "no seat" in (await spectator.slash("board", lounge, player="Zoe")).text
    assert "Ann" in (await spectator.press(world.posts(lounge)[0], "Scores")).text


async def test_a_refusal_holds(world, zoo, lounge, mo, ann):
    await mo.slash("watch", channel=lounge)
    question = world.post()
    await ann.press(question, "Refuse")
    assert "settled" in (await ann.press(question, "Allow it")).text
    await world.play_on(turns=1)
    assert world.posts(lounge) == []


@pytest.mark.parametrize("end", ["table", "lounge", "moved", "deleted"])
async def test_a_mirror_is_stopped_from_either_end(world, lounge, mo, bob, spectator, end):
    await world.start("zooloretto", [mo, bob])
    await mo.slash("watch", channel=lounge)
    assert (
        "Manage Channel"
        in (await spectator.press(await spectator.slash("watch", lounge), "Stop")).text
    )
    channel = world.new_channel("secret") if end == "moved" else world.channel
    if end == "moved":
        await mo.slash("game move", channel, table="1")
    elif end == "deleted":
        await world.delete_channel(lounge)
    else:
        person, where = (bob, None) if end == "table" else (mo, lounge)
        await person.press(await person.slash("watch", where), "Stop 1")

    await world.play_on(turns=2, channel=channel)
    left = [("no longer" in post.text, post.alt, post.labels) for post in world.posts(lounge)]
    assert left == ([] if end == "deleted" else [(True, None, [])])
    assert "No game is being shown" in (await bob.slash("watch", channel)).text


async def test_a_table_is_closed_to_those_who_cannot_see_its_channel(world, zoo, lounge, spectator):
    await world.simulation.hide_channel(world.channel.id, spectator.id)
    await spectator.slash("game new", lounge)
    answer = await spectator.send(world.post(lounge), world.post().control("Boards").id)
    assert answer.text == "That game is not known here."


async def test_replay_steps_through_what_the_posts_showed(world, zoo, spectator):
    await world.play_on(turns=12)
    page = await spectator.press(await spectator.slash("replay"), "Beginning")
    assert "the start" in page.line
    assert "Previous" not in page.labels
    for label, turn in (("Next", 1), ("+10", 11), ("Previous", 10), ("Latest", 12)):
        page = await spectator.press(page, label)
        assert f"after turn {turn} of 12" in page.line
    assert page.text.split("\n")[1] in (await spectator.slash("log")).text


async def test_replay_shows_hands_only_once_the_game_is_over(world, ann, bob, spectator):
    await world.start("artdecko", [ann, bob])
    await world.play_on(turns=2)
    pages = [
        await person.press(await person.slash("replay"), "Previous") for person in (ann, spectator)
    ]
    assert pages[0].text == pages[1].text
    assert "saw in" not in pages[0].text
    assert "none until it is over" in (await ann.slash("game export")).text
    assert "when the game is over" in (await ann.send(world.post(), "tp:film:1:0:")).text

    await end(ann)
    assert (
        "What Ann saw in" in (await spectator.press(await spectator.slash("replay"), "Next")).text
    )


@pytest.mark.tuned(computer_level="easy")
async def test_a_finished_game_has_an_animated_replay(world, short_art_decko, ann, spectator):
    await world.start("artdecko", [ann], computers=1)
    turns = await world.play_on()
    film = (await spectator.press(world.post(), "Animated replay")).now()
    assert len(film.picture) <= MOST_BYTES
    assert Image.open(BytesIO(film.picture)).n_frames > turns > 1
    assert film.alt


@pytest.mark.parametrize("game", GAMES)
async def test_a_record_is_exported_and_carried_on_from_any_move(world, ann, bob, game):
    await world.start(game, [ann, bob])
    await world.play_on(turns=5)
    last = world.post()
    await end(ann)
    record = (await bob.slash("game export")).picture
    moves = json.loads(record)["moves"]

    await bob.slash("game import", file=("my game.json", record.decode().encode("utf-16")))
    assert "exactly 2" in world.post().text
    await ann.press(world.post(), "Join")
    await bob.press(world.post(), "Start")
    assert world.mover() is bob
    assert world.post().labels[0] == last.labels[0]
    assert "nothing to take back" in (await bob.slash("undo")).text

    for move in range(len(moves) - 4, len(moves)):
        await end(bob)
        await bob.slash("game import", file=("game.json", record), move=move)
        await bob.press(world.post(), "Add computer")
        await bob.press(world.post(), "Start")
        assert await world.play_on(turns=1) == 1


@pytest.mark.parametrize(
    ("file", "options", "complaint"),
    [
        (b" " * (2**20 + 1), {}, "at most 1 MiB"),
        (b"\x89PNG", {}, "not JSON"),
        (record_file(game="@everyone"), {}, "no game called “@\u200beveryone”"),
        (record_file(players=9), {}, "2 to 5 players"),
        (record_file(setup={"zoo": ["zebra"]}), {}, "zoo pile"),
        (record_file(game="artdecko", edition={"x": 1}), {}, "edition"),
        (
            record_file(moves=["draw", "take 1"]),
            {},
            "Move 2 of the record, “take 1”, cannot be played:\nFirst",
        ),
        (record_file(), {"move": 3}, "only 0 moves"),
        (record_file(), {"seat": 3}, "no such seat"),
    ],
    ids=range(9),
)
async def test_a_bad_file_is_refused_with_its_cause(world, ann, file, options, complaint):
    assert complaint in (await ann.slash("game import", file=("x.json", file), **options)).text
    assert world.posts() == []


@pytest.mark.parametrize("failure", [aiohttp.ClientPayloadError, TimeoutError])
async def test_a_file_that_does_not_arrive_can_be_tried_again(world, ann, monkeypatch, failure):
    monkeypatch.setattr(discord.Attachment, "read", AsyncMock(side_effect=failure))
    answer = await ann.slash("game import", file=("x.json", record_file()))
    assert "could not be fetched" in answer.text


async def test_a_rematch_does_not_hide_the_game_before_it(world, zoo, ann):
    await world.play_on(turns=2)
    await end(ann)
    last = world.post()
    await ann.press(last, "Rematch")
    record = (await ann.slash("game export")).picture
    assert "the start" in (await ann.slash("replay")).text
    await ann.press(world.post(), "Start")
    assert (await ann.press(last, "Record")).picture == record


async def test_a_mirror_follows_a_lobby_into_its_thread(world, lounge, mo):
    await mo.slash("game new")
    await mo.press(lobby := world.post(), "Add computer")
    await mo.slash("watch", channel=lounge)
    await mo.press(lobby.now(), "Start in a thread")
    assert len(world.posts(lounge)) == 1


async def test_a_lobby_moved_into_its_mirror_posts_there_once(world, lounge, mo):
    await mo.slash("game new")
    await mo.press(world.post(), "Add computer")
    await mo.slash("watch", channel=lounge)
    await mo.slash("game move", lounge, table="1")
    await mo.press(world.post(lounge), "Start")
    assert len([post for post in world.posts(lounge) if post.alt]) == 1


async def test_a_mirror_has_the_scores_the_log_and_the_replay_as_a_spectator_sees_them(
    world, lounge, mo, bob, spectator
):
    await world.start("artdecko", [mo, bob])
    await mo.slash("watch", channel=lounge)
    await world.play_on(2)
    for command in ("score", "log", "replay"):
        assert (await mo.slash(command, lounge)).text == (await spectator.slash(command)).text
    assert (await mo.slash("log")).text != (await spectator.slash("log")).text

    replay = await spectator.press(await spectator.slash("score", lounge), "Replay")
    assert "after turn 1 of 2" in (await spectator.press(replay, "Previous")).line
    for command in ("hand", "hint", "odds"):
        assert "game’s own channel" in (await mo.slash(command, lounge)).text

    await mo.press(await mo.slash("watch"), "Stop")
    await world.simulation.hide_channel(world.channel.id, spectator.id)
    assert (await spectator.press(replay, "Previous")).text == "That game is not known here."


@pytest.mark.parametrize(
    ("command", "way_on"),
    [
        ("hand", "</board:"),
        ("odds", "</board:"),
        ("review", "</replay:"),
        ("undo", "</game new:"),
        ("game resign", "</game new:"),
        ("game pause", "ask"),
        ("game end", "ask"),
    ],
)
async def test_a_spectator_who_is_refused_learns_what_to_do(
    world, ann, bob, spectator, command, way_on
):
    await world.start("artdecko", [ann, bob])
    assert way_on in (await spectator.slash(command)).text
