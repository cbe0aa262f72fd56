"""Turns taken away from their table: each in one private message, and the way to the next."""

from collections.abc import Sequence
from dataclasses import replace

from render.messages import actions
from render.messages.looking import own_turn_rows
from render.messages.message import Button, Message, Style
from render.messages.parts import outlook_button, rivals, scene_of, story, turn_button
from render.messages.post import deadline, warnings
from render.messages.text import bold, latest_that_fit, lines, small
from render.reading import Narrated
from render.shelf import presenter_for
from render.terms import game_title
from render.words import Words
from tables.plain import Snapshot, Table


def turn(
    words: Words, snapshot: Snapshot, user_id: int, waiting: Sequence[Table], *, drafting: bool
) -> Message:
    """What the post would tell the mover. `waiting` are all their turns, this one among them."""
    scene, table = scene_of(words, snapshot), snapshot.table
    presenter = presenter_for(table.game)
    line = words(
        "inbox-turn",
        game=bold(game_title(words, table.game)),
        others=rivals(words, table, user_id),
        number=str(table.id),
    )
    after = [*warnings(scene), *deadline(words, table)]
    told, more = story(scene, table, snapshot.turns), small(words("inbox-earlier"))
    shown = latest_that_fit(told, beside=(line, more, *after))
    is_cut = len(shown) < len(told)
    looking = [
        *outlook_button(words, table),
        Button(words("button-board"), actions.ShowBoard(table.id), "🔍"),
    ]
    if table.allows_orders:
        looking.append(Button(words("button-orders"), actions.ShowOrders(table.id), "📋"))
    onward = [_all_games(words)]
    if later := _after(table, waiting):
        onward.insert(0, Button(words("button-inbox-skip"), actions.TakeTurn(later.id), "⏭️"))
    return Message(
        lines(line, more if is_cut else "", shown, after),
        Narrated(**vars(presenter.overview(scene)), passages=lambda: presenter.reading(scene)),
        [*own_turn_rows(scene, table, drafting=drafting), looking, onward],
    )


def with_next(words: Words, done: Message, waiting: Sequence[Table]) -> Message:
    """The word on a finished turn, and the way to the most urgent of those that wait."""
    buttons = [replace(turn_button(words, table), style=Style.PRIMARY) for table in waiting[:1]]
    return replace(
        done,
        text=lines(done.text, words("inbox-waiting", count=len(waiting))),
        rows=[*done.rows, [*buttons, _all_games(words)]],
    )


def _after(table: Table, waiting: Sequence[Table]) -> Table | None:
    """Round and round, so that skipping reaches every one."""
    ids = [other.id for other in waiting]
    start = ids.index(table.id) + 1 if table.id in ids else 0
    return next((t for t in (*waiting[start:], *waiting[:start]) if t.id != table.id), None)


def _all_games(words: Words) -> Button:
    return Button(words("button-inbox-all"), actions.ListGames(), "📬")
