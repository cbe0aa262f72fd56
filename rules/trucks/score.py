"""Scoring a zoo and a park."""

from rules.game import Score
from rules.trucks import grid
from rules.trucks.grid import Space
from rules.trucks.park import CASHIER, KEEPER, MANAGER, Park
from rules.trucks.position import Player, Position
from rules.trucks.tiles import KIND, MARK, PERFORMERS, STALLS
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
    return sum(
        KIND[animal] in PERFORMERS and MARK[animal] != "bolt"
        for at, animal in park.animals.items()
        if at in grid.AROUND[space]
    )


def _zoo_parts(zoo: Zoo, penalty: int, stall_penalty: int) -> tuple[tuple[str, int], ...]:
    on_show = {stall for enclosure in zoo.enclosures for stall in enclosure.stalls}
    stored = {KIND[tile] for tile in zoo.barn}
    return (
        ("enclosures", sum(enclosure.points for enclosure in zoo.enclosures)),
        ("stalls", STALL_POINTS * len(on_show)),
        ("barn", -sum(stall_penalty if kind in STALLS else penalty for kind in stored)),
    )


def _park_parts(park: Park, coins: int, penalty: int) -> tuple[tuple[str, int], ...]:
    animals = [animal for basin in park.basins for animal in basin.animals]
    fish = sum(MARK[animal] == "fish" for animal in animals)
    return (
        ("animals", len(animals)),
        ("cashiers", park.coworkers.count(CASHIER) * coins),
        ("keepers", park.coworkers.count(KEEPER) * fish),
        ("trainers", sum(trainer_points(park, space) for space in park.trainers)),
        ("depot", -penalty * len({KIND[tile] for tile in park.depot})),
    )
