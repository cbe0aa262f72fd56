"""`turnpost commands`."""

import asyncio
import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import typer

from bot import Settings, Turnpost

_SUBCOMMAND = discord.AppCommandOptionType.subcommand.value
_COLUMN = 24
"""The few usages that are longer push their description on."""


def print_commands(*, as_json: bool) -> None:
    with TemporaryDirectory() as folder:
        commands = asyncio.run(_command_list(Path(folder, "empty.db")))
    if as_json:
        typer.echo(json.dumps(commands, indent=2))
        return
    rows = [row for command in commands for row in _usages(command, "/")]
    for usage, description in sorted(rows):
        typer.echo(f"{usage:{_COLUMN}}  {description}")


async def _command_list(database: Path) -> list[dict[str, Any]]:
    bot = Turnpost(Settings(database=database))
    try:
        await bot.assemble()
        return bot.command_list()
    finally:
        await bot.disassemble()


def _usages(command: dict[str, Any], before: str) -> Iterator[tuple[str, str]]:
    name, options = before + command["name"], command.get("options", [])
    if options and options[0]["type"] == _SUBCOMMAND:
        for subcommand in options:
            yield from _usages(subcommand, f"{name} ")
    else:
        words = (o["name"] if o["required"] else f"[{o['name']}]" for o in options)
        yield " ".join((name, *words)), command["description"]
