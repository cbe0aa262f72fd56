"""Playing many games in several processes, so that a run that is cut short can go on."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.progress import track

Key = TypeVar("Key", bound=tuple)
Value = TypeVar("Value", bound=tuple)


def results(
    play: Callable[[Key], Value],
    games: Sequence[Key],
    kind: type[Value],
    jobs: int,
    journal: Path | None,
) -> dict[tuple, Value]:
    """A game that is in the journal is not played again, and each new one is added to it."""
    known = dict(_read(journal, kind)) if journal and journal.exists() else {}
    new = [game for game in games if game not in known]
    with ProcessPoolExecutor(jobs) as pool:
        played = zip(new, pool.map(play, new), strict=True)
        console = Console(stderr=True)
        for game, result in track(played, "Playing", len(new), console=console, transient=True):
            known[game] = result
            if journal:
                with journal.open("a") as lines:
                    print(json.dumps([game, result]), file=lines)
    return known


def _read(journal: Path, kind: type[Value]) -> Iterator[tuple[tuple, Value]]:
    for number, line in enumerate(journal.read_bytes().splitlines(), 1):
        try:
            game, result = json.loads(line)
            hash(key := tuple(game))
            yield key, kind(*result)
        except (ValueError, TypeError):
            sys.exit(f"{journal}: line {number} is not a game's result")
