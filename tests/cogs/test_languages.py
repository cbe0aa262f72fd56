"""The bot in each language but English, through the cogs. No control is found by its label."""

import random
import re
from datetime import date, time

import pytest
from babel import Locale

from render import words_in
from render.messages import notices, personal, text
from render.times import read_day, read_hours, read_zone, zone_labels
from render.words import DEFAULT_LANGUAGE, LANGUAGES, Words
from rules import GAMES, Refusal
from tests.cogs.learner import key_of, play_tutorial

TRANSLATIONS = [language for language in LANGUAGES if language != DEFAULT_LANGUAGE]
CLIPPING = (
    "render.messages.text",
    "render.messages.personal",
    "cogs.rendering.rendered",
    "cogs.rendering.components",
)


@pytest.fixture(params=TRANSLATIONS)
def words(request, monkeypatch):
    """Fails the test if a message falls back to English, or a text is cut to fit Discord."""
    faults = []
    say, clipped = Words.__call__, text.clipped

    def say_and_check(words, key, /, **values):
        if key.partition(".")[0] not in words:
            faults.append(f"{words.language} lacks {key}")
        return say(words, key, **values)

    def clip_and_check(whole, limit):
        if text.length(whole) > limit:
            faults.append(f"longer than {limit}: {whole}")
        return clipped(whole, limit)

    monkeypatch.setattr(Words, "__call__", say_and_check)
    # Not the suggestions: a suggested rule is quoted only as far as it fits.
    for module in CLIPPING:
        monkeypatch.setattr(f"{module}.clipped", clip_and_check)
    yield words_in(request.param)
    assert faults == []


@pytest.fixture
def host(world, words):
    """Her Discord is in the language; Bob's is in English."""
    host = world.person("Ann", administrator=True)
    host.locale = words.language
    return host


@pytest.fixture
def english_used(monkeypatch):
    """The English messages that are used from now on."""

    def listen():
        used, english = [], words_in()
        say = Words.__call__

        def note(words, key, /, **values):
            if words is english:
                used.append(key)
            return say(words, key, **values)

        def note_look_up(words):
            """A term that is kept is looked up by its language, and not said again."""
            if words is english:
                used.append("a kept term")
            return object.__hash__(words)

        monkeypatch.setattr(Words, "__call__", note)
        monkeypatch.setattr(Words, "__hash__", note_look_up)
        return used

    return listen


def control(shown, tag, key=None):
    found = [
        c for c in shown.controls if c.id.startswith(f"tp:{tag}:") and key in (None, key_of(c))
    ]
    assert found, f"no {tag} in {shown}"
    return found[0]


async def press(person, shown, tag, key=None):
    return await person.press(shown, control(shown, tag, key))


async def start(world, game, host, guest=None, computers=0):
    await host.slash("game new", game=game)
    if guest:
        await press(guest, world.post(), "join")
    for _ in range(computers):
        await press(host, world.post(), "computers")
    await press(host, world.post(), "start")


class Brisk(random.Random):
    """Confirms whatever is proposed, which saves most of a game's clicks."""

    def choice(self, controls):
        confirming = [c for c in controls if c.id.startswith("tp:confirm:")]
        return super().choice(confirming or controls)


def turn_line(words, person, news):
    game = words("game-zooloretto")
    return words("post-line", who=person.mention, game=game, news=words(f"post-news-{news}"))


# Every language is asked for the same messages, and Chinese is too short ever to be cut.
@pytest.mark.parametrize("words", [one for one in TRANSLATIONS if one != "zh-TW"], indirect=True)
@pytest.mark.parametrize("game", ["combined", "artdecko"])
@pytest.mark.tuned(computer_level="easy")
async def test_a_whole_game_uses_no_english(world, words, host, english_used, game):
    used = english_used()
    await start(world, game, host, computers=3)
    await world.play_on(turns=4)
    for command in ("board", "hand", "score", "log", "odds", "hint"):
        await host.slash(command)
    await host.slash("board", page=1)
    dice = Brisk(0)
    while world.mover():
        await world.play_turn(dice)

    assert world.post().line.startswith("🏆")
    assert words("scores-final") in world.post().text
    assert words("computer-name-1") in world.post().text
    assert used == []


