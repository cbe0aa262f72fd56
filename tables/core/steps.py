"""A draft as it is stored."""

from msgspec import Struct


class DraftStep(Struct, frozen=True, omit_defaults=True):
    """What one choice added to a draft."""

    key: str = ""
    moves: tuple[str, ...] = ()
    """The move chosen, and the forced ones after it."""
    path: tuple[str, ...] = ()
    proposal: tuple[str, ...] = ()
    """Moves that Confirm would add. It counts only while its step is the last."""
