"""Taking a turn, or deciding it beforehand."""

from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from render.messages.actions.base import Number, PanelAction, PostAction, TableAction
from tables.plain import Deputy

# A turn


class BeginTurn(PostAction, frozen=True, tag="begin"):
    choice: str


class ContinueTurn(TableAction, frozen=True, tag="continue"): ...


class ChooseStep(PanelAction, frozen=True, tag="choose"):
    choice: str


class TickItems(PanelAction, frozen=True, tag="tick"):
    separator: ClassVar[str] = ","
    items: tuple[str, ...] = ()

    def merged(self, other: Self) -> Self:
        return replace(self, items=self.items + other.items)


class StepBack(PanelAction, frozen=True, tag="back"): ...


class GoByHand(PanelAction, frozen=True, tag="by-hand"): ...


class RestartTurn(PanelAction, frozen=True, tag="restart"): ...


class ConfirmTurn(PanelAction, frozen=True, tag="confirm"): ...


class FollowHint(PanelAction, frozen=True, tag="follow-hint"):
    move: Number
    """Its place among the legal moves, since its notation can be longer than an id."""
    kept: Number | None = None
    """How many steps of the draft stay, if not all."""


# Orders

OrderRule = Literal["enough", "takes", "round", "last-round", "coins", "poor", "marks"]


class ShowOrders(TableAction, frozen=True, tag="orders"):
    page: Literal["", "rule"] = ""


class GiveOrder(TableAction, frozen=True, tag="give-order"):
    deputy: Deputy


class CancelOrders(TableAction, frozen=True, tag="cancel-orders"): ...


class SetOrderRule(TableAction, frozen=True, tag="order-rule"):
    rule: OrderRule
    value: Annotated[int, Meta(ge=0, le=3)]


class MarkKinds(TableAction, frozen=True):
    kinds: tuple[str, ...] = ()

    def merged(self, other: Self) -> Self:
        return replace(self, kinds=self.kinds + other.kinds)


class MarkWanted(MarkKinds, frozen=True, tag="want"): ...


class MarkAvoided(MarkKinds, frozen=True, tag="avoid"): ...


class CallTable(TableAction, frozen=True, tag="call"): ...


class AnswerCall(TableAction, frozen=True, tag="here"): ...


class BeginPlan(TableAction, frozen=True, tag="begin-plan"): ...


class PlanStep(PanelAction, frozen=True, tag="plan"):
    """Its step is the plan's own."""

    verb: Literal["choose", "tick", "back", "by-hand", "confirm"]
    key: str = ""

    def merged(self, other: Self) -> Self:
        return replace(self, key=f"{self.key},{other.key}")
