"""In Chromium, against `turnpost demo` itself. Each tap checks that nothing scrolls sideways."""

import re
import signal
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.demo.browser import CHROMIUM, DESKTOP, chromium, demo_address, visitor

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no Chromium is installed")

RECORD = Path(__file__).parents[1] / "stored/zooloretto-1.json"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def address(tmp_path):
    with demo_address(tmp_path) as address:
        yield address


@pytest.fixture
def you(browser, address):
    with visitor(browser, address) as you:
        yield you


def start_against_the_computer(you):
    you.press("Add computer")
    you.press("^Start$")
    you.sees("@Ann, your turn")


def open_thread(you, game):
    """From a channel that has a table already."""
    you.command("/game new", game=game)
    you.press("thread")
    you.tap(you.newest.get_by_role("link"))
    expect(you.page.get_by_role("heading", level=1)).to_contain_text(game)


def test_the_tutorial_to_its_end_and_on_to_a_game_in_a_thread(you):
    you.tap(you.find("button", "/tutorial", you.newest))
    you.find("combobox", "^game ").select_option(label="Zooloretto")
    you.send()
    while "You are ready" not in you.newest.inner_text():
        you.press("^(Try it|Show me|Next)$")
    with you.answered():
        you.tap(you.find("button", "Dismiss"))
    you.sees("New here.*#league")

    you.command("/game new", game="Zooloretto")
    you.sees("Add computer")  # the open lobby has come up, below the offer of a thread
    you.press("Add computer")
    you.press("Start in a thread")
    you.go_to("Zooloretto")
    you.sees("@Ann, your turn")


def test_turns_of_each_game(you):
    you.choose("Choose the game", "^Art Decko")
    start_against_the_computer(you)
    you.press("Play my turn")
    you.choose("Acquire", "Gallery 1")
    you.press("Pick other cards")
    you.tick("Pick cards", "^1-gold")
    you.press("Pay with")
    you.choose("Haggle", "Discard")
    you.sees("No actions left")
    while "Only you can see this" in you.newest.inner_text():
        you.press("^(End|Confirm)")
    you.sees("your turn in .*Gizmo")

    for game in ("Aquaretto", "Zooloretto + Aquaretto"):
        open_thread(you, game)
        start_against_the_computer(you)
        you.press("Draw")
        you.press("Load truck 1")
        you.sees("your turn in .*Gizmo")


def test_two_tabs_play_through_a_reminder_and_a_restart(you, browser, address):
    with visitor(browser, address, DESKTOP) as bob:
        bob.become("Bob")
        bob.press("Join")
        expect(you.messages.filter(has_text="Ann (host)").filter(has_text="Bob")).to_have_count(1)
        you.press("in a thread")
        you.go_to("Zooloretto")
        you.sees("your turn")
        if "@Bob, your turn" in you.newest.inner_text():
            you.become("Bob")
            bob.become("Ann")
        you.press("Draw")
        you.press("Load truck 1")
        thread = bob.find("link", "Zooloretto", bob.page.get_by_role("navigation"))
        expect(thread).to_have_accessible_name(re.compile("Pings: 1"))

        you.pull("A day")
        you.sees("the deadline has passed")
        with bob.answered():
            bob.pick_command("/games")
        bob.tap(bob.newest.get_by_role("link").first)
        expect(bob.page.locator("article:focus")).to_contain_text("the deadline has passed")
        expect(thread).not_to_have_accessible_name(re.compile("Pings"))

        bob.press("Take truck 1")
        you.pull("Restart the bot")
        bob.press("Confirm")
        you.sees("your turn in Zooloretto: .* took truck 1")
        you.press("Draw")

        assert you.newest.get_by_role("button", name="Zooloretto").bounding_box()["width"] == 300
        size = bob.newest.get_by_role("button", name="Zooloretto").bounding_box()
        assert round(size["height"]) == 350
        you.tap(you.newest.locator(".picture"))
        assert you.page.get_by_role("dialog").locator("img").bounding_box()["width"] == 390


def test_commands_forms_and_files_in_german_by_keyboard_alone(browser, address):
    with visitor(browser, address, DESKTOP) as you:
        keys = you.page.keyboard
        you.go_to("second-table")
        you.page.get_by_role("combobox", name="Language").press("ArrowUp")
        expect(you.box).to_have_accessible_name("Tippe / für Befehle")

        you.box.focus()
        with you.page.expect_file_chooser() as chooser:  # Playwright takes a moment to listen
            keys.type("/spiel imp\n")
            expect(you.page.locator("[type=file]")).to_be_focused()
            keys.press("Space")
        chooser.value.set_files(RECORD)
        keys.press("Tab")
        keys.type("0\n")
        you.sees("Protokoll ab Schritt 0")
        you.press_by_keys("^Computer dazu")
        you.sees("Computer entfernen")  # not just any change: a press while it is busy is dropped
        with you.answered():
            keys.press("Enter")  # the focus has stayed on the button, though the lobby was edited
        you.press_by_keys("Starten$")
        you.sees("du bist")

        keys.type("/zug\n")
        expect(you.page.get_by_role("listbox")).to_be_visible()
        keys.press("ArrowDown")
        keys.press("Enter")
        expect(you.find("combobox", "^zug ")).to_have_value(re.compile("ziehen", re.IGNORECASE))
        with you.answered():
            keys.press("Enter")

        keys.type("/notizen\n")
        with you.answered():
            keys.press("Enter")
        you.sees("Ann hat /notizen verwendet")
        you.press_by_keys("earbeiten")
        expect(you.page.get_by_role("dialog")).to_be_visible()
        keys.type("<img src=x> **so**")
        keys.press("Tab")
        keys.press("Enter")
        you.sees(re.escape("<img src=x> **so**"))
        expect(you.page.locator("#spoken")).to_contain_text("<img src=x>")
        expect(you.find("button", "earbeiten", you.newest)).to_be_focused()


def test_sigterm_stops_it_cleanly_and_leaves_no_database(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with demo_address(tmp_path, signal.SIGTERM):
        assert [*tmp_path.glob("*/demo.db")]
    assert not [*tmp_path.glob("*/demo.db")]
