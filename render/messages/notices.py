"""Short private answers: why nothing happened, and how to carry on."""

from collections.abc import Sequence
from dataclasses import replace

from render.messages import actions
from render.messages.message import Button, Message, Style
from render.messages.parts import OVERVIEW, follow_button, link, seat_name
from render.messages.post import halted
from render.messages.text import bold, escaped, lines, small, with_commands
from render.words import Words
from rules import Refusal
from tables.plain import Cause, Status, Table


def refused(words: Words, refusal: Refusal) -> Message:
    return Message(lines(with_commands(words, escaped(words.refusal(refusal)))))


def where_it_stands(
    words: Words, table: Table, user_id: int, *, to_move: bool = False, outdated: bool = False
) -> Message:
    """For someone who asked for what the table cannot give them now, such as a move."""
    said = [words("notice-outdated")] if outdated and not table.is_over else []
    if to_move and table.is_running and table.mover:
        role = "waiting" if table.seat_of(user_id) else "watching"
        said.append(words(f"notice-{role}", name=bold(seat_name(table, table.mover))))
    elif table.paused or table.status is Status.SHELVED:
        said.append(halted(words, table))
    else:
        said.append(words(f"notice-{table.status}"))
    shown = _with_way_on(words, table, said)
    if to_move and table.is_running and not table.seat_of(user_id):
        return replace(shown, rows=[*shown.rows, follow_button(words, table)])
    return shown


def parked(words: Words, cause: Cause) -> Message:
    return Message(words("notice-parked", way=cause.value, cause=words(f"cause-{cause}")))


def fault(words: Words, key: str, reference: str) -> Message:
    return Message(lines(words(key), small(words("notice-reference", reference=reference))))


def damaged(words: Words, table_id: int, reference: str) -> Message:
    end = Button(
        words("button-set-aside"), actions.EndGame(table_id, "damaged"), style=Style.DANGER
    )
    return replace(fault(words, "notice-damaged", reference), rows=[[end]])


def missing_permissions(words: Words, names: Sequence[str]) -> Refusal:
    return Refusal("missing-permissions", count=len(names), names=permission_names(words, names))


def permission_names(words: Words, names: Sequence[str]) -> str:
    return words.series(words(f"permission-{name}") for name in names)


def _with_way_on(words: Words, table: Table, sentences: Sequence[str]) -> Message:
    address = link(table) if table.is_open else None
    text = lines(words.sentences(sentences), words("notice-link", link=address) if address else "")
    if not table.has_begun:
        return Message(text)
    show = Button(words("button-show-table"), actions.ShowBoard(table.id, OVERVIEW), "🔍")
    return Message(text, rows=[[show]])
