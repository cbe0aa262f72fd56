"""What a bot in the tests' own process is spared. `tests/test_process.py` spares it nothing."""

import pickle
from io import BytesIO

from discord import app_commands
from PIL import Image

from db import Database
from render import Picture
from tests.quick_database import open_quickly


def take_shortcuts(monkeypatch, *, pictures=False):
    if not pictures:
        monkeypatch.setattr(Picture, "png", png)
    monkeypatch.setattr(Database, "open", open_quickly)
    for kind, translate in _TRANSLATING.items():
        monkeypatch.setattr(kind, "get_translated_payload", translate)


def png(_picture):
    """Named like the method that it replaces, which pickling looks up."""
    Image.new("RGB", (3, 2)).save(blank := BytesIO(), "PNG")
    return blank.getvalue()


def _translated_once(kind):
    """Every bot has the same commands, and would translate them twice as it starts."""
    translate, payloads = kind.get_translated_payload, {}

    async def get_translated_payload(command, tree, translator):
        if (name := command.qualified_name) not in payloads:
            payloads[name] = pickle.dumps(await translate(command, tree, translator))
        return pickle.loads(payloads[name])

    return get_translated_payload


_TRANSLATING = {kind: _translated_once(kind) for kind in (app_commands.Command, app_commands.Group)}
