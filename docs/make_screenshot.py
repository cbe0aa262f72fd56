"""Takes the README's picture of the demo, in Chromium: `make screenshot`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tests.demo.browser import chromium, demo_address, visitor

if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        demo_address(Path(folder)) as address,
        chromium() as browser,
        visitor(browser, address, color_scheme="dark", device_scale_factor=2) as you,
    ):
        you.go_to("second-table")
        you.pick_command("/game import")
        you.page.locator("[type=file]").set_input_files("tests/stored/zooloretto-1.json")
        you.find("spinbutton", "^move ").fill("150")
        you.send()
        for label in ("Add computer", "Add computer", "^Start$"):
            you.press(label)
        you.sees("@Ann, your turn")
        you.press("Load truck")
        you.sees("your turn in .*: .*(loaded|took)")
        expect(you.newest.locator(".picture img")).to_have_js_property("complete", True)
        you.page.wait_for_load_state("networkidle")
        you.page.screenshot(path=Path(__file__).with_name("pictures") / "demo.png")
