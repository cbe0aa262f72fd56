"""Running the bot until it is stopped."""

import gc
import logging
import sys

import aiohttp
import discord
import typer

from bot import Settings, Turnpost
from cli.certificates import tls_context
from cli.demo import run_demo
from cli.findings import with_advice
from cli.logs import redacted, start_logging
from cli.settings import TOKEN_SHAPE, load_settings
from cli.stopping import until_terminated
from cli.terminal import MISCONFIGURED, fail
from db import DatabaseError, Unwritable, WrongDatabase, claimed, noticing_damage
from render import words_in
from workers.allocator import share_one_heap

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

_NETWORK_FAILURES = (
    OSError,
    aiohttp.ClientError,
    discord.HTTPException,
    discord.GatewayNotFound,
    discord.ConnectionClosed,
)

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
        how = words("cli-how-to-get-a-token").splitlines()
        fail(words("cli-no-token"), *how, status=MISCONFIGURED)
    if not TOKEN_SHAPE.fullmatch(settings.token):
        fail(*words("cli-token-malformed").splitlines(), status=MISCONFIGURED)
    start_logging(settings.log_level, settings.token)
    logging.getLogger("turnpost.invite").setLevel(logging.INFO)
    share_one_heap()
    try:
        with claimed(settings.database):
            pass  # A bot that could not have its database is refused before it logs in.
        with noticing_damage(settings.database):
            run(_serve(Turnpost(settings), settings.token))
    except KeyboardInterrupt:
        pass
    except discord.LoginFailure:
        fail(*words("cli-token-rejected").splitlines(), status=MISCONFIGURED)
    except DatabaseError as error:
        fail(with_advice(error), status=MISCONFIGURED if isinstance(error, WrongDatabase) else 1)
    except Unwritable as error:
        fail(words("cli-cannot-write", file=str(settings.database), reason=str(error)))
    except _NETWORK_FAILURES as error:
        fail(words("cli-unreachable", problem=redacted(settings.token, str(error) or repr(error))))


async def _serve(bot: Turnpost, token: str) -> None:
    # A full collection stops every table, so it skips what is loaded for good, and comes seldom.
    gc.freeze()
    # Not so seldom that the cycles of clicks which waited for their post pile up.
    gc.set_threshold(10_000, 4, 2)
    # The API, the gateway and attachments all go through it. It needs the running loop.
    bot.http.connector = aiohttp.TCPConnector(limit=0, ssl=tls_context())
    async with bot:
        await until_terminated(bot.start(token))
