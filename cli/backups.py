"""`turnpost backup` and `turnpost restore`."""

import os
from pathlib import Path

from cli.findings import check_tables, with_advice
from cli.settings import load_settings
from cli.terminal import complain, fail, say
from db import DatabaseError, back_up, restore
from render import words_in

words = words_in()


def make_backup(file: str) -> None:
    database = load_settings().database
    # A path forgets its last slash, and the backup would become a file of the folder's name.
    if file.endswith(("/", "\\")):
        fail(words("backup-folder", file=file))
    # `backup - > FILE` would seem to work, and leave one line of text in FILE.
    if file in ("", "-"):
        fail(words("backup-needs-file"))
    try:
        back_up(database, _path(file))
    except DatabaseError as error:
        fail(with_advice(error), *_hint_if_missing(database))
    say(words("backup-done", database=str(database), file=file))


def restore_backup(file: str, *, anyway: bool, repost: bool) -> None:
    database = load_settings().database

    def check(copy: Path) -> None:
        # A log that no longer replays is no reason to refuse: the state is the truth.
        damaged = check_tables(copy, complain, replay=False).damaged
        if damaged and not anyway:
            fail(words("restore-damaged", file=file, count=damaged))

    try:
        kept = restore(_path(file), database, check, repost=repost)
    except DatabaseError as error:
        fail(str(error), words("restore-refused"))
    say(words("restore-done", database=str(database), file=file))
    say(words("restore-kept", file=str(kept)) if kept else words("restore-replaced-nothing"))
    say(words("restore-reposts" if repost else "restore-no-reposts"))


def _path(file: str) -> Path:
    """Windows' shells leave `~` to the program. `Path.expanduser` would raise on `~monday.db`."""
    return Path(os.path.expanduser(file))  # noqa: PTH111


def _hint_if_missing(database: Path) -> list[str]:
    return [] if os.path.lexists(database) else [words("backup-no-database")]
