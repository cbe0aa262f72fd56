import pytest


@pytest.fixture
async def cleo(world, ann, bob):
    """The third player at a table with hidden cards."""
    cleo = world.person("Cleo")
    await world.start("artdecko", [ann, bob, cleo])
    return cleo


async def resign(person):
    return await person.press(await person.slash("game resign"), "Resign")


async def test_resigning_hands_seat_and_turn_to_the_computer(world, cleo, ann, bob):
    panel = await ann.press(world.post(), "Play my turn")
    await resign(ann)
    assert any("**Ann** has resigned" in post.text for post in world.posts())
    assert world.mover() is bob
    assert "no hand" in (await ann.slash("hand")).text
    assert "You are watching" in (await ann.press(panel, panel.controls[0])).text
    assert "End the game" in (await bob.slash("game end")).labels  # the host now


async def test_the_last_person_to_resign_ends_the_game(world, ann):
    await world.start("zooloretto", [ann], computers=2)
    assert "the game ends" in (await ann.slash("game resign")).text
    await resign(ann)
    assert "ended early" in world.post().line


async def test_a_seat_goes_only_to_the_person_who_accepts(world, cleo, ann, bob, spectator):
    hand = (await ann.slash("hand")).text
    await ann.slash("game replace", person=spectator.actor)
    offer = world.post()
    assert offer.pinged == [spectator.id]
    assert "for somebody else" in (await bob.press(offer, "Take the seat")).text
    assert world.mover() is ann

    await spectator.press(offer, "Take the seat")
    assert world.mover() is spectator
    assert (await spectator.slash("hand")).text == hand
    assert "no hand" in (await ann.slash("hand")).text
    assert "no longer open" in (await spectator.press(offer, "Take the seat")).text


async def test_an_offer_can_be_declined(world, cleo, ann, spectator):
    await ann.slash("game replace", person=spectator.actor)
    await spectator.press(world.post(), "No, thanks")
    assert "stays with **Ann**" in world.post().text


async def test_a_player_who_left_the_server_can_be_replaced(world, cleo, ann, bob, spectator):
    assert "still on this server" in (await bob.slash("game replace", player="Ann")).text
    world.guild.remove_member(ann.actor)
    assert "Only the players" in (await spectator.slash("game replace", player="Ann")).text

    await bob.slash("game replace", player="Ann")
    assert world.mover() is bob
    await bob.slash("game replace", player="Gizmo", person=spectator.actor)
    await spectator.press(world.post(), "Take the seat")
    assert "Your hand" in (await spectator.slash("hand")).text


async def test_earlier_turns_keep_the_names_of_those_who_played_them(
    world, zoo, ann, bob, spectator
):
    await world.draw_and_load()
    await world.wait(hours=25)
    await ann.press(world.post(), "Computer plays this turn")
    await resign(ann)
    await spectator.press(world.live_post(), "Take over")
    told = (await bob.slash("log")).text.split("\n")[1:4]
    assert told[0].startswith("`  1` 🔴 Ann ")
    assert told[1].startswith("`  2` 🔵 🤖 Bob ")
    assert told[2].startswith("`  3` 🔴 🤖 Gizmo ")
