"""A table in words alone, made to be read aloud."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Passage:
    title: str
    sentences: Sequence[str]
