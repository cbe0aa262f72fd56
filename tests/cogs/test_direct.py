import json

import pytest

from tests.cogs.test_inbox import play_through

pytestmark = pytest.mark.tuned(computer_level="easy")


@pytest.fixture
def dm(ann):
    return ann.actor.user.dm_channel


async def start_alone(world, person, game="zooloretto"):
    dm = person.actor.user.dm_channel
    await person.slash("game new", dm, game=game)
    await person.press(world.post(dm), "Start")


async def test_what_needs_a_server_is_not_offered(world, ann, dm):
    offered = {command["name"] for command in world.simulation.commands(ann.id, dm.id)}
    assert offered >= {"games", "settings", "rules", "tutorial", "privacy", "game", "move"}
    assert not offered & {"admin", "watch", "leaderboard", "stats", "status"}


async def test_every_command_answers_with_and_without_a_table(world, ann, dm):
    listed = world.simulation.commands(ann.id, dm.id)
    names = [c["name"] for c in listed if c["name"] not in ("game", "move")]
    for name in names:
        assert (await ann.slash(name, dm)).text
    await start_alone(world, ann)
    for name in names:
        assert (await ann.slash(name, dm)).text


async def test_a_servers_turn_is_taken_in_direct_messages(world, zoo, ann, bob, dm):
    await play_through(ann, await ann.press(await ann.slash("games", dm), "Play "))
    assert world.mover() == bob
    assert world.posts(dm) == []


@pytest.mark.parametrize("game", ["zooloretto", "artdecko"])
async def test_a_game_against_computers_outlasts_restarts(world, ann, dm, game):
    await ann.slash("game new", dm, game=game)
    lobby = world.post(dm)
    assert "Gizmo" in lobby.line
    assert not [label for label in lobby.labels if label.startswith(("Join", "Rated"))]
    await ann.press(lobby, "Start")
    await world.play_on(1, channel=dm)
    await world.restart()
    assert await world.play_on(1, channel=dm) == 1
    assert "⏳" not in world.post(dm).text
    assert f"/@me/{dm.id}/" in (await ann.slash("games")).text
    assert world.sql("SELECT guild_id FROM memberships") == [(world.guild.id,)]


async def test_a_game_that_is_over_offers_another(world, ann, dm):
    await start_alone(world, ann)
    await ann.press(await ann.slash("game resign", dm), "Resign")
    await ann.press(world.post(dm), "Rematch")
    await ann.press(world.post(dm), "Start")
    assert world.mover(dm) == ann


@pytest.mark.tuned(most_tables_a_server=1)
async def test_direct_messages_are_not_one_server(world, ann, bob, dm):
    await start_alone(world, ann)
    await start_alone(world, bob)
    his = bob.actor.user.dm_channel
    assert list(await bob.suggestions("game end", "table", channel=his)) == ["2"]
    others, none = [(await bob.slash("game end", his, table=n)).text for n in ("1", "9")]
    assert others == none
    assert "one game at a time" in (await ann.slash("game new", dm)).text


async def test_nobody_else_comes_in_and_the_table_stays(world, ann, bob, dm):
    assert "computers alone" in (await ann.slash("game new", dm, invite=bob.actor.user)).text
    await ann.slash("game new", dm)
    assert (await ann.press(world.post(dm), "Seats")).labels == ["Shuffle"]
    await ann.press(world.post(dm), "Start")
    for options in ({"person": bob.actor.user}, {"player": "Gizmo"}):
        assert "computers alone" in (await ann.slash("game replace", dm, **options)).text
    assert "stays" in (await ann.slash("game move", table="1")).text


async def test_it_is_exported_and_deleted_whole(world, ann, dm):
    await start_alone(world, ann)
    await world.play_on(1, channel=dm)
    notice = await ann.slash("privacy", dm)
    [table] = json.loads((await ann.press(notice, "Export")).picture)["tables"]
    assert table["moves"]
    await ann.press(await ann.press(notice, "Delete"), "Delete for good")
    for name in ("tables", "moves", "seats", "outbox", "appearances"):
        assert world.sql(f"SELECT * FROM {name}") == []
    assert (await ann.press(world.post(dm), "Board")).alt is None


async def test_a_tables_command_without_a_game_points_to_the_servers_tables(zoo, ann, dm):
    assert "</games:" in (await ann.slash("orders", dm)).text
