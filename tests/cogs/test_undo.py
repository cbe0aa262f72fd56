import pytest


async def take_a_truck(world, person):
    await person.press(await person.press(world.live_post(), "Take truck"), "Confirm")


@pytest.fixture
async def taken(world, zoo, bob):
    """Bob has taken a truck. Returns the post from before he did."""
    await world.draw_and_load()
    before = world.post()
    await take_a_truck(world, bob)
    return before


async def test_steps_of_a_draft_are_taken_back_freely(world, zoo, bob):
    await world.draw_and_load()
    await bob.press(world.post(), "Take truck")
    assert "Draw a tile" in (await bob.slash("undo")).labels
    assert "nothing to take back" in (await bob.slash("undo")).text


async def test_a_confirmed_action_is_taken_back_freely_within_its_turn(world, ann, bob):
    await world.start("artdecko", [ann, bob])
    post, hand = world.post(), (await ann.slash("hand")).text
    await ann.slash("move", move=next(iter(await ann.suggestions("move", "move", "acquire g1"))))
    await ann.slash("move", move="confirm")
    assert world.post().text != post.text

    await ann.slash("undo")
    assert (world.post().id, world.post().text) == (post.id, post.text)
    assert (await ann.slash("hand")).text == hand


async def test_a_finished_turn_needs_the_others_consent(world, taken, ann, bob, spectator):
    after = world.post()
    await bob.slash("undo")
    vote = world.post()
    assert vote.pinged == [ann.id]
    await bob.slash("undo")
    assert world.post().pinged == []
    assert "already said yes" in (await bob.press(vote, "Allow it")).text
    assert "Only the players" in (await spectator.press(vote, "Allow it")).text

    await ann.press(vote, "Allow it")
    again = world.post()
    assert again.pinged == [bob.id]
    assert (again.labels, again.alt) == (taken.labels, taken.alt)
    assert "took truck" not in (await ann.slash("log")).text
    assert "earlier moment" in (await ann.press(after, "Draw")).text
    assert await world.play_on(turns=3) == 3
    assert "after turn 4 of 4" in (await ann.slash("replay")).text


async def test_a_load_is_taken_back_but_never_its_draw(world, zoo, ann, bob):
    await ann.press(world.post(), "Draw")
    drawn = world.post()
    assert "revealed" in (await ann.slash("undo")).text
    await ann.press(drawn, "Load truck 1")
    await ann.slash("undo")
    await bob.press(world.post(), "Allow it")
    assert world.post().labels == drawn.labels
    await ann.press(world.post(), "Load truck 3")
    assert world.post().line.endswith("on truck 3")


async def test_never_across_a_drawn_card(world, ann, bob):
    await world.start("artdecko", [ann, bob])
    await ann.slash("move", move=next(iter(await ann.suggestions("move", "move", "haggle"))))
    assert "revealed" in (await ann.slash("undo")).text


async def test_computers_need_not_be_asked(world, ann):
    await world.start("zooloretto", [ann], computers=1)
    while not any(label.startswith("Take") for label in world.post().labels) or (
        "Gizmo took" not in (await ann.slash("log")).text
    ):
        await world.draw_and_load()
    before = world.post()
    await take_a_truck(world, ann)
    assert "Take truck" in " ".join((await ann.slash("undo")).labels)
    assert world.post().labels == before.labels


async def test_a_request_that_lapses_loses_its_buttons_even_after_a_restart(world, taken, ann, bob):
    await bob.slash("undo")
    vote = world.post()
    await world.restart()
    await ann.press(world.live_post(), "Draw")
    assert "has lapsed" in vote.now().text
    assert vote.now().labels == []


async def test_only_the_latest_copy_of_a_request_has_buttons(world, taken, ann, bob):
    await bob.slash("undo")
    first = world.post()
    await bob.slash("undo")
    second = world.post()
    assert (first.now().labels, second.labels) == ([], ["Allow it", "Refuse"])
    await ann.press(second, "Refuse")
    assert "**Ann** said no" in second.now().text
