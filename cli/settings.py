"""Settings from the environment and from `.env`, which `.env.example` explains."""

import os
import re
from collections.abc import Mapping
from io import StringIO
from pathlib import Path

import platformdirs
from dotenv.parser import parse_stream

from bot import Settings
from cli.terminal import MISCONFIGURED, fail
from render import presenter_for, words_in
from rules import GAMES, Refusal, decode_text
from tables import Editions

TOKEN_SHAPE = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+", re.ASCII)
_TOKEN = "DISCORD_TOKEN"
_DATABASE = "TURNPOST_DATABASE"
_LOG_LEVEL = "TURNPOST_LOG_LEVEL"
_PAINTERS = "TURNPOST_PAINTERS"
_REQUEST_LIMIT = "TURNPOST_REQUEST_LIMIT"
_RANGES = {_PAINTERS: (1, 32), _REQUEST_LIMIT: (5, 10_000)}
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_LARGEST_FILE = 1024 * 1024
_QUOTES = "\"'“”‘’<>"  # noqa: RUF001

words = words_in()


class BadSetting(Exception):
    """What is wrong with the settings, in words."""


def load_settings() -> Settings:
    """Exits with the reason if a setting is wrong."""
    try:
        return read_settings()
    except BadSetting as problem:
        fail(str(problem), status=MISCONFIGURED)


def read_settings() -> Settings:
    """The environment wins over the file. Raises `BadSetting`."""
    values = _read_env_file(Path(".env"))
    values |= {name: os.environ[name] for name in setting_names() if os.environ.get(name)}
    values = {name: value.strip().strip(_QUOTES).strip() for name, value in values.items()}
    level = values.get(_LOG_LEVEL) or "INFO"
    if level.upper() not in _LOG_LEVELS:
        raise BadSetting(words("cli-log-level", value=level, known=", ".join(_LOG_LEVELS)))
    default_database = platformdirs.user_data_path("turnpost", appauthor=False) / "turnpost.db"
    return Settings(
        token=values.get(_TOKEN, "").removeprefix("Bot ").strip() or None,
        database=_path(values[_DATABASE]) if values.get(_DATABASE) else default_database,
        editions=_editions(values),
        log_level=level.upper(),
        painters=_number(values, _PAINTERS),
        request_limit=_number(values, _REQUEST_LIMIT) or Settings.request_limit,
    )


def setting_names() -> list[str]:
    return [_TOKEN, _DATABASE, _LOG_LEVEL, *_RANGES, *_edition_settings()]


def _number(values: Mapping[str, str], name: str) -> int | None:
    if not (text := values.get(name)):
        return None
    least, most = _RANGES[name]
    if not (re.fullmatch(r"\d{1,9}", text) and least <= int(text) <= most):
        raise BadSetting(words("cli-number", name=name, value=text, least=least, most=most))
    return int(text)


def _edition_settings() -> dict[str, str]:
    """Each such setting's game."""
    return {
        f"TURNPOST_EDITION_{name.upper()}": name
        for name, game in GAMES.items()
        if game.house_edition() is not None
    }


def _read_env_file(path: Path) -> dict[str, str]:
    # A folder of that name is someone's virtual environment. `Path.is_file` would raise in a
    # working folder that is closed to us, as after `sudo -u`.
    if not os.path.isfile(path):  # noqa: PTH113
        return {}
    values: dict[str, str] = {}
    # Backslashes are those of Windows paths, not escapes.
    text = decode_text(_read(path)).replace("\\", "\0")
    for binding in parse_stream(StringIO(text)):
        if binding.error or (binding.key and binding.value is None):
            # The line is not shown: it may be the token.
            source = binding.original.string
            blank_lines = source[: len(source) - len(source.lstrip())].count("\n")
            raise BadSetting(
                words("cli-env-line", file=str(path), line=binding.original.line + blank_lines)
            )
        if not (binding.key and binding.value):
            continue
        name, value = binding.key.upper(), binding.value.replace("\0", "\\")
        if name.startswith("TURNPOST_") and name not in setting_names():
            raise BadSetting(
                words("cli-unknown-setting", name=name, known=", ".join(setting_names()))
            )
        if values.setdefault(name, value) != value and name in setting_names():
            raise BadSetting(words("cli-env-twice", file=str(path), name=name))
    return values


def _editions(values: Mapping[str, str]) -> Editions:
    editions = {}
    for setting, name in _edition_settings().items():
        if file := values.get(setting):
            game = GAMES[name]
            try:
                editions[name] = game.read_edition(_read(_path(file)))
            except Refusal as refusal:
                problem = presenter_for(game).explain(words, refusal)
                raise BadSetting(
                    words("cli-edition", name=setting, file=file, problem=problem)
                ) from None
            except BadSetting as error:
                raise BadSetting(f"{setting}: {error}") from None
    return editions


def _path(text: str) -> Path:
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise BadSetting(words("cli-no-such-home", file=text)) from None


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise BadSetting(
            words("cli-env-unreadable", file=str(path), problem=error.strerror or str(error))
        ) from None
    if len(content) > _LARGEST_FILE:
        raise BadSetting(words("cli-env-too-large", file=str(path)))
    return content
