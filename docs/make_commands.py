"""Writes the manual's list of commands from the tree that is sent to Discord."""

import json
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any

from discord import AppCommandOptionType

from cli.commands import print_commands

PAGE = Path(__file__).with_name("commands.md")
_LOCALES = ("de", "zh-TW")
_HEAD = """\
<!-- Written by docs/make_commands.py from the commands themselves. Make changes there. -->

# Commands

Discord shows each person the names of their own language; the German and Traditional Chinese ones
are model-written. A row that begins with ↳ is an option of the command above it, and can be left
out unless it is marked as required. Answers are private unless the whole table needs to see them.
[Running a server](server.md#who-may-do-what) tells who may do what.

| Command | What it does | German | Traditional Chinese |
|---|---|---|---|
"""

Part = dict[str, Any]


def page(commands: Sequence[Part]) -> str:
    return _HEAD + "".join(_rows(commands, ["/"] * (1 + len(_LOCALES))))


def _rows(commands: Sequence[Part], before: Sequence[str]) -> Iterator[str]:
    for command in sorted(commands, key=lambda command: command["name"]):
        names = [start + name for start, name in zip(before, _names(command), strict=True)]
        options = command.get("options", [])
        if options and options[0]["type"] == AppCommandOptionType.subcommand.value:
            yield from _rows(options, [f"{name} " for name in names])
            continue
        yield _row(f"`{names[0]}`", command["description"], names[1:])
        for option in options:
            name, *translated = _names(option)
            required = " (required)" if option["required"] else ""
            yield _row(f"↳ `{name}`{required}", option["description"], translated)


def _names(part: Part) -> list[str]:
    return [part["name"], *(part["name_localizations"][locale] for locale in _LOCALES)]


def _row(name: str, description: str, translated: Sequence[str]) -> str:
    return f"| {' | '.join((name, description, *(f'`{one}`' for one in translated)))} |\n"


if __name__ == "__main__":
    with redirect_stdout(StringIO()) as printed:
        print_commands(as_json=True)
    PAGE.write_text(page(json.loads(printed.getvalue())), encoding="utf-8")
