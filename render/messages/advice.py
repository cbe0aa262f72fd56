"""A hint, and the odds."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from render.messages import actions
from render.messages.message import Button, Message, Style
from render.messages.parts import AnyScene, panel_scene, scene_of
from render.messages.text import bold, escaped, lines, small
from render.picture import Picture
from render.presenter import Likelihood
from render.shelf import presenter_for
from render.words import Words
from tables.plain import Hint, Panel, Plan, Snapshot

_BAR = 10
_MARGINS = {"level": 0.15, "close": 1.0, "clear": 3.0}
"""What a move's shortfall is called, while it is under so many points."""


def hint(words: Words, at: Panel, advice: Hint) -> Message:
    table, plans, doubted = at.table, advice.plans, advice.instead_of
    scene, presenter = panel_scene(words, doubted.at if doubted else at), presenter_for(table.game)
    if not plans:
        go_on = Button(
            words("button-continue"), actions.ContinueTurn(table.id), style=Style.PRIMARY
        )
        return Message(f"💡 {words('hint-confirm')}", rows=[[go_on]])
    best, legal = plans[0], scene.game.legal_moves(scene.guess)
    for_good = presenter.at_once(best.move) or scene.game.reveals(scene.guess, best.move)
    kept = doubted.kept if doubted else None
    follow = actions.FollowHint(table.id, table.step, legal.index(best.move), kept)
    label = words("button-hint-play" if for_good else "button-hint-try")
    buttons = [Button(label, follow, "💡", Style.PRIMARY)]
    notes = [words("hint-for-good" if for_good else "hint-previewed")]
    if doubted:
        compared = _own_choice(scene, best, doubted.move, advice.shortfall)
        notes.append(words("hint-replaces"))
        buttons.append(Button(words("button-hint-keep"), actions.ContinueTurn(table.id)))
    else:
        compared = escaped(words("hint-forced")) if len(legal) == 1 else _next_best(scene, plans)
        if at.opened_by is not None and scene.events and not at.preview:
            notes.append(words("hint-from-here"))
    text = lines(
        f"💡 {bold(presenter.name_move(scene, best.move))}",
        merits(scene, best),
        compared,
        small(words.sentences(notes)),
    )
    after = replace(scene, view=best.view, events=(*scene.events, *best.events))
    return Message(text, position(scene) if for_good else presenter.preview(after), [buttons])


def odds(words: Words, snapshot: Snapshot) -> Message:
    said: list[str] = []
    for part in presenter_for(snapshot.table.game).odds(scene_of(words, snapshot)):
        said += [bold(part.title), *map(escaped, part.lines)]
        said += (_likelihood(words, likelihood) for likelihood in part.likelihoods)
        said += map(small, part.notes)
    return Message(lines(said), has_signs=True)


def merits(scene: AnyScene, plan: Plan) -> str:
    """A list, whose last line break keeps the next line from running on in its last item."""
    said = presenter_for(scene.game).merits(scene, plan.moves)
    return "".join(f"- {escaped(line)}\n" for line in said)


def position(scene: AnyScene) -> Picture:
    """All that the mover has to go by: the table, and their hand if they have one."""
    presenter = presenter_for(scene.game)
    return presenter.preview(scene) if presenter.hand else presenter.overview(scene)


def bar(share: float) -> str:
    filled = _rounded(share, _BAR)
    return "▰" * filled + "▱" * (_BAR - filled)


def _rounded(share: float, whole: int) -> int:
    """Only none reads as 0, and only all as the whole."""
    parts = round(share * whole)
    return parts if share in (0, 1) else min(whole - 1, max(1, parts))


def _next_best(scene: AnyScene, plans: Sequence[Plan]) -> str:
    """Moves that differ only in a place on the board go by one name, and count as one."""
    name_move = presenter_for(scene.game).name_move
    best = name_move(scene, plans[0].move)
    for plan in plans[1:]:
        if (name := name_move(scene, plan.move)) != best:
            return scene.words(f"hint-next-{_margin(plan.shortfall)}", move=bold(name))
    return scene.words("hint-alone")


def _own_choice(scene: AnyScene, best: Plan, move: Any, shortfall: float) -> str:
    words, name_move = scene.words, presenter_for(scene.game).name_move
    name = name_move(scene, move)
    if name == name_move(scene, best.move):
        return words("hint-yours-otherwise", margin=_margin(shortfall))
    return words("hint-yours", margin=_margin(shortfall), move=bold(name))


def _margin(shortfall: float) -> str:
    return next((name for name, most in _MARGINS.items() if shortfall < most), "wide")


def _likelihood(words: Words, likelihood: Likelihood) -> str:
    label, share = likelihood
    percent = _rounded(float(share), 100)
    return f"{bar(float(share))} {words('odds-line', percent=percent, label=escaped(label))}"
