"""Starting the demo, whose packages may not be installed."""

import asyncio
import importlib.util
import threading
import webbrowser

import typer

from bot import Settings
from cli.logs import start_logging
from cli.stopping import until_terminated
from cli.terminal import fail
from render.words import DEFAULT_LANGUAGE, LANGUAGES, words_in

words = words_in()


def run_demo(
    settings: Settings, *, port: int, browser: bool, language: str = DEFAULT_LANGUAGE
) -> None:
    language = _known(language)
    if importlib.util.find_spec("simcord") is None:
        fail(words("cli-demo-needs-extra"))
    from demo.run import run
    from demo.server import CannotListen

    def announce(address: str) -> None:
        add, start = (words_in(language)(f"button-{name}") for name in ("computers", "start"))
        typer.echo(words("cli-demo-ready", url=address, add=add, start=start))
        if browser:
            # A browser that runs in the terminal would not return, and so stop the demo.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    start_logging("WARNING", settings.token)
    try:
        asyncio.run(
            until_terminated(run(settings, port=port, language=language, on_ready=announce))
        )
    except CannotListen as error:
        fail(words("cli-demo-port", port=str(port), problem=str(error)))
    except KeyboardInterrupt:
        pass


def _known(typed: str) -> str:
    for language in LANGUAGES:
        if language.casefold() == typed.casefold().replace("_", "-"):
            return language
    problem = words("cli-demo-language", language=typed, known=words.series(LANGUAGES))
    raise typer.BadParameter(problem, param_hint="--language")
