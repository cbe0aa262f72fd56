"""Short private answers: why nothing happened, and how to carry on."""

from collections.abc import Sequence

from render.messages.message import Button, Message, Press, Verb
from render.messages.parts import OVERVIEW, link, player_name
from render.messages.text import bold, escaped, lines
from render.words import Words
from rules import Refusal
from tables.plain import Sight, Status, Table


def refused(words: Words, refusal: Refusal) -> Message:
    return Message(lines(escaped(words.refusal(refusal))))


def not_your_turn(words: Words, sight: Sight, *, outdated: bool) -> Message:
    """For someone who asked to move in a running game and is not the mover."""
    table = sight.table
    assert sight.mover is not None
    name = bold(player_name(table.player(sight.mover)))
    role = "waiting" if sight.viewer else "watching"
    said = [words("notice-outdated")] if outdated else []
    return _with_way_on(words, table, [*said, words(f"notice-{role}", name=name)])


def moved_on(words: Words, table: Table) -> Message:
    """For a request that the table has left behind."""
    return _with_way_on(words, table, [words(f"notice-{table.status}")])


def missing_permissions(words: Words, names: Sequence[str]) -> Refusal:
    needed = words.series(words(f"permission-{name}") for name in names)
    return Refusal("missing-permissions", count=len(names), names=needed)


def _with_way_on(words: Words, table: Table, sentences: Sequence[str]) -> Message:
    address = link(table) if table.is_open else None
    text = lines(words.sentences(sentences), words("notice-link", link=address) if address else "")
    if table.status is Status.LOBBY or not table.turn:
        return Message(text)
    show = Button(words("button-show-table"), Press(Verb.BOARD, table.id, key=OVERVIEW), "🔍")
    return Message(text, rows=[[show]])
