"""`/rules` and `/help`."""

from typing import Any

from render.messages.layout import in_rows
from render.messages.message import Button, Message, Option, Press, Select, Verb
from render.messages.parts import game_title
from render.messages.text import bold, lines
from render.scene import Scene
from render.shelf import presenter_for
from render.words import Words
from rules import GAMES, AnyGame


def rules(words: Words, game: AnyGame, view: Any, table_id: int, page: int) -> Message:
    """A page of the rules, with the numbers of the game in `view`. Keys are "GAME=PAGE"."""
    pages = presenter_for(game).rule_pages(Scene(game, view, words, names=()))
    page = min(page, len(pages) - 1)

    def turn_to(number: int, emoji: str) -> Button:
        press = Press(Verb.RULES, table_id, key=f"{game.name}={number}")
        return Button(pages[number].title, press, emoji)

    pager = [
        turn_to(n, emoji)
        for n, emoji in ((page - 1, "◀️"), (page + 1, "▶️"))
        if n in range(len(pages))
    ]
    contents = [
        Option(f"{game.name}={number}", other.title, chosen=number == page)
        for number, other in enumerate(pages)
    ]
    title = words("rules-title", game=game_title(words, game), page=pages[page].title)
    return Message(
        lines(bold(title), pages[page].text),
        rows=[pager, Select(words("rules-choose"), Press(Verb.RULES, table_id), contents)],
    )


def guide(words: Words) -> Message:
    buttons = [
        Button(
            words("button-rules-of", game=game_title(words, game)),
            Press(Verb.RULES, key=f"{name}=0"),
            presenter_for(game).emoji,
        )
        for name, game in GAMES.items()
    ]
    return Message(words("help"), rows=in_rows(buttons))