@pytest.mark.parametrize("game", GAMES)
async def test_a_tutorial_uses_no_english(words, host, english_used, monkeypatch, game):
    # The learner finds its way through menus of its own.
    monkeypatch.setattr("tests.cogs.learner.words_in", lambda: words)
    used = english_used()
    pages = await play_tutorial(host, game)
    without_mentions = re.sub(r" \(</[a-z ]+:\d+>\)", "", pages[-1].text)
    assert words("tutorial-closing", game=words(f"game-{game}")) in without_mentions
    assert used == []


async def test_every_command_answers_without_english(world, words, host, english_used):
    commands = [c for c in world.env.bot.tree.walk_commands() if not hasattr(c, "commands")]
    needed = {"move": "back", "table": "1", "file": ("game.json", b"{}")}
    needed |= {"person": host.actor, **dict.fromkeys(("name", "game", "places", "reason"), "1")}
    used = english_used()
    await start(world, "artdecko", host, computers=1)
    for command in commands:
        options = {p.name: needed[p.name] for p in command.parameters if p.required}
        before = world.post().id
        answer = await host.slash(command.qualified_name, **options)
        assert answer or world.post().id != before, command.qualified_name
        assert used == [], command.qualified_name
        assert "\\`" not in (answer or world.post()).text, "code marks were escaped"


async def test_private_replies_follow_the_person_and_posts_the_table(world, words, host, bob):
    await start(world, "zooloretto", host, bob)
    assert world.post().line == turn_line(words, host, "first")
    assert words("scores-now") in (await press(host, world.post(), "score")).line
    assert "If the game ended now" in (await press(bob, world.post(), "score")).line
    assert (await press(bob, world.post(), "begin")).line.startswith("It is **Ann**’s turn.")

    await world.play_on(turns=1)
    await press(bob, world.post(), "begin")
    assert world.post().labels[0].startswith(words("truck-load", truck=1))
    await press(bob, world.post(), "begin")
    await world.wait(hours=13)
    assert world.post().line == turn_line(words, host, "reminder")


async def test_an_english_table_stays_english_for_a_guest(world, words, host, bob):
    await start(world, "zooloretto", bob, host)
    waiting = await press(host, world.post(), "begin")
    assert waiting.line == words("notice-waiting", name="**Bob**")
    await host.slash("game pause")
    assert any("**Ann** paused the game." in post.text for post in world.posts())


async def test_votes_and_seat_notices_follow_the_table(world, words, host, bob, spectator):
    await start(world, "zooloretto", host, bob)
    game = words("game-zooloretto")
    await press(bob, await bob.slash("game end"), "end")
    assert world.post().line == words("vote-end", who=host.mention, name="**Bob**", game=game)

    await bob.slash("game replace", person=spectator.actor)
    offer = world.post()
    assert offer.line == words("offer", who=spectator.mention, name="**Bob**", game=game)
    await spectator.press(offer, offer.controls[0])
    taken = words("seat-taken-over", new="**Sam**", old="**Bob**")
    assert any(taken in post.text for post in world.posts())


async def test_mirrors_and_reminders_by_dm_follow_the_table(world, words, host, bob):
    await start(world, "zooloretto", host, bob)
    lounge, game = world.new_channel("lounge"), words("game-zooloretto")
    host.locale = "en-US"
    await host.slash("watch", channel=lounge)
    await bob.slash("settings", reminders_by_dm=True)
    await world.play_on(turns=1)
    assert world.post(lounge).line == words("mirror-line", game=game, name="**Bob**")

    await world.wait(hours=13)
    [reminder] = world.posts(bob.actor.user.dm_channel)
    assert reminder.line.endswith(words("post-news-reminder"))
    assert words("button-inbox-all") in reminder.labels


