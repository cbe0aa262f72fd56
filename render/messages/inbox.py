"""Turns away from their table: word of them, each in one message, and the way to the next."""

from collections.abc import Sequence
from dataclasses import replace

from render.messages import actions, orders, personal
from render.messages.looking import own_turn_rows
from render.messages.message import Button, Message, Style
from render.messages.parts import (
    channel_link,
    outlook_button,
    rivals,
    scene_of,
    story,
    turn_button,
    words_at,
)
from render.messages.post import deadline, warnings
from render.messages.text import bold, latest_that_fit, lines, small
from render.reading import Narrated
from render.shelf import presenter_for
from render.terms import game_title
from render.words import Words, words_in
from tables.plain import Digest, Inbox, Reason, Snapshot, Table

_MOST_LISTED = 5


def turn(
    words: Words,
    snapshot: Snapshot,
    user_id: int,
    waiting: Sequence[Table],
    *,
    drafting: bool,
    called: Reason | None,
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
    after = [orders.called(words, called), *warnings(scene), *deadline(words, table)]
    told, more = story(scene, table, snapshot.turns), small(words("inbox-earlier"))
    shown = latest_that_fit(told, beside=(line, more, *after))
    is_cut = len(shown) < len(told)
    looking = [
        *outlook_button(words, table),
        Button(words("button-board"), actions.ShowBoard(table.id), "🔍"),
    ]
    if table.allows_orders and not table.is_solo:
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


def notice(table: Table, post: Message) -> Message:
    """A direct message in place of a post's ping, with the same first line."""
    words, line = words_at(table), post.text.partition("\n")[0]
    why = small(words("reminder-dm-why"))
    return Message(
        lines(line, channel_link(table, table.channel_id), deadline(words, table), why),
        rows=[[replace(turn_button(words, table), style=Style.PRIMARY), _all_games(words)]],
        silent=post.silent,
    )


def digest(inbox: Inbox, content: Digest) -> Message:
    words, listed = words_in(inbox.settings.digest_language), inbox.waiting[:_MOST_LISTED]
    more = len(inbox.waiting) - len(listed)
    text = lines(
        personal.turn_notices(words, inbox.settings) if content.is_trial else "",
        words("inbox-waiting", count=len(inbox.waiting)),
        (personal.entry(words, table, inbox.user_id) for table in listed),
        words("inbox-more", count=more) if more else "",
        small(words("reminder-dm-why")),
    )
    turns = [turn_button(words, table) for table in listed]
    return Message(text, rows=[row for row in (turns, [_all_games(words)]) if row])


def _after(table: Table, waiting: Sequence[Table]) -> Table | None:
    """Round and round, so that skipping reaches every one."""
    ids = [other.id for other in waiting]
    start = ids.index(table.id) + 1 if table.id in ids else 0
    return next((t for t in (*waiting[start:], *waiting[:start]) if t.id != table.id), None)


def _all_games(words: Words) -> Button:
    return Button(words("button-inbox-all"), actions.ListGames(), "📬")
