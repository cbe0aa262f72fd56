import json

import pytest

from rules import GAMES
from tests.cogs.kit import SILENT
from tests.cogs.test_privacy import delete, export, traces
from tests.tables.endgame import deal_the_last_turn


def news(world, person):
    return world.posts(person.actor.user.dm_channel)


async def test_a_follower_hears_of_rounds_and_leads_until_they_stop(world, zoo, spectator):
    assert "You follow" in (await spectator.press(world.post(), "Follow")).text
    while not any("takes the lead" in one.line for one in news(world, spectator)):
        assert await world.play_on(1, seed=len(world.posts()))
    first, *_, lead = news(world, spectator)
    assert first.raw.flags & SILENT
    assert not lead.raw.flags & SILENT
    assert "A chart of the scores" in lead.alt
    assert "no longer" in (await spectator.press(lead, "Stop following")).text
    await world.play_on(10)
    assert news(world, spectator)[-1].id == lead.id


async def test_the_result_comes_in_the_followers_language_and_in_words(
    world, monkeypatch, ann, bob, spectator
):
    winner, _ = deal_the_last_turn(monkeypatch, [ann, bob])
    await world.start("zooloretto", [ann, bob])
    await spectator.slash("settings", words_only=True)
    spectator.locale = "de"
    await spectator.press(await spectator.slash("score"), "Folgen")
    await world.play_on()
    last = news(world, spectator)[-1]
    assert f"**{winner.name}** holt" in last.line
    assert (last.alt, last.labels) == (None, [])


async def test_closed_direct_messages_are_said_at_once(world, zoo, spectator):
    path = f"/channels/{spectator.actor.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50007)
    assert "cannot send you" in (await spectator.press(world.post(), "Follow")).text
    assert traces(world, spectator) == []


async def test_following_is_exported_and_deleted(world, zoo, spectator):
    await spectator.press(world.post(), "Follow")
    assert [one["table"] for one in json.loads(await export(spectator))["following"]] == [1]
    await delete(spectator)
    assert traces(world, spectator) == []


@pytest.mark.pictures
@pytest.mark.parametrize("game", GAMES)
async def test_the_chart_is_there_during_the_game_and_the_same_for_all(
    world, ann, bob, spectator, game
):
    async def chart(person):
        return await person.press(await person.slash("score"), "Chart")

    await world.start(game, [ann, bob])
    assert (await chart(spectator)).alt is None
    await world.play_on(2)
    own, public = await chart(ann), await chart(spectator)
    assert "over 2 turns" in public.alt
    assert own.picture == public.picture
