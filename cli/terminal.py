"""Writing to the terminal, and stopping with a reason."""

import sys
from typing import NoReturn

import typer

from render import words_in

MISCONFIGURED = 78
"""The exit status when starting again cannot help: EX_CONFIG, which service managers know."""


def say(line: str) -> None:
    """Print one line. Typer ends the program quietly if the reader has closed the pipe."""
    try:
        typer.echo(_printable(line, sys.stdout.encoding))
    except BrokenPipeError:
        raise
    except OSError as error:
        sys.stdout = None  # or Python would try again, and complain, on its way out
        fail_to_write(words_in()("cli-standard-output"), error)


def fail(*lines: str, status: int = 1) -> NoReturn:
    for line in lines:
        complain(line)
    raise typer.Exit(status)


def fail_to_write(file: str, error: OSError) -> NoReturn:
    fail(words_in()("cli-cannot-write", file=file, reason=error.strerror or str(error)))


def complain(message: str) -> None:
    typer.echo(_printable(message, sys.stderr.encoding), err=True)


def _printable(line: str, encoding: str) -> str:
    """Names and moves come from strangers' files: none may break the line or steer a terminal."""
    if not line.isprintable():
        line = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
    return line.encode(encoding, errors="replace").decode(encoding)
