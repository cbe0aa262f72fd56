import pytest


async def rename(world, person, name):
    await world.simulation.rename_member(world.guild.id, person.id, name)


async def test_a_new_name_is_used_from_the_next_interaction_on(world, ann, bob):
    await ann.slash("game new")
    await ann.press(world.post(), "Rated")
    await bob.press(world.post(), "Join")
    await ann.press(world.post(), "Start")
    await rename(world, ann, "Annika")
    await world.draw_and_load()
    assert "Annika" in world.post().text
    assert "Annika" in (await bob.suggestions("board", "player")).values()
    await bob.press(await bob.slash("game resign"), "Resign")
    await ann.press(await ann.slash("game end"), "Ask them")
    await rename(world, bob, "Robert")
    await ann.slash("stats", person=bob.actor)
    board = (await ann.slash("leaderboard")).text
    assert "Annika" in board
    assert "Robert" in board


@pytest.mark.parametrize(
    ("names", "typed"),
    [(("Jordan", "Daniel"), "dan"), (("Kim", "kim"), "Kim"), (("Jo", "2"), "2")],
)
async def test_a_name_that_fits_two_players_is_asked_about(world, ann, names, typed):
    await world.start("zooloretto", [ann, *map(world.person, names)])
    moderator = world.person("Mo", moderator=True)
    answer = await moderator.slash("game replace", player=typed)
    assert "fits more than one player" in answer.text
    assert world.sql("SELECT count(user_id) FROM seats") == [(3,)]
    offered = await moderator.suggestions("game replace", "player")
    assert len({label.casefold() for label in offered.values()}) == 3
    await moderator.slash("game replace", player=list(offered)[1])
    assert world.sql("SELECT seat FROM seats WHERE user_id IS NULL") == [(2,)]


async def test_namesakes_are_told_apart_on_the_post(world):
    await world.start("zooloretto", [world.person("Kim"), world.person("Kim")])
    await world.draw_and_load()
    assert "Kim #1" in world.post().text.replace("\\", "")
