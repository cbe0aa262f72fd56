"""All that the first release promised is still there, and is called in the same ways."""

import asyncio
import json
from pathlib import Path

import pytest

from inputs.ids import read_id, write_id, write_key
from tests.released.surface import surface

STORED = Path(__file__).parents[1] / "stored"
PROMISED = json.loads((STORED / "surface-1.json").read_text(encoding="utf-8"))
UNREACHABLE = {"tables:Hall.computers.turn", "tables:Hall.history.past"}
"""They took a private type, which no promised name handed out."""


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    modules = {path.partition(":")[0] for path in PROMISED["names"]}
    return asyncio.run(surface(modules, tmp_path_factory.mktemp("surface")))


def takes_every_call(new, old):
    """Each old parameter keeps its name, place and default, and a new one has a default."""
    old, new = old.split(), new.split()
    by_name = {parameter.strip("*="): (place, parameter) for place, parameter in enumerate(new)}
    for place, was in enumerate(old):
        now_at, now = by_name.pop(was.strip("*="), (None, ""))
        in_place = was.startswith("*") or (now_at == place and not now.startswith("*"))
        if not (now and in_place) or (was.endswith("=") and not now.endswith("=")):
            return False
    return all(added.endswith("=") for _, added in by_name.values())


@pytest.mark.parametrize("new", ["a", "b= a *c", "a b *c", "a *b= *c", "a b= *c *d", "a z= *c"])
def test_a_changed_signature_is_noticed(new):
    assert takes_every_call("a= b= d= *c", "a b= *c")
    assert not takes_every_call(new, "a b= *c")


def test_every_name_is_there_with_its_members(today):
    assert PROMISED["names"].keys() - today["names"].keys() == UNREACHABLE


def test_every_call_still_fits(today):
    changed = {
        path: (old, new)
        for path, old in PROMISED["names"].items()
        if old is not None
        and path not in UNREACHABLE
        and ((new := today["names"][path]) is None or not takes_every_call(new, old))
    }
    assert changed == {}


def test_every_command_takes_what_it_took(today):
    for path, old in PROMISED["commands"].items():
        new = today["commands"][path]
        assert new["type"] == old["type"], path
        assert new.get("required", False) <= old.get("required", False), path
        assert not new["choices"] or set() < set(old["choices"]) <= set(new["choices"]), path
        for limit, sign in {"min_value": -1, "max_value": 1, "max_length": 1}.items():
            assert limit not in new or sign * new[limit] >= sign * old[limit], path
    for path, new in today["commands"].items():
        if path not in PROMISED["commands"] and path.rpartition(" ")[0] in PROMISED["commands"]:
            assert not new.get("required"), path


def test_every_posted_control_is_understood():
    """The file has ids as that release posted them: a button's, or a list's with an option."""
    for line in (STORED / "controls-1.txt").read_text(encoding="utf-8").splitlines():
        custom_id, _, option = line.partition("\t")
        action = read_id(custom_id, [option] if option else None)
        assert action is not None, line
        head, key = custom_id.split(":", 4)[:4], option or custom_id.split(":", 4)[4]
        assert write_id(action, "") == ":".join([*head, ""])
        assert write_key(action).startswith(key), "a new field comes last"
