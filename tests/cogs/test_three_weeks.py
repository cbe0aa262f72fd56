"""One game by post, with all that life and Discord do to it."""

from datetime import UTC, datetime

from rules import GAMES, read_record
from tests.tables.endgame import deal_the_last_rounds


def at(day, hour, month=3):
    return datetime(2026, month, day, hour, tzinfo=UTC)


async def test_a_game_of_three_weeks(world, ann, bob, spectator, monkeypatch):
    deal_the_last_rounds(monkeypatch, 4)
    await world.outage(days=(at(16, 0) - world.now).days)
    sam, channel = spectator, world.channel
    # Berlin moves from UTC+1 to UTC+2 in the night before 29 March.
    await ann.slash("settings", time_zone="Berlin", quiet_hours="22:00-08:00")
    await world.wait_until(at(16, 9))
    await world.start("zooloretto", [ann, bob], pace="8 waking")

    async def turn(moment, mover):
        await world.wait_until(moment)
        assert world.mover(channel) is mover
        await mover.press(world.live_post(channel), "Draw")
        await mover.press(world.live_post(channel), "Load truck")

    await turn(at(16, 10), ann)
    await turn(at(16, 22), bob)  # late, and in Ann's night
    await world.outage(hours=1)
    await world.wait_until(at(17, 8))
    await ann.slash("settings", away_until="2026-03-28")
    await turn(at(29, 11), ann)

    # Bob has lost interest.
    await world.wait_until(at(30, 12))
    await ann.press(world.live_post(), "Open the seat")
    await ann.slash("game replace", player="Gizmo", person=sam.actor)
    await sam.press(world.post(), "Take the seat")

    await world.wait_until(at(30, 13))
    await world.delete_channel(channel)
    channel = world.new_channel("new-home")
    await world.wait_until(at(6, 12, month=4))
    await sam.slash("game move", channel, table="1")

    assert [tuple(ping) for ping in world.pings] == [
        (at(16, 10), "Bob", "ping"),
        (at(16, 14), "Bob", "ping"),  # halfway
        (at(16, 18), "Bob", "ping"),  # the deadline
        (at(16, 18), "Ann", "ping"),  # who now has a say
        (at(16, 22), "Ann", "silent"),
        (at(29, 10), "Ann", "ping"),  # four hours after 08:00, summer time
        (at(29, 11), "Bob", "ping"),
        (at(29, 15), "Bob", "ping"),
        (at(29, 19), "Bob", "ping"),
        (at(29, 19), "Ann", "ping"),
        (at(30, 11), "Bob", "ping"),  # eight more waking hours
        (at(30, 11), "Ann", "ping"),
        (at(30, 12), "Bob", "ping"),  # his seat is open
        (at(30, 12), "Sam", "ping"),  # the offer
        (at(6, 12, month=4), "Ann", "ping"),
    ]

    world.pings.clear()
    expected, seed = [], 0
    while mover := world.mover(channel):
        await world.play_on(turns=1, channel=channel, seed=(seed := seed + 1))
        following = [world.mover(channel)] if world.mover(channel) else [ann, sam]
        expected += [person.name for person in following if person is not mover]
    assert [(ping.name, ping.how) for ping in world.pings] == [(name, "ping") for name in expected]

    record, game = (
        read_record((await sam.slash("game export", channel)).picture),
        GAMES["zooloretto"],
    )
    state = game.start(record.setup)
    for move in record.moves:
        state, _ = game.play(state, game.read_move(state, move))
    assert game.to_move(state) is None
    for name, score in zip(("Ann", "Sam"), game.scores(state), strict=True):
        assert f"**{name}**: {score.total} point".replace("-", "−") in world.post(channel).text
