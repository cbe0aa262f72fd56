"""The demo's own words. What the bot says comes from the bot."""

import tomllib
from functools import cache
from importlib.resources import files

_LOCALES = files("demo").joinpath("locales")
LANGUAGES = sorted(file.name.removesuffix(".toml") for file in _LOCALES.iterdir())


@cache
def words_in(language: str) -> dict[str, str]:
    """By key. A value goes in the place of its `{name}`."""
    return tomllib.loads(_LOCALES.joinpath(f"{language}.toml").read_text(encoding="utf-8"))


def discord_locale(language: str) -> str:
    return "en-US" if language == "en" else language
