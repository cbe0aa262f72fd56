import csv
import io
import re
from collections import Counter
from functools import cache
from itertools import combinations, cycle
from statistics import mean

import discord
import pytest

import opponents
from rules import GAMES, Chance, Setup

GAME = GAMES["zooloretto"]
NAMES = "Ann Bob Cleo Dev Eli Fay Gus Hana Ivo Jin Kit Lou Max".split()  # noqa: SIM905
TIED = 6
"""The seed of a game whose first two seats tie, whatever is done in its last turn."""


@cache
def last_turn(seed):
    state, chance = GAME.start(Setup(players=4, seed=seed)), Chance(seed)
    while seat := GAME.to_move(state):
        if not state.position.mid_turn:
            found = state
        state, _ = GAME.play(
            state, opponents.choose(GAME, GAME.view(state, seat), "random", chance)
        )
    return found


@pytest.fixture
def short_games(monkeypatch):
    deals = cycle([last_turn(seed) for seed in (TIED, 1, 2)])
    monkeypatch.setattr(GAME, "start", lambda _: next(deals))


@pytest.fixture
def olga(world):
    return world.person("Olga", administrator=True)


async def signed_up(world, organiser, names=NAMES[:4], **options):
    await organiser.slash("league create", **{"name": "Spring *Cup*", **options})
    board, people = world.post(), [world.person(name) for name in names]
    for person in people:
        await person.press(board, board.controls[0])
    return board, people


async def export(world, organiser):
    [file] = (await organiser.slash("league export")).raw.attachments
    text = world.simulation.file(file["url"]).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def results_in(world, thread, leaver):
    """By name, the place that the thread's last picture tells. A leaver's is below all."""
    names, alt = thread.name.partition(" · ")[2].split(", "), world.live_post(thread).alt
    told = {name: int(place) for place, name in re.findall(r"Place (\d): (\w+)", alt)}
    return {name: 99 if name == leaver else told[name] for name in names}


@pytest.mark.usefixtures("short_games")
async def test_a_league_of_13_runs_from_sign_up_to_winner_by_itself(world, olga):
    board, people = await signed_up(world, olga, NAMES, sign_up_hours=24)
    await world.restart()
    await world.wait(hours=24)
    seatings = [thread.name.partition(" · ")[2].split(", ") for thread in world.channel.threads]
    assert sorted(pair for s in seatings for pair in combinations(sorted(s), 2)) == list(
        combinations(NAMES, 2)
    )
    assert all(sorted(seat) == NAMES for seat in zip(*seatings, strict=True))

    lost = world.channel.threads[0]
    name = lost.name
    await world.delete_channel(lost)
    assert [thread.name for thread in world.channel.threads].count(name) == 1

    leaver = next(person for person in people if person.name not in name)
    mine = await leaver.press(board.now(), "My games")
    assert mine.text.count("<#") == 4
    await leaver.press(await leaver.press(mine, "Leave the league"), "Leave the league")

    for number, thread in enumerate(world.channel.threads):
        if number == 6:
            assert "of 13 games decided" in board.now().line
            await world.outage(hours=3)
        await world.play_on(channel=thread)

    games = [results_in(world, thread, leaver.name) for thread in world.channel.threads]
    assert any(len(set(game.values())) < 4 for game in games), "no game was tied"
    points, wins = Counter(), Counter()
    for game in games:
        for name, place in game.items():
            pays = zip(sorted(game.values()), (12, 8, 4, 0), strict=True)
            points[name] += mean(paid for at, paid in pays if at == place)
            wins[name] += place == min(game.values())
    rivals = {name: mean(points[other] for other in NAMES if other != name) for name in NAMES}
    order = {n: (n == leaver.name, -points[n], -rivals[n], -wins[n]) for n in NAMES}
    for name, own in dict(order).items():
        level = [other for other in NAMES if order[other][:4] == own]
        met = [(g[name], g[other]) for g in games if name in g for other in level if other in g]
        order[name] = (*own, sum((mine > theirs) - (mine < theirs) for mine, theirs in met))
    ranks = {name: 1 + sum(other < order[name] for other in order.values()) for name in NAMES}

    announcement = world.post()
    assert announcement.pinged == [person.id for person in people if ranks[person.name] == 1]
    assert "trophy" in announcement.alt
    told = re.findall(r"Place (\d+): (\w+), ([\d.]+) points", board.now().alt)
    assert {n: (int(r), float(p)) for r, n, p in told} == {n: (ranks[n], points[n]) for n in NAMES}
    assert told[-1][1] == leaver.name
    assert {row["name"]: row["opponents_points"] for row in await export(world, olga)} == {
        name: f"{rivals[name]:.4f}" for name in NAMES
    }
    assert [ping for ping in world.pings if ping.name == "Olga"] == []
    assert len(world.posts()) == 4, "the standings, the start, the drop-out and the winner"


