"""`/rules` and `/help`.

A suggested topic's value is "GAME=PAGE=TYPED", so that the page opens with the same lines marked.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import regex

from render import topics
from render.messages import actions
from render.messages.actions import Action
from render.messages.layout import in_rows
from render.messages.message import (
    OPTION_LENGTH,
    Button,
    Message,
    Row,
    Select,
    SelectOption,
    Style,
)
from render.messages.parts import AnyScene, game_options
from render.messages.text import bold, clipped, escaped, lines, small, with_commands
from render.scene import Scene
from render.shelf import presenter_for
from render.terms import game_blurb, game_title
from render.words import Words
from rules import GAMES, AnyGame

_PICKED = regex.compile(r"(\w+)=([0-9]{1,2})=(.*)")
_LINE_START = regex.compile(r"(?:-#? |\d+\. )?")
_CRIB = -1


@dataclass(frozen=True, eq=False)
class Rulebook:
    """A game's rules in one language, with the numbers of the game in `view`."""

    words: Words
    game: AnyGame
    view: Any

    @property
    def scene(self) -> AnyScene:
        return Scene(self.game, self.view, self.words, names=())

    @cached_property
    def pages(self) -> topics.Pages:
        return tuple(presenter_for(self.game).rule_pages(self.scene))


def crib(book: Rulebook, table_id: int) -> Message:
    words = book.words
    blurb = escaped(game_blurb(words, book.game))
    return Message(
        lines(_heading(book, _CRIB), blurb, with_commands(words, small(words("rules-crib-hint")))),
        presenter_for(book.game).crib(book.scene),
        _controls(book, table_id, _CRIB),
    )


def page(book: Rulebook, table_id: int, number: int, marked: Collection[int] = ()) -> Message:
    number = min(number, len(book.pages) - 1)
    text = "\n".join(
        _LINE_START.sub(r"\g<0>👉 ", line, count=1) if index in marked else line
        for index, line in enumerate(book.pages[number].text.split("\n"))
    )
    return Message(lines(_heading(book, number), text), rows=_controls(book, table_id, number))


def on_topic(books: Sequence[Rulebook], home: AnyGame | None, table_id: int, topic: str) -> Message:
    """The page that was picked from the suggestions, or else the best for what was typed."""
    picked = _PICKED.fullmatch(topic)
    topic = picked[3] if picked else topic
    found = _findings(books, home, topic)
    if picked:
        place = picked[1], int(picked[2])
        found.sort(key=lambda finding: (books[finding.book].game.name, finding.page) != place)
    if found:
        return page(books[found[0].book], table_id, found[0].page, found[0].lines)
    book = next((book for book in books if book.game is home), books[0])
    text = book.words("rules-not-found", topic=escaped(clipped(topic, OPTION_LENGTH)))
    return Message(text, rows=_contents(book, table_id, None))


def suggestions(
    books: Sequence[Rulebook], home: AnyGame | None, typed: str
) -> list[tuple[str, str]]:
    """Labels and values. A line that several games share is offered once."""
    offered: dict[tuple[str, str], tuple[str, str]] = {}
    for finding in _findings(books, home, typed):
        book = books[finding.book]
        title = book.pages[finding.page].title
        label = book.words(
            "rules-suggestion" if book.game is home else "rules-suggestion-in",
            game=game_title(book.words, book.game),
            page=title,
            line=finding.excerpt,
        )
        value = clipped(f"{book.game.name}={finding.page}={typed.strip()}", OPTION_LENGTH)
        offered.setdefault((title, finding.excerpt), (label, value))
    return list(offered.values())


def guide(words: Words) -> Message:
    buttons = [
        Button(
            words("button-rules-of", game=game_title(words, game)),
            actions.ShowRules(game=name),
            presenter_for(game).emoji,
        )
        for name, game in GAMES.items()
    ]
    tutorial = replace(_tutorial(words, ""), style=Style.PRIMARY)
    return Message(words("help"), rows=[[tutorial], *in_rows(buttons)])


def _findings(books: Sequence[Rulebook], home: AnyGame | None, topic: str) -> list[topics.Finding]:
    """Those of the game at `home` first, unless another's have more of the words typed."""
    found = topics.find(books[0].words, [book.pages for book in books], topic)
    return sorted(found, key=lambda each: (-each.terms, books[each.book].game is not home))


def _controls(book: Rulebook, table_id: int, number: int) -> list[Row]:
    pager = [
        Button(_title(book, other), _turning_to(book, table_id, other), emoji)
        for other, emoji in ((number - 1, "◀️"), (number + 1, "▶️"))
        if _CRIB <= other < len(book.pages)
    ]
    return [[*pager, _tutorial(book.words, book.game.name)], *_contents(book, table_id, number)]


def _contents(book: Rulebook, table_id: int, chosen: int | None) -> list[Row]:
    """The pages, and the other games unless a page is being read."""
    words = book.words
    pages = [
        SelectOption(
            _turning_to(book, table_id, number), _title(book, number), chosen=number == chosen
        )
        for number in range(_CRIB, len(book.pages))
    ]
    rows: list[Row] = [Select(words("rules-choose"), pages)]
    if chosen in (None, _CRIB):
        games = game_options(words, book.game, partial(actions.ShowRules, table_id))
        rows.append(Select(words("rules-choose-game"), games))
    return rows


def _tutorial(words: Words, game_name: str) -> Button:
    return Button(words("button-rules-tutorial"), actions.Learn(game_name), "🎓")


def _heading(book: Rulebook, number: int) -> str:
    game = game_title(book.words, book.game)
    return bold(book.words("rules-title", game=game, page=_title(book, number)))


def _title(book: Rulebook, number: int) -> str:
    return book.words("rules-crib") if number == _CRIB else book.pages[number].title


def _turning_to(book: Rulebook, table_id: int, number: int) -> Action:
    return actions.ShowRules(table_id, book.game.name, None if number == _CRIB else number)
