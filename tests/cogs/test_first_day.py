"""Discord as its documentation describes it, where the simulation is more lenient."""

import re
from pathlib import Path

import pytest

from cogs import INVITE_PERMISSIONS
from cogs.rendering.mentions import CommandMentions
from render import words_in
from render.messages.message import TEXT_LENGTH
from render.messages.text import with_commands
from render.words import LANGUAGES

ROOT = Path(__file__).parents[2]
KEPT = {"parse": ["users"]}


def bodies(world, method, path):
    return [r.json for r in world.requests if r.method == method and re.search(path, r.path)]


def mention(world, name):
    listed = world.env.backend.commands[None].values()
    [number] = [command["id"] for command in listed if command["name"] == name.split()[0]]
    return f"</{name}:{number}>"


async def test_commands_without_the_bot_answer_with_the_invite_link(world, ann):
    await world.remove_bot(world.guild)
    for command in ("game new", "help", "board"):
        answer = (await ann.slash(command)).text
        assert f"scope=bot+applications.commands&permissions={INVITE_PERMISSIONS.value}>" in answer
    assert (await ann.slash("privacy")).labels
    assert world.sql("SELECT * FROM tables") == []


async def test_a_server_that_is_out_of_reach_still_has_the_bot(world, ann):
    await world.remove_bot(world.guild, unavailable=True)
    assert "plays board games" in (await ann.slash("help")).text


def test_the_readme_names_each_permission_for_the_portal():
    readme = " ".join((ROOT / "README.md").read_text("utf-8").split())
    steps = readme.partition("**Default Install Settings**")[2].partition("**Add App**")[0]
    names = [name.replace("read_messages", "view_channel") for name, on in INVITE_PERMISSIONS if on]
    assert "`bot`" in steps
    assert [name for name in names if words_in()(f"permission-{name}") not in steps] == []


async def test_commands_in_refusals_and_help_are_tappable_also_after_a_restart(world, ann):
    for _ in range(2):
        assert f"{mention(world, 'game new')} starts one" in (await ann.slash("board")).text
        assert f" {mention(world, 'tutorial')} teaches" in (await ann.slash("help")).text
        await world.restart()
    assert len(bodies(world, "PUT", "/commands$")) == 1


@pytest.mark.parametrize("language", LANGUAGES[1:])
async def test_a_translated_command_keeps_its_name_beside_the_mention(world, ann, language):
    ann.locale, words = language, words_in(language)
    typed = f"{words('command-game.name')} {words('command-game-new.name')}"
    for command in ("board", "help"):
        assert f"`/{typed}` ({mention(world, 'game new')})" in (await ann.slash(command)).text
    assert mention(world, "privacy") in (await ann.slash("help")).text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_commands_in_small_print_are_tappable(world, language):
    mo = world.person("Mo", moderator=True)
    mo.locale = language
    for command in ("settings", "admin", "rules"):
        assert mention(world, command) in (await mo.slash(command)).text.splitlines()[-1]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_each_command_that_a_refusal_or_a_text_marks_exists(world, language):
    mentions, listed = CommandMentions(), world.env.bot.command_list()
    mentions.learn(listed, {command["name"]: 1 for command in listed})
    words, named = words_in(language), set()
    for file in (ROOT / "render/locales" / language).iterdir():
        text = file.read_text("utf-8")
        refusals = re.findall(r"^refusal-.*(?:\n .*)*", text, re.MULTILINE)
        named.update(re.findall(r"`/[^`]+`", text + with_commands(words, " ".join(refusals))))
    groups = {f"`/{words('command-game.name')}`"}  # Discord has no mention for a group
    assert len(named) > 15
    assert {name for name in named if ":1>" not in mentions.put_into(name)} <= groups


async def test_a_command_in_somebodys_notes_stays_text(zoo, ann):
    assert "\\`/help\\`" in (await ann.slash("notes", add="`/help`")).text


def test_mentions_never_make_a_message_too_long():
    mentions = CommandMentions()
    mentions.learn([{"name": "help"}], {"help": 10**18})
    text = mentions.put_into("`/help` `/help` `/helps`".ljust(TEXT_LENGTH - 25))
    assert text.strip() == f"</help:{10**18}> `/help` `/helps`"


async def test_a_mention_without_a_ping_is_resolved_by_an_edit(world, zoo, ann):
    post = world.post()
    assert world.pings == []
    [edit] = bodies(world, "PATCH", f"/messages/{post.id}")
    assert (edit["content"], edit["allowed_mentions"]) == (post.text, KEPT)
    assert post.line.startswith(ann.mention)
    assert post.alt
    assert post.labels

    await world.draw_and_load()
    assert bodies(world, "PATCH", f"/messages/{world.post().id}") == []


async def test_every_edit_of_a_post_keeps_its_mentions(world, zoo, ann, bob):
    before = len(world.requests)
    await ann.slash("move", move="draw")
    await ann.press(world.post(), "Load truck")
    await bob.press(world.post(), "Draw")
    edits = [r.json for r in world.requests[before:] if r.method == "PATCH"]
    assert len(edits) >= 3
    assert all(edit["allowed_mentions"] == KEPT for edit in edits)


async def test_mirrors_whose_ids_end_alike_have_nonces_of_their_own(world, zoo):
    for channel_id in (1 << 40, 2 << 40):
        world.sql(
            "INSERT INTO mirrors (table_id, channel_id, allowed) VALUES (1, ?, 1)", channel_id
        )
    before = len(bodies(world, "POST", "/messages$"))
    await world.draw_and_load()
    assert len({sent["nonce"] for sent in bodies(world, "POST", "/messages$")[before:]}) == 3


async def test_someone_who_has_left_the_server_has_stats(world, zoo, ann, bob):
    world.env.backend.remove_member(world.guild.id, bob.id)
    assert "user1" in (await ann.slash("stats", person=bob.actor.user)).text
    assert (
        "user1 is not on this server"
        in (await ann.slash("game replace", person=bob.actor.user)).text
    )
