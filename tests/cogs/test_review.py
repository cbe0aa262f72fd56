import asyncio
import re

import discord
import pytest

from opponents import NoAnswer, Thinkers
from rules import GAMES, Record, write_record
from tests.rules.playouts import Table, playout

# To be quick. Among so few, a small slip must do.
pytestmark = pytest.mark.tuned(review_decisions=10, review_notable_points=0.5)


@pytest.fixture
def asked(monkeypatch):
    """The views that were appraised."""
    views, appraise = [], Thinkers.appraise

    async def record(self, game, view, *args):
        views.append(view)
        return await appraise(self, game, view, *args)

    monkeypatch.setattr(Thinkers, "appraise", record)
    return views


async def finish(world, ann, bob, game="zooloretto"):
    """A random game, of which only the last turn is played here."""
    table = Table(game, 2)
    steps = playout(table)
    last = table.game.turn(steps[-1].state)
    moves = tuple(str(step.move) for step in steps if table.game.turn(step.state) < last)
    await ann.slash(
        "game import", file=("game.json", write_record(Record(game, table.setup, moves)))
    )
    await bob.press(world.post(), "Join")
    await ann.press(world.post(), "Start")
    await world.play_on()


@pytest.mark.parametrize("game", GAMES)
async def test_the_result_leads_to_a_review_with_pages(world, ann, bob, spectator, game, asked):
    await finish(world, ann, bob, game)
    chart = (await spectator.press(world.post(), "Review")).now()
    assert chart.private
    assert "chart of the scores" in chart.alt
    turns = [int(turn) for turn in re.findall(r"In turn (\d+)", chart.text)]
    assert 1 <= len(turns) <= 3
    assert turns == sorted(set(turns))
    assert len(chart.labels) == len(turns)

    asked.clear()
    await world.restart()
    for turn, label in zip(turns, chart.labels, strict=True):
        page = await spectator.press(chart.now(), label)
        assert page.id == chart.id
        assert f"Turn {turn}, as" in page.line
        assert re.search(r"Played: \*\*.+\nThe computer prefers.+\n- ", page.text)
        assert page.alt != chart.alt
        assert "Your" not in page.alt
    assert (await spectator.press(page, "Chart")).text == chart.text
    assert (await ann.slash("review")).text == chart.text
    assert asked == []


async def test_a_move_is_judged_from_its_players_view(world, ann, bob, asked):
    await finish(world, ann, bob, "artdecko")
    await ann.slash("review")
    assert asked
    assert all(view.seat == view.position.mover for view in asked)


async def test_a_second_request_joins_the_first(world, ann, bob, asked):
    await finish(world, ann, bob)
    post = world.post()
    answers = await world.at_once((ann, post, "Review"), (bob, post, "Review"))
    first, second = (answer.now() for answer in answers)
    assert "mattered most" in first.text
    assert first.text == second.text
    assert len(asked) == len(set(asked)) > 0


@pytest.mark.tuned(review_report_seconds=0)
async def test_progress_shows_in_the_message_that_becomes_the_review(world, ann, bob, monkeypatch):
    await finish(world, ann, bob, "artdecko")
    calls, edits, halfway = [], [], asyncio.Event()
    choose, edit = Thinkers.choose, discord.InteractionMessage.edit

    async def waiting_halfway(*args):
        calls.append(args)
        if len(calls) == 6:
            await halfway.wait()
        return await choose(*args)

    async def record(message, **fields):
        edits.append((message.id, fields["content"]))
        if fields["content"].endswith("▰▰▰▰▰▱▱▱▱▱"):
            halfway.set()
        return await edit(message, **fields)

    monkeypatch.setattr(Thinkers, "choose", waiting_halfway)
    monkeypatch.setattr(discord.InteractionMessage, "edit", record)
    shown = (await ann.slash("review")).now()
    assert halfway.is_set()
    assert "the review" in shown.line
    assert {message for message, _ in edits} == {shown.id}
    assert len(edits) == len(set(edits))


@pytest.mark.tuned(review_searches=1)
async def test_a_review_stops_after_its_share_of_searches(world, ann, bob, asked):
    await finish(world, ann, bob, "artdecko")
    assert "the review" in (await ann.slash("review")).now().line
    assert len(asked) <= 1


async def test_a_review_that_failed_is_not_kept(world, ann, bob, monkeypatch):
    async def no_answer(*_):
        raise NoAnswer

    await finish(world, ann, bob, "artdecko")
    with monkeypatch.context() as broken:
        broken.setattr(Thinkers, "appraise", no_answer)
        assert "try again" in (await ann.slash("review")).now().text
    await ann.press(world.post(), "Rematch")
    assert "mattered most" in (await ann.slash("review")).now().text


async def test_only_a_finished_game_is_reviewed(world, ann):
    await world.start("artdecko", [ann], computers=1)
    assert "when the game is over" in (await ann.slash("review")).text
    forged = await ann.send(world.post(), "tp:review:1:0:1")
    assert "when the game is over" in forged.text
    await ann.press(await ann.slash("game end"), "End the game")
    assert "Review" not in world.post().labels
    assert "has no review" in (await ann.slash("review")).text
    assert "called off" in (await ann.slash("odds")).text
