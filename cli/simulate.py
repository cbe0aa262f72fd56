"""`turnpost simulate`: computer players play each other."""

import json
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from cli.terminal import fail, fail_to_write, say
from opponents import LEVELS, choose
from render import words_in
from render.terms import game_title
from rules import AnyGame, Chance, Record, Refusal, Setup, find_game, write_record


@dataclass
class _Entrant:
    """One of `--seats`, whichever seat they have in a given game."""

    level: str
    wins: float = 0.0
    points: int = 0


def simulate(
    name: Annotated[str, typer.Argument(metavar="GAME", hidden=True)],
    seats: Annotated[
        str,
        typer.Option(
            metavar="LEVELS", help=f"A level for each player, with commas: {', '.join(LEVELS)}."
        ),
    ] = "normal,random",
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 10,
    seed: Annotated[
        str, typer.Option(metavar="S", help="The same seed plays the same games.")
    ] = "1",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep each game's record in this folder.")
    ] = None,
) -> None:
    """Let computer players play each other, rotating seats.

    GAME is a game's name, such as zooloretto.
    """
    entrants = [_Entrant(level) for level in seats.lower().replace(",", " ").split()]
    game = _checked(name, entrants, games, seed)
    began, moves = time.process_time(), 0
    for index in _with_progress(games, game):
        shift = index % len(entrants)
        seated = entrants[shift:] + entrants[:shift]
        setup = Setup(players=len(seated), seed=f"{seed}-{index + 1}", edition=game.house_edition())
        state, played = _play(game, setup, [entrant.level for entrant in seated])
        moves += len(played)
        _credit(seated, game, state)
        if out is not None:
            file = out / f"{game.name}-{index + 1:0{len(str(games))}}.json"
            _keep(Record(game.name, setup, played), file)
    report = _print_json if as_json else _print_lines
    report(game, entrants, games, moves, time.process_time() - began)


def _checked(name: str, entrants: list[_Entrant], games: int, seed: str) -> AnyGame:
    for entrant in entrants:
        if entrant.level not in LEVELS:
            fail(words_in()("simulate-unknown-level", level=entrant.level, known=", ".join(LEVELS)))
    if games < 1:
        fail(words_in()("simulate-no-games", count=games))
    try:
        game = find_game(name)
        game.start(Setup(players=len(entrants), seed=seed))
    except Refusal as refusal:
        fail(words_in().refusal(refusal))
    except UnicodeEncodeError:
        fail(words_in()("simulate-bad-seed"))
    return game


def _with_progress(games: int, game: AnyGame) -> Iterable[int]:
    if not sys.stderr.isatty():
        return range(games)
    from rich.console import Console
    from rich.progress import track

    title = game_title(words_in(), game)
    return track(range(games), title, total=games, console=Console(stderr=True), transient=True)


def _play(game: AnyGame, setup: Setup, levels: Sequence[str]) -> tuple[Any, tuple[str, ...]]:
    """The last position of a whole game, and its moves."""
    state, chance, moves = game.start(setup), Chance(str(setup.seed), "players"), []
    while (seat := game.to_move(state)) is not None:
        move = choose(game, game.view(state, seat), levels[seat - 1], chance)
        state, _ = game.play(state, move)
        moves.append(str(move))
    return state, tuple(moves)


def _credit(seated: list[_Entrant], game: AnyGame, state: Any) -> None:
    winners = game.winners(state)
    for seat in winners:
        seated[seat - 1].wins += 1 / len(winners)
    for entrant, score in zip(seated, game.scores(state), strict=True):
        entrant.points += score.total


def _keep(record: Record, file: Path) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(write_record(record))
    except OSError as error:
        fail_to_write(str(file), error)


def _print_json(
    game: AnyGame, entrants: list[_Entrant], games: int, moves: int, seconds: float
) -> None:
    summary = {
        "game": game.name,
        "seats": [entrant.level for entrant in entrants],
        "games": games,
        "moves": moves,
        "cpu_seconds": round(seconds, 4),
        "wins": [entrant.wins for entrant in entrants],
        "mean_scores": [round(entrant.points / games, 2) for entrant in entrants],
    }
    say(json.dumps(summary))


def _print_lines(
    game: AnyGame, entrants: list[_Entrant], games: int, moves: int, seconds: float
) -> None:
    words = words_in()
    title = game_title(words, game)
    say(words("simulate-heading", game=title, games=games, moves=moves, seconds=f"{seconds:.1f}"))
    for number, entrant in enumerate(entrants, 1):
        figures = {
            "wins": f"{round(entrant.wins, 2):g}",
            "percent": f"{100 * entrant.wins / games:.1f}",
            "score": f"{entrant.points / games:.1f}",
        }
        say("  " + words("simulate-line", number=number, level=entrant.level, **figures))
