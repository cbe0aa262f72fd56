"""Starting the demo, whose packages may not be installed."""

import asyncio
import contextlib
import importlib.util

import typer

from bot import Settings
from cli.logs import start_logging
from cli.terminal import fail
from render.words import DEFAULT_LANGUAGE, LANGUAGES, words_in

words = words_in()


def run_demo(
    settings: Settings, *, port: int, browser: bool, language: str = DEFAULT_LANGUAGE
) -> None:
    language = _known(language)
    if importlib.util.find_spec("simcord") is None:
        fail(words("cli-demo-needs-extra"))
    from cli.demo import serve_demo

    start_logging("WARNING", settings.token)
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(serve_demo(settings, port=port, browser=browser, language=language))


def _known(typed: str) -> str:
    for language in LANGUAGES:
        if language.casefold() == typed.casefold().replace("_", "-"):
            return language
    problem = words("cli-demo-language", language=typed, known=words.series(LANGUAGES))
    raise typer.BadParameter(problem, param_hint="--language")
