"""Component ids: `tp:VERB:TABLE:MOMENT:KEY`. Posted buttons hold them for years."""

import re

from render.messages.message import Press, Verb

_ID = re.compile(r"tp:([a-z-]+):([0-9]{1,15}):([0-9]{1,15}):(.*)")


def write_id(press: Press) -> str:
    return f"tp:{press.verb}:{press.table}:{press.moment}:{press.key}"


def read_id(text: str) -> Press | None:
    match = _ID.fullmatch(text)
    if match is None or match[1] not in list(Verb):
        return None
    return Press(Verb(match[1]), int(match[2]), int(match[3]), match[4])


def read_number(text: str) -> int:
    """A number in a key. No button of ours has anything else there, so that reads as −1."""
    return int(text) if re.fullmatch(r"[0-9]{1,19}", text) and int(text) < 2**63 else -1
