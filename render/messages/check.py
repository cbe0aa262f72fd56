"""`/check`: its samples, its report, and the part of that which goes into a bug report."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from render.messages import actions, lobby, notices
from render.messages.layout import in_rows
from render.messages.message import Button, Message, Select, SelectOption, Style
from render.messages.text import clipped, lines, small
from render.scene import Scene
from render.shelf import presenter_for
from render.terms import game_title
from render.words import Words
from rules import GAMES, AnyGame, Refusal

_DETAIL_LENGTH = 120
_CLICK_AWAITED, _CLICK_ARRIVED = "waiting click", "ok      click"


class CheckStep(StrEnum):
    """In the order in which they are tried."""

    SETTINGS = auto()
    PERMISSIONS = auto()
    DRAWING = auto()
    MESSAGE = auto()
    PICTURE = auto()
    EDIT = auto()
    BUTTONS = auto()
    THREAD = auto()
    DM = auto()
    TIDYING = auto()


@dataclass(frozen=True)
class StepOutcome:
    remedy: Refusal | None = None
    """If the step failed."""
    detail: str = ""
    """For the bug report: how long it took, or the error. It names nobody and no place."""
    channels: Sequence[int] = ()
    """Those that the server allows, if this one is not among them."""


def sample(words: Words) -> Message:
    return Message(words("check-sample"), silent=True)


def sample_picture(words: Words, game: AnyGame, view: Any) -> Message:
    """`view` is of a game with all its seats taken."""
    names = tuple(words("seat-label", seat=seat + 1) for seat in range(game.players[-1]))
    picture = presenter_for(game).overview(Scene(game, view, words, names))
    return Message(words("check-sample"), picture, silent=True)


def sample_controls(words: Words) -> Message:
    """With the games' emoji, since one that Discord does not know fails a whole message."""
    kinds = [
        (game_title(words, game), actions.CheckClick(name), presenter_for(game).emoji)
        for name, game in GAMES.items()
    ]
    options = [SelectOption(action, label, emoji=emoji) for label, action, emoji in kinds]
    rows = [*in_rows([Button(*kind) for kind in kinds]), Select(words("check-press"), options)]
    return Message(words("check-sample"), rows=rows, silent=True)


def report(
    words: Words, outcomes: dict[CheckStep, StepOutcome], thread_left: int | None
) -> Message:
    """A step without an outcome was not tried. A remedy that several share is told once."""
    told: list[str] = []
    remedies: set[str] = set()
    for step in CheckStep:
        outcome, name = outcomes.get(step), words(f"check-step-{step}")
        if outcome is None:
            told.append(words("check-skipped", step=name, which=step.value))
        elif outcome.remedy is None:
            told.append(f"✅ {name}")
        else:
            if outcome.channels:
                allowed = lobby.wrong_channel(words, outcome.channels).text
                remedy = words.sentences((allowed, words("check-allow-channel")))
            else:
                remedy = notices.refused(words, outcome.remedy).text
            again = remedy in remedies
            remedies.add(remedy)
            told.append(
                words("check-failed", step=name, remedy=words("check-same") if again else remedy)
            )
    failures = sum(outcome.remedy is not None for outcome in outcomes.values())
    left = words("check-thread-left", thread=f"<#{thread_left}>") if thread_left else ""
    return Message(lines(f"**{words('check-verdict', count=failures)}**", told, left))


def for_bug_report(
    words: Words, outcomes: dict[CheckStep, StepOutcome], facts: Sequence[str]
) -> Message:
    """The block is in English, as the log is."""

    def row(step: CheckStep) -> str:
        if (outcome := outcomes.get(step)) is None:
            return f"skipped {step}"
        detail = clipped(" ".join(outcome.detail.replace("`", "'").split()), _DETAIL_LENGTH)
        return f"{'FAILED' if outcome.remedy else 'ok':7} {step:11} {detail}".rstrip()

    block = lines("```", facts, map(row, CheckStep), _CLICK_AWAITED, "```")
    press = Button(words("check-press"), actions.CheckClick(), style=Style.PRIMARY)
    return Message(lines(small(words("check-copy")), block, words("check-click")), rows=[[press]])


def clicked(words: Words, shown: str) -> Message:
    """`shown` is the text above the button. Nothing else of a check is kept."""
    before, awaited, _ = shown.partition(_CLICK_AWAITED)
    block = f"{before}{_CLICK_ARRIVED}\n```" if awaited else ""
    return Message(lines(block, words("check-clicked")))
