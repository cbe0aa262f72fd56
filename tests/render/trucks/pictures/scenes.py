"""Scenes to draw: arranged by hand, and the most awkward there can be."""

from msgspec.structs import replace

from render.scene import Scene
from render.words import words_in
from rules.trucks.grid import COORDINATES
from rules.trucks.tiles import FISH_EATERS, STALLS, ZOO_SPECIES
from tests.render.scenes import AWKWARD_NAMES, NAMES
from tests.rules.trucks.positions import Table, park, zoo

WAYS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1))

CRAMMED_ZOO = zoo(
    e1="zebra*3 zebra-m zebra-young stall-a",
    e2="panda-f panda*3 stall-b stall-c",
    e3="camel*5 camel-young stall-d",
    e4="kangaroo*4 stall-a",
    barn=" ".join((*STALLS, *(f"{kind}*2 {kind}-f" for kind in ZOO_SPECIES))),
)


def scene_of(table, names=NAMES):
    """What the table's last `play` brought about is its news."""
    names = names[: len(table.position.players)]
    return Scene(table.game, table.view, words_in(), names, 1, table.events)


def stretched_park(right, down):
    """With every expansion built as far in one direction as it will go, and a tall depot."""
    grown = park(
        *("orca j9", "orca-bolt k9", "orca-m l9", "orca-young j10"),
        *("hippo-fish l12 m12", "hippo-f m11"),
        coworkers="cashier cashier keeper manager k10",
        depot=" ".join(f"{kind}-fish {kind}-m {kind}-f" for kind in FISH_EATERS),
    )

    def reach(site):
        return max(x * right + y * down for x, y in map(COORDINATES.get, site))

    for size in (4, 3, 4, 3):
        grown = replace(grown, expansions=(*grown.expansions, max(grown.sites(size), key=reach)))
    return grown


def crammed(name, players):
    """Everyone has an overfull barn, or a park stretched their own way, or both."""
    table = Table(name, players)
    for seat, way in zip(table.position.seats, WAYS, strict=False):
        boards = {
            "zoo": table.me.zoo and CRAMMED_ZOO,
            "park": table.me.park and stretched_park(*way),
        }
        table.seat(seat, coins=24, **boards)
    return scene_of(table, AWKWARD_NAMES)
