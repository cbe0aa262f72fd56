import pytest


@pytest.fixture
async def cleo(world, ann, bob):
    """The third player of a game that Ann hosts, with a computer too."""
    cleo = world.person("Cleo")
    await world.start("zooloretto", [ann, bob, cleo], computers=1)
    return cleo


async def test_the_host_is_asked_first(world, cleo, ann, bob):
    assert await ann.press(await ann.slash("game end"), "Cancel") is None
    assert world.mover() is ann

    await ann.press(await ann.slash("game end"), "End the game")
    assert "ended early" in world.post().line
    assert world.post().pinged == [bob.id, cleo.id]
    assert ann.mention in world.post().text
    assert "called off" in (await ann.slash("game end")).text


async def test_a_moderator_may_end_it_and_a_spectator_may_not(world, cleo, spectator):
    moderator = world.person("Mo", moderator=True)
    question = await moderator.slash("game end")
    assert "Only the players or a moderator" in (await spectator.slash("game end")).text
    forged = await spectator.send(world.post(), question.control("End the game").id)
    assert "Only the players or a moderator" in forged.text

    await moderator.press(question, "End the game")
    assert "ended early" in world.post().line


async def test_it_ends_when_all_the_people_agree(world, cleo, ann, bob, spectator):
    await bob.press(await bob.slash("game end"), "Ask them")
    vote = world.post()
    assert vote.pinged == [ann.id, cleo.id]
    assert "Only the players" in (await spectator.press(vote, "End the game")).text

    await cleo.press(vote, "End the game")
    asked = vote.now().text
    assert "Agreed so far: **Cleo**" in asked
    await bob.press(await bob.slash("game end"), "Ask them")
    vote = world.post()
    assert (vote.text, vote.pinged) == (asked, [])
    await ann.press(vote, "End the game")
    assert vote.now().labels == []
    assert "ended early" in world.post().line


async def test_one_no_settles_it(world, cleo, ann, bob):
    await bob.press(await bob.slash("game end"), "Ask them")
    vote = world.post()
    await cleo.press(vote, "Keep playing")
    assert "goes on" in vote.now().text
    assert "settled" in (await ann.press(vote, "End the game")).text
    assert "Draw a tile" in (await ann.slash("board")).labels


@pytest.mark.tuned(first_retry_seconds=100)
@pytest.mark.parametrize("restarts", [False, True])
async def test_a_question_that_could_not_be_sent_is_tried_again(world, cleo, ann, bob, restarts):
    post = world.post()
    world.env.inject_error("POST", "/channels/*/messages", status=500, times=None)
    await bob.press(await bob.slash("game end"), "Ask them")
    assert world.post().id == post.id

    world.simulation.end_errors()
    await (world.restart() if restarts else world.wait(seconds=100))
    vote = world.post()
    assert vote.pinged == [ann.id, cleo.id]
    for person in (ann, cleo):
        await person.press(vote, "End the game")
    assert "ended early" in world.post().line


async def test_the_host_closes_a_lobby(world, ann, bob):
    await ann.slash("game new")
    await bob.press(world.post(), "Join")
    assert "Only the host" in (await bob.slash("game end")).text
    await ann.press(await ann.slash("game end"), "Close the lobby")
    assert [post.labels for post in world.posts()] == [[]]


@pytest.mark.parametrize("column", ["state", "draft", "setup"])
async def test_a_moderator_ends_a_damaged_table_from_anywhere(world, cleo, ann, spectator, column):
    world.sql(f"UPDATE tables SET {column} = '{{broken'")
    office, moderator = world.new_channel("office"), world.person("Mo", moderator=True)
    assert await spectator.suggestions("game end", "table", channel=office) == {}
    assert "not known here" in (await spectator.slash("game end", office, table="1")).text

    [(number, label)] = (await moderator.suggestions("game end", "table", channel=office)).items()
    assert "Ann, Bob, Cleo" in label
    question = await moderator.slash("game end", office, table=number)
    assert "closed" in (await moderator.press(question, "End the game")).text
    assert "ended early" in world.post().line
    assert await ann.slash("game new") is None


async def test_the_question_is_put_at_the_table(world, cleo, bob):
    elsewhere = world.new_channel("elsewhere")
    assert "own channel" in (await bob.slash("game end", elsewhere, table="1")).text


async def test_a_vote_loses_its_buttons_when_the_game_ends_without_it(world, zoo, ann, bob):
    await bob.press(await bob.slash("game end"), "Ask them")
    vote = world.post()
    await ann.press(await ann.slash("game end"), "End the game")
    assert (vote.now().text, vote.now().labels) == ("The vote on ending the game is closed.", [])
