import pytest


@pytest.fixture
def admin(world):
    return world.person("Mo", moderator=True)


async def test_only_admins_are_offered_it(world, admin, ann):
    assert "admin" in admin.actor.available_commands(world.channel)
    assert "admin" not in ann.actor.available_commands(world.channel)


async def test_game_channels_and_their_threads(world, admin, ann, bob):
    games = world.new_channel("games")
    assert games.mention in (await admin.slash("admin", add_channel=games)).text
    assert games.mention in (await ann.slash("game new")).text

    await world.start("zooloretto", [ann, bob], channel=games)
    await bob.press(await bob.slash("game new", games), "Open it in a thread")
    await ann.press(world.post(games.threads[0]), "Join")
    await bob.press(world.post(games.threads[0]), "Start")
    assert "Open it in a thread" in (await ann.slash("game new", games.threads[0])).labels
    assert games.mention in (await ann.slash("game move", table="1")).text

    await admin.slash("admin", remove_channel=games)
    assert await ann.slash("game new") is None


async def test_every_game_gets_a_thread(world, admin, ann):
    await ann.slash("game new")
    await ann.press(world.post(), "Add computer")
    earlier = world.post()
    await admin.slash("admin", always_thread=True)
    await ann.press(earlier, "Start")
    assert world.mover(world.channel.threads[0]) is ann

    await ann.slash("game new")
    await ann.press(world.post(), "Add computer")
    assert [label for label in world.post().labels if "Start" in label] == ["Start in a thread"]


async def test_the_limit_on_open_tables(world, zoo, admin, ann):
    other = world.new_channel("other")
    offer = await ann.slash("game new")
    await admin.slash("admin", table_limit=1)
    assert "tables is 1" in (await ann.slash("game new", other)).text
    assert "tables is 1" in (await ann.press(offer, "Open it in a thread")).text
    assert world.channel.threads == []

    await admin.slash("admin", table_limit=0)
    assert await ann.slash("game new", other) is None


async def test_earlier_posts_can_lose_their_pictures(world, zoo, admin):
    await admin.slash("admin", keep_pictures=False)
    await world.play_on(turns=3)
    assert [bool(post.alt) for post in world.posts()] == [False] * 4 + [True]


@pytest.mark.parametrize("limit", [0, 2000, 10_000])
async def test_no_limit_goes_beyond_the_ceiling(admin, limit):
    assert "at once: at most 1,999\n" in (await admin.slash("admin", table_limit=1999)).text
    assert "at once: 2,000, the most" in (await admin.slash("admin", table_limit=limit)).text


async def test_a_game_channel_that_lacks_permissions_is_pointed_out(world, admin):
    assert "⚠️" not in (await admin.slash("admin", add_channel=world.channel)).text
    mute = world.new_channel("mute", attach_files=False, create_public_threads=False)
    shown = await admin.slash("admin", add_channel=mute)
    assert f"{mute.mention} until you grant Turnpost Attach Files there" in shown.text
    shown = await admin.slash("admin", always_thread=True)
    assert "Attach Files and Create Public Threads there" in shown.text
    assert shown.text.count("⚠️") == 1
