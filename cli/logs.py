"""The log, kept free of tokens and of what is hidden in a game."""

import logging
import re
import traceback
from collections.abc import Iterator
from typing import Any

_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/\s'\"?]+")
_KNOW_SECRETS = ("clubs", "inputs", "opponents", "render", "rules", "tables")
_TELL_NONE = ("aiosqlite", "db", "sqlite3", "tables.refusals")


def start_logging(level: str, token: str | None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    # Below WARNING the libraries log whole payloads and queries, with players' hands in them.
    logging.getLogger("turnpost").setLevel(level)
    logging.getLogger("discord.client").addFilter(lambda line: "voice" not in line.getMessage())


def redacted(token: str | None, text: str) -> str:
    text = _INTERACTION_TOKEN.sub(r"\1[token]", text)
    return text.replace(token, "[token]") if token else text


class _Discreet(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__("{asctime} {levelname:<7} {name}: {message}", style="{")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler's, if any
        return redacted(self._token, super().format(record))

    def formatException(self, ei: Any) -> str:  # noqa: N802
        """An error from a game's code is named and placed, but its message could quote a hand."""
        errors = list(_chain(ei[1]))
        in_a_game = any(_is_in(module, _KNOW_SECRETS) for e in errors for module in _modules(e))
        told = []
        for error in reversed(errors):
            harmless = not in_a_game or _is_in(type(error).__module__, _TELL_NONE)
            frames = "".join(traceback.format_tb(error.__traceback__))
            told.append(f"{frames}{type(error).__name__}: {error if harmless else '[withheld]'}")
        return "Traceback (most recent call last):\n" + "\nwhich led to\n".join(told)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)


def _modules(error: BaseException) -> Iterator[str]:
    for frame, _ in traceback.walk_tb(error.__traceback__):
        yield frame.f_globals.get("__name__", "")


def _is_in(module: str, packages: tuple[str, ...]) -> bool:
    return any(module == package or module.startswith(f"{package}.") for package in packages)
