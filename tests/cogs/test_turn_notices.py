from tests.cogs.test_inbox import play_through


def heard(world, person):
    return [(ping.at.hour, ping.how) for ping in world.pings if ping.name == person.name]


def close_direct_messages(world, person):
    path = f"/channels/{person.actor.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50007, times=None)


async def test_a_direct_message_tells_the_news_and_leads_to_the_turn(world, zoo, ann, bob):
    dm = bob.actor.user.dm_channel
    await bob.slash("settings", dm, turn_notices="dm")
    assert "by direct message" in world.post(dm).line
    await world.draw_and_load()
    notice = world.post(dm)
    assert "your turn in Zooloretto: Ann loaded" in notice.line
    assert heard(world, bob) == [(0, "dm")] * 2
    await play_through(bob, await bob.press(notice, "Play Zooloretto"))
    assert world.mover() == ann


async def test_a_digest_comes_in_their_language_and_leads_to_each_turn(world, zoo, bob):
    bob.locale = "de"
    assert "08:00 und 18:30" in (await bob.slash("settings", digest_at="8 und halb 7 abends")).text
    await world.draw_and_load()
    await world.wait(hours=9)
    assert heard(world, bob) == [(0, "dm"), (8, "dm")]
    digest = world.post(bob.actor.user.dm_channel)
    assert digest.line == "📬 1 Zug wartet auf dich."
    assert (await bob.press(digest, "Zooloretto spielen")).alt


async def test_closed_direct_messages_are_found_out_at_once(world, bob):
    close_direct_messages(world, bob)
    text = (await bob.slash("settings", turn_notices="digest")).text
    assert "Turn notices: a ping" in text
    assert "did not let a direct message through" in text
    world.simulation.end_errors()
    assert "did not let" not in (await bob.slash("settings", turn_notices="digest")).text


async def test_a_digest_that_is_turned_away_becomes_pings(world, zoo, bob):
    await bob.slash("settings", turn_notices="digest")
    await world.draw_and_load()
    close_direct_messages(world, bob)
    await world.wait(hours=13)
    assert heard(world, bob) == [(0, "dm"), (9, "ping"), (12, "ping")]


async def test_a_post_that_is_tried_again_and_again_sends_one_notice(world, zoo, ann, bob):
    await bob.slash("settings", turn_notices="dm")
    path = f"/channels/{world.channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=40004, times=3)
    await world.draw_and_load()
    await world.wait(hours=2)
    assert world.mover() == bob
    assert heard(world, bob) == [(0, "dm")] * 2
