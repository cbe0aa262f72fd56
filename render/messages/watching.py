"""`/watch`: which channels show which tables."""

from collections.abc import Sequence

from render.messages import actions
from render.messages.layout import in_rows
from render.messages.message import MOST_ROWS, ROW_WIDTH, Button, Message
from render.messages.parts import table_label
from render.messages.text import escaped, lines
from render.shelf import presenter_for
from render.words import Words
from tables.plain import Table

_MOST_LISTED = 10


def mirrors(words: Words, found: Sequence[tuple[Table, int]]) -> Message:
    """Each (table, channel that shows it), with a button to stop it."""
    if not found:
        return Message(words("watch-none"))
    listed = list(enumerate(found[:_MOST_LISTED], 1))
    entries = (
        words(
            "watch-entry",
            number=n,
            table=escaped(table_label(words, table)[:80]),
            channel=f"<#{to}>",
        )
        for n, (table, to) in listed
    )
    stops = [
        Button(words("button-unwatch", number=n), actions.StopMirror(table.id, to))
        for n, (table, to) in listed
    ]
    return Message(lines(entries), rows=in_rows(stops))


def which_game(words: Words, choices: Sequence[tuple[Table, actions.Action]]) -> Message:
    """For a look in a channel that shows several."""
    buttons = [
        Button(table_label(words, table), action, presenter_for(table.game).emoji)
        for table, action in choices[: MOST_ROWS * ROW_WIDTH]
    ]
    rows = [[button] for button in buttons] if len(buttons) <= MOST_ROWS else in_rows(buttons)
    return Message(words("watch-which"), rows=rows)
