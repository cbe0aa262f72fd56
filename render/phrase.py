"""Words that change with the sentence around them, as German nouns do.

The catalogue asks for the form that it needs: `{ FORM($tiles, "dative") }`. The phrase's own
messages then get that name as `$form`. Each language names its forms itself, or uses none.
"""

from collections.abc import Callable
from typing import Any, Self


class Phrase(str):
    """As a string it is the form "plain"."""

    __slots__ = ("in_form",)
    in_form: Callable[[str], str]

    def __new__(cls, in_form: Callable[[str], str]) -> Self:
        phrase = super().__new__(cls, in_form("plain"))
        phrase.in_form = in_form
        return phrase


def form_of(text: str, form: str = "plain") -> Any:
    """Any other text has only the one form. Fluent takes a string, though its types deny it."""
    return text.in_form(form) if form != "plain" and isinstance(text, Phrase) else text
