"""Private looks at a table: boards, one's hand, the scores and the log."""

from collections.abc import Mapping, Sequence

from render.messages import actions
from render.messages.message import Button, Message, Row, Select, SelectOption, Style
from render.messages.pages import pages
from render.messages.parts import OVERVIEW, AnyScene, follow_button, scene_of, standing, story
from render.messages.post import deadline, halted, turn_rows, warnings
from render.messages.text import bold, clipped, escaped, latest_that_fit, lines, seat_emoji, small
from render.presenter import Board, Term
from render.reading import Narrated
from render.shelf import presenter_for
from render.terms import game_title
from render.words import Words, number
from rules import Refusal, Score, Seat
from tables.plain import Snapshot, Status, Table

LOG_PAGE = 10
HAND = "hand"
"""The key of the hand among the parts that can be read in words."""
_WHOLE = "whole"
_LONGEST_NAME = 12
"""On a button, so that five take two lines of a phone."""


def board(words: Words, snapshot: Snapshot, key: str, *, drafting: bool) -> Message:
    """One of the boards; by default the viewer's own, or the mover's."""
    scene, table = scene_of(words, snapshot), snapshot.table
    presenter = presenter_for(table.game)
    boards = [
        Board(OVERVIEW, words("board-overview"), presenter.overview(scene)),
        *presenter.boards(scene),
        Board(_WHOLE, words("board-whole"), presenter.whole(scene)),
    ]
    keys = [board.key for board in boards]
    if not key and not table.game.has_secrets:
        key = str(snapshot.viewer or snapshot.table.mover)
    index = keys.index(key) if key in keys else 0 if key else 1
    options = [
        SelectOption(
            actions.ShowBoard(table.id, b.key),
            b.label,
            emoji=seat_emoji(b.seat) if b.seat else None,
            chosen=n == index,
        )
        for n, b in enumerate(boards)
    ]
    chooser = Select(words("board-choose"), options)
    picture = boards[index].picture
    read = _read_button(words, table, str(boards[index].seat or OVERVIEW))
    if index == 0:
        rows = own_turn_rows(scene, table, drafting=drafting)
        notes = [*warnings(scene), *deadline(words, table)] if table.is_running else []
        return Message(lines(_whose_turn(scene, table), notes), picture, [*rows, chooser, [read]])
    seats = {str(seat): seat for seat in scene.seats}
    players = [
        Button(
            clipped(scene.name(seat), _LONGEST_NAME),
            actions.ShowBoard(table.id, name),
            seat_emoji(seat),
            Style.PRIMARY if name == keys[index] else Style.PLAIN,
        )
        for name, seat in seats.items()
    ]
    before, after = boards[index - 1], boards[(index + 1) % len(boards)]
    pager = [
        Button(near.label, actions.ShowBoard(table.id, near.key), emoji)
        for near, emoji in ((before, "◀️"), (after, "▶️"))
        if near.key not in seats
    ]
    return Message(bold(boards[index].label), picture, [players, [*pager, read], chooser])


def outlook(words: Words, snapshot: Snapshot, *, drafting: bool) -> Message:
    """The picture comes last, so that a phone shows it with the mover's buttons."""
    scene, table = scene_of(words, snapshot), snapshot.table
    show = presenter_for(table.game).outlook
    if show is None or table.is_over:
        return board(words, snapshot, OVERVIEW, drafting=drafting)
    seen = show(scene)
    opening = lines(bold(seen.title), small(seen.note) if seen.note else "")
    text, *more = pages(seen.passages, opening)
    # Where long names make the words too many for one message, the picture has to do.
    picture = Narrated(**vars(seen.picture), passages=lambda: seen.passages if more else ())
    rows = own_turn_rows(scene, table, drafting=drafting)
    return Message(opening if more else text, picture, rows)


def own_turn_rows(scene: AnyScene, table: Table, *, drafting: bool) -> list[Row]:
    """For the mover, the way into their turn. It leaves two rows free."""
    if not table.is_running or table.mover != scene.viewer:
        return []
    if drafting:
        go_on = actions.ContinueTurn(table.id)
        return [[Button(scene.words("button-continue"), go_on, style=Style.PRIMARY)]]
    return turn_rows(scene, table, other_rows=2)


