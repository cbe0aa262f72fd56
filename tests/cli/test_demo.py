import pytest

from tests.cli.browser import CHROMIUM, DESKTOP, PHONE, demo_address, visitor

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no Chromium is installed")


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_few_turns_with_every_button_in_view(tmp_path, viewport):
    with demo_address(tmp_path) as address, visitor(address, viewport) as you:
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
        you.become("Bob")
        you.press("Take truck 1")
        you.press("Confirm")

        you.sees("Ann, your turn in Zooloretto: 🤖 Gizmo")
        you.become("Spectator")
        you.press("Boards")
        you.sees("Only you can see this")
