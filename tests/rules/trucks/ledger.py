"""Following every tile and coin of a truck game from its events alone."""

from collections import Counter, defaultdict

from rules.trucks import events as e
from rules.trucks.tiles import KIND, SORT, STALLS


def audit(start_state, events, state):
    ledger = Ledger(start_state)
    for event in events:
        ledger.enter(event)
    ledger.compare(state)


class Ledger:
    def __init__(self, state):
        position = state.position
        sorts = [pile.sort for pile in position.piles]
        self.piles = {sort: list(tiles) for sort, tiles in zip(sorts, state.piles, strict=True)}
        self.coins = {seat: position.player(seat).coins for seat in position.seats}
        self.trucks = defaultdict(list)
        self.in_hand = []
        """Drawn, unloaded or just born, and not yet put anywhere."""
        self.places = defaultdict(list)
        """By seat, board and place."""
        self.coworkers = defaultdict(list)
        self.coworkers_due = 0
        self.additions = defaultdict(list)

    def enter(self, event):
        self._tiles(event)
        self._purses_and_staff(event)

    def _at(self, seat, tile, place):
        return self.places[seat, SORT[tile], place]

    def _lift(self, seat, tile, place=None):
        if SORT[tile] == "aqua":
            assert self._at(seat, tile, "depot").pop() == tile
        else:
            self._at(seat, tile, place or "barn").remove(tile)

    def _tiles(self, event):
        match event:
            case e.Drew(_, tile, sort):
                assert self.piles[sort].pop(0) == tile
                self.in_hand.append(tile)
            case e.Loaded(_, tile, truck):
                self.in_hand.remove(tile)
                self.trucks[truck].append(tile)
            case e.Took(_, truck, tiles):
                assert self.trucks.pop(truck) == list(tiles)
                self.in_hand += tiles
            case e.Placed(seat, tile, place):
                self.in_hand.remove(tile)
                self._at(seat, tile, place).append(tile)
            case e.Born(seat, young, place):
                self._breed(seat, young, place)
            case e.Moved(seat, tile, source, place):
                self._lift(seat, tile, source)
                self._at(seat, tile, place).append(tile)
            case e.Swapped(seat, enclosure, other, left, arrived):
                self._carry(seat, left, enclosure, other)
                self._carry(seat, arrived, other, enclosure)
            case e.Bought(seat, seller, tile, place):
                self._lift(seller, tile)
                self._at(seat, tile, place).append(tile)
            case e.Discarded(seat, tile):
                self._lift(seat, tile)
            case e.RoundEnded(_, left_behind):
                loaded = [tile for tiles in self.trucks.values() for tile in tiles]
                assert sorted(left_behind) == sorted(loaded)
                self.trucks.clear()

    def _carry(self, seat, tiles, source, place):
        for tile in tiles:
            self._lift(seat, tile, source)
            self._at(seat, tile, place).append(tile)

    def _breed(self, seat, young, place):
        species = KIND[young]
        homes = [self._at(seat, young, place)]
        if SORT[young] == "aqua":
            # Of two like parents in a basin, the one that came first breeds.
            homes = [
                tiles
                for (owner, board, space), tiles in self.places.items()
                if (owner, board) == (seat, "aqua") and space != "depot"
            ]
        for parent in (f"{species}-m", f"{species}-f"):
            home = next(tiles for tiles in homes if parent in tiles)
            home[home.index(parent)] = species
        self.in_hand.append(young)

    def _purses_and_staff(self, event):
        match event:
            case e.Earned(seat, coins, source):
                self.coins[seat] += coins
                for _ in range(coins if source == "truck" else 0):
                    self.in_hand.remove("coin")
            case e.Spent(seat, coins):
                self.coins[seat] -= coins
                assert self.coins[seat] >= 0
            case e.CoworkerCame():
                self.coworkers_due += 1
            case e.CoworkerLost():
                self.coworkers_due -= 1
            case e.Hired(seat, post):
                self.coworkers_due -= 1
                self.coworkers[seat].append(post)
            case e.CoworkerMoved(seat, source, post):
                self.coworkers[seat].remove(source)
                self.coworkers[seat].append(post)
            case e.Expanded(seat, enclosure):
                self.additions[seat, "zoo"].append(enclosure)
            case e.Built(seat, spaces):
                self.additions[seat, "aqua"].append(spaces)

    def compare(self, state):
        position = state.position
        assert list(self.piles.values()) == [list(pile) for pile in state.piles]
        assert [pile.left for pile in position.piles] == [len(pile) for pile in state.piles]
        for number, truck in enumerate(position.trucks, 1):
            assert self.trucks[number] == list(truck.tiles)
        waiting = [position.drawn and position.drawn.tile, position.young, *position.unloaded]
        assert Counter(self.in_hand) == Counter(filter(None, waiting))
        assert self.coworkers_due == position.coworkers_due
        found = {}
        for seat, player in enumerate(position.players, 1):
            assert self.coins[seat] == player.coins
            if player.zoo:
                found |= self._compare_zoo(seat, player.zoo)
            if player.park:
                found |= self._compare_park(seat, player.park)
        assert _stocked(self.places) == _stocked(found)

    def _compare_zoo(self, seat, zoo):
        assert self.additions[seat, "zoo"] == [enclosure.name for enclosure in zoo.enclosures[3:]]
        found = {(seat, "zoo", "barn"): zoo.barn}
        for enclosure in zoo.enclosures:
            assert len({KIND[tile] for tile in enclosure.animals}) <= 1
            assert enclosure.room >= 0
            assert set(enclosure.stalls) <= set(STALLS)
            assert len(enclosure.stalls) <= enclosure.plan.stall_spaces
            found[seat, "zoo", enclosure.name] = enclosure.animals + enclosure.stalls
        return found

    def _compare_park(self, seat, park):
        assert self.additions[seat, "aqua"] == list(park.expansions)
        assert sorted(self.coworkers[seat]) == list(park.coworkers)
        assert self.places[seat, "aqua", "depot"] == list(park.depot)
        found = {(seat, "aqua", space): [tile] for space, tile in park.animals.items()}
        return {**found, (seat, "aqua", "depot"): park.depot}


def _stocked(places):
    return {place: sorted(tiles) for place, tiles in places.items() if tiles}