async def test_a_thread_is_named_in_the_tables_language(world, words, host):
    await host.slash("game new", game="zooloretto")
    host.locale = "en-US"
    await press(host, world.post(), "computers")
    await press(host, world.post(), "start-thread")
    [thread] = world.channel.threads
    names = words.commas(["Ann", f"🤖 {words('computer-name-1')}"])
    assert thread.name == words("thread-name", game=words("game-zooloretto"), names=names)
    assert world.post(thread).line == turn_line(words, host, "first")


async def test_the_lobbys_language_is_the_hosts_alone_to_change(world, words, host, bob):
    await host.slash("game new")
    assert "Only the host" in (await press(bob, world.post(), "language")).text
    seen = []
    for _ in LANGUAGES:
        seen.append(control(world.post(), "language").label)
        await press(host, world.post(), "language")
    assert seen[0].startswith(words("language"))
    assert len(set(seen)) == len(LANGUAGES)


async def test_a_rematch_keeps_the_language(world, words, host, bob):
    await start(world, "zooloretto", host, bob)
    await press(host, await host.slash("game end"), "end")
    await press(bob, world.post(), "rematch")
    assert control(world.post(), "language").label.startswith(words("language"))


@pytest.mark.parametrize("locale", ["fr", "zh-CN", "en-GB"])
async def test_a_language_without_a_catalogue_gets_english(world, ann, locale):
    ann.locale = locale
    await ann.slash("game new")
    assert control(world.post(), "language").label.startswith("English")
    assert "has not begun yet" in (await ann.slash("score")).text


async def test_suggestions_are_in_the_persons_language(world, words, host, bob):
    await start(world, "zooloretto", bob, host)
    await world.play_on(turns=1)
    assert words("truck-draw") in (await host.suggestions("move", "move"))["draw zoo"]
    topics = await host.suggestions("rules", "topic", words("score-barn"))
    assert any(words("truck-rules-zoo-title") in label for label in topics.values())
    assert (await host.suggestions("settings", "away_until"))["off"] == words("settings-off")
    austria = Locale.parse(words.locale).territories["AT"]
    assert list(await host.suggestions("settings", "time_zone", austria)) == ["Europe/Vienna"]


async def test_a_buttons_own_words_can_be_typed(world, words, host, bob):
    await start(world, "zooloretto", host, bob)
    await host.slash("move", move=words("truck-draw"))
    await host.slash("move", move=words("truck-load", truck=1))
    assert world.mover() is bob
    await bob.slash("move", move="ｄｒａｗ\N{IDEOGRAPHIC SPACE}ｚｏｏ")
    await bob.slash("move", move="load 2")
    for label in ("truck-take", "button-back", "truck-take", "button-confirm"):
        assert world.mover() is host
        await host.slash("move", move=words(label, truck=1))
    assert words("truck-told-took", name="Ann", truck=1) in world.post().line


async def test_a_turn_told_by_the_first_line_is_not_told_again(world, words, host, bob):
    await start(world, "zooloretto", host, bob)
    await press(host, world.post(), "begin")
    await press(host, world.post(), "begin")
    assert world.mover() is bob
    assert world.post().text.count("Ann") == 1


def test_a_refusal_marks_each_command_whole(words):
    said = notices.refused(words, Refusal("no-table-here")).text
    command = f"/{words('command-game.name')} {words('command-game-new.name')}"
    assert re.findall("`(.+?)`", said) == [command]


def test_settings_are_read_in_the_persons_language(words):
    for read in (read_zone, read_hours, read_day):
        assert read(words, words("settings-off")) is None
        assert read(words, "off") is None
    for zone in ("Europe/Vienna", "Asia/Taipei"):
        [label] = [label for label, labelled in zone_labels(words) if labelled == zone]
        assert {read_zone(words, part) for part in (label, *label.split(" · "))} == {zone}
    assert read_zone(words, "Austria") == "Europe/Vienna"


def test_times_are_read_as_a_chinese_keyboard_types_them():
    words = words_in("zh-TW")
    assert read_zone(words, "台北") == "Asia/Taipei"
    assert read_hours(words, "２２：３０～８") == (time(22, 30), time(8))
    assert read_day(words, personal.day(words, date(2027, 3, 14))) == date(2027, 3, 14)
