from contextlib import nullcontext

import discord
import pytest

from cogs.interactions import audiences
from rules import GAMES
from tests.tables.endgame import deal_the_last_rounds, deal_the_last_turn

HIDDEN, SHOWN = (discord.PermissionOverwrite(view_channel=on) for on in (False, True))


@pytest.fixture
async def board(world, mia):
    board = world.new_channel("board")
    await mia.slash("admin", directory=board, results=board)
    return board


def only_for(world, name, *people):
    let_in = dict.fromkeys((world.guild.me, *(person.actor for person in people)), SHOWN)
    return world.guild.create_text_channel(
        name, overwrites={world.guild.default_role: HIDDEN, **let_in}
    )


def edits(world, channel):
    return sum(r.method == "PATCH" and f"/{channel.id}/" in r.path for r in world.requests)


async def test_a_newcomer_is_led_to_a_lobby_in_another_channel(world, ann, spectator):
    await ann.slash("game new", game="aquaretto")
    none = await spectator.slash("games", world.new_channel("chat"))
    listed = await spectator.press(none, "All tables")
    assert listed.line == "**1 lobby and no game under way**"
    assert "4 seats free · A day a turn" in listed.text
    await world.restart()
    joined = await spectator.press(listed, "Join #1")
    assert f"lobby of **Aquaretto**, in <#{world.channel.id}>" in joined.text
    assert "Ann and Sam" in world.post().line


async def test_a_newcomer_is_led_to_a_leagues_sign_up(world, mia, board, spectator):
    await mia.slash("league create", only_for(world, "staff", mia), name="Secret")
    await mia.slash("league create", name="Spring *Cup*")
    kept, listed = world.post(board), await spectator.slash("tables", board)
    for shown in (kept, listed):
        assert f"**Spring \\*Cup\\*** · Zooloretto · <#{world.channel.id}>" in shown.text
        assert "Secret" not in shown.text

    before = edits(world, board)
    terms = await spectator.press(kept, "Spring *Cup*")
    assert "You have signed up" in (await spectator.press(terms, "Sign up")).text
    assert edits(world, board) == before
    await world.wait(days=4)
    assert "Cup" not in kept.now().text


@pytest.mark.parametrize("leagues", [1, 9])
async def test_sign_ups_share_the_pages_with_tables(world, mia, leagues):
    for number in range(8):
        await world.person(f"Host {number}").slash("game new", world.new_channel(f"c{number}"))
    for number in range(leagues):
        await mia.slash("league create", name=f"Cup {number}")
    page, offered = await mia.slash("tables"), []
    while True:
        here = [label for label in page.labels if label.startswith(("Cup", "Join"))]
        offered += here
        if "Next" not in page.labels:
            break
        assert len(here) == 8
        page = await mia.press(page, "Next")
    cups = [f"Cup {number}" for number in reversed(range(leagues))]
    assert offered == cups + [f"Join #{number}" for number in range(8, 0, -1)]


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_is_watched_followed_and_taken_over(world, ann, bob, spectator, game):
    await world.start(game, [ann, bob, world.person("Cleo")])
    chat = world.new_channel("chat")
    listed = await spectator.slash("tables", chat)
    assert "Round 1, just begun" in listed.text
    assert listed.labels == ["Watch #1", "Find me a game"]
    watched = await spectator.press(listed, "Watch")
    assert watched.private
    assert watched.alt == world.live_post().alt
    assert "You follow this game" in (await spectator.press(watched, "Follow")).text
    sure = await bob.slash("game resign")
    await bob.press(sure, sure.controls[0])
    took = await spectator.press(await spectator.slash("tables", chat), "Take over")
    assert took.text.startswith("The seat is yours")
    assert world.sql("SELECT user_id FROM seats WHERE seat = 2") == [(spectator.id,)]


@pytest.mark.parametrize("when", ["now", "while down", "before its threads are listed anew"])
async def test_a_game_in_an_archived_thread_is_listed_for_those_who_see_its_channel(
    world, ann, bob, spectator, when
):
    cleo, while_down = world.person("Cleo"), when == "while down"
    den = only_for(world, "den", ann, bob, cleo)
    await ann.slash("game new", den)
    await bob.press(world.post(den), "Join")
    await ann.press(world.post(den), "Start in a thread")
    [thread] = den.threads
    with world.simulation.unheard() if while_down else nullcontext():
        await world.simulation.edit_channel(thread.id, {}, archived=True)
    if while_down:
        await world.restart()
        guild = world.env.bot.get_guild(world.guild.id)
        guild._threads.clear()  # the simulation lists archived threads, unlike the gateway
        await world.gateway_says("guild_available", guild)
    elif when != "now":
        await world.simulation.list_no_threads(world.guild, den.id)
    listed = await cleo.slash("tables")
    assert f"<#{thread.id}> · Ann, Bob" in listed.text
    assert "Follow" in (await cleo.press(listed, "Watch")).labels
    assert (await spectator.slash("tables")).line == "No table is open just now."


