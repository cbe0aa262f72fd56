"""What a checkout promises, as data. Run in a release, it prints a file for `stored/`."""

import asyncio
import inspect
import json
from datetime import datetime
from enum import Enum
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import Settings, Turnpost
from db import Database
from tables import Hall

_OURS = "bot cli clubs cogs db opponents released render rules tables workers"
_KEPT = ("name", "type", "required", "min_value", "max_value", "max_length", "autocomplete")


def parameters(thing):
    """`name=` has a default, and `*name` is given by keyword alone."""
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    return " ".join(
        "*" * (p.kind is p.KEYWORD_ONLY) + p.name + "=" * (p.default is not p.empty)
        for p in found
        if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    )


def _is_ours(kind):
    return kind.__module__.partition(".")[0] in _OURS.split()


def _members(path, thing):
    kind = thing if inspect.isclass(thing) else type(thing)
    names = {
        name
        for owner in filter(_is_ours, kind.__mro__)
        for name in (*vars(owner), *vars(owner).get("__annotations__", ()))
    }
    if issubclass(kind, Enum):
        names = kind.__members__
    for name in names:
        if not name.startswith("_"):
            member = inspect.getattr_static(kind, name, None)
            is_method = inspect.isfunction(member) or isinstance(member, classmethod | staticmethod)
            yield f"{path}.{name}", parameters(getattr(thing, name)) if is_method else None


def _names(modules):
    for module in map(import_module, modules):
        for name in module.__all__:
            path, thing = f"{module.__name__}:{name}", getattr(module, name)
            is_class = inspect.isclass(thing)
            is_called = inspect.isfunction(thing) or (is_class and not issubclass(thing, Enum))
            yield path, parameters(thing) if is_called else None
            if is_class:
                yield from _members(path, thing)


def _commands(path, entries):
    for entry in entries:
        here = f"{path} {entry['name']}".strip()
        choices = [choice["value"] for choice in entry.get("choices", ())]
        yield here, {key: entry[key] for key in _KEPT if entry.get(key)} | {"choices": choices}
        yield from _commands(here, entry.get("options", ()))


async def surface(modules, folder):
    names = dict(_names(modules))
    database = await Database.open(folder / "hall.db")
    hall = Hall(database, datetime.now, None, None, None, {})
    for path, whole in {"tables:Hall": hall, "db:Queries": database.read}.items():
        for name, part in vars(whole).items():
            names.update(_members(f"{path}.{name}", part))
    await database.close()

    bot = Turnpost(Settings(database=folder / "bot.db"))
    await bot.assemble()
    await bot.disassemble()
    return {"names": names, "commands": dict(_commands("", bot.command_list()))}


if __name__ == "__main__":
    files = [Path("bot.py"), *(file for top in _OURS.split() for file in Path(top).rglob("*.py"))]
    modules = [
        ".".join(file.with_suffix("").parts).removesuffix(".__init__")
        for file in files
        if "\n__all__" in file.read_text(encoding="utf-8")
    ]
    with TemporaryDirectory() as scratch:
        print(json.dumps(asyncio.run(surface(modules, Path(scratch))), indent=0, sort_keys=True))
