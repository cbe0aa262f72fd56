"""A tutorial's lessons, and the file that holds them.

The file holds one prepared game, in the house edition if there is one: its `players`, its `seed`
or `piles`, and its `[[lessons]]`. A lesson's `lead` is the moves that come before it, from the last
lesson's `answer` on. Moves are in the game's notation, with a comma or a new line between them.

A lesson's words are the message `lesson-GAME-KEY`, which is its title, with these attributes:
`.text` to teach, one named for each task and each slip, `.TASK-missed` for a move that
is neither the task nor a slip, and `.done`.
"""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from fnmatch import filter as matching
from importlib.resources.abc import Traversable
from typing import Any

import msgspec
from msgspec import Struct

from render.scene import Scene
from rules import AnyGame, Record, Setup

Numbers = Callable[[Scene[Any, Any]], Mapping[str, str | int]]
WON = "Won"


class Task(Struct, frozen=True, forbid_unknown_fields=True):
    """What the learner is to do next, judged when they can no longer take it back.

    It is judged by its deeds: the moves, the names of their events, and `WON` if they win the
    game. Patterns for deeds are written as for file names: `put zebra* e?`.
    """

    key: str
    needs: tuple[str, ...]
    forbids: tuple[str, ...] = ()
    """What would put the next task out of reach."""
    gains: int | None = None
    """The least that the learner's score must rise by."""
    slips: Mapping[str, str] = {}
    """Mistakes that have an explanation of their own. The first that fits counts."""

    def fault(self, deeds: Collection[str], gained: int) -> str | None:
        """The attribute that says why these deeds do not do the task; None if they do."""
        if (
            all(matching(deeds, pattern) for pattern in self.needs)
            and not any(matching(deeds, pattern) for pattern in self.forbids)
            and (self.gains is None or gained >= self.gains)
        ):
            return None
        fitting = (slip for slip, pattern in self.slips.items() if matching(deeds, pattern))
        return next(fitting, f"{self.key}-missed")


@dataclass(frozen=True, eq=False)
class Lesson:
    key: str
    position: Record
    """The learner has the seat that is to move."""
    tasks: tuple[Task, ...]
    answer: tuple[str, ...]
    """One way to do them all."""
    picture_before: str | None
    """The key of a close-up, or `hand`; None for the whole table."""
    picture_after: str | None
    builds_on: tuple[str, ...]
    """The games whose tutorials it offers first."""
    numbers: Numbers
    """The values for its words."""


class _Entry(Struct, forbid_unknown_fields=True):
    key: str
    tasks: tuple[Task, ...]
    answer: str
    lead: str = ""
    picture_before: str | None = None
    picture_after: str | None = None
    builds_on: tuple[str, ...] = ()


class _File(Struct, forbid_unknown_fields=True):
    players: int
    lessons: list[_Entry]
    seed: int | None = None
    piles: dict[str, str] = {}


def read_lessons(game: AnyGame, file: Traversable, numbers: Numbers) -> list[Lesson]:
    read = msgspec.toml.decode(file.read_bytes(), type=_File)
    piles = {name: pile.split() for name, pile in read.piles.items()}
    edition = game.house_edition()
    setup = Setup(players=read.players, seed=read.seed, piles=piles or None, edition=edition)
    lessons, played = [], list[str]()
    for entry in read.lessons:
        played += _moves(entry.lead)
        lesson = Lesson(
            key=entry.key,
            position=Record(game.name, setup, tuple(played)),
            tasks=entry.tasks,
            answer=_moves(entry.answer),
            picture_before=entry.picture_before,
            picture_after=entry.picture_after,
            builds_on=entry.builds_on,
            numbers=numbers,
        )
        lessons.append(lesson)
        played += lesson.answer
    return lessons


def _moves(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split(r"[,\n]", text))))
