"""`turnpost replay`: check game records, and show, trace or draw where they lead."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from cli.position import close_ups, describe
from cli.terminal import complain, fail, fail_to_write, say
from render import Picture, Scene, presenter_for, words_in
from rules import MAX_RECORD_BYTES, AnyGame, Record, Refusal, Seat, find_game, read_record

_LONGEST_MOVE_SHOWN = 60


class _Problem(Exception):
    """What is wrong with one file, in words."""


class _Ply(NamedTuple):
    """A position, and the move that led to it."""

    state: Any
    mover: Seat | None = None
    turn: int = 0
    events: Sequence[Any] = ()


def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE", hidden=True)],
    trace: Annotated[
        bool, typer.Option("--trace", help="Print a JSON line for each position.")
    ] = False,
    picture: Annotated[
        str | None, typer.Option(metavar="OUT.png", help="Draw the turn post's picture.")
    ] = None,
    at: Annotated[
        int | None, typer.Option(metavar="PLY", help="Stop after this many moves.")
    ] = None,
    seat: Annotated[
        int | None, typer.Option(metavar="N", help="Draw this player's close-up instead.")
    ] = None,
    whole: Annotated[bool, typer.Option("--whole", help="Draw the whole table instead.")] = False,
) -> None:
    """Check game records and show where they lead.

    For each FILE, a record, it prints the position reached and the scores.
    """
    _check_options(files, picture, seat, whole)
    failed = False
    for file in files:
        try:
            record = _read(file)
            game = find_game(record.game)
            plies: list[_Ply] = []
            for ply in _play(file, game, record, at):
                if trace:
                    say(json.dumps(_trace_line(game, len(plies), ply.state)))
                plies.append(ply)
            if picture is not None:
                _save(_picture(file, _scene(game, record, plies), seat, whole), picture)
            elif not trace:
                describe(file, _scene(game, record, plies), plies[-1].state, len(plies) - 1)
        except _Problem as problem:
            failed = True
            complain(str(problem))
    if failed:
        raise typer.Exit(1)


def _check_options(files: list[str], picture: str | None, seat: int | None, whole: bool) -> None:
    if picture is None:
        if whole or seat is not None:
            fail(words_in()("replay-needs-picture"))
    elif whole and seat is not None:
        fail(words_in()("replay-seat-or-whole"))
    elif len(files) > 1:
        fail(words_in()("replay-one-picture", count=len(files)))
    elif picture.lower().endswith(".json") or picture in files:
        fail(words_in()("replay-picture-over-record", file=picture))
    elif Path(picture).suffix.lower() not in (".png", ""):
        fail(words_in()("replay-picture-not-png", file=picture))


def _problem(file: str, reason: str) -> _Problem:
    return _Problem(words_in()("cli-file-problem", file=file, reason=reason))


def _read(file: str) -> Record:
    try:
        with Path(file).open("rb") as stream:
            return read_record(stream.read(MAX_RECORD_BYTES + 1))
    except OSError as error:
        reason = error.strerror or str(error)
        raise _Problem(words_in()("cli-cannot-read", file=file, reason=reason)) from None
    except Refusal as refusal:
        raise _problem(file, words_in().refusal(refusal)) from None


def _play(file: str, game: AnyGame, record: Record, at: int | None) -> Iterator[_Ply]:
    if at is not None and not 0 <= at <= len(record.moves):
        reason = words_in()("replay-beyond-the-end", ply=str(at), last=str(len(record.moves)))
        raise _problem(file, reason)
    try:
        state = game.start(record.setup)
    except Refusal as refusal:
        raise _problem(file, presenter_for(game).explain(words_in(), refusal)) from None
    yield _Ply(state)
    for count, text in enumerate(record.moves[:at], 1):
        mover, turn = game.to_move(state), game.turn(state)
        try:
            state, events = game.play(state, game.read_move(state, text))
        except Refusal as refusal:
            raise _bad_move(file, game, count, text, refusal) from None
        yield _Ply(state, mover, turn, events)


def _bad_move(file: str, game: AnyGame, count: int, text: str, refusal: Refusal) -> _Problem:
    words = words_in()
    move = text if len(text) <= _LONGEST_MOVE_SHOWN else text[:_LONGEST_MOVE_SHOWN] + "…"
    reason = presenter_for(game).explain(words, refusal)
    return _Problem(
        words("cli-move-problem", file=file, number=str(count), move=move, reason=reason)
    )


def _trace_line(game: AnyGame, ply: int, state: Any) -> dict[str, Any]:
    line = {
        "ply": ply,
        "to_move": game.to_move(state),
        "legal": [str(move) for move in game.legal_moves(state)],
        "scores": [score.total for score in game.scores(state)],
        **game.counters(state),
    }
    if line["to_move"] is None:
        line["winners"] = game.winners(state)
    return line


def _scene(game: AnyGame, record: Record, plies: list[_Ply]) -> Scene[Any, Any]:
    """The public view of the last position, with all since the end of the mover's last turn."""
    words, state = words_in(), plies[-1].state
    mover, turn = game.to_move(state) or plies[-1].mover, game.turn(state)
    earlier = [ply.turn for ply in plies if ply.mover == mover and ply.turn < turn]
    since = max(earlier, default=0)
    # If nobody has moved in between, that turn itself is the news.
    if since == turn - 1:
        since -= 1
    events = (event for ply in plies if ply.turn > since for event in ply.events)
    return Scene(
        game,
        game.view(state, None),
        words,
        tuple(words("seat-label", seat=seat + 1) for seat in range(record.setup.players)),
        events=tuple(game.seen(event, None) for event in events),
    )


def _picture(file: str, scene: Scene[Any, Any], seat: int | None, whole: bool) -> Picture:
    presenter = presenter_for(scene.game)
    if seat is None:
        return presenter.whole(scene) if whole else presenter.overview(scene)
    if close_up := close_ups(scene).get(seat):
        return close_up
    raise _problem(file, scene.words("replay-no-such-seat", seat=str(seat), last=len(scene.names)))


def _save(picture: Picture, file: str) -> None:
    png = picture.png()
    try:
        Path(file).write_bytes(png)
    except OSError as error:
        fail_to_write(file, error)
