"""Saying no, with a reason. `render` puts the reason into words."""

_LONGEST_VALUE = 200
_LARGEST_NUMBER = 10**15


class Refusal(Exception):
    """A request that changed nothing. `code` names the reason and `values` fill it in."""

    def __init__(self, code: str, /, **values: str | int) -> None:
        self.code = code
        # Values often echo what someone typed, which can be anything.
        self.values = {name: _sayable(value) for name, value in values.items()}
        super().__init__(code)

    def __str__(self) -> str:
        return f"{self.code} {self.values}" if self.values else self.code


class UnreadableMove(Refusal):
    """The text is no move of this game."""


class AmbiguousMove(Refusal):
    """The text could mean more than one move here."""


class IllegalMove(Refusal):
    """The move cannot be played in this position."""


class BadSetup(Refusal):
    """No game can be set up this way."""


class BadFile(Refusal):
    """A record or an edition cannot be read."""


def _sayable(value: str | int) -> str | int:
    """A number small enough to be formatted as one, or a short text of whole characters."""
    if isinstance(value, int) and abs(value) < _LARGEST_NUMBER:
        return value
    text = str(value).encode(errors="replace").decode()
    return text[:_LONGEST_VALUE] + "…" if len(text) > _LONGEST_VALUE else text
