"""`turnpost doctor`: all that can be checked without Discord, and without changing anything."""

import os
import stat
import sys
from pathlib import Path

import typer
from rich.filesize import decimal

from bot import Settings
from cli.findings import check_tables, with_advice
from cli.settings import TOKEN_SHAPE, BadSetting, read_settings, setting_names
from cli.terminal import say
from db import DatabaseError, Health, check_sqlite, examine
from render import Scene, presenter_for, words_in
from render.art import Canvas
from render.art.fonts import can_shape, glyphs
from rules import GAMES, AnyGame, Setup

_SPARE_BYTES = 50_000_000
_LETTERS = "Aϗعשกक棋🦓"
"""One for each font, and an emoji."""
_MOVES_BEFORE_DRAWING = 30

words = words_in()


class _Report:
    def __init__(self) -> None:
        self.faults = 0

    def fine(self, text: str) -> None:
        say(words("doctor-fine", text=text))

    def note(self, text: str) -> None:
        say(words("doctor-note", text=text))

    def fault(self, text: str) -> None:
        self.faults += 1
        say(words("doctor-fault", text=text.replace("\n", " ")))


def examine_everything(*, replay: bool, letters: str = _LETTERS) -> None:
    report = _Report()
    settings = _check_settings(report)
    _check_pictures(report, letters)
    if _sqlite_is_fit(report) and settings:
        try:
            _check_database(report, settings.database, replay=replay)
        except DatabaseError as error:
            report.fault(with_advice(error))
        except OSError as error:
            file, problem = str(settings.database), error.strerror or str(error)
            report.fault(words("cli-env-unreadable", file=file, problem=problem))
    say(words("doctor-verdict", count=report.faults))
    if report.faults:
        raise typer.Exit(1)


def _check_settings(report: _Report) -> Settings | None:
    try:
        settings = read_settings()
    except BadSetting as problem:
        report.fault(str(problem))
        report.note(words("doctor-database-unchecked"))
        return None
    report.fine(words("doctor-settings"))
    # Only a note: other programs, such as Kubernetes, set variables named after a service.
    for name in sorted(os.environ.keys() - setting_names()):
        if name.startswith("TURNPOST_"):
            report.note(words("doctor-unknown-variable", name=name))
    if settings.token is None:
        report.note(words("doctor-no-token"))
    elif TOKEN_SHAPE.fullmatch(settings.token):
        report.fine(words("doctor-token"))
    else:
        report.fault(words("cli-token-malformed"))
    return settings


def _check_pictures(report: _Report, letters: str) -> None:
    try:
        # A picture is drawn even if a font fails, so each is asked for some ink of its own.
        for letter in glyphs(letters):
            sheet = Canvas(60, 48)
            sheet.text(letter.text, sheet.box)
            if not sheet.image.getbbox():
                report.fault(words("doctor-font-fails", letter=letter.text))
                return
        for game in GAMES.values():
            _draw(game)
    except Exception as error:  # whatever a broken font or library raises
        report.fault(words("doctor-pictures-fail", problem=str(error) or repr(error)))
        return
    report.fine(words("doctor-pictures"))
    if not can_shape():
        report.note(words("doctor-no-fribidi"))


def _draw(game: AnyGame) -> None:
    players = game.players[0]
    state = game.start(Setup(players=players, seed=1))
    for _ in range(_MOVES_BEFORE_DRAWING):
        if moves := game.legal_moves(state):
            state, _ = game.apply(state, moves[0])
    scene = Scene(game, game.view(state, None), words, (_LETTERS,) * players)
    presenter_for(game).overview(scene).png()


def _sqlite_is_fit(report: _Report) -> bool:
    try:
        report.fine(words("doctor-sqlite", version=check_sqlite()))
    except DatabaseError as error:
        report.fault(str(error))
        return False
    return True


def _check_database(report: _Report, path: Path, *, replay: bool) -> None:
    if not path.exists():
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        if folder.is_dir() and os.access(folder, os.W_OK):
            report.note(words("doctor-no-database", file=str(path)))
        else:
            report.fault(words("doctor-cannot-create", file=str(path), folder=str(folder)))
        return
    health = examine(path)
    if not health.version:
        report.note(words("doctor-empty", file=str(path)))
        _check_place(report, path, health)
        return
    _check_content(report, path, health)
    _check_place(report, path, health)
    tally = check_tables(path, report.fault, replay=replay)
    sound = tally.tables - tally.damaged
    report.fine(words("doctor-games-replay" if replay else "doctor-games-load", count=sound))


def _check_content(report: _Report, path: Path, health: Health) -> None:
    if health.damage:
        report.fault(words("doctor-damage", file=str(path), problem="; ".join(health.damage)))
    for name, count in health.orphans.items():
        report.fault(words("doctor-orphans", name=name, count=count))
    if not (health.damage or health.orphans):
        size = decimal(health.size)
        report.fine(words("doctor-database", file=str(path), version=health.version, size=size))
    if health.version < health.latest_version:
        report.note(words("doctor-will-migrate", version=health.latest_version))


def _check_place(report: _Report, path: Path, health: Health) -> None:
    file = path.resolve()
    for needed in (file.parent, file, *(Path(f"{file}{end}") for end in ("-wal", "-shm", ".lock"))):
        if needed.exists() and not os.access(needed, os.W_OK):
            report.fault(words("doctor-read-only", file=str(needed)))
    if sys.platform != "win32" and file.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH):
        report.note(words("doctor-not-private", file=str(path)))
    # An upgrade begins with a backup.
    wanted = health.size + _SPARE_BYTES
    if health.free < wanted:
        report.fault(words("doctor-disk-full", free=decimal(health.free), wanted=decimal(wanted)))
    else:
        report.fine(words("doctor-disk", free=decimal(health.free)))
