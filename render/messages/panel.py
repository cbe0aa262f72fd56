"""The mover's private panel."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from render.messages import actions
from render.messages.layout import choice_rows, picker_row
from render.messages.message import Button, Message, Select, Style
from render.messages.parts import AnyScene, alarm_at, panel_scene, player_name, scene_of
from render.messages.text import bold, escaped, lines, small
from render.picture import Picture
from render.presenter import Alarm
from render.reading import Narrated, Passage
from render.shelf import presenter_for
from render.terms import points
from render.words import Words, number
from rules import Refusal
from tables.plain import Panel, Preview, Snapshot


def panel(words: Words, at: Panel, note: str = "") -> Message:
    """`note` says why the panel did not do as it was asked."""
    alert = f"❗ {escaped(note)}" if note else ""
    return _review(words, at, at.preview, alert) if at.preview else _step(words, at, alert)


def refused(words: Words, at: Panel, refusal: Refusal, *, offers_restart: bool) -> Message:
    """The panel as it stands, and why it did not do as it was asked."""
    if isinstance(seat := refusal.values.get("seat"), int):
        refusal = Refusal(refusal.code, **refusal.values, name=player_name(at.table.player(seat)))
    shown = panel(words, at, presenter_for(at.table.game).explain(words, refusal))
    if not offers_restart:
        return shown
    *rows, last = shown.rows
    assert not isinstance(last, Select)
    restart = Button(words("button-start-over"), actions.RestartTurn(*_where(at)), "🗑️")
    return replace(shown, rows=[*rows, [*last, restart]])


def played(words: Words, snapshot: Snapshot) -> Message:
    """The word on a turn that has just ended."""
    scene, tell = scene_of(words, snapshot), presenter_for(snapshot.table.game).tell
    told = (escaped(tell(scene, turn.seat, turn.events)) for turn in snapshot.turns)
    return Message(lines(words("move-played"), told), has_signs=True)


def _step(words: Words, at: Panel, alert: str) -> Message:
    scene, presenter = panel_scene(words, at), presenter_for(at.table.game)
    menu = presenter.menu(scene, at.path)
    rows = choice_rows(words, menu.groups, partial(actions.ChooseStep, *_where(at)))
    if menu.picker:
        rows.insert(0, picker_row(menu.picker, lambda key: actions.TickItems(*_where(at), (key,))))
    if at.opened_by is not None:
        rows.append([_back(words, at)])
    text = lines(
        alert,
        _warning(alarm_at(words, at)),
        _so_far(scene),
        bold(menu.prompt),
        map(escaped, menu.details),
        map(small, presenter.notes(scene)),
    )
    return Message(
        text, _narrated(scene, menu.picture or presenter.preview(scene), menu.legend), rows
    )


def _review(words: Words, at: Panel, preview: Preview, alert: str) -> Message:
    scene, presenter = panel_scene(words, at, previewed=True), presenter_for(at.table.game)
    alarm, confirm = alarm_at(words, at), actions.ConfirmTurn(*_where(at))
    if alarm:
        label = words("button-confirm-flagged", flag=alarm.brief)
        buttons = [Button(label, confirm, "⚠️", Style.DANGER)]
    else:
        buttons = [Button(words("button-confirm"), confirm, "✔️", Style.GO)]
    if preview.has_alternatives:
        buttons.append(Button(words(presenter.by_hand), actions.GoByHand(*_where(at))))
    text = lines(
        alert,
        bold(words("panel-preview")),
        _warning(alarm),
        _so_far(scene),
        map(escaped, _outcome(scene, preview)),
        # While the turn goes on, the notes are about its next step.
        map(small, presenter.notes(scene)) if preview.ends_turn else (),
    )
    return Message(text, _narrated(scene, presenter.preview(scene)), [[*buttons, _back(words, at)]])


def _outcome(scene: AnyScene, preview: Preview) -> Iterator[str]:
    """The moves that the view does not hold, and the score as far as it can be foreseen."""
    words, game, foreseen = scene.words, scene.game, scene
    assert scene.viewer is not None
    for move in preview.later_moves:
        key = "panel-then" if move is preview.unseen_move else "panel-forced"
        yield words(key, move=presenter_for(game).describe(foreseen, move))
        if not game.surprises(foreseen.guess, move):
            foreseen = foreseen.after(move)
    total = game.seen_scores(foreseen.view)[scene.viewer - 1].total
    if total != preview.points_before:
        yield words("panel-score", old=number(preview.points_before), new=points(words, total))


def _warning(alarm: Alarm | None) -> str:
    return f"⚠️ {bold(alarm.text)}" if alarm else ""


def _narrated(scene: AnyScene, picture: Picture, legend: Sequence[str] = ()) -> Picture:
    def passages() -> list[Passage]:
        choices = Passage(scene.words("reading-legend"), legend)
        return [choices, *presenter_for(scene.game).reading(scene)]

    return Narrated(**vars(picture), passages=passages)


def _so_far(scene: AnyScene) -> str:
    assert scene.viewer is not None
    if not scene.events:
        return ""
    return escaped(presenter_for(scene.game).tell(scene, scene.viewer, scene.events))


def _back(words: Words, at: Panel) -> Button:
    return Button(words("button-back"), actions.StepBack(*_where(at)), "↩️")


def _where(at: Panel) -> tuple[int, int]:
    return at.table.id, at.table.step