@pytest.mark.usefixtures("short_games")
@pytest.mark.pictures
@pytest.mark.parametrize("locale", ["en-US", "de", "zh-TW"])
async def test_an_organiser_starts_corrects_and_exports(world, olga, locale):
    olga.locale = locale
    board, people = await signed_up(world, olga, ["=SUM(A1)", "@everyone", "Ann", "ann"], rounds=1)
    await olga.slash("league start")
    [thread] = world.channel.threads
    await world.play_on(channel=thread)
    assert world.post().picture != board.now().picture
    assert "🏆 Spring \\*Cup\\* #1" in (await people[0].slash("history")).text
    [label] = (await olga.suggestions("league correct", "game")).values()
    await olga.slash("league correct", game=label, places="x，３ 2 1.", reason="@everyone *oops*")
    correction, winner = world.posts()[-2:]
    assert sorted(correction.pinged) == [person.id for person in people]
    assert "\\*oops\\*" in correction.text
    rows = await export(world, olga)
    assert [row["points"] for row in rows] == ["12", "8", "4", "0"]
    assert winner.pinged == [int(rows[0]["user_id"])]
    assert {row["name"] for row in rows} == {"'=SUM(A1)", "'@everyone", "Ann #3", "ann #4"}


async def test_lists_name_a_games_league_until_it_is_cancelled(world, olga):
    _, (ann, *_) = await signed_up(world, olga, most_entrants=4, rounds=1)
    await world.wait(minutes=5)
    await ann.slash("game new", world.new_channel("den"))
    await world.restart()
    for command in ("games", "tables"):
        assert (await ann.slash(command)).text.count("🏆 Spring \\*Cup\\* #1") == 1
    assert "A rated game" in (await ann.slash("hint", world.channel.threads[0])).text
    await olga.press(await olga.slash("league cancel"), "Cancel the league")
    for command in ("games", "tables"):
        assert "Cup" not in (await ann.slash(command)).text


async def test_organising_takes_manage_events_or_the_servers_role(world, olga):
    events = world.guild.create_role("events", permissions=discord.Permissions(manage_events=True))
    helpers = world.guild.create_role("helpers")
    eve, hal = world.person("Eve", roles=[events]), world.person("Hal", roles=[helpers])
    assert "for organisers" in (await hal.slash("league create", name="Cup")).text
    board, (ann, *_) = await signed_up(world, eve)
    question = await eve.slash("league withdraw", person=ann.actor)
    for name in ("start", "cancel", "export", "move"):
        assert "for organisers" in (await hal.slash(f"league {name}")).text
    for forged in (question.controls[0].id, "tp:league-cancel:0:0:1"):
        assert "for organisers" in (await hal.send(board, forged)).text
    assert f"<@&{helpers.id}>" in (await olga.slash("admin", organiser_role=helpers)).text
    await eve.press(question, "Withdraw them")
    assert "Signed up: 3" in board.now().text
    await hal.press(await hal.slash("league cancel"), "Cancel the league")
    assert hal.mention in world.post().text
    assert board.now().controls == []


async def test_a_league_in_a_hidden_channel_is_unknown_outside_it(world, olga, ann):
    hidden = {world.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    hidden[world.guild.me] = discord.PermissionOverwrite(view_channel=True)
    den = world.guild.create_text_channel("den", overwrites=hidden)
    await olga.slash("league create", den, name="Secret")
    assert await ann.suggestions("league show", "league") == {}
    assert "no league here" in (await ann.slash("league show")).text
    await ann.slash("game new")
    assert "No such league" in (await ann.send(world.post(), "tp:league-join:0:0:1")).text
    [label] = (await olga.suggestions("league show", "league")).values()
    assert "Secret" in (await olga.slash("league show", league=label)).text


async def test_what_cannot_make_a_league_is_refused_with_its_cause(world, olga):
    async def create(channel=None, **options):
        return (await olga.slash("league create", channel, **{"name": "Cup", **options})).text

    assert "2 to 4 players" in await create(game="artdecko", table_size=5)
    assert "one letter" in await create(name="\u200b ")
    assert "Create Public Threads" in await create(
        world.new_channel("x", create_public_threads=False)
    )
    for name in ("One", "Two"):
        await olga.slash("league create", name=name)
    assert "Several leagues" in (await olga.slash("league cancel")).text
    assert "**Two**" in (await olga.slash("league cancel", league=" two")).text


async def test_a_deleted_board_comes_back_with_the_next_change(world, olga):
    board, (ann, *_) = await signed_up(world, olga)
    await world.delete(board)
    await ann.press(await ann.slash("league show"), "Leave the league")
    assert "Signed up: 3" in world.post().text


async def test_the_creator_is_told_once_that_the_leagues_channel_is_gone(world, olga):
    await signed_up(world, olga, sign_up_hours=1)
    await world.delete_channel(world.channel)
    await world.wait(hours=2)
    [told] = world.posts(olga.actor.user.dm_channel)
    assert "can no longer post about **Spring" in told.text
    await olga.slash("league move", hall := world.new_channel("hall"))
    await world.wait(minutes=5)
    assert len(hall.threads) == 4


async def test_whoever_times_out_of_a_swiss_league_is_told_why(world, olga):
    await signed_up(world, olga, pace="live", most_entrants=4)
    late = world.mover(world.channel.threads[0])
    for _ in range(10):
        await world.wait(minutes=11)
        if news := [post for post in world.posts() if "is out of" in post.text]:
            break
    assert news[0].text.startswith(f"{late.mention} has missed two deadlines in a row")
    assert news[0].pinged == [late.id]
