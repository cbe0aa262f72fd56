"""Saying no, with a reason. `render` puts the reason into words."""

_LONGEST_VALUE = 200


class Refusal(Exception):
    """A request that changed nothing. `code` names the reason and `values` fill it in."""

    def __init__(self, code: str, /, **values: str | int) -> None:
        self.code = code
        # Values often echo what someone typed, which can be any length.
        self.values = {name: _shortened(value) for name, value in values.items()}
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


def _shortened(value: str | int) -> str | int:
    if isinstance(value, str) and len(value) > _LONGEST_VALUE:
        return value[:_LONGEST_VALUE] + "…"
    return value
