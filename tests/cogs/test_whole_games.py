"""Whole games through the real cogs, by nothing but what the bot shows."""

from io import BytesIO

import pytest
from PIL import Image


def assert_finished(world, people):
    posts = world.posts()
    result = posts[-1]
    assert result.line.startswith("🏆")
    assert all(name in result.text for name in people)
    assert "Rematch" in result.labels
    for earlier in posts[:-1]:
        assert earlier.labels == []
        assert "\n" not in earlier.text
    assert all(len(post.pinged) <= 1 for post in posts[:-1])


@pytest.mark.parametrize(
    ("game", "players"), [("zooloretto", 2), ("aquaretto", 5), ("combined", 2)]
)
async def test_a_whole_game_by_buttons_with_a_restart(world, game, players):
    names = ["Ann", "Bob", "Cleo", "Dev", "Eli"][:players]
    await world.start(game, [world.person(name) for name in names])

    assert await world.play_on(turns=30) == 30
    await world.restart()
    await world.play_on(seed=1)

    assert_finished(world, names)


@pytest.mark.pictures
async def test_a_whole_game_against_the_computer_with_its_pictures(world, ann):
    await world.start("zooloretto", [ann], computers=1)
    warned = []

    async def watch(panel):
        warned.append("Last round" in world.post().text)

    await world.play_on(between_clicks=watch)

    assert_finished(world, ["Ann", "Gizmo"])
    assert warned[-1]
    assert not warned[0]
    for post in world.posts()[1:]:
        width, height = Image.open(BytesIO(post.picture)).size
        assert width >= 1000
        assert 1 <= width / height <= 1.5
        assert post.alt
        assert not post.pinged
