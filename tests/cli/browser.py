"""The demo as a process of its own, and a person at its page in real Chromium."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = os.environ.get("TURNPOST_TEST_BROWSER") or next(
    filter(None, map(shutil.which, _NAMES)), None
)
PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 800}


@contextmanager
def demo_address(folder):
    # Tests that a shell runs in the background would pass on that Ctrl-C is ignored.
    script = "import cli, signal as s; s.signal(s.SIGINT, s.default_int_handler); cli.main()"
    command = [sys.executable, "-c", script, "demo", "--no-browser"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as demo:
        try:
            yield next(line.strip() for line in demo.stdout if "http://127.0.0.1" in line)
        finally:
            demo.send_signal(signal.SIGINT)
            demo.wait(30)


@contextmanager
def visitor(address, viewport):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(viewport=viewport)
        page.set_default_timeout(30_000)
        expect.set_options(timeout=30_000)
        page.goto(address)
        yield Visitor(page)
        browser.close()


class Visitor:
    def __init__(self, page):
        self.page = page
        self.newest = page.locator("#channel-message-list > [data-message-id]").last

    def button(self, label):
        return self.newest.get_by_role("button", name=re.compile(label)).first

    def sees(self, text):
        expect(self.newest).to_contain_text(re.compile(text))

    def press(self, label):
        """Fails unless the button is on the newest message, and in view without scrolling."""
        self._click(self.button(label))

    def choose(self, title, label):
        """Opens the list with that title and takes the first option that matches."""
        self._open(title)
        self.newest.get_by_role("option", name=re.compile(label)).first.click()

    def tick_all(self, title):
        self._open(title)
        unticked = self.newest.get_by_role("option", selected=False)
        while unticked.count():
            unticked.first.click()
        self.button("^Apply").click()

    def _open(self, title):
        self._click(self.newest.get_by_role("combobox", name=re.compile(title)))
        self._wait_until_idle()
        expect(self.newest.get_by_role("listbox")).to_be_in_viewport()

    def _click(self, control):
        expect(control).to_be_enabled()
        self._wait_until_idle()
        expect(control).to_be_in_viewport(ratio=0.99)
        control.click()

    def _wait_until_idle(self):
        expect(self.page.locator("#preview-app")).to_have_attribute("aria-busy", "false")

    def become(self, name):
        picker = self.page.locator("#viewer-picker")
        expect(picker).to_be_enabled()
        picker.select_option(label=name)
