import pytest

from tests.tables.endgame import deal_the_last_turn


@pytest.fixture
def rated_game(world, monkeypatch):
    async def start(*people, terms="Rated"):
        """Returns the people from first place to last."""
        ranked = deal_the_last_turn(monkeypatch, people)
        host, *guests = people
        await host.slash("game new")
        await host.press(world.post(), terms)
        for guest in guests:
            await guest.press(world.post(), "Join")
        await host.press(world.post(), "Start")
        return ranked

    return start


async def ladder(person):
    rows = (await person.slash("leaderboard")).text.split("\n")[1:-1]
    pairs = (row.replace("*", "").replace(",", "").split()[1::2] for row in rows if " · " in row)
    return {name: int(rating) for name, rating in pairs}


async def test_rated_and_hints_and_computers_exclude_each_other(world, ann):
    await ann.slash("game new")
    await ann.press(world.post(), "Rated: off")
    rated = world.post()
    assert {"Rated: on", "Hints: off"} <= set(rated.labels)
    await ann.press(rated, "Hints: off")
    unrated = world.post()
    assert {"Rated: off", "Hints: on"} <= set(unrated.labels)

    await ann.press(unrated, "Rated: off")
    await ann.press(world.post(), "Add computer")
    assert "Rated" not in world.post().text
    assert "every seat begins with a person" in (await ann.press(unrated, "Rated: off")).text


async def test_a_rated_game_moves_ratings_on_its_server_and_game_only(world, rated_game, ann, bob):
    winner, loser = await rated_game(ann, bob)
    assert "ranks last" in (await bob.slash("game resign")).text
    assert "Ask them" in (await ann.slash("game end")).labels
    await world.play_on()

    assert await ladder(ann) == {winner.name: 1138, loser.name: 927}
    assert list(await ladder(ann)) == [winner.name, loser.name]
    assert "1 game, 1 win" in (await winner.slash("stats")).text
    assert "No. 2 on the leaderboard" in (await winner.slash("stats", person=loser.actor)).text
    assert "No rated game" in (await ann.press(await ann.slash("leaderboard"), "Aquaretto")).text

    guild = world.env.create_guild("Elsewhere")
    channel, stranger = guild.create_text_channel("theirs"), world.person("Eve", guild=guild)
    assert "No rated game" in (await stranger.slash("leaderboard", channel)).text


async def test_an_unrated_game_counts_only_for_stats(world, rated_game, ann, bob):
    assert "not finished a game" in (await ann.slash("stats")).text
    _, loser = await rated_game(ann, bob, terms="Hints")
    assert "ranks last" not in (await bob.slash("game resign")).text
    await world.play_on()
    assert await ladder(ann) == {}
    assert "1 game, 0 wins" in (await loser.slash("stats")).text


async def test_a_moderator_is_only_a_player_in_their_own_rated_game(world, rated_game, bob):
    mo = world.person("Mo", moderator=True)
    await rated_game(mo, bob)
    assert "still on this server" in (await mo.slash("game replace", player="Bob")).text
    await mo.press(await mo.slash("game end"), "Ask them")
    await bob.press(world.post(), "End the game")
    assert await ladder(mo) == {}


async def test_a_rated_rematch_needs_everyones_yes(world, rated_game, ann, bob):
    await rated_game(ann, bob)
    await world.play_on()
    await ann.press(world.post(), "Rematch")
    assert "Bob has yet to press Join" in (await ann.press(world.post(), "Start")).text
    await bob.press(world.post(), "Join")
    assert await ann.press(world.post(), "Start") is None
