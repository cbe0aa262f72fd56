"""Choosing a money action."""

from collections.abc import Iterator

from msgspec.structs import replace

from opponents.trucks.judge import Judge
from opponents.trucks.layout import best_sites, rooms
from opponents.trucks.unloading import ROUGH, finish, likely_places, likely_posts
from rules.game import Seat
from rules.trucks.grid import LARGE
from rules.trucks.legal import in_reach, legal_moves, store_for
from rules.trucks.moves import Build, Buy, Expand, MoneyAction, MoveTile, MoveWorker, Swap
from rules.trucks.park import Expansion, Park
from rules.trucks.play import advance
from rules.trucks.position import Position

FOLLOW_UP = 0.8
"""How much counts of a second action, for which the first one makes room."""
CRAMPED = 1
"""A basin with room for no more animals than this could use an expansion."""
SITES_TRIED = 2


def best_action(judge: Judge, position: Position, seat: Seat) -> tuple[float, MoneyAction] | None:
    """The money action that gains most, and its gain over the rivals in points."""
    gains = ((gain_of(judge, position, seat, one), one) for one in likely_actions(position, seat))
    return max(gains, key=lambda pair: pair[0], default=None)


def gain_of(judge: Judge, position: Position, seat: Seat, action: MoneyAction) -> float:
    gain, after = _outcome(judge, position, seat, action)
    if isinstance(action, Swap | Expand | Build):
        gain += FOLLOW_UP * _follow_up(judge, replace(after, mover=seat), seat)
    return gain


def _outcome(
    judge: Judge, position: Position, seat: Seat, action: MoneyAction
) -> tuple[float, Position]:
    worth, after, _ = finish(judge, advance(position, action)[0], seat, ROUGH)
    gain = worth - judge.worth(position.player(seat))
    if isinstance(action, Buy):
        seller = action.seller
        favour = judge.worth(after.player(seller)) - judge.worth(position.player(seller))
        gain -= favour / (len(position.players) - 1)
    return gain, after


def _follow_up(judge: Judge, position: Position, seat: Seat) -> float:
    """What moving a tile out of the barn or the depot would gain next."""
    player = position.player(seat)
    if player.coins < MoveTile.cost:
        return 0.0
    moves = (
        MoveTile(tile, store_for(tile), place)
        for tile in in_reach(player)
        for place in likely_places(player, tile, ROUGH)
    )
    return max([0.0, *(_outcome(judge, position, seat, move)[0] for move in moves)])


def likely_actions(position: Position, seat: Seat) -> Iterator[MoneyAction]:
    """The legal money actions, less those that come too early or use a poor space of the park."""
    player = position.player(seat)
    actions = [move for move in legal_moves(position) if isinstance(move, MoneyAction)]
    posts = likely_posts(player.park, ROUGH) if player.park and player.park.coworkers else []
    sizes = {len(action.spaces) for action in actions if isinstance(action, Build)}
    sites = _likely_sites(player.park, sizes) if player.park else set()
    for action in actions:
        match action:
            case MoveTile(tile=tile, place=place) | Buy(tile=tile, place=place):
                likely = place in likely_places(player, tile, ROUGH)
            case MoveWorker(post=post):
                likely = post in posts
            case Build(spaces):
                likely = spaces in sites
            case Expand() if player.zoo:
                likely = all(enclosure.animals for enclosure in player.zoo.enclosures)
            case _:
                likely = True
        if likely:
            yield action


def _likely_sites(park: Park, sizes: set[int]) -> set[Expansion]:
    """Building waits until it is needed, since only then is it clear where."""
    cramped = any(room.spaces <= CRAMPED for room in rooms(park))
    large_is_due = len(park.basins) == park.basin_limit or (cramped and sizes == {len(LARGE)})
    due = (size for size in sizes if (large_is_due if size == len(LARGE) else cramped))
    return {site for size in due for site in best_sites(park, size)[:SITES_TRIED]}