def hand(words: Words, snapshot: Snapshot) -> Message:
    check_hand(words, snapshot)
    show = presenter_for(snapshot.table.game).hand
    assert show is not None
    held = show(scene_of(words, snapshot))
    text = lines(bold(words("hand-title")), map(escaped, held.lines))
    return Message(text, held.picture, [[_read_button(words, snapshot.table, HAND)]])


def check_hand(words: Words, snapshot: Snapshot) -> None:
    """Raises a `Refusal` unless the viewer has one."""
    if presenter_for(snapshot.table.game).hand is None:
        raise Refusal("no-hands", game=game_title(words, snapshot.table.game))
    if snapshot.viewer is None:
        raise Refusal("spectators-have-no-hand")


def score(words: Words, snapshot: Snapshot) -> Message:
    scene = scene_of(words, snapshot)
    scores = dict(enumerate(scene.scores, 1))
    partial = any(points.partial for points in scores.values())
    seats = sorted(scene.seats, key=lambda seat: -scores[seat].total)
    titles = {Status.FINISHED: "scores-final", Status.ENDED: "scores-ended"}
    title = bold(words(titles.get(snapshot.table.status, "scores-now")))
    chart = Button(words("button-review-chart"), actions.ShowChart(snapshot.table.id), "📈")
    log = Button(words("button-log"), actions.ShowLog(snapshot.table.id), "📜")
    replay = Button(words("button-replay"), actions.ShowReplay(snapshot.table.id), "⏪")
    note = escaped(words("scores-partial")) if partial else ""
    workings = presenter_for(scene.game).workings
    rows = [row for s in seats for row in _score_rows(scene, s, scores[s], workings(scene, s))]
    if len(latest_that_fit(rows, beside=(title, note))) < len(rows):
        rows = [row for seat in seats for row in _score_rows(scene, seat, scores[seat], {})]
    return Message(
        lines(title, rows, note),
        rows=[[chart, log, replay, *follow_button(words, snapshot.table)]],
        has_signs=True,
    )


def _score_rows(
    scene: AnyScene, seat: Seat, score: Score, sums: Mapping[str, Sequence[Term]]
) -> list[str]:
    """The parts on one line, or with their sums on a line each."""
    words, parts = scene.words, []
    for part, points in score.parts:
        subtotal = f"{words(f'score-{part}')} {number(points)}"
        terms = " + ".join(
            words("score-term", figures=term.figures, label=term.label)
            if term.label
            else term.figures
            for term in sums.get(part, ())
        )
        parts.append(words("score-sum", subtotal=subtotal, terms=terms) if terms else subtotal)
    return [standing(scene, seat, score), *map(small, parts if sums else [" · ".join(parts)])]


def log_page(table: Table, last: int | None) -> range:
    """The turns to read for the page that ends with that one, or if there is none the latest."""
    last = last if last and last < table.turn else table.turn
    return range(max(1, last - LOG_PAGE), last + 1)


def log(words: Words, snapshot: Snapshot) -> Message:
    table, turns = snapshot.table, snapshot.turns[-LOG_PAGE:]
    if not turns:
        return Message(words("log-empty"))
    told = story(scene_of(words, snapshot), table, turns)
    told = [f"`{turn.number:>3}` {line}" for turn, line in zip(turns, told, strict=True)]
    title = bold(words("log-title", game=game_title(words, table.game)))
    shown = latest_that_fit(told, beside=[title])
    first, last = turns[-len(shown)].number, turns[-1].number

    def button(label: str, emoji: str, to: int, *, on: bool) -> Button:
        return Button(words(label), actions.ShowLog(table.id, to), emoji, disabled=not on)

    row: Row = [
        button("button-earlier", "◀️", first - 1, on=first > 1),
        button("button-later", "▶️", last + len(shown), on=last < table.turn - 1),
    ]
    return Message(lines(title, shown), rows=[row], has_signs=True)


def _read_button(words: Words, table: Table, part: str) -> Button:
    return Button(words("reading-button"), actions.ReadTable(table.id, part))


def _whose_turn(scene: AnyScene, table: Table) -> str:
    words, game = scene.words, game_title(scene.words, scene.game)
    if table.mover is None:
        return words("board-over", game=game)
    if not table.is_running:
        return halted(words, table)
    if table.mover == scene.viewer:
        return words("board-your-turn", game=game)
    return words("board-their-turn", game=game, name=bold(scene.name(table.mover)))
