"""The review of a finished game: its chart, and a page for each turning point."""

from dataclasses import replace

from render.messages import actions
from render.messages.advice import bar, merits, position
from render.messages.message import Button, Message, Style
from render.messages.parts import AnyScene, as_then, scene_of
from render.messages.text import bold, escaped, lines, seat_emoji, small
from render.pictures.review_chart import LETTERS, Flag, review_chart
from render.shelf import presenter_for
from render.terms import game_title, points
from render.words import Words
from tables.plain import Review, TurningPoint


def progress(words: Words, share: float) -> Message:
    return Message(lines(words("review-working"), bar(share)))


def page(words: Words, review: Review, number: int) -> Message:
    """The chart is page 0."""
    found, table = review.turning_points, review.snapshot.table
    number = number if 0 < number <= len(found) else 0
    shown = _turning_point(words, found[number - 1], number) if number else _chart(words, review)
    labels = [words("button-review-chart")] + [
        words("button-review-turn", letter=letter, turn=point.snapshot.turns[0].number)
        for letter, point in zip(LETTERS, found, strict=False)
    ]
    tabs = [
        Button(
            label,
            actions.ShowReview(table.id, index),
            style=Style.PRIMARY if index == number else Style.PLAIN,
            disabled=index == number,
        )
        for index, label in enumerate(labels)
    ]
    return replace(shown, rows=[tabs] if found else [])


def _chart(words: Words, review: Review) -> Message:
    scene, found = scene_of(words, review.snapshot), review.turning_points
    flags = [Flag(point.snapshot.turns[0].number, point.snapshot.turns[0].seat) for point in found]
    entries = [
        f"{seat_emoji(flag.seat)} "
        + words(
            "review-entry",
            letter=bold(letter),
            turn=flag.turn,
            name=bold(
                as_then(scene, review.snapshot.table, point.snapshot.turns[0]).name(flag.seat)
            ),
            points=_cost(words, point),
        )
        for letter, flag, point in zip(LETTERS, flags, found, strict=False)
    ]
    text = lines(
        f"📈 {bold(words('review-title', game=game_title(words, scene.game)))}",
        _lead(scene, review),
        words("review-found", count=len(found)),
        entries,
        small(words("review-how")),
    )
    return Message(text, review_chart(scene, review.totals, flags))


def _lead(scene: AnyScene, review: Review) -> str:
    """Since when the winner was ahead; nothing for a game that ended level."""
    seat, *_ = scene.game.winners(scene.guess)
    ahead = [sum(t >= totals[seat - 1] for t in totals) == 1 for totals in review.totals]
    if not ahead[-1]:
        return ""
    since = max((turn for turn, leads in enumerate(ahead, 1) if not leads), default=1)
    return scene.words("review-lead", name=bold(scene.name(seat)), turn=since, last=len(ahead) - 1)


def _turning_point(words: Words, point: TurningPoint, number: int) -> Message:
    # The picture is of the moment before, so it marks nothing that the turn went on to do.
    scene = replace(scene_of(words, point.snapshot), events=(), over_shoulder=True)
    [turn] = point.snapshot.turns
    scene = as_then(scene, point.snapshot.table, turn)
    presenter, name = presenter_for(scene.game), scene.name(turn.seat)
    made, preferred = (presenter.name_move(scene, p.move) for p in (point.made, point.preferred))
    text = lines(
        bold(words("review-turn", letter=LETTERS[number - 1], turn=turn.number, name=name)),
        words("review-made", move=bold(made)),
        words("review-elsewhere" if made == preferred else "review-prefers", move=bold(preferred)),
        merits(scene, point.preferred),
        escaped(words("review-cost", name=name, points=_cost(words, point))),
        small(words("review-whole-turn", story=presenter.tell(scene, turn.seat, turn.events))),
    )
    if made != preferred:
        return Message(text, position(scene))
    # Words do not tell two spaces of a park apart, so the picture has to.
    instead = replace(scene, view=point.preferred.view, events=point.preferred.events)
    return Message(text, presenter.preview(instead))


def _cost(words: Words, point: TurningPoint) -> str:
    return points(words, round(point.made.shortfall))