async def test_nobody_learns_of_a_table_that_they_cannot_see(
    world, ann, bob, spectator, mia, board, monkeypatch
):
    deal_the_last_turn(monkeypatch, [ann, bob])
    den = only_for(world, "den", ann, bob)
    await world.start("zooloretto", [ann, bob], channel=den)
    own = await ann.slash("tables")
    assert "Ann, Bob" in own.text
    theirs = await spectator.slash("tables")
    assert theirs.line == world.post(board).line == "No table is open just now."
    missing = await spectator.send(world.post(board), "tp:watch-table:99:0:")
    for forged in ("watch-table:1:0:", "join-listed:1:0:", "claim-listed:1:0:1", "board:1:0:"):
        assert (await spectator.send(world.post(board), f"tp:{forged}")).text == missing.text

    await mia.slash("admin", directory=(annex := only_for(world, "annex", ann, bob)))
    assert "Ann, Bob" in world.post(annex).text
    assert world.post(board).text.startswith("The list of tables is no longer kept here")
    await world.play_on(channel=den)
    assert len(world.posts(board)) == 1


@pytest.mark.usefixtures("zoo")
async def test_a_channel_that_is_made_private_leaves_the_directory(world, board, spectator):
    assert "Ann, Bob" in world.post(board).text
    await world.simulation.hide_channel(world.channel.id, spectator.id)
    assert world.post(board).line == "No table is open just now."


async def test_the_directory_is_one_message_and_turns_cost_no_edit(
    world, ann, bob, board, monkeypatch
):
    deal_the_last_rounds(monkeypatch, 4)
    await ann.slash("game new")
    await bob.press(world.post(board), "Join #1")
    await ann.press(world.post(), "Start in a thread")
    [thread], before = world.channel.threads, edits(world, board)
    assert f"<#{thread.id}> · Ann, Bob" in world.post(board).text
    assert await world.play_on(12, channel=thread) == 12
    assert edits(world, board) == before
    await world.outage(minutes=16)
    assert edits(world, board) == before + 1
    assert "% played" in world.post(board).text

    await world.play_on(channel=thread)
    directory, result = world.posts(board)
    assert directory.line == "No table is open just now."
    assert result.line == world.post(thread).line
    assert result.labels == ["Replay", "Review", "Record", "Rematch"]
    assert result.alt
    assert not result.pinged


async def test_a_deleted_directory_comes_back_until_it_is_turned_off(world, ann, mia, board):
    await world.delete(world.post(board))
    await ann.slash("game new")
    assert world.post(board).labels == ["Join #1", "All tables", "Find me a game"]
    assert "kept in: nowhere" in (await mia.slash("admin", turn_off="directory")).text
    await ann.press(world.post(), "Add computer")
    assert [post.labels for post in world.posts(board)] == [[]]


async def test_the_admin_hears_of_a_channel_that_takes_no_post(world, mia):
    mute = world.new_channel("mute", send_messages=False)
    assert f"cannot post in <#{mute.id}>" in (await mia.slash("admin", directory=mute)).text


async def test_many_tables_have_pages(world, spectator):
    host = world.person("*" * 32)
    for number in range(9):
        await host.slash("game new", world.new_channel(f"room-{number}"))
    first = await spectator.slash("tables")
    assert first.labels[:-1] == [*(f"Join #{number}" for number in range(9, 1, -1)), "Next"]
    assert (await spectator.press(first, "Next")).labels == [
        "Join #1",
        "Previous",
        "Find me a game",
    ]


async def test_a_channels_rules_are_read_once_for_all_its_threads(world, mia, board, monkeypatch):
    await mia.slash("league create", name="Cup", most_entrants=4)
    sign_up = world.post()
    for name in ("Ann", "Bob", "Cleo", "Dev"):
        await world.person(name).press(sign_up, sign_up.controls[0])
    await world.wait(minutes=5)
    read, view_rules = [], audiences._view_rules
    monkeypatch.setattr(audiences, "_view_rules", lambda c: read.append(c.id) or view_rules(c))
    is_known = audiences.known_in(world.env.bot, world.guild.id, board.id)
    assert [is_known(thread.id) for thread in world.channel.threads] == [True] * 4
    assert read == [world.channel.id]
