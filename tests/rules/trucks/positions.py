"""Small truck-game positions, written out by hand."""

from msgspec.structs import replace

from rules import GAMES, Setup
from rules.trucks.park import Basin, Park
from rules.trucks.position import State, Truck
from rules.trucks.tiles import KIND, SORT, STALLS
from rules.trucks.zoo import PLANS, Enclosure, Zoo


def tiles(text):
    """Such as "zebra*3 stall-a"."""
    counted = (word.partition("*") for word in text.split())
    return tuple(tile for tile, _, copies in counted for _ in range(int(copies or 1)))


def zoo(barn="", **enclosures):
    """Such as `zoo(e1="zebra*2 stall-a", barn="camel")`. Naming e4 or e5 opens it."""
    names = list(PLANS)[: int(max(["e3", *enclosures])[1])]
    held = {name: tiles(enclosures.get(name, "")) for name in names}
    return Zoo(
        tuple(
            Enclosure(
                name,
                tuple(tile for tile in held[name] if tile not in STALLS),
                tuple(tile for tile in held[name] if tile in STALLS),
            )
            for name in names
        ),
        tuple(sorted(tiles(barn))),
    )


def park(*herds, coworkers="", depot="", expansions=()):
    """Each herd is a tile and its spaces: `park("orca j9 k9", "orca-m l9", depot="hippo")`."""
    basins = {}
    for herd in herds:
        tile, *spaces = herd.split()
        old = basins.get(KIND[tile], Basin((), ()))
        basins[KIND[tile]] = Basin((*old.spaces, *spaces), old.animals + (tile,) * len(spaces))
    return Park(
        tuple(basins.values()),
        tuple(tuple(expansion.split()) for expansion in expansions),
        tuple(sorted(coworkers.split())),
        tiles(depot),
    )


class Table:
    """A game in progress, which a test arranges and then plays in the notation."""

    def __init__(self, name, players=3, **options):
        self.game = GAMES[name]
        self.state = self.game.start(Setup(players=players, seed="table", options=options))
        self.events = ()
        """What the last call of `play` brought about."""

    # Arranging

    def _with(self, **changes):
        self.state = State(replace(self.position, **changes), self.state.piles)
        return self

    def seat(self, seat, **changes):
        players = list(self.position.players)
        players[seat - 1] = replace(players[seat - 1], **changes)
        return self._with(players=tuple(players))

    def own(self, **changes):
        return self.seat(1, **changes)

    def trucks(self, *loads):
        """A truck is of its first tile's sort; a coin counts as of the game's first sort."""
        trucks = list(self.position.trucks)
        for index, load in enumerate(map(tiles, loads)):
            if load:
                sort = SORT.get(load[0], self.game.sorts[0])
                trucks[index] = Truck(trucks[index].size, load, sort)
        return self._with(trucks=tuple(trucks))

    def pile(self, sort, top="", left=None):
        """Change the tiles on top of a pile, and how many it holds."""
        index = self.game.sorts.index(sort)
        piles, shown = list(self.state.piles), list(self.position.piles)
        piles[index] = (*tiles(top), *piles[index])[: left or len(piles[index])]
        shown[index] = replace(shown[index], left=len(piles[index]))
        self.state = State(replace(self.position, piles=tuple(shown)), tuple(piles))
        return self

    # Playing

    def play(self, *texts):
        self.events = ()
        for text in texts:
            move = self.game.read_move(self.state, text)
            self.state, events = self.game.play(self.state, move)
            self.events += events
        return self

    # Looking

    @property
    def position(self):
        return self.state.position

    @property
    def me(self):
        return self.position.player(1)

    @property
    def view(self):
        return self.game.view(self.state, self.position.mover)

    @property
    def score(self):
        return self.game.scores(self.state)[0].total

    def legal(self, verb=""):
        texts = map(str, self.game.legal_moves(self.state))
        return {text for text in texts if text.startswith(verb)}

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
