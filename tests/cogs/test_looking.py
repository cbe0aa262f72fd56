from io import BytesIO

import pytest
import regex
from PIL import Image

from rules import GAMES

AWKWARD_NAMES = ["@everyone", "**x**", "王小明", "ليلى أحمد", "🦊🎲👩‍👩‍👧"]


@pytest.mark.parametrize("command", ["board", "score", "log", "hand", "game end"])
async def test_an_empty_channel_says_how_to_start(ann, command):
    assert "/game new" in (await ann.slash(command)).text


async def test_boards_pages_through_everything_in_one_private_message(world, zoo, spectator):
    pages = [await spectator.press(world.post(), "Boards")]
    for label in ("Bob", "The whole table", "The table"):
        pages.append(await spectator.press(pages[-1], label))
    assert {page.id for page in pages} == {pages[0].id}
    assert [page.line for page in pages[:2]] == ["**Ann**", "**Bob**"]
    assert "**Ann**’s turn" in pages[-1].text


@pytest.mark.parametrize("typed", ["2", "bob", "@Bob", "bo"])
async def test_board_finds_a_player_however_they_are_named(zoo, ann, typed):
    assert (await ann.slash("board", player=typed)).line == "**Bob**"


async def test_board_suggests_players_and_refuses_others(zoo, ann):
    assert await ann.suggestions("board", "player", "b") == {"2": "Bob"}
    assert "Zed has no seat" in (await ann.slash("board", player="Zed")).text


async def test_score_breaks_every_total_down(zoo, spectator):
    text = (await spectator.slash("score")).text
    assert text.count("0 points\n-# Enclosures 0 · Stalls 0 · Barn 0") == 2


async def test_the_log_pages_through_every_turn(world, zoo, ann):
    assert "Nobody has moved" in (await ann.slash("log")).text
    await world.play_on(turns=25)
    page, numbers = await ann.slash("log"), []
    assert "Later" not in page.labels
    while True:
        numbers = [int(line.split("`")[1]) for line in page.text.split("\n")[1:]] + numbers
        if "Earlier" not in page.labels:
            break
        page = await ann.press(page, "Earlier")
    assert numbers == list(range(1, 26))
    assert "`  6`" in (await ann.press(page, "Later")).text


@pytest.mark.parametrize("game", GAMES)
async def test_every_page_of_the_rules_is_whole(ann, game):
    page = await ann.slash("rules", game=game)
    contents = [control for control in page.controls if control.value]
    assert len(contents) >= 4
    for entry in contents:
        page = await ann.press(page, entry)
        assert entry.label in page.line
        assert not page.text.endswith("…")


async def test_help_leads_to_the_rules(ann):
    page = await ann.press(await ann.slash("help"), "Aquaretto rules")
    assert "water park" in page.text


async def test_a_table_is_unknown_to_another_server(world, zoo):
    guild = world.env.create_guild("Elsewhere")
    channel, stranger = guild.create_text_channel("theirs"), world.person("Eve", guild=guild)
    await world.env.settle()
    await stranger.slash("game new", channel)
    answer = await stranger.send(world.post(channel), world.post().control("Boards").id)
    assert answer.text == "That game is not known here."


@pytest.mark.pictures
async def test_awkward_names_stay_text(world):
    people = [world.person(name) for name in AWKWARD_NAMES]
    await world.start("zooloretto", people)
    await world.play_on(turns=5)

    post = world.post()
    assert "@\u200beveryone" in world.posts()[2].line
    assert r"\*\*x\*\*" in post.text
    assert "王小明" in post.text
    assert "\u2068ليلى أحمد\u2069" in post.text
    assert Image.open(BytesIO(post.picture)).width >= 1000
    for answer in (await people[0].slash("score"), await people[0].slash("log")):
        assert "@everyone" not in answer.text
    assert not any(shown.raw.mention_everyone for shown in world.posts())
    assert all(len(shown.pinged) <= 1 for shown in world.posts())


async def test_one_tap_shows_what_each_truck_would_do_and_the_turn_goes_on_there(
    world, zoo, ann, bob
):
    await ann.press(world.post(), "Draw")
    watched, own = [await person.press(world.post(), "What fits?") for person in (bob, ann)]
    assert (watched.text, watched.labels) == (own.text, [])
    assert own.text.count("once loaded") == own.alt.count("once loaded") == 3
    assert await ann.press(own, "Load truck 2") is None

    seen = await bob.press(world.post(), "What fits?")
    assert "Truck 2: " in seen.text
    assert "Truck 1" not in seen.text


async def test_what_fits_is_told_once_in_words_and_outlives_its_game(world, zoo, ann):
    await world.draw_and_load()
    post = world.post()
    await ann.slash("settings", words_only=True)
    heard = await ann.press(post, "What fits?")
    assert (heard.alt, heard.text.count("Truck 1: ")) == (None, 1)
    await ann.press(await ann.slash("game end"), "End the game")
    assert "What fits?" not in world.post().labels
    assert "is over" in (await ann.press(post, "What fits?")).text


async def test_boards_reaches_every_player_in_one_more_tap(world, ann):
    await world.start("combined", [ann], computers=4)
    boards = await ann.press(world.post(), "Boards")
    buttons = [control for control in boards.controls if control.value is None][:5]
    titles = [(await ann.press(boards, button)).line for button in buttons]
    assert titles == [f"**{button.label}**" for button in buttons]
    assert len(set(titles)) == 5


@pytest.mark.parametrize("game", ["combined", "artdecko"])
async def test_in_words_the_scores_the_odds_and_the_log_have_no_signs(world, ann, bob, game):
    await world.start(game, [ann, bob])
    await world.play_on(turns=4)
    await ann.slash("settings", words_only=True)
    for command in ("score", "odds", "log"):
        assert regex.findall(r"[\p{So}·×→]", (await ann.slash(command)).text) == []
