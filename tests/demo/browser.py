"""The demo as a process of its own, and a person at its page in real Chromium."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = os.environ.get("TURNPOST_TEST_BROWSER") or next(
    filter(None, map(shutil.which, _NAMES)), None
)
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
_FLAGS = ["--disable-gpu"]
"""Or a machine without one would imitate it."""
_PATIENCE_MS = 30_000
_TOO_WIDE = """() => [...document.querySelectorAll("html, main, #scroller, form, .scrolls")]
    .filter((box) => box.scrollWidth > Math.min(box.clientWidth, innerWidth))
    .map((box) => box.id || box.tagName)"""
_IS_BEHIND_THE_FOCUS = """(button) =>
    button.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING"""


@contextmanager
def demo_address(folder, stop=signal.SIGINT):
    command = [sys.executable, Path(__file__).with_name("seeded.py"), "demo", "--no-browser"]
    log = folder / "demo.log"
    with (
        log.open("w") as errors,
        subprocess.Popen(
            command, cwd=folder, stdout=subprocess.PIPE, stderr=errors, text=True
        ) as demo,
    ):
        try:
            yield next((line.strip() for line in demo.stdout if "http://127.0.0.1" in line), None)
        finally:
            demo.send_signal(stop)
            demo.wait(60)
    assert not re.search("ERROR|Traceback", log.read_text()), log.read_text()
    assert demo.returncode == 0


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        expect.set_options(timeout=_PATIENCE_MS)
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        yield browser
        browser.close()


@contextmanager
def visitor(browser, address, device=PHONE, **options):
    """Fails on an error in the page's script, and on a request to anywhere else."""
    problems = []
    with browser.new_context(**device, **options, reduced_motion="reduce") as context:
        page = context.new_page()
        page.set_default_timeout(_PATIENCE_MS)
        page.on("pageerror", problems.append)
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        page.on("request", lambda r: r.url.startswith(address) or problems.append(r.url))
        page.goto(address)
        yield Visitor(page, by_touch=device is PHONE)
    assert problems == []


class Visitor:
    """Finds things as a screen reader would, by role and name. Texts are regular expressions."""

    def __init__(self, page, *, by_touch):
        self.page = page
        self._by_touch = by_touch
        self.messages = page.get_by_role("log").get_by_role("article")
        self.newest = self.messages.last
        self.box = page.locator("#typed")

    def find(self, role, name, within=None):
        return (
            (within or self.page).get_by_role(role, name=re.compile(name.replace("/", r"\/"))).last
        )

    def tap(self, target):
        target.tap() if self._by_touch else target.click()
        assert self.page.evaluate(_TOO_WIDE) == []

    def sees(self, text):
        expect(self.newest).to_contain_text(re.compile(text))

    @contextmanager
    def answered(self):
        """Waits afterwards until the messages have changed, and the bot is not thinking."""
        self.page.evaluate("() => { window.before = [...document.querySelectorAll('article')] }")
        yield
        self.page.wait_for_function(
            """() => {
                const now = [...document.querySelectorAll("article")];
                const same = now.length === before.length && now.every((m) => before.includes(m));
                return !same && !document.querySelector(".loading");
            }"""
        )

    def press(self, label):
        """The newest button with that label, which must be in view without scrolling."""
        button = self.find("button", label, self.messages)
        expect(button).to_be_in_viewport(ratio=0.99)
        with self.answered():
            self.tap(button)

    def choose(self, title, label):
        """Opens the list with that title and takes an option."""
        self.tap(self.find("button", title, self.messages))
        with self.answered():
            self.tap(self.find("button", label, self.page.get_by_role("dialog")))

    def tick(self, title, label):
        self.tap(self.find("button", title, self.messages))
        self.tap(self.find("checkbox", label))
        with self.answered():
            self.tap(self.find("button", "^Done$"))

    def press_by_keys(self, label):
        """Tabs to it from wherever the focus is."""
        button = self.find("button", label, self.newest)
        expect(button).to_be_enabled()
        for _ in range(30):
            if button.evaluate("(button) => button === document.activeElement"):
                return self.page.keyboard.press("Enter")
            is_behind = button.evaluate(_IS_BEHIND_THE_FOCUS)
            self.page.keyboard.press("Shift+Tab" if is_behind else "Tab")
        raise AssertionError(f"the keyboard does not reach {label}")

    def pick_command(self, name):
        self.tap(self.page.locator("#slash"))
        self.tap(self.find("option", f"^{name} ", self.page.get_by_role("listbox")))

    def send(self):
        with self.answered():
            self.tap(self.page.locator("#composer [type=submit]"))

    def command(self, name, **choices):
        """For one that has options. It takes no typing."""
        self.pick_command(name)
        for option, label in choices.items():
            self.find("combobox", f"^{option} ").select_option(label=label)
        self.send()

    def open_drawer(self, name):
        if self._by_touch:
            self.tap(self.page.locator(f"header > [aria-controls={name}]"))

    def go_to(self, channel):
        self.open_drawer("places")
        self.tap(self.find("link", channel, self.page.get_by_role("navigation")))
        expect(self.page.get_by_role("heading", level=1)).to_contain_text(re.compile(channel))

    def pull(self, lever):
        self.open_drawer("levers")
        self.tap(self.find("button", lever, self.page.get_by_role("complementary")))
        expect(self.page.locator("#levers [aria-busy]")).to_have_count(0)

    def become(self, name):
        self.pull(f"^{name}")
        expect(self.page.locator("#viewer")).to_contain_text(name)
