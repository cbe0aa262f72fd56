"""The demo: the real bot and a real database, in simcord's page on loopback."""

import webbrowser
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import simcord
import typer

from bot import Settings, Turnpost
from cli.demo_page import mend_page
from cli.terminal import fail
from render.words import DEFAULT_LANGUAGE, words_in

_PLAYERS = ("Ann", "Bob", "Cleo", "Dev", "Eli")

words = words_in()


async def serve_demo(
    settings: Settings, *, port: int, browser: bool, language: str = DEFAULT_LANGUAGE
) -> None:
    with TemporaryDirectory() as folder:
        bot = Turnpost(replace(settings, database=Path(folder, "demo.db"), demo=True))
        try:
            async with simcord.run(
                bot, shard_count=1, settle_timeout=60, check_errors=False
            ) as env:
                await _serve_page(env, port=port, browser=browser, language=language)
        finally:
            await bot.disassemble()


async def _serve_page(env: simcord.Env, *, port: int, browser: bool, language: str) -> None:
    locale = _set_language(env, language)
    env.backend.bot_user.name = "Turnpost"
    guild = env.create_guild(words("demo-server"))
    channel = guild.create_text_channel(words("demo-channel"))
    names = (*_PLAYERS, words("demo-spectator"))
    viewers = [guild.add_member(env.create_user(name)) for name in names]
    await env.settle()
    await viewers[0].slash(channel, "game new")
    page = env.preview(channel, viewers=viewers, layout="channel", locale=locale, port=port)
    mend_page(page)
    try:
        await page.__aenter__()
    except (OSError, simcord.SetupError) as error:
        fail(words("cli-demo-port", port=str(port), problem=str(error)))
    try:
        add, start = (words_in(language)(f"button-{name}") for name in ("computers", "start"))
        typer.echo(words("cli-demo-ready", url=page.url, add=add, start=start))
        if browser:
            webbrowser.open(page.url)
        await page.wait_closed()
    finally:
        await page.close()


def _set_language(env: simcord.Env, language: str) -> str:
    """For every viewer, whom simcord would give English. Returns Discord's name for it."""
    locale = "en-US" if language == DEFAULT_LANGUAGE else language

    def label(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            payload["locale"] = locale

    env.backend.subscribers.insert(0, label)
    return locale
