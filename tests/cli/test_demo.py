import pytest

from tests.cli.browser import CHROMIUM, DESKTOP, PHONE, demo_address, visitor

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no Chromium is installed")


def test_a_few_turns_with_every_button_in_view_on_a_phone_and_a_desktop(tmp_path):
    with demo_address(tmp_path) as address, visitor(address, PHONE) as you:
        you.become("Bob")
        you.press("Join")
        you.sees("🔵 Bob")
        you.become("Ann")
        you.press("Add computer")
        you.sees("Gizmo")
        you.press("^Start")

        you.sees("Ann, your turn")
        you.press("Draw")
        you.press("Load truck 1")

        you.sees("Bob, your turn")
        you.page.set_viewport_size(DESKTOP)
        you.become("Bob")
        you.press("Take truck 1")
        you.press("Confirm")

        you.sees("Ann, your turn in Zooloretto: 🤖 Gizmo")
        you.become("Spectator")
        you.press("Boards")
        you.sees("Only you can see this")


def test_an_art_decko_action_through_lists(tmp_path):
    with demo_address(tmp_path) as address, visitor(address, PHONE) as you:
        you.choose("Choose the game", "Art Decko")
        you.sees("Buy paintings")
        you.press("Add computer")
        you.press("^Start")
        you.press("Play my turn")

        you.choose("Acquire", "Gallery 1")
        you.press("Back")
        you.choose("Acquire", "Gallery 1")
        you.press("Pick other cards")
        you.tick_all("Pick cards")
        you.sees("you can do without")
        you.press("Pay with")
        you.sees("1 action left")

        you.choose("Haggle", "Discard")
        you.sees("No actions left")
