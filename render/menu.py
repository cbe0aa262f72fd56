"""What a player can choose at one step of a turn, in plain text and apart from any layout."""

from collections.abc import Sequence
from dataclasses import dataclass

from render.picture import Picture

LIST_LENGTH = 25
"""The most options that Discord allows in one list."""

Path = tuple[str, ...]
"""The choices so far that are not yet a move, such as ("buy", "3"). Stored in drafts."""


@dataclass(frozen=True)
class Choice:
    """Plays `move` if it has one, and otherwise opens the menu at `path`."""

    key: str
    """Unique in its menu and at most 60 characters. It stands in posted buttons: keep it stable."""
    label: str
    effect: str = ""
    """Its price and what it brings."""
    emoji: str | None = None
    move: str | None = None
    path: Path = ()
    primary: bool = False
    repicks: bool = False
    """It only changes what is picked, as a tick does, so it is no step of its own for Back."""


@dataclass(frozen=True)
class Group:
    """Choices that belong together: buttons while they are few, else lists under `title`."""

    title: str
    choices: Sequence[Choice]
    as_list: bool = False


@dataclass(frozen=True)
class Picker:
    """One list of items to tick. It opens the menu at `path` followed by the keys ticked."""

    title: str
    items: Sequence[Choice]
    path: Path
    ticked: frozenset[str] = frozenset()
    least: int = 1


@dataclass(frozen=True)
class Menu:
    """At most four rows, a row being five buttons or one list; the fifth is for Back."""

    prompt: str
    groups: Sequence[Group] = ()
    picker: Picker | None = None
    details: Sequence[str] = ()
    """Lines under the prompt."""
    picture: Picture | None = None
    """In place of the presenter's `preview`."""
    legend: Sequence[str] = ()
    """What labels that point into the picture stand for, for those who do without it."""

    def choice(self, key: str) -> Choice | None:
        return next((c for group in self.groups for c in group.choices if c.key == key), None)
