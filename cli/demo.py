"""The demo: the real bot and a real database, in simcord's page on loopback."""

import webbrowser
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import simcord
import typer
from simcord.preview import Preview

from bot import Settings, Turnpost
from cli.terminal import fail
from render import words_in

_PLAYERS = ("Ann", "Bob", "Cleo", "Dev", "Eli")

words = words_in()


async def serve_demo(settings: Settings, *, port: int, browser: bool) -> None:
    with TemporaryDirectory() as folder:
        bot = Turnpost(replace(settings, database=Path(folder, "demo.db"), threads=False))
        try:
            async with simcord.run(bot, settle_timeout=60, check_errors=False) as env:
                await _serve_page(env, port=port, browser=browser)
        finally:
            await bot.disassemble()


async def _serve_page(env: simcord.Env, *, port: int, browser: bool) -> None:
    env.backend.bot_user.name = "Turnpost"
    guild = env.create_guild(words("demo-server"))
    channel = guild.create_text_channel(words("demo-channel"))
    names = (*_PLAYERS, words("demo-spectator"))
    viewers = [guild.add_member(env.create_user(name)) for name in names]
    await env.settle()
    await viewers[0].slash(channel, "game new")
    page = env.preview(channel, viewers=viewers, layout="channel", port=port)
    _mend(page)
    try:
        await page.__aenter__()
    except (OSError, simcord.SetupError) as error:
        fail(words("cli-demo-port", port=str(port), problem=str(error)))
    try:
        typer.echo(words("cli-demo-ready", url=page.url))
        if browser:
            webbrowser.open(page.url)
        await page.wait_closed()
    finally:
        await page.close()


def _mend(preview: Preview) -> None:
    """Make the stock page behave like a chat. This reaches inside simcord, hence its exact pin."""
    publish, prepare_asset = preview._publish, preview._prepare_asset

    def publish_at_newest(page: Any, *, reason: Any = "action") -> None:
        # Each open tab follows the conversation, whoever clicked.
        others = [p for p in preview._pages.values() if p is not page] if reason == "action" else []
        for shown in (page, *others):
            why: Any = reason if shown is page else "refresh"
            if why in ("action", "refresh", "initial") or shown.viewer is not viewed.get(shown.id):
                shown.target_id = preview._initial_target(shown.viewer, shown.channel_id)
                shown.window_end_id = None
            viewed[shown.id] = shown.viewer
            publish(shown, reason=why)

    async def prepare_unchecked(context_id: str | None, asset_id: str, **_: Any) -> Any:
        # Our own pictures need none of the page's slow decoding.
        return await prepare_asset(context_id, asset_id, download=True)

    viewed: dict[str, Any] = {}
    vars(preview).update(_publish=publish_at_newest, _prepare_asset=prepare_unchecked)
