"""`turnpost backup` and `turnpost restore`."""

from pathlib import Path

from cli.findings import check_tables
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
    try:
        back_up(database, Path(file))
    except DatabaseError as error:
        fail(str(error))
    say(words("backup-done", database=str(database), file=file))


def restore_backup(file: str, *, anyway: bool) -> None:
    database = load_settings().database

    def check(copy: Path) -> None:
        # A log that no longer replays is no reason to refuse: the state is the truth.
        damaged = check_tables(copy, complain, replay=False).damaged
        if damaged and not anyway:
            fail(words("restore-damaged", file=file, count=damaged))

    try:
        kept = restore(Path(file), database, check)
    except DatabaseError as error:
        fail(str(error))
    say(words("restore-done", database=str(database), file=file))
    if kept:
        say(words("restore-kept", file=str(kept)))
