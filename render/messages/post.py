"""The public post that follows every turn, and the last one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from render.messages import actions
from render.messages.layout import choice_rows
from render.messages.message import MOST_ROWS, ROW_WIDTH, Button, Message, Row, Style
from render.messages.outcomes import outcome_lines, ranked, winner_line
from render.messages.parts import (
    AnyScene,
    as_then,
    follow_button,
    looking_buttons,
    mentions,
    scene_of,
    seat_name,
    standing,
    story,
    time_off_left,
    when,
)
from render.messages.text import bold, escaped, latest_that_fit, lines, small
from render.pictures.result import result_picture
from render.shelf import presenter_for
from render.terms import game_title
from render.words import Words
from tables.plain import Aftermath, Occasion, Snapshot, Status, Table


def post(
    words: Words, table: Table, snapshot: Snapshot | None, outcome: Aftermath | None = None
) -> Message:
    """Its first line is what a phone's notification shows, and what it later shrinks to."""
    if snapshot is None:
        return Message(words("post-ended", game=game_title(words, table.game)))
    scene = scene_of(words, snapshot)
    if table.is_over:
        people = mentions(words, (player.user_id for player in table.players if player.user_id))
        thanks = words("post-thanks", who=people) if people else ""
        return _last_post(scene, snapshot, [*outcome_lines(words, outcome), thanks])
    if table.is_running:
        return _turn_post(scene, snapshot)
    resume = _resume(words, table)
    picture = presenter_for(table.game).overview(scene)
    text = lines(halted(words, table), _word_to_the_others(words, table))
    return Message(text, picture, [[resume, *looking_buttons(words, table)]])


def mirrored(
    words: Words, snapshot: Snapshot, outcome: Aftermath | None, *, is_mirror: bool = True
) -> Message:
    """The post for another channel: nobody is mentioned, and the buttons only look."""
    scene, table = scene_of(words, snapshot), snapshot.table
    key = "mirror-source" if is_mirror else "follow-source"
    key = "thread-played-in" if table.is_over else key
    source = f"-# {words(key, channel=f'<#{table.channel_id}>')}"
    if table.mover is None:
        closing = [*outcome_lines(words, outcome), source]
        return replace(_last_post(scene, snapshot, closing), rows=())
    line = words(
        "mirror-line", game=game_title(words, table.game), name=bold(scene.name(table.mover))
    )
    line = line if table.is_running else halted(words, table)
    text = _with_story(scene, snapshot, line, [*warnings(scene), source])
    looking = [
        Button(words("button-board"), actions.ShowBoard(table.id), "🔍"),
        Button(words("button-score"), actions.ShowScore(table.id), "🏅"),
    ]
    rows = [[*looking, *follow_button(words, table)]]
    return Message(text, presenter_for(table.game).overview(scene), rows)


def turn_rows(scene: AnyScene, table: Table, other_rows: int = 1) -> list[Row]:
    """The mover's first choices, good all through the turn."""
    groups = presenter_for(table.game).post_choices(scene)
    begin = partial(actions.BeginTurn, table.id, table.moment)
    return choice_rows(scene.words, groups, begin, MOST_ROWS - other_rows)


def warnings(scene: AnyScene) -> list[str]:
    presenter = presenter_for(scene.game)
    notices = (f"⚠️ {bold(notice)}" for notice in presenter.notices(scene))
    return [*notices, *map(small, presenter.notes(scene))]


def deadline(words: Words, table: Table) -> list[str]:
    if table.parked:
        return []
    if table.mover is None:
        return []
    mover, name = table.player(table.mover), bold(seat_name(table, table.mover))
    if table.clock.shut_out:
        return [f"🔒 {words('post-shut-out', name=name, who=mentions(words, table.user_ids))}"]
    if table.is_gathered:
        return [f"-# ⚡ {words('post-playing-now')}"]
    if table.clock.overdue:
        return [f"⏰ {words('post-overdue', name=name, missed=mover.missed)}"]
    said = []
    if table.clock.back_at:
        said.append(f"🏖️ {words('post-away', name=name, when=when(table.clock.back_at))}")
        said += [small(time_off_left(words, mover))] if table.rated else []
    stands_in = table.stands_in and len(table.people) > 1
    if table.clock.deadline and stands_in and mover.has_last_chance:
        said.append(f"⏰ {words('post-last-chance', name=name, when=when(table.clock.deadline))}")
    elif table.clock.deadline:
        key = "post-stand-in" if stands_in else "post-deadline"
        said.append(f"-# ⏳ {words(key, when=when(table.clock.deadline))}")
    return said


def halted(words: Words, table: Table) -> str:
    return words(
        "post-paused" if table.paused else "post-shelved", game=game_title(words, table.game)
    )


def paused_by(words: Words, table: Table, name: str) -> Message:
    ends_at = table.pause_ends_at
    limit = f"-# {words('pause-is-time-off', when=when(ends_at))}" if ends_at else ""
    return Message(
        lines(words("paused-by", name=bold(name)), limit), rows=[[_resume(words, table)]]
    )


