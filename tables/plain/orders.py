"""What a player has decided beforehand. Only they may see it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from msgspec import Struct

from rules.orders import StandingOrder
from tables.plain.snapshots import Panel, Snapshot


class Deputy(StrEnum):
    """What plays a person's turns while a standing order is in force."""

    RULE = "rule"
    COMPUTER = "computer"


class Reason(Struct, frozen=True):
    """Why a player was called: a refusal's code and values. Stored."""

    code: str
    values: Mapping[str, str | int] = {}


@dataclass(frozen=True)
class OrderSheet:
    snapshot: Snapshot
    """As the player sees it, with the turns since they last played themselves."""
    usual: StandingOrder
    for_round: bool
    deputy: Deputy | None
    """None while no standing order is in force."""
    plan: tuple[Any, ...]
    foreseen: Any | None
    """The view that the plan was made in."""
    can_plan: bool
    called: Reason | None


@dataclass(frozen=True)
class PlanPanel:
    """A step of a turn that has not come yet."""

    panel: Panel
    step: int
