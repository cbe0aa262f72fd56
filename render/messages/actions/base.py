"""What all actions have in common."""

from enum import StrEnum
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct

Number = Annotated[int, Meta(ge=0, le=2**63 - 1)]


class Answer(StrEnum):
    YES = "yes"
    NO = "no"


class Action(Struct, frozen=True):
    separator: ClassVar[str] = "."
    """Between the parts of a tuple."""

    def merged(self, other: Self) -> Self:
        """With another option that was chosen in the same list."""
        return self


class TableAction(Action, frozen=True):
    table: Number


class PostAction(TableAction, frozen=True):
    moment: Number
    """The table's, so it is good all turn."""


class PanelAction(TableAction, frozen=True):
    step: Number
    """The table's, so it is good until the next step."""


class VoteAction(TableAction, frozen=True):
    vote: Number
    """The motion's number, so it answers no later question."""
    answer: Answer
