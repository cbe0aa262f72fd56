import random

import pytest

from rules import GAMES
from tests.cogs.kit import LOOKING, Person

ASIDE = (*LOOKING, "tp:turn", "tp:games")


@pytest.fixture
def abroad(world):
    return world.env.create_guild("Abroad").create_text_channel("cafe")


def visiting(world, person, channel):
    return Person(world, channel.guild.add_member(person.actor.user), person.name)


async def play_through(person, shown):
    """To the word on the finished turn, without leaving the one private message."""
    dice, first = random.Random(0), shown.id
    for _ in range(200):
        if "Your turn is played" in shown.text:
            return shown
        assert shown.alt
        shown = await person.press(
            shown, dice.choice([c for c in shown.controls if not c.id.startswith(ASIDE)])
        )
        assert shown.id == first
    raise AssertionError("the turn does not end")


async def test_all_four_games_are_cleared_in_one_message_on_another_server(world, ann, bob, abroad):
    channels = {game: world.new_channel(game) for game in GAMES}
    for game, channel in channels.items():
        await world.start(game, [ann, bob], channel=channel)
    there = visiting(world, ann, abroad)

    shown = await there.slash("games", abroad)
    assert len(shown.labels) == 4
    for left in ("3 turns are", "2 turns are", "1 turn is", "No turn is"):
        shown = await play_through(there, await there.press(shown, "Play "))
        assert f"{left} waiting" in shown.text
    assert [world.mover(channel) for channel in channels.values()] == [bob] * 4
    assert world.posts(abroad) == []


async def test_a_turn_tells_what_happened_and_outlives_a_restart(world, zoo, ann, bob):
    await world.draw_and_load()
    turn = await bob.press(await bob.slash("games"), "Play Zooloretto (1)")
    assert "Ann loaded" in turn.text
    await bob.press(turn, "Take truck")
    await world.restart()
    turn = await bob.press(await bob.slash("games"), "Play Zooloretto (1)")
    assert "Confirm" in (await bob.press(turn, "Continue your turn")).labels


async def test_a_turn_on_the_post_offers_the_next_only_if_one_waits(world, zoo, ann, bob):
    den = world.new_channel("den")
    await world.start("aquaretto", [ann, bob], channel=den)
    assert await ann.press(world.post(), "Draw") is None
    offer = await ann.press(world.post(), "Load truck")
    assert offer.labels == ["Play Aquaretto (2)", "All my games"]

    await ann.press(world.post(den), "Draw")
    assert await ann.press(world.post(den), "Load truck") is None
    assert "Bob" in (await ann.press(offer, "Play Aquaretto")).line


async def test_skipping_goes_round_all_turns(world, ann, bob):
    for name in "abc":
        await world.start("zooloretto", [ann, bob], channel=world.new_channel(name))
    shown = await ann.press(await ann.slash("games"), "Play ")
    for number in (2, 3, 1):
        shown = await ann.press(shown, "Skip for now")
        assert shown.line.endswith(f"(table {number})")


async def test_a_table_is_not_brought_to_another_server(world, zoo, ann, abroad):
    there = visiting(world, ann, abroad)
    assert "stays on the server" in (await there.slash("game move", abroad, table="1")).text
    assert world.posts(abroad) == []


async def test_whoever_has_left_a_seat_has_no_reach(world, zoo, ann, bob, abroad):
    there = visiting(world, ann, abroad)
    listed = await there.slash("games", abroad)
    await ann.press(await ann.slash("game resign"), "Resign")
    answer = await there.press(listed, "Play ")
    assert "Zooloretto" not in answer.text
    assert answer.text == (await there.send(listed, "tp:turn:99:0:")).text


async def test_whoever_has_left_the_server_cannot_go_on_with_a_turn(world, zoo, ann, abroad):
    there = visiting(world, ann, abroad)
    turn = await there.press(await there.slash("games", abroad), "Play ")
    world.guild.remove_member(ann.actor)
    await world.wait(minutes=2)
    before = world.sql("SELECT state, draft, orders FROM tables")
    for label in ("Draw", "Orders", "Board"):
        assert "no longer on that table’s server" in (await there.press(turn, label)).text
    assert "no longer on" in (await there.slash("game end", abroad, table="1")).text
    assert world.sql("SELECT state, draft, orders FROM tables") == before


async def test_whoever_is_shut_out_can_only_move_the_table(world, ann, bob):
    den = world.new_channel("den")
    await world.start("zooloretto", [ann, bob], channel=den)
    await world.simulation.hide_channel(den.id, ann.id)
    assert "cannot see that table" in (await ann.press(await ann.slash("games"), "Play ")).text
    await ann.slash("game move", table="1")
    await world.draw_and_load()
    assert world.mover() is bob


async def test_a_turn_that_comes_straight_back_is_offered(world, ann):
    await world.start("zooloretto", [ann], computers=1)
    den = world.new_channel("den")
    done = await play_through(ann, await ann.press(await ann.slash("games", den), "Play "))
    assert "Gizmo" in (await ann.press(done, "Play Zooloretto")).text


async def test_a_turn_left_to_an_order_leads_on_too(world, zoo, ann, bob):
    await world.start("aquaretto", [ann, bob], channel=world.new_channel("den"))
    sheet = await ann.press(await ann.press(await ann.slash("games"), "Play Zooloretto"), "Orders")
    assert "Play Aquaretto (2)" in (await ann.press(sheet, "Play the usual")).labels


async def test_a_game_against_computers_is_not_interrupted(world, zoo, ann):
    den = world.new_channel("den")
    await world.start("zooloretto", [ann], computers=1, channel=den)
    await ann.press(world.post(den), "Draw")
    assert await ann.press(world.post(den), "Load truck") is None
