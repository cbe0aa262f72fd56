"""One step of a tutorial."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Lesson:
    key: str
