"""Running the bot until it is stopped."""

import asyncio
import contextlib
import importlib.util
import logging
import re
import signal

import aiohttp
import discord
import typer

from bot import Settings, Turnpost
from cli.settings import load_settings
from cli.terminal import fail
from db import DatabaseError
from render import words_in

_TOKEN = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+", re.ASCII)

words = words_in()


def run_bot_or_demo() -> None:
    settings = load_settings()
    if settings.token:
        run_bot(settings)
        return
    typer.echo(f"{words('cli-no-token')} {words('cli-how-to-get-a-token')}")
    typer.echo(f"\n{words('cli-demo-instead')}\n")
    run_demo(settings, port=0, browser=True)


def run_bot(settings: Settings) -> None:
    if settings.token is None:
        fail(words("cli-no-token"), *words("cli-how-to-get-a-token").splitlines())
    if not _TOKEN.fullmatch(settings.token):
        fail(*words("cli-token-malformed").splitlines())
    _start_logging(settings.log_level, settings.token)
    logging.getLogger("turnpost.invite").setLevel(logging.INFO)
    try:
        asyncio.run(_serve(Turnpost(settings), settings.token))
    except KeyboardInterrupt:
        pass
    except discord.LoginFailure:
        fail(*words("cli-token-rejected").splitlines())
    except DatabaseError as error:
        fail(str(error))
    except (OSError, aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        fail(words("cli-unreachable", problem=_without(settings.token, str(error) or repr(error))))


def run_demo(settings: Settings, *, port: int, browser: bool) -> None:
    if importlib.util.find_spec("simcord") is None:
        fail(words("cli-demo-needs-extra"))
    from cli.demo import serve_demo

    _start_logging("WARNING", settings.token)
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(serve_demo(settings, port=port, browser=browser))


async def _serve(bot: Turnpost, token: str) -> None:
    async with bot:
        running = asyncio.ensure_future(bot.start(token))
        with contextlib.suppress(NotImplementedError):  # on Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, running.cancel)
        with contextlib.suppress(asyncio.CancelledError):
            await running


class _Redacting(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__("{asctime} {levelname:<7} {name}: {message}", style="{")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return _without(self._token, super().format(record))


def _without(token: str | None, text: str) -> str:
    return text.replace(token, "[token]") if token else text


def _start_logging(level: str, token: str | None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    # Below WARNING the libraries log whole payloads and queries, with players' hands in them.
    logging.getLogger("turnpost").setLevel(level)
