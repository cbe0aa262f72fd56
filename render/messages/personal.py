"""What is one person's own: their tables, notes and settings."""

from collections.abc import Mapping, Sequence
from datetime import date

from babel.dates import format_date

from render.messages import actions
from render.messages.message import Button, Form, Message, Style
from render.messages.parts import (
    league_game,
    link,
    pager,
    place,
    rivals,
    seat_name,
    time_off_left,
    turn_button,
    when,
)
from render.messages.text import bold, clipped, escaped, lines, small, with_commands
from render.terms import game_title
from render.times.zones import zone_name
from render.words import Words
from tables.plain import NOTES_LENGTH, Cause, PersonalSettings, Status, Table, TurnNotices

_GAMES_A_PAGE = 5
_FORM_TITLE_LENGTH = 45


def games(
    words: Words,
    tables: Sequence[Table],
    leagues: Mapping[int, str],
    user_id: int,
    page: int,
    *,
    on_server: bool,
) -> Message:
    """`leagues` has, by table, the name of its league."""
    if not tables and on_server:
        find = [
            Button(words("button-all-tables"), actions.ListTables(), "📋", Style.PRIMARY),
            Button(words("button-queue"), actions.ShowQueue(), "🤝"),
        ]
        return Message(lines(words("games-none"), words("games-find")), rows=[find])
    if not tables:
        return Message(words("games-none"))
    ordered = sorted(tables, key=lambda table: _urgency(table, user_id))
    last = (len(ordered) - 1) // _GAMES_A_PAGE
    page = min(page, last)
    shown = ordered[page * _GAMES_A_PAGE :][:_GAMES_A_PAGE]
    waiting = sum(_waits_for(table, user_id) for table in tables)
    title = bold(words("games-title", count=len(tables), waiting=waiting))
    turns = [turn_button(words, t) for t in shown if t.waiting_for == user_id and not t.parked]
    rows = [row for row in (turns, pager(words, page, last, actions.ListGames)) if row]
    entries = (entry(words, table, user_id, leagues.get(table.id, "")) for table in shown)
    return Message(lines(title, entries), rows=rows)


def notes(words: Words, table: Table, text: str) -> Message:
    title = bold(words("notes-title", game=game_title(words, table.game)))
    body = [escaped(line) for line in text.splitlines()] or [words("notes-none")]
    edit = Button(words("button-edit"), actions.EditNotes(table.id), "✏️")
    return Message(lines(title, body), rows=[[edit]])


def notes_form(words: Words, table: Table, text: str) -> Form:
    title = clipped(words("notes-title", game=game_title(words, table.game)), _FORM_TITLE_LENGTH)
    return Form(title, words("notes-label"), text, NOTES_LENGTH, actions.SaveNotes(table.id))


def settings(words: Words, own: PersonalSettings) -> Message:
    unset = words("settings-unset")
    hours = own.quiet_hours and "–".join(f"{hour:%H:%M}" for hour in own.quiet_hours)
    text = words(
        "settings",
        zone=escaped(zone_name(own.time_zone)) if own.time_zone else words("settings-no-zone"),
        quiet=hours or unset,
        away=day(words, own.away_until) if own.away_until else unset,
        dm=int(own.reminders_by_dm or own.turn_notices is not TurnNotices.PING),
    )
    replies = words("settings-words-only", on=int(own.words_only))
    notices = turn_notices(words, own)
    refused = words("settings-dm-refused") if own.dm_refused else ""
    hint = with_commands(words, small(words("settings-hint")))
    return Message(lines(text, notices, refused, replies, hint))


def turn_notices(words: Words, own: PersonalSettings) -> str:
    times = words.series(f"{hour:%H:%M}" for hour in own.digest_at)
    return words("settings-turn-notices", way=own.turn_notices.value, times=times)


def day(words: Words, on: date) -> str:
    return format_date(on, "full", locale=words.locale)


def _is_asked(table: Table, user_id: int) -> bool:
    return any(user_id in table.yet_to_agree(motion) for motion in table.motions)


def _waits_for(table: Table, user_id: int) -> bool:
    return table.waiting_for == user_id or _is_asked(table, user_id)


def _urgency(table: Table, user_id: int) -> tuple[object, ...]:
    return not _waits_for(table, user_id), not table.parked, table.urgency


def entry(words: Words, table: Table, user_id: int, league_name: str = "") -> str:
    head = words(
        "games-entry",
        number=str(table.id),
        game=bold(game_title(words, table.game)),
        others=rivals(words, table, user_id),
    )
    post = link(table)
    address = f"[{words('games-link')}](<{post}>)" if post else place(table)
    address = "" if table.parked is Cause.CHANNEL_GONE else address
    mark = "▶️" if _waits_for(table, user_id) else "▫️"
    state, seat = _state(words, table, user_id), table.seat_of(user_id)
    if table.rated and table.has_begun and seat:
        state += f" · {time_off_left(words, table.player(seat))}"
    if league := league_game(table, league_name):
        state += f" · {league}"
    return f"{mark} {head} {address}\n-# {state}"


def _state(words: Words, table: Table, user_id: int) -> str:
    if table.parked:
        return words("games-parked", cause=words(f"cause-{table.parked}"))
    if table.status is Status.LOBBY or table.mover is None:
        return words("games-lobby")
    if _is_asked(table, user_id):
        return words("games-asked")
    if not table.is_running:
        return words("games-paused" if table.paused else "games-shelved")
    name = escaped(seat_name(table, table.mover))
    whose = words(
        "games-your-turn" if table.waiting_for == user_id else "games-their-turn", name=name
    )
    if table.clock.overdue:
        return words("games-overdue", turn=whose)
    time = table.clock.deadline
    return words("games-until", turn=whose, when=when(time)) if time else whose
