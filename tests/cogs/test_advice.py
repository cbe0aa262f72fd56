import json
import random
import re

import pytest

from opponents import NoAnswer, Thinkers
from rules import GAMES


def suggestion(hint):
    return re.fullmatch(r"💡 \*\*(.+)\*\*", hint.line)[1]


async def no_answer(*_):
    raise NoAnswer


@pytest.mark.parametrize("game", GAMES)
async def test_turns_can_be_played_by_following_hints(world, ann, bob, game):
    await world.start(game, [ann, bob])
    named = set()
    for _ in range(60):
        mover = world.mover()
        hint = await mover.slash("hint")
        assert hint.private
        assert hint.alt
        assert "\n- " in hint.text
        named.add(suggestion(hint))
        panel = await mover.press(hint, hint.controls[0])
        if hint.labels == ["Preview it"]:
            assert panel.id == hint.id
            assert "Back" in panel.labels
        if panel and "Confirm" in panel.labels:
            await mover.press(panel, "Confirm")
        if world.sql("SELECT * FROM moves WHERE turn = 3"):
            break
    assert len(named) > 1
    assert world.sql("SELECT DISTINCT turn FROM moves") == [(1,), (2,), (3,)]


@pytest.mark.parametrize("game", GAMES)
async def test_hidden_order_changes_neither_hint_nor_odds(world, ann, bob, game):
    await world.start(game, [ann, bob])
    await world.play_on(turns=2)
    mover = world.mover()
    before = [(await mover.slash(command)).text for command in ("hint", "odds")]
    assert "next" in before[1]

    [(stored,)] = world.sql("SELECT state FROM tables")
    state = json.loads(stored)
    decks = [cards["deck"] for cards in state.get("cards", ())]
    for pile in (*state.get("piles", ()), state.get("paintings", []), *decks):
        random.Random(1).shuffle(pile)
    assert state != json.loads(stored)
    world.sql("UPDATE tables SET state = ?", json.dumps(state))
    assert [(await mover.slash(command)).text for command in ("hint", "odds")] == before


async def test_a_hint_at_a_preview_judges_the_choice_of_truck_too(world, zoo):
    await world.draw_and_load()
    mover = world.mover()
    unprompted = await mover.slash("hint")
    preview = await mover.slash("move", move="take 1")
    hint = await mover.slash("hint")
    assert suggestion(hint) == suggestion(unprompted) == "Draw a tile"
    assert re.search(r"Your choice is \w+ weaker: \*\*Take truck 1", hint.text)
    assert (await mover.press(hint, "Keep mine")).text == preview.text

    hint = await mover.slash("hint")
    await world.restart()
    assert (await mover.press(hint, "Play it")).labels[0].startswith("Load truck")


async def test_a_hint_at_a_preview_mends_a_bad_placing_and_keeps_the_truck(world, zoo):
    while "Preview it" not in (hint := await world.mover().slash("hint")).labels:
        await world.mover().press(hint, "Play it")
    mover = world.mover()
    preview = await mover.press(hint, "Preview it")
    approval = await mover.slash("hint")
    assert "nothing better" in approval.text

    panel = await mover.press(await mover.press(approval, "Continue"), "Place by hand")
    assert "so far as given" in (await mover.slash("hint")).text
    while "Confirm" not in panel.labels:
        panel = await mover.press(panel, "Barn")
    hint = await mover.slash("hint")
    assert re.search(r"Your choice is .*: \*\*Put .* in the barn", hint.text)
    mended = await mover.press(hint, "Preview it")
    assert re.search(r"You take truck \d", preview.text)[0] in mended.text
    assert mended.text != panel.text


async def test_a_hint_can_be_previewed_and_taken_back(world, zoo):
    while world.post().labels[0].startswith("Draw"):
        mover = world.mover()
        await mover.press(world.post(), "Draw")
        if world.mover() is mover:
            await mover.press(world.post(), "Load truck")
    mover, moves = world.mover(), world.sql("SELECT * FROM moves")
    hint = await mover.slash("hint")
    panel = await mover.press(hint, "Preview it")
    assert panel.id == hint.id
    assert world.sql("SELECT * FROM moves") == moves
    await mover.press(panel, "Back")
    assert (await mover.slash("hint")).text == hint.text


async def test_a_hint_knows_the_tile_just_drawn(world, zoo):
    mover = world.mover()
    await mover.press(world.post(), "Draw")
    hint = await mover.slash("hint")
    tile = re.fullmatch(r"Load the (.+) on truck \d", suggestion(hint))[1]
    assert tile in world.post().text
    assert await mover.press(hint, "Play it") is None
    assert world.mover() is not mover


async def test_a_hint_outlives_a_restart_but_not_its_step(world, zoo):
    mover = world.mover()
    first, second, third = [await mover.slash("hint") for _ in range(3)]
    assert first.text == second.text
    await world.restart()
    panel = await mover.press(first, "Play it")
    assert "earlier moment" in (await mover.press(second, "Play it")).text
    assert len(world.sql("SELECT * FROM moves")) == 1
    await mover.press(panel, "Load truck")
    assert "You will be pinged" in (await mover.press(third, "Play it")).text


@pytest.mark.parametrize(("key", "answer"), [("999", "earlier moment"), ("x", "no longer does")])
async def test_a_hint_for_no_move_plays_nothing(world, zoo, key, answer):
    hint = await world.mover().slash("hint")
    forged = hint.controls[0].id.rpartition(":")[0] + f":{key}"
    assert answer in (await world.mover().send(hint, forged)).text
    assert world.sql("SELECT * FROM moves") == []


async def test_only_the_mover_gets_a_hint(world, zoo, ann, bob, spectator):
    waiting = bob if world.mover() is ann else ann
    assert "You will be pinged" in (await waiting.slash("hint")).text
    assert "You are watching" in (await spectator.slash("hint")).text


async def test_hints_can_be_off_while_odds_are_not(world, ann, bob):
    await ann.slash("game new", game="zooloretto")
    for command in ("hint", "odds"):
        assert "not begun" in (await ann.slash(command)).text
    await ann.press(world.post(), "Hints: on")
    await bob.press(world.post(), "Join")
    await ann.press(world.post(), "Start")
    assert "without hints" in (await world.mover().slash("hint")).text
    assert "unseen" in (await world.mover().slash("odds")).text


async def test_no_hint_is_made_up_when_the_computer_fails(world, zoo, monkeypatch):
    monkeypatch.setattr(Thinkers, "appraise", no_answer)
    assert "try again" in (await world.mover().slash("hint")).text


async def test_a_spectator_gets_the_movers_odds(world, zoo, spectator):
    await world.play_on(turns=5)
    own, watched = await world.mover().slash("odds"), await spectator.slash("odds")
    assert own.line == "**The next tile, for you**"
    assert watched.line == f"**The next tile, for {world.mover().name}**"
    assert own.text.split("\n")[1:] == watched.text.split("\n")[1:]


async def test_a_spectator_gets_no_odds_on_a_hand(world, ann, bob, spectator):
    await world.start("artdecko", [ann, bob])
    assert "%" not in (await spectator.slash("odds")).text
    assert (await ann.slash("odds")).line == (await bob.slash("odds")).line == "**Your hand**"
