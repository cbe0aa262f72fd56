"""The one codec between actions and component ids: `tp:TAG:TABLE:COUNT:KEY`.

COUNT is the action's `moment`, `step` or `vote`. KEY holds its other fields, with `=` between
them. A list or a form brings the key apart from the id: as the options chosen, or the text typed.
"""

import re
from collections.abc import Sequence
from functools import cache, reduce
from typing import Any

import msgspec
from msgspec.structs import fields

from render.messages import actions
from render.messages.actions import Action

_ID = re.compile(r"tp:([a-z-]+):([0-9]{1,15}):([0-9]{1,15}):(.*)")
_COUNTS = ("moment", "step", "vote")

ACTIONS: dict[str, type[Action]] = {
    str(kind.__struct_config__.tag): kind
    for kind in vars(actions).values()
    if isinstance(kind, type) and issubclass(kind, Action) and kind.__struct_config__.tag
}


def write_id(action: Action, key: str | None = None) -> str:
    """With `key`, that stands in place of the action's own."""
    table = getattr(action, "table", 0)
    tag, count_field = _heading(type(action))
    count = getattr(action, count_field) if count_field else 0
    return f"tp:{tag}:{table}:{count}:{write_key(action) if key is None else key}"


def write_key(action: Action) -> str:
    parts = []
    for name in _key_fields(type(action)):
        if (value := getattr(action, name)) is not None:
            parts.append(_written(value, action.separator))
    return "=".join(parts)


def tag_of(action: Action) -> str:
    return _heading(type(action))[0]


def read_id(text: str, keys: Sequence[str] | None = None) -> Action | None:
    """None for what no control of ours has ever said."""
    match = _ID.fullmatch(text)
    if match is None or match[1] not in ACTIONS:
        return None
    kind, slots = ACTIONS[match[1]], {"table": match[2], **dict.fromkeys(_COUNTS, match[3])}
    try:
        chosen = [_read(kind, slots, key) for key in ([match[4]] if keys is None else keys or [""])]
    except msgspec.ValidationError:
        return None
    return reduce(lambda one, other: one.merged(other), chosen)


def _read(kind: type[Action], slots: dict[str, str], key: str) -> Action:
    names = _key_fields(kind)
    # Half a surrogate pair can be neither stored nor sent.
    parts = key.encode(errors="replace").decode().split("=", len(names) - 1) if key else ()
    values: dict[str, Any] = {
        name: (part.split(kind.separator) if part else ()) if is_tuple else part
        for (name, is_tuple), part in zip(names.items(), parts, strict=False)
    }
    return msgspec.convert({**slots, **values}, kind, strict=False)


def _written(value: object, separator: str) -> str:
    if isinstance(value, tuple):
        return separator.join(value)
    return str(int(value) if isinstance(value, bool) else value)


@cache
def _heading(kind: type[Action]) -> tuple[str, str | None]:
    """Its tag, and which of the counts it has."""
    count = next((name for name in _COUNTS if hasattr(kind, name)), None)
    return str(kind.__struct_config__.tag), count


@cache
def _key_fields(kind: type[Action]) -> dict[str, bool]:
    """Each with whether it is a tuple."""
    in_key = (field for field in fields(kind) if field.name not in ("table", *_COUNTS))
    return {field.name: "tuple" in str(field.type) for field in in_key}
