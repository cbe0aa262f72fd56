"""Which messages the source can ask for, worked out by reading it.

It asks for a key that it spells, or that an f-string builds from parts which it spells:
`f"button-{name}"` asks for `button-join` only if its module has "join" at hand. A module has

- its own strings, and those of the constants and enums that it names;
- what others pass to its functions;
- the strings of its game's rules, if it is in a game's folder;
- for a part that it looks up, as in `f"pace-{table.pace}"`, the values of any constant, enum or
  TOML file.
"""

import ast
import re
import tomllib
from collections import defaultdict
from functools import cached_property
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).parents[2]
FROM_AFAR = {
    "refusal-": ".",
    "option-": "rules",
    "score-": "rules",
    "permission-": "cogs",
    "artdecko-picture-": "render/artdecko/effects.py",
    "artdecko-step-": "render/artdecko/effects.py",
    "truck-shape-": "render/trucks/routes.py",
}
"""Keys whose parts come a longer way, and the folder or file that spells those."""

_PART = re.compile(r"[a-z0-9_]+(-[a-z0-9_]+)*")
_SHAPE = re.compile(r"[a-z0-9-]*[a-z][a-z0-9-]*")


def shipped():
    """All of it, so that a new package needs no word here."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    return {
        file.relative_to(ROOT).as_posix(): file.read_text("utf-8")
        for name in project["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]
        for file in (ROOT / name, *(ROOT / name).rglob("*"))
        if file.suffix in (".py", ".toml")
    }


def asked_for(keys, files):
    """Those of the keys that these files, given as texts by their paths, can ask for."""
    source = _Source(files)
    asked = keys & source.spelt_in(".")
    shapes = [_Shape(source, module, text) for module in source.modules for text in module.shapes]
    for shape in sorted(shapes, key=lambda shape: shape.extends_a_key):
        asked |= {key for key in filter(shape.outline, keys - asked) if shape.builds(key, asked)}
    return asked


class _Module:
    def __init__(self, path, text):
        self.path, self.tree = PurePosixPath(path), ast.parse(text)
        self.nodes = list(ast.walk(self.tree))
        self.strings = _strings(self.nodes)
        texts = (node.values for node in self.nodes if isinstance(node, ast.JoinedStr))
        self.shapes = [parts for parts in texts if _SHAPE.fullmatch("".join(map(_fixed, parts)))]

    def declarations(self):
        for node in self.tree.body:
            match node:
                case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
                    yield from ((_name(one), node) for one in ast.walk(target) if _name(one))
                case ast.ClassDef(bases=bases) if "Enum" in "".join(map(ast.unparse, bases)):
                    yield node.name, node


class _Source:
    def __init__(self, files):
        self.modules = [_Module(path, text) for path, text in files.items() if path.endswith(".py")]
        self._declared, self._calls = defaultdict(set), defaultdict(list)
        for module in self.modules:
            for name, node in module.declarations():
                self._declared[name] |= _strings(ast.walk(node))
            for call in (node for node in module.nodes if isinstance(node, ast.Call)):
                self._calls[_name(call.func)].append(call)
        data = [tomllib.loads(text) for path, text in files.items() if path.endswith(".toml")]
        self.values = _in_toml(data).union(*self._declared.values())

    def spelt_in(self, folder):
        return set().union(*(m.strings for m in self.modules if m.path.is_relative_to(folder)))

    def at_hand(self, module):
        found = set(module.strings)
        for node in module.nodes:
            if not (_name(node) or "_").startswith("_"):
                found |= self._declared.get(_name(node), set())
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.name.startswith("_"):
                found.update(*(_strings(ast.walk(call)) for call in self._calls[node.name]))
        if module.path.is_relative_to("render"):
            rules = self.spelt_in(f"rules/{module.path.parts[1]}")
            found |= rules | {name.partition("-")[2] for name in rules}  # a tile's mark, say
        return found


class _Shape:
    """An f-string that may be a key."""

    def __init__(self, source, module, parts):
        self._source, self._module, self._parts = source, module, parts
        self.extends_a_key = not _fixed(parts[0])
        self.outline = re.compile("".join(_fixed(part) or ".+" for part in parts)).fullmatch

    @cached_property
    def _at_hand(self):
        afar = FROM_AFAR.get(_fixed(self._parts[0]))
        return self._source.at_hand(self._module) | (self._source.spelt_in(afar) if afar else set())

    def builds(self, key, asked):
        """`f"{key}-note"` builds on a key that is already asked for."""
        if self.extends_a_key:
            stems = (key[:end] for end in range(len(key)) if key[:end] in asked)
            if any(self._fits(key.removeprefix(stem), self._parts[1:]) for stem in stems):
                return True
        return self._fits(key, self._parts)

    def _fits(self, text, parts, *, nested=False):
        if not parts:
            return not text
        first, *rest = parts
        if fixed := _fixed(first):
            return text.startswith(fixed) and self._fits(text[len(fixed) :], rest, nested=nested)
        return any(
            self._fits(text[end:], rest, nested=nested) and self._fills(text[:end], first, nested)
            for end in range(1, len(text) + 1)
        )

    def _fills(self, text, gap, nested):
        """With a string, a number, or another of the module's f-strings."""
        if text in self._at_hand or text.isdigit():
            return True
        if not isinstance(gap.value, ast.Name) and text in self._source.values:
            return True
        return not nested and any(self._fits(text, s, nested=True) for s in self._module.shapes)


def _fixed(part):
    return part.value if isinstance(part, ast.Constant) else ""


def _name(node):
    return getattr(node, "attr", None) or getattr(node, "id", None)


def _strings(nodes):
    """Those that could be part of a key. An enum's `auto()` is its member's name."""
    found = set()
    for node in nodes:
        match node:
            case ast.Constant(value=str(text)):
                found.add(text.partition(".")[0])
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Call(func=ast.Name(id="auto"))):
                found.add(name.lower())
    return {
        way for text in filter(_PART.fullmatch, found) for way in (text, text.replace("_", "-"))
    }


def _in_toml(value):
    match value:
        case dict():
            return {*value, *_in_toml(list(value.values()))}
        case list():
            return set().union(*map(_in_toml, value))
    return {value} if isinstance(value, str) else set()
