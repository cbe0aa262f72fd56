"""Finishing a turn: where tiles, young and coworkers go."""

from collections.abc import Iterator
from typing import NamedTuple

from opponents.trucks.judge import Judge
from opponents.trucks.layout import best_spaces
from opponents.trucks.park import COWORKER
from rules.game import Seat
from rules.trucks.legal import places_for, store_for
from rules.trucks.moves import Hire, Put
from rules.trucks.park import JOBS, Park, Post
from rules.trucks.play import advance
from rules.trucks.position import Player, Position
from rules.trucks.score import trainer_points
from rules.trucks.tiles import AQUA, SORT, Tile

YOUNG = 1.5
"""What a young that waits for its space will be worth."""


class Care(NamedTuple):
    lines: int
    """How many ways of going on are kept after each step."""
    spaces: int
    """How many spaces of the park are tried for an animal or a trainer."""


ROUGH = Care(lines=1, spaces=1)
THOROUGH = Care(lines=6, spaces=3)


class Line(NamedTuple):
    worth: float
    position: Position
    moves: tuple[Put | Hire, ...]


def finish(judge: Judge, position: Position, seat: Seat, care: Care) -> Line:
    """The best way found to put down all that this seat has waiting, if anything."""
    lines = [Line(judge.worth(position.player(seat)), position, ())]
    finished = []
    while lines:
        finished += [line for line in lines if not line.position.mid_turn]
        following: dict[Position, Line] = {}
        for line in lines:
            for move in _steps(line.position, line.position.player(seat), care):
                after, _ = advance(line.position, move)
                if after not in following:
                    following[after] = Line(_worth(judge, after, seat), after, (*line.moves, move))
        lines = sorted(following.values(), key=lambda line: -line.worth)[: care.lines]
    return max(finished, key=lambda line: line.worth)


def likely_places(player: Player, tile: Tile, care: Care) -> list[str]:
    """The places on show that are worth trying for a tile."""
    if player.park and SORT[tile] == AQUA:
        return list(best_spaces(player.park, tile)[: care.spaces])
    return places_for(player, tile)


def likely_posts(park: Park, care: Care) -> list[Post]:
    """The open jobs, and the spaces on which a trainer would score most."""
    posts = park.open_posts()
    spaces = [post for post in posts if post not in JOBS]
    spaces.sort(key=lambda space: -trainer_points(park, space))
    return [post for post in posts if post in JOBS] + spaces[: care.spaces]


def _steps(position: Position, player: Player, care: Care) -> Iterator[Put | Hire]:
    if young := position.young:
        for place in likely_places(player, young, care) or [store_for(young)]:
            yield Put(young, place)
    elif position.coworkers_due and player.park:
        yield from map(Hire, likely_posts(player.park, care))
    else:
        tiles = position.unloaded[:1] if care == ROUGH else dict.fromkeys(position.unloaded)
        for tile in tiles:
            for place in (*likely_places(player, tile, care), store_for(tile)):
                yield Put(tile, place)


def _worth(judge: Judge, position: Position, seat: Seat) -> float:
    owed = YOUNG * bool(position.young) + COWORKER * position.coworkers_due
    return judge.worth(position.player(seat)) + owed
