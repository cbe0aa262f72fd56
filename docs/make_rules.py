"""Writes the manual's rules from the pages and pictures that `/rules` shows."""

import re
from pathlib import Path

from render import Scene, presenter_for, words_in
from rules import GAMES, Setup

FOLDER = Path(__file__).with_name("rules")
FILES = {
    "zooloretto": "zooloretto",
    "aquaretto": "aquaretto",
    "combined": "combined",
    "artdecko": "art-decko",
}
_SMALL_PRINT = "-# "
_LIST_ITEM = re.compile(r"(-|\d+\.) ")


def new_game(name: str) -> Scene:
    game = GAMES[name]
    state = game.start(Setup(players=game.players[-1], seed=1, edition=game.house_edition()))
    return Scene(game, game.view(state, None), words_in(), names=())


def manual(name: str) -> str:
    scene = new_game(name)
    words, presenter = scene.words, presenter_for(scene.game)
    pages = presenter.rule_pages(scene)
    # Discord shows a page at a time, so pages repeat their small print. Here it stands once.
    lines = [line for page in pages for line in page.text.splitlines()]
    small = [line.removeprefix(_SMALL_PRINT) for line in lines if line.startswith(_SMALL_PRINT)]
    options = [f"- {words(f'option-{option.name}-hint')}" for option in scene.game.options]
    blocks = [
        "<!-- Written by docs/make_rules.py from render/locales/en/. Make changes there. -->",
        f"# {words(f'game-{name}')}",
        words(f"game-{name}-blurb"),
        *dict.fromkeys(small),
        f"![{presenter.crib(scene).alt}]({FILES[name]}.png)",
    ]
    if options:
        blocks += ["These rules are for a table with the usual options. The lobby can switch:"]
        blocks += ["\n".join(options)]
    for page in pages:
        blocks += [f"## {page.title}", *_paragraphs(page.text)]
    return "\n\n".join(blocks) + "\n"


def _paragraphs(text: str) -> list[str]:
    """Discord keeps every line break, and Markdown elsewhere only those in a list."""
    paragraphs: list[str] = []
    before = ""
    for line in text.splitlines():
        if _LIST_ITEM.match(line) and _LIST_ITEM.match(before):
            paragraphs[-1] += f"\n{line}"
        elif line and not line.startswith(_SMALL_PRINT):
            paragraphs.append(line)
        before = line
    return paragraphs


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, file in FILES.items():
        scene = new_game(name)
        (FOLDER / f"{file}.md").write_text(manual(name), encoding="utf-8")
        (FOLDER / f"{file}.png").write_bytes(presenter_for(scene.game).crib(scene).png())
