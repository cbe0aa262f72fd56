import json
import sqlite3
from contextlib import closing
from functools import partial
from io import BytesIO
from zipfile import ZipFile

import pytest

from db.queries.appearances import AppearanceQueries
from db.queries.results import ResultQueries
from db.queries.tables import TableQueries
from render.messages import privacy
from rules import read_record
from tests.cogs.test_ratings import ladder, rated_game  # noqa: F401
from tests.cogs.test_review import finish


@pytest.fixture
def zelda(world):
    return world.person("Zelda_Q")


async def ask_to_delete(person):
    return await person.press(await person.slash("privacy"), "Delete my data")


async def delete(person):
    return await person.press(await ask_to_delete(person), "Delete for good")


async def export(person):
    return (await person.press(await person.slash("privacy"), "Export")).picture


def dump(world):
    with closing(sqlite3.connect(world.settings.database)) as connection:
        return list(connection.iterdump())


def traces(world, person):
    """A name may be stored with its markup escaped."""
    signs = (str(person.id), person.name.partition("_")[0])
    return [line[:400] for line in dump(world) if any(sign in line for sign in signs)]


async def test_the_notice_is_private_and_asking_deletes_nothing(world, zoo, ann):
    notice = await ann.slash("privacy")
    assert notice.private
    assert "30 days" in notice.text
    before = dump(world)
    question = await ann.press(notice, "Delete my data")
    assert "resign from your unfinished game" in question.text
    assert "lobby" not in question.text
    await ann.press(question, "Cancel")
    await ann.send(await ann.slash("privacy"), "tp:privacy:1:0:nonsense")
    assert dump(world) == before


async def test_the_export_holds_ones_own_and_nothing_else(world, rated_game, ann, bob):  # noqa: F811
    winner, _ = await rated_game(ann, bob)
    await world.play_on()
    rating = (await ladder(ann))["Ann"]
    await world.start("artdecko", [ann, bob])
    await world.play_on(3)
    await ann.slash("settings", time_zone="Europe/Berlin")
    await ann.slash("notes", add="mine 🦓")
    await bob.slash("notes", add="his own")

    text = (await export(ann)).decode()
    data = json.loads(text)
    assert data["user_id"] == str(ann.id)
    assert data["settings"]["time_zone"] == "Europe/Berlin"
    assert data["notes"] == [{"table": 2, "text": "mine 🦓"}]
    assert [r["rating"] for r in data["ratings"]] == [rating]
    finished, running = data["tables"]
    assert finished["result"]["place"] == (1 if winner is ann else 2)
    own = world.sql("SELECT move FROM moves WHERE table_id = 2 AND seat = 1 ORDER BY ply")
    assert [(move["move"],) for move in running["moves"]] == own != []
    for secret in (str(bob.id), "Bob", "his own", "seed"):
        assert secret not in text


async def test_a_very_long_export_is_zipped(world, zoo, ann, monkeypatch):
    await world.draw_and_load()
    plain = await export(ann)
    monkeypatch.setattr(privacy, "exported", partial(privacy.exported, most_unzipped=1))
    assert ZipFile(BytesIO(await export(ann))).read("turnpost-my-data.json") == plain


async def test_no_trace_is_left_whatever_part_one_had(world, zelda, ann, bob):
    late, left, offered, lobby, closed, alone, shelved = (
        world.new_channel(f"room-{number}") for number in range(7)
    )
    await world.start("zooloretto", [zelda, ann], channel=shelved, pace="No clock")
    await world.wait(days=31)
    await world.start("zooloretto", [zelda, ann], channel=late)
    await world.wait(hours=25)
    await ann.press(world.post(late), "Computer plays this turn")
    await world.draw_and_load(late)
    await zelda.slash("notes", late, add="a plan")
    await zelda.slash("settings", time_zone="Asia/Taipei")
    await world.start("artdecko", [zelda, ann], channel=left)
    await zelda.slash("game replace", left, person=bob.actor)
    await bob.press(world.post(left), "Take the seat")
    await world.start("aquaretto", [ann, bob], channel=offered)
    await ann.slash("game replace", offered, person=zelda.actor)
    await zelda.slash("game new", lobby)
    await bob.press(world.post(lobby), "Join")
    await zelda.slash("game new", closed)
    await zelda.press(world.post(closed), "Leave")
    await world.start("zooloretto", [zelda], computers=1, channel=alone)

    question = await ask_to_delete(zelda)
    assert "your 3 unfinished games" in question.text
    assert "leave the lobby" in question.text
    world.pings.clear()
    assert "Your data is deleted." in (await zelda.press(question, "Delete for good")).text

    assert traces(world, zelda) == []
    assert [ping.name for ping in world.pings] == ["Ann"]
    assert "ended early" in world.post(alone).line
    assert "Zelda" not in world.post(lobby).text
    await bob.press(world.post(lobby), "Add computer")  # the host now
    assert "Bob" in world.post(lobby).text
    assert "🤖 Player 1" in (await ann.slash("log", late)).text
    assert await world.play_on(1, channel=late) == 1
    assert json.loads(await export(zelda))["tables"] == []

    before = dump(world)
    await delete(zelda)
    assert dump(world) == before


