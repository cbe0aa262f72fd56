"""How long a tap in the demo takes to show its answer, in Chromium at a phone's size.

    python -m benchmarks.demo_speed

Prints a table of docs/figures.md. Exits 1 if an aim is missed.
"""

import argparse
import statistics
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tests.demo.browser import Visitor, chromium, demo_address, visitor

MOST_MILLISECONDS = 500
"""For the median of each kind of tap."""
_STOPWATCH = """() => {
    let tapped = 0;
    const log = document.querySelector("#log");
    addEventListener("click", () => { tapped = performance.now(); window.took = 0 }, true);
    new MutationObserver(async () => {
        if (!tapped || log.querySelector(".loading")) return;
        const since = tapped;
        tapped = 0;
        const pictures = log.lastElementChild.querySelectorAll(".picture img");
        // A lazy one would never be decoded if an edit replaced it first.
        for (const picture of pictures) picture.loading = "eager";
        await Promise.allSettled([...pictures].map((picture) => picture.decode()));
        requestAnimationFrame(() => { window.took = performance.now() - since });
    }).observe(log, { childList: true });
}"""


def play(you: Visitor, turns: int) -> dict[str, list[float]]:
    """Milliseconds, by the kind of tap."""
    times = defaultdict(list)

    def timed(kind: str, label: str) -> None:
        you.press(label)
        times[kind].append(you.page.wait_for_function("() => window.took").json_value())

    you.press("Add computer")
    you.press("^Start$")
    you.page.evaluate(_STOPWATCH)
    for _ in range(turns):
        you.sees(r"@Ann, your turn[\s\S]*Boards")
        post = you.newest.get_attribute("id")
        timed("Boards, a private picture", "Boards")
        you.press("Dismiss")
        if "Draw a tile" in you.newest.inner_text():
            timed("Draw a tile", "Draw a tile")
            if "Load truck" in you.newest.inner_text():  # with room on only one, it loads itself
                timed("Load, which ends the turn", "Load truck")
        else:
            timed("Take a truck, a preview", "Take truck")
            timed("Confirm", "Confirm")
        expect(you.newest).not_to_have_id(post)
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=30)
    turns = parser.parse_args().turns
    with (
        TemporaryDirectory() as folder,
        demo_address(Path(folder)) as address,
        chromium() as browser,
        visitor(browser, address) as you,
    ):
        times = play(you, turns)
    print("| Tap | Count | Median, ms | Slowest, ms |\n|---|---|---|---|")
    for kind, taken in times.items():
        print(f"| {kind} | {len(taken)} | {statistics.median(taken):.0f} | {max(taken):.0f} |")
    return any(statistics.median(taken) > MOST_MILLISECONDS for taken in times.values())


if __name__ == "__main__":
    sys.exit(main())
