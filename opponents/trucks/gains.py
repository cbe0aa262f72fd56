"""What tiles would gain one player, worked out quickly enough to ask about thousands of trucks."""

from opponents.trucks.judge import Judge
from opponents.trucks.unloading import ROUGH, likely_places, likely_posts
from rules.trucks.grounds import Grounds
from rules.trucks.legal import store_for
from rules.trucks.position import Player
from rules.trucks.tiles import COIN, KIND, SORT, SPECIES, Kind, Tile

Tiles = tuple[Tile, ...]


class Gains:
    def __init__(self, judge: Judge, player: Player) -> None:
        self._worth = judge.worth
        self._before = judge.worth(player)
        self._after: dict[Tiles, Player] = {(): player}
        self._added: dict[tuple[Tiles, Tile], float] = {}
        homeless = _vying_for_one_home(player)
        self._group = {tile: SORT[tile] if KIND[tile] in homeless else KIND[tile] for tile in KIND}

    def of(self, tiles: Tiles) -> float:
        """In points. The largest herd gets the first pick of places."""
        if len(tiles) > 2:
            kinds = [KIND[tile] for tile in tiles]
            tiles = tuple(sorted(tiles, key=lambda tile: (-kinds.count(KIND[tile]), tile)))
        elif len(tiles) == 2 and self._group[tiles[0]] == self._group[tiles[1]]:
            tiles = tuple(sorted(tiles, key=lambda tile: (-self.of((tile,)), tile)))
        return self._worth(self._unloaded(tiles)) - self._before

    def added(self, tiles: Tiles, tile: Tile) -> float:
        """What one more tile gains, heeding only those others that have a bearing on it."""
        groups = self._group
        group = groups[tile]
        key = tuple([other for other in tiles if groups[other] == group]), tile
        gain = self._added.get(key)
        if gain is None:
            gain = self._added[key] = self.of((*key[0], tile)) - self.of(key[0])
        return gain

    def _unloaded(self, tiles: Tiles) -> Player:
        if tiles not in self._after:
            self._after[tiles] = self._with(self._unloaded(tiles[:-1]), tiles[-1])
        return self._after[tiles]

    def _with(self, player: Player, tile: Tile) -> Player:
        if tile == COIN:
            return Player(player.coins + 1, player.zoo, player.park)
        places = likely_places(player, tile, ROUGH)
        if not (places and KIND[tile] in _housed(player)):
            places.append(store_for(tile))
        return max((self._put(player, tile, place) for place in places), key=self._worth)

    def _put(self, player: Player, tile: Tile, place: str) -> Player:
        grounds = Grounds(0, player, [])
        grounds.put(tile, place)
        player = self._with(grounds.player, grounds.young) if grounds.young else grounds.player
        if grounds.coworkers_earned and player.park:
            staffed = (_staffed(player, post) for post in likely_posts(player.park, ROUGH))
            return max(staffed, key=self._worth, default=player)
        return player


def _staffed(player: Player, post: str) -> Player:
    grounds = Grounds(0, player, [])
    grounds.staff(post)
    return grounds.player


def _housed(player: Player) -> list[Kind | None]:
    """The species that have a home with room. A park's basin is taken to have some."""
    enclosures = player.zoo.enclosures if player.zoo else ()
    basins = player.park.basins if player.park else ()
    return [*(one.species for one in enclosures if one.room), *(one.species for one in basins)]


def _vying_for_one_home(player: Player) -> set[Kind]:
    """The species without a home, where just one enclosure or basin is left to begin."""
    zoo, park = player.zoo, player.park
    vying: set[Kind] = set()
    if zoo and sum(not enclosure.animals for enclosure in zoo.enclosures) == 1:
        vying.update(SPECIES["zoo"])
    if park and park.basin_limit - len(park.basins) == 1:
        vying.update(SPECIES["aqua"])
    return vying.difference(_housed(player))
