"""For those who follow a game: its direct messages, and the chart of the scores so far."""

from render.messages import actions
from render.messages.message import Button, Message
from render.messages.outcomes import ending_line, outcome_lines, ranked
from render.messages.parts import AnyScene, follow_button, scene_of, standing
from render.messages.text import bold, escaped, lines, small
from render.pictures.result import result_picture
from render.pictures.review_chart import review_chart
from render.shelf import presenter_for
from render.terms import game_title, points
from render.words import Words, signed
from tables.plain import Course, FollowerNews, Snapshot, Status, TableNow


def news(words: Words, content: FollowerNews, about: TableNow) -> Message:
    assert about.snapshot is not None
    scene, table = scene_of(words, about.snapshot), about.table
    where = "thread-played-in" if table.is_over else "follow-source"
    source = f"-# {words(where, channel=f'<#{content.channel_id}>')}"
    scores = scene.scores
    if table.is_over:
        finished = table.status is Status.FINISHED
        final = (standing(scene, seat, scores[seat - 1]) for seat in ranked(scene) if finished)
        text = lines(ending_line(scene, table), final, outcome_lines(words, about.outcome), source)
        return Message(text, result_picture(scene) if finished else None)
    rows = [[_stop(words, table.id)]]
    if about.course is None:
        line = words("follow-first", game=game_title(words, scene.game))
        seats = sorted(scene.seats, key=lambda seat: -scores[seat - 1].total)
        now = (standing(scene, seat, scores[seat - 1]) for seat in seats)
        return Message(lines(line, now, source), rows=rows)
    notices = (f"⚠️ {bold(notice)}" for notice in presenter_for(scene.game).notices(scene))
    is_latest = content.rounds == table.round - 1
    text = lines(_round(scene, about.course), notices if is_latest else "", source)
    return Message(text, review_chart(scene, about.course.totals, ()), rows)


def begun(words: Words, table_id: int) -> Message:
    return Message(words("follow-begun"), rows=[[_stop(words, table_id)]])


def chart(words: Words, snapshot: Snapshot, course: Course) -> Message:
    scene, table = scene_of(words, snapshot), snapshot.table
    rows = [
        [
            Button(words("button-score"), actions.ShowScore(table.id), "🏅"),
            *follow_button(words, table),
        ]
    ]
    if len(course.scores) < 2:
        return Message(words("log-empty"), rows=rows)
    is_partial = any(score.partial for row in course.scores for score in row)
    title = bold(words("picture-chart", game=game_title(words, scene.game)))
    text = lines(f"📈 {title}", small(words("chart-is-public")) if is_partial else "")
    return Message(text, review_chart(scene, course.totals, ()), rows)


def _round(scene: AnyScene, course: Course) -> list[str]:
    """Its first line is what a notification shows."""
    words, number = scene.words, len(course.round_ends)
    now, before = course.after(number), course.after(number - 1)
    leaders, earlier = course.leaders(number), course.leaders(number - 1)
    key = "follow-leads" if len(leaders) == 1 else "follow-level"
    if course.has_new_leader:
        key = "follow-overtakes" if len(earlier) == 1 else "follow-takes-lead"
    lead = words(
        key,
        names=words.series(bold(scene.name(seat)) for seat in leaders),
        rival=escaped(scene.name(earlier[0])),
        points=points(words, now[leaders[0] - 1].total),
    )
    line = words("follow-round", game=game_title(words, scene.game), round=number, lead=lead)
    told = [f"{'👑' if course.has_new_leader else presenter_for(scene.game).emoji} {line}"]
    for seat in sorted(scene.seats, key=lambda seat: -now[seat - 1].total):
        gain = now[seat - 1].total - before[seat - 1].total
        told.append(standing(scene, seat, now[seat - 1]) + (f" ({signed(gain)})" if gain else ""))
    return told


def _stop(words: Words, table_id: int) -> Button:
    return Button(words("button-unfollow"), actions.StopFollowing(table_id), "🔕")
