"""The public post that follows every turn, and the last one."""

from collections.abc import Sequence
from functools import partial

from render.messages.layout import choice_rows
from render.messages.message import Button, Message, Press, Row, Style, Verb
from render.messages.parts import (
    AnyScene,
    game_title,
    looking_buttons,
    points,
    scene_of,
    standing,
    story,
)
from render.messages.text import bold, escaped, latest_that_fit, lines, small
from render.result_picture import result_picture
from render.shelf import presenter_for
from render.words import Words
from tables.plain import Sight, Status, Table


def post(words: Words, sight: Sight, pings: Sequence[int]) -> Message:
    """Its first line is what a phone's notification shows, and what it later shrinks to."""
    scene = scene_of(words, sight)
    write = _turn_post if sight.mover else _last_post
    return write(scene, sight, pings)


def turn_rows(scene: AnyScene, table: Table) -> list[Row]:
    """The mover's first choices, good all through the turn."""
    groups = presenter_for(table.game).post_choices(scene)
    return choice_rows(scene.words, groups, Press(Verb.BEGIN, table.id, table.turn))


def warnings(scene: AnyScene) -> list[str]:
    presenter = presenter_for(scene.game)
    notices = (f"⚠️ {bold(notice)}" for notice in presenter.notices(scene))
    return [*notices, *map(small, presenter.notes(scene))]


def _turn_post(scene: AnyScene, sight: Sight, pings: Sequence[int]) -> Message:
    words, table, presenter = scene.words, sight.table, presenter_for(scene.game)
    assert sight.mover is not None
    user_id = table.player(sight.mover).user_id
    who = f"<@{user_id}>" if user_id else escaped(scene.name(sight.mover))
    say = partial(words, who=who, game=game_title(words, table.game))
    if finished := [turn for turn in sight.turns if turn.number < table.turn]:
        last = finished[-1]
        line = say("post-line", news=escaped(presenter.headline(scene, last.seat, last.events)))
    else:
        line = say("post-first-line")
    return Message(
        _with_story(scene, sight, line, warnings(scene)),
        presenter.overview(scene),
        [*turn_rows(scene, table), looking_buttons(words, table)],
        pings,
    )


def _last_post(scene: AnyScene, sight: Sight, pings: Sequence[int]) -> Message:
    words, table, game = scene.words, sight.table, scene.game
    title = game_title(words, game)
    if table.status is Status.FINISHED:
        totals = [score.total for score in game.seen_scores(scene.view)]
        places, winners = game.places(scene.guess), game.winners(scene.guess)
        best = totals[winners[0] - 1]
        line = "🏆 " + words(
            "post-won" if totals.count(best) == len(winners) else "post-won-tie-break",
            names=words.series(bold(scene.name(seat)) for seat in winners),
            count=len(winners),
            game=title,
            points=points(words, best),
        )
        after = [
            standing(scene, seat, totals[seat - 1])
            for seat in sorted(scene.seats, key=lambda seat: places[seat - 1])
        ]
        picture = result_picture(scene)
    else:
        line, after = words("post-ended", game=title), []
        picture = presenter_for(game).overview(scene)
    if pings:
        after.append(words("post-thanks", who=words.series(f"<@{user}>" for user in pings)))
    rematch = Button(words("button-rematch"), Press(Verb.REMATCH, table.id), "🔄", Style.PRIMARY)
    heading = [bold(words("post-standings"))] if table.status is Status.FINISHED else []
    return Message(
        _with_story(scene, sight, line, [*heading, *after]),
        picture,
        [[rematch, *looking_buttons(words, table)]],
        pings,
    )


def _with_story(scene: AnyScene, sight: Sight, line: str, after: Sequence[str]) -> str:
    told = story(scene, sight.turns)
    more = small(scene.words("post-more-in-log"))
    shown = latest_that_fit(told, beside=(line, more, *after))
    return lines(line, more if len(shown) < len(told) else "", shown, after)
