"""`/check`, which is the first thing that anyone runs on a real server."""

import asyncio
import re
from io import BytesIO

import pytest
from PIL import Image

from cogs.errors import Code
from render import Picture, words_in
from render.messages import check
from render.messages.check import CheckStep, StepOutcome
from render.words import LANGUAGES
from rules import Refusal
from tests.cogs.kit import SENDING, Shown

THREADING = ("POST", "/channels/*/threads")
EDITING = ("PATCH", "/channels/*/messages/*")


@pytest.fixture
def mo(world):
    return world.person("Mo", moderator=True)


class Check:
    """The report, and the block after it."""

    def __init__(self, world, block):
        stored = world.simulation.stored(block.raw.channel_id).values()
        *_, report, _ = (message for message in stored if message.is_ephemeral)
        self.report, self.block = Shown(world, report), block
        rows = re.findall(r"^(ok|FAILED|skipped) +(\w+)", block.text, re.MULTILINE)
        self.failed, self.skipped = (
            [step for mark, step in rows if mark == wanted] for wanted in ("FAILED", "skipped")
        )
        assert [step for _, step in rows] == list(CheckStep)


async def run(world, who, channel=None, **options):
    return Check(world, await who.slash("check", channel, **options))


async def test_it_tries_all_that_a_game_needs_and_leaves_nothing(world, mo):
    seen = []
    world.simulation.on_message(seen.append)
    done = await run(world, mo, direct_message=True)
    assert (done.failed, done.skipped) == ([], [])
    assert done.report.line == "**All that Turnpost tried works here.**"
    assert done.report.text.count("✅") == len(CheckStep)

    samples = [message for message in seen if message.content.startswith("This")]
    assert len({message.channel_id for message in samples}) == 3
    assert any(m.attachments and m.edited_timestamp for m in samples)
    assert any(len(m.components) == 2 for m in samples)
    assert not [m for m in samples if m.id in world.simulation.stored(m.channel_id)]
    assert (world.channel.threads, world.sql("SELECT * FROM tables")) == ([], [])
    assert all(m.is_ephemeral for m in world.simulation.stored(world.channel.id).values())
    assert [ping.how for ping in world.pings] == ["dm"]


@pytest.mark.pictures
async def test_the_picture_is_a_real_table(world, mo):
    files = []
    world.simulation.on_message(
        lambda message: files.extend(world.simulation.file(a["url"]) for a in message.attachments)
    )
    assert (await run(world, mo)).failed == []
    assert [Image.open(BytesIO(file)).width >= 1000 for file in files] == [True]


async def test_no_direct_message_is_sent_unasked(world, mo):
    done = await run(world, mo)
    assert (done.skipped, world.pings) == (["dm"], [])
    assert "direct_message" in done.report.text


async def test_the_click_completes_the_block_even_after_a_restart(world, mo):
    block = (await run(world, mo)).block
    await world.restart()
    pressed = await mo.press(block, "Press")
    assert (pressed.id, pressed.labels) == (block.id, [])
    assert pressed.text.split("```")[1] == block.text.split("```")[1].replace("waiting", "ok     ")
    assert pressed.text.endswith("✅ A click reaches Turnpost")


async def test_the_block_has_the_versions_and_names_nobody(world, mo):
    await mo.slash("admin", add_channel=world.new_channel("games"))
    block = (await run(world, mo, direct_message=True)).block.text
    assert all(name in block for name in ("Turnpost ", "discord.py 2.", "Python 3.", "SQLite 3."))
    assert not re.search(r"Mo\b|general|Server|\d{17}", block)


async def test_it_is_for_moderators(world, mo, ann):
    assert "check" in mo.actor.available_commands(world.channel)
    assert "check" not in ann.actor.available_commands(world.channel)
    for command in world.env.backend.commands[None].values():
        command["default_member_permissions"] = None  # a server can list it for everyone
    assert "needs the Manage Messages" in (await ann.slash("check")).text


async def test_a_game_in_the_channel_is_not_disturbed(world, zoo, mo, ann):
    before = repr(world.posts())
    assert (await run(world, mo)).failed == []
    assert repr(world.posts()) == before
    await world.draw_and_load()
    assert world.mover() is not ann


async def test_a_thread_that_it_may_not_delete_is_closed(world, mo):
    channel = world.new_channel("usual", manage_threads=False)
    done = await run(world, mo, channel)
    [thread] = channel.threads
    assert (done.failed, world.posts(thread)) == ([], [])
    assert thread.mention in done.report.text
    assert all(m.is_ephemeral for m in world.simulation.stored(channel.id).values())
    closing = [r.json for r in world.requests if r.path == f"/channels/{thread.id}"]
    assert closing == [{"archived": True}]


