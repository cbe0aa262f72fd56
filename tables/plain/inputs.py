"""What the mover can ask of their turn. `key` names the choice that asked."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Play:
    move: str
    key: str = ""
    at_once: bool = False


@dataclass(frozen=True)
class Open:
    path: tuple[str, ...]
    key: str = ""
    repicks: bool = False
    """It takes the place of the menus opened since the last move, so one Back leaves them all."""


@dataclass(frozen=True)
class Back:
    pass


@dataclass(frozen=True)
class ByHand:
    """Set the proposal aside."""


@dataclass(frozen=True)
class Confirm:
    pass


@dataclass(frozen=True)
class StartOver:
    """Drop the whole draft."""


@dataclass(frozen=True)
class Begin:
    """A first step. It replaces a draft only if that holds no work."""

    step: Play | Open


@dataclass(frozen=True)
class Revise:
    """This step in place of all but the draft's first `kept`."""

    step: Play | Open
    kept: int


TurnInput = Play | Open | Back | ByHand | Confirm | StartOver | Begin | Revise
