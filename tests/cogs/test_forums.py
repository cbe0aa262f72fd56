import pytest


@pytest.fixture
async def forum(world, mia):
    forum = world.guild.create_forum_channel("games")
    tags = [{"id": "71", "name": "open"}, {"id": "72", "name": "Beendet"}]
    tags = [{**tag, "moderated": False, "emoji_id": None, "emoji_name": None} for tag in tags]
    await world.simulation.edit_channel(forum.id, {"available_tags": tags})
    assert "add" not in (await mia.slash("admin", add_channel=forum)).text
    return forum


def tags(world, post):
    return list(world.env.backend.get_channel(post.id).applied_tags)


async def test_a_game_is_a_post_that_is_open_and_then_finished(world, forum, ann, bob):
    answer = await ann.slash("game new")
    [post] = forum.threads
    assert f"<#{post.id}>" in answer.text
    assert tags(world, post) == [71]
    await bob.press(await bob.slash("tables"), "Join #1")
    await ann.press(world.post(post), "Start")
    await bob.press(await bob.slash("game new", post), "Open")
    assert len(forum.threads) == 2

    await ann.press(await ann.slash("game end", post), "End the game")
    assert tags(world, post) == [72]
    await world.start("aquaretto", [ann], computers=1, channel=post)
    assert tags(world, post) == [71]


async def test_the_queue_asks_in_the_channel_and_plays_in_the_forum(world, forum, ann, bob):
    for person in (ann, bob):
        await person.slash("queue", players=2)
    for person in (ann, bob):
        await person.press(world.post(), "I’m in")
    [post] = forum.threads
    assert f"<#{post.id}>" in world.post().text
    assert (tags(world, post), bool(world.mover(post))) == ([71], True)


@pytest.mark.parametrize("from_a_post", [False, True])
async def test_a_leagues_games_are_posts(world, forum, mia, from_a_post):
    if from_a_post:
        await mia.slash("game new")
    home = forum.threads[0] if from_a_post else world.channel
    await mia.slash("league create", home, name="Cup", rounds=1)
    board = world.post(home)
    for name in ("Ann", "Bob", "Cleo", "Dev"):
        await world.person(name).press(board, board.controls[0])
    await mia.slash("league start", home)
    post = forum.threads[-1]
    assert post.name.startswith("Cup #1")
    assert f"gets a thread in <#{forum.id}>" in world.post(home).line
    assert "Cup" in (await world.mover(post).slash("league show", post)).text
    assert "Cup" in (await world.person("Sam").slash("league show")).text


async def test_a_forum_gets_its_tags(world, mia):
    forum = world.guild.create_forum_channel("bare")
    await world.env.settle()
    answer = await mia.slash("admin", add_channel=forum)
    names = [tag["name"] for tag in world.env.backend.get_channel(forum.id).available_tags]
    assert names == ["Open", "Finished"]
    assert "To have them tagged" not in answer.text


async def test_a_forum_that_someone_cannot_see_takes_no_game_of_theirs(world, forum, ann):
    await world.simulation.hide_channel(forum.id, ann.id)
    await ann.slash("game new")
    assert forum.threads == []


async def test_a_rematch_from_another_channel_is_a_new_post(world, ann, mia):
    await world.start("zooloretto", [ann], computers=1)
    await ann.press(await ann.slash("game end"), "End the game")
    forum = world.guild.create_forum_channel("games")
    await world.env.settle()
    await mia.slash("admin", add_channel=forum)
    await ann.send(world.post(), "tp:rematch:1:0:")
    [post] = forum.threads
    assert "Start" in world.post(post).labels


async def test_a_forum_that_is_closed_to_the_bot_is_named(world, forum, ann):
    await world.simulation.hide_channel(forum.id, world.env.bot.user.id)
    for command, options in (("game new", {}), ("queue", {"players": 2})):
        answer = await ann.slash(command, **options)
        assert "cannot open a post in #games until" in answer.text