@pytest.mark.parametrize(
    ("permission", "failed"),
    [
        ("send_messages", ["permissions", "message"]),
        ("attach_files", ["permissions", "thread"]),
        ("create_public_threads", ["thread"]),
        ("send_messages_in_threads", ["thread"]),
    ],
)
async def test_a_missing_permission_is_named(world, mo, permission, failed):
    done = await run(world, mo, world.new_channel("strict", **{permission: False}))
    assert done.failed == failed
    assert f": {words_in()(f'permission-{permission}')}" in done.report.text


async def test_a_channel_that_the_server_does_not_allow(world, mo):
    await mo.slash("admin", add_channel=(games := world.new_channel("games")))
    done = await run(world, mo)
    assert done.failed == ["settings"]
    assert f"{games.mention}. </admin:" in done.report.text


async def test_in_a_private_thread_it_asks_to_be_mentioned(world, mo):
    shut = world.new_channel("shut", manage_threads=False)
    thread = world.simulation.create_private_thread(mo.actor, shut.id, "ours")
    assert "Mention it in a message" in (await run(world, mo, thread)).report.text
    world.simulation.add_bot_to_thread(thread.id)
    assert (await run(world, mo, thread)).failed == []


async def test_where_no_thread_can_be_opened_none_is_tried(world, mo):
    done = await run(world, mo, world.guild.create_voice_channel("voice"))
    assert (done.failed, done.skipped) == ([], ["thread", "dm"])


@pytest.mark.parametrize(
    ("request_", "status", "code", "step", "remedy"),
    [
        (SENDING, 403, Code.NO_PERMISSION, "message", "timed out"),
        (SENDING, 400, Code.AUTOMOD, "message", "AutoMod"),
        (SENDING, 403, Code.SENDING_SUSPENDED, "message", "for now"),
        (SENDING, 403, Code.THREAD_LOCKED, "message", "Unlock"),
        (SENDING, 503, 0, "message", "did not answer"),
        (EDITING, 404, Code.UNKNOWN_MESSAGE, "edit", "another bot"),
        (EDITING, 400, Code.BAD_BODY, "edit", "Please report"),
        (THREADING, 400, Code.TOO_MANY_THREADS, "thread", "active threads"),
        (("POST", "/users/@me/channels"), 403, Code.DMS_CLOSED, "dm", "Privacy Settings"),
        (("DELETE", "/channels/*/messages/*"), 500, 0, "tidying", "did not answer"),
    ],
)
async def test_a_refusal_gets_its_remedy_and_its_code(
    world, mo, request_, status, code, step, remedy
):
    world.env.inject_error(*request_, status=status, code=int(code), message="No\n```way")
    done = await run(world, mo, direct_message=True)
    assert done.failed == [step]
    assert done.skipped == (["picture", "edit", "buttons"] if step == "message" else [])
    assert done.report.line == "**One step failed.**"
    assert remedy in done.report.text
    assert f"HTTP {status}, code {code}: No '''way\n" in done.block.text
    assert len(world.posts()) == (step == "tidying")


@pytest.mark.logs_errors
async def test_a_picture_that_cannot_be_drawn_points_to_the_doctor(world, mo, monkeypatch):
    monkeypatch.setattr(Picture, "png", png)
    done = await run(world, mo)
    assert (done.failed, done.skipped) == (["drawing"], ["picture", "dm"])
    assert "turnpost doctor" in done.report.text


def png(_picture):
    raise OSError("no font")


@pytest.mark.tuned(check_step_seconds=600)
async def test_a_step_that_hangs_is_given_up(world, mo, monkeypatch):
    async def rate_limited(*_):
        await asyncio.sleep(3000)

    monkeypatch.setattr("cogs.trial.create_thread", rate_limited)
    await world.simulation.command(mo.actor, world.channel.id, "check", {})
    await world.wait(seconds=601)
    *_, block = world.simulation.stored(world.channel.id).values()
    assert Check(world, Shown(world, block)).failed == ["thread"]
    assert world.posts() == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_worst_report_is_whole(language):
    words = words_in(language)
    kinds = ["forbidden", "automod", "not-drawn", "passing", "unreachable", "deleted"]
    kinds += ["unexpected", "threads-full", "dms-closed", "forbidden"]
    outcomes = {
        step: StepOutcome(Refusal(f"check-{kind}"), "x" * 500)
        for step, kind in zip(CheckStep, kinds, strict=True)
    }
    assert "<#1>" in check.report(words, outcomes, 1).text.splitlines()[-1]
    assert check.for_bug_report(words, outcomes, ["x" * 80] * 3).text.endswith(words("check-click"))
