"""Scoring a zoo and a park."""

from rules.game import Score
from rules.trucks import grid
from rules.trucks.grid import Space
from rules.trucks.park import CASHIER, KEEPER, MANAGER, Park
from rules.trucks.position import Player, Position
from rules.trucks.tiles import KIND, MARK, PERFORMERS, STALLS, Tile
from rules.trucks.zoo import Zoo

STALL_POINTS = 2
PENALTY = 2
MANAGED_PENALTY = 1


def scores(position: Position) -> tuple[Score, ...]:
    return tuple(score(player, position.manager_covers_stalls) for player in position.players)


def score(player: Player, manager_covers_stalls: bool) -> Score:
    zoo, park = player.zoo, player.park
    penalty = MANAGED_PENALTY if park and MANAGER in park.coworkers else PENALTY
    stall_penalty = penalty if manager_covers_stalls else PENALTY
    zoo_parts = _zoo_parts(zoo, penalty, stall_penalty) if zoo else ()
    park_parts = _park_parts(park, player.coins, penalty) if park else ()
    return Score(zoo_parts + park_parts)


def trainer_points(park: Park, space: Space) -> int:
    """What a trainer on this space scores."""
    around = grid.AROUND[space]
    return sum(
        at in around and MARK[animal] != "bolt"
        for basin in park.basins
        if basin.species in PERFORMERS
        for at, animal in zip(basin.spaces, basin.animals, strict=True)
    )


def _zoo_parts(zoo: Zoo, penalty: int, stall_penalty: int) -> tuple[tuple[str, int], ...]:
    points = 0
    on_show: set[Tile] = set()
    for enclosure in zoo.enclosures:
        points += enclosure.points
        on_show.update(enclosure.stalls)
    stored = set(map(KIND.__getitem__, zoo.barn))
    stalls = len(stored.intersection(STALLS))
    return (
        ("enclosures", points),
        ("stalls", STALL_POINTS * len(on_show)),
        ("barn", -stall_penalty * stalls - penalty * (len(stored) - stalls)),
    )


def _park_parts(park: Park, coins: int, penalty: int) -> tuple[tuple[str, int], ...]:
    marks = [MARK[animal] for basin in park.basins for animal in basin.animals]
    staff = park.coworkers
    return (
        ("animals", len(marks)),
        ("cashiers", staff.count(CASHIER) * coins),
        ("keepers", staff.count(KEEPER) * marks.count("fish")),
        ("trainers", sum(trainer_points(park, at) for at in park.trainers) if staff else 0),
        ("depot", -penalty * len(set(map(KIND.__getitem__, park.depot)))),
    )