async def test_a_moderators_click_is_forgotten_too(world, zoo):
    moderator = world.person("Morgana", moderator=True)
    await moderator.slash("game pause")
    assert traces(world, moderator)
    await delete(moderator)
    assert traces(world, moderator) == []


@pytest.mark.tuned(review_notable_points=0.5, review_decisions=6)
async def test_a_finished_game_stays_whole_and_undisturbed(world, zelda, bob):
    await finish(world, zelda, bob)
    last = world.post()
    await bob.slash("review")
    record = (await bob.slash("game export")).picture
    dates, posts = world.sql("SELECT changed_at FROM tables"), [p.text for p in world.posts()]

    await world.wait(hours=1)
    await delete(zelda)
    await world.restart()

    assert traces(world, zelda) == []
    assert world.sql("SELECT changed_at FROM tables") == dates
    assert [post.text for post in world.posts()] == posts
    assert read_record((await bob.slash("game export")).picture) == read_record(record)
    for command in ("score", "replay", "review", "log", "board"):
        shown = await bob.slash(command)
        assert "Zelda" not in f"{shown.text} {shown.alt} {shown.labels}"
        assert "Player " in f"{shown.text} {shown.alt} {shown.labels}", command

    await bob.press(last, "Rematch")
    assert world.sql("SELECT user_id FROM seats WHERE table_id = 2") == [(bob.id,)]


async def test_the_others_results_and_ratings_stay(world, rated_game, zelda, bob):  # noqa: F811
    await rated_game(zelda, bob)
    await world.play_on()
    rating, results = (await ladder(bob))["Bob"], world.sql("SELECT * FROM results")
    await delete(zelda)
    assert traces(world, zelda) == []
    assert await ladder(bob) == {"Bob": rating}
    assert world.sql("SELECT * FROM results") == [row for row in results if bob.id in row]


@pytest.mark.parametrize("leaves", [0, 1], ids=["the leader", "the other"])
async def test_deleting_is_no_way_round_a_rated_loss(world, rated_game, zelda, bob, leaves):  # noqa: F811
    people = await rated_game(zelda, bob)
    leaver = people.pop(leaves)
    assert "last place" in (await ask_to_delete(leaver)).text
    await delete(leaver)
    await world.play_on()
    assert traces(world, leaver) == []
    assert list((await ladder(bob)).values()) == [1138]
    assert world.sql("SELECT user_id, place FROM results") == [(people[0].id, 1)]


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    "step",
    [
        (AppearanceQueries, "clear_post"),
        (TableQueries, "save"),
        (AppearanceQueries, "remove"),
        (ResultQueries, "forget"),
    ],
    ids=lambda step: step[1],
)
async def test_a_second_try_finishes_an_interrupted_one(world, zelda, bob, monkeypatch, step):
    await world.start("zooloretto", [zelda, bob])
    await zelda.slash("notes", add="a plan")
    with monkeypatch.context() as patch:
        patch.setattr(*step, lambda *_: 1 / 0)
        assert "is deleted" not in (await delete(zelda)).text
    await world.restart()
    await delete(zelda)
    assert traces(world, zelda) == []
    assert await world.play_on(1) == 1


@pytest.mark.logs_errors
async def test_a_damaged_table_is_owned_up_to_and_holds_up_no_other(world, zelda, bob):
    await world.start("zooloretto", [zelda, bob])
    await world.start("zooloretto", [zelda, bob], channel=world.new_channel("other"))
    [(details,)] = world.sql("SELECT details FROM tables WHERE id = 1")
    world.sql("UPDATE tables SET details = '{' WHERE id = 1")
    assert json.loads(await export(zelda))["unreadable_tables"] == [1]
    assert "except at table 1," in (await delete(zelda)).text
    assert world.sql("SELECT table_id FROM seats WHERE user_id = ?", zelda.id) == [(1,)]

    world.sql("UPDATE tables SET details = ? WHERE id = 1", details)
    await delete(zelda)
    assert traces(world, zelda) == []