def _resume(words: Words, table: Table) -> Button:
    return Button(words("button-resume"), actions.ResumeGame(table.id), "▶️", Style.PRIMARY)


def _turn_post(scene: AnyScene, snapshot: Snapshot) -> Message:
    words, table, presenter = scene.words, snapshot.table, presenter_for(scene.game)
    finished = [turn for turn in snapshot.turns if turn.number < table.turn]
    if table.occasion is Occasion.REMINDER and table.clock.overdue:
        news = words("post-news-overdue")
    elif table.occasion is not Occasion.TURN:
        news = words(f"post-news-{table.occasion}")
    elif finished:
        last = finished[-1]
        news = escaped(presenter.headline(as_then(scene, table, last), last.seat, last.events))
    else:
        news = words("post-news-first")
    who, game = f"<@{table.waiting_for}>", game_title(words, table.game)
    line = words("post-line", who=who, game=game, news=news)
    hint = f"-# {words('post-first-hint')}" if table.turn == 1 else ""
    looking = [*_orders_button(words, table), *looking_buttons(words, table)]
    others = [row for row in (_seat_buttons(words, table), looking) if row]
    after = [hint, *warnings(scene), *deadline(words, table), _word_to_the_others(words, table)]
    rows = _with_follow(
        [*turn_rows(scene, table, len(others)), *others[:-1]], looking, follow_button(words, table)
    )
    return Message(_with_story(scene, snapshot, line, after), presenter.overview(scene), rows)


def _with_follow(rows: list[Row], last: list[Button], follow: Sequence[Button]) -> list[Row]:
    """The mover's choices come first. Where they leave no room, Follow is under Scores."""
    buttons = [*last, *follow]
    if len(buttons) <= ROW_WIDTH:
        return [*rows, buttons]
    half = len(buttons) // 2
    return [*rows, last] if len(rows) + 2 > MOST_ROWS else [*rows, buttons[:half], buttons[half:]]


def _orders_button(words: Words, table: Table) -> list[Button]:
    """Alone with computers, nobody waits."""
    label = words("button-orders" if table.allows_orders else "button-catch-up")
    return [Button(label, actions.ShowOrders(table.id), "📋")] if len(table.people) > 1 else []


def _word_to_the_others(words: Words, table: Table) -> str:
    if table.occasion is Occasion.STALLED:
        who = mentions(words, table.user_ids)
        return f"📦 {words('post-stalled', who=who, when=when(table.put_away_at))}"
    if not table.kept_waiting:
        return ""
    key = "post-others-may-open" if table.forfeited_seat else "post-others-decide"
    return words(key, who=mentions(words, table.kept_waiting))


def _seat_buttons(words: Words, table: Table) -> list[Button]:
    """For the others once the mover is late, and for anyone while a seat is open."""
    buttons, now = [], (table.id, table.moment)
    if table.kept_waiting:
        buttons.append(Button(words("button-wait"), actions.WaitLonger(*now), "⏳"))
        buttons.append(Button(words("button-stand-in"), actions.StandIn(*now), "🤖"))
        if table.forfeited_seat:
            buttons.append(Button(words("button-open-seat"), actions.OpenSeat(*now), "🚪"))
    open_seats = [(seat, p) for seat, p in enumerate(table.players, 1) if p.is_open]
    return buttons + [
        Button(words("button-claim", name=p.name), actions.ClaimSeat(table.id, seat), "🙋")
        for seat, p in open_seats[:2]
    ]


def _last_post(scene: AnyScene, snapshot: Snapshot, closing: Sequence[str]) -> Message:
    words, table, game = scene.words, snapshot.table, scene.game
    title = game_title(words, game)
    rematch = Button(words("button-rematch"), actions.AskRematch(table.id), "🔄", Style.PRIMARY)
    record = Button(words("button-export"), actions.ExportRecord(table.id), "💾")
    film = Button(words("button-film"), actions.MakeFilm(table.id), "🎞️")
    rows = [[rematch, film], [*looking_buttons(words, table), record]]
    if table.status is Status.ENDED:
        text = _with_story(scene, snapshot, words("post-ended", game=title), closing)
        return Message(text, presenter_for(game).overview(scene), rows)
    review = Button(words("button-review"), actions.ShowReview(table.id), "📈")
    rows[0] = [rematch, review, film]
    scores = scene.scores
    standings = (standing(scene, seat, scores[seat - 1]) for seat in ranked(scene))
    after = [bold(words("scores-final")), *standings, *closing]
    return Message(
        _with_story(scene, snapshot, winner_line(scene), after), result_picture(scene), rows
    )


def _with_story(scene: AnyScene, snapshot: Snapshot, line: str, after: Sequence[str]) -> str:
    told = story(scene, snapshot.table, snapshot.turns)
    # A lone turn that the first line has told in full is not told again.
    if len(told) == 1 and line.endswith(told[0].partition(" ")[2][:-1]):
        told = []
    more = small(scene.words("post-more-in-log"))
    shown = latest_that_fit(told, beside=(line, more, *after))
    return lines(line, more if len(shown) < len(told) else "", shown, after)
