"""A move that is not yet made: what to call it, and what speaks for and against it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from render.terms import points
from render.trucks.descriptions import swapped_herds
from render.trucks.room import Fit, fit
from render.trucks.scene import TruckScene
from render.trucks.terms import kind_name, place_name, post_name, some_tiles, tile_name
from render.words import capitalised
from rules import Seat
from rules.trucks import events as ev
from rules.trucks.events import Event
from rules.trucks.legal import places_for, store_for
from rules.trucks.moves import (
    Build,
    Buy,
    Discard,
    Draw,
    Expand,
    Hire,
    Load,
    MoneyAction,
    Move,
    MoveTile,
    MoveWorker,
    Put,
    Swap,
    Take,
)
from rules.trucks.play import advance
from rules.trucks.position import RESERVE, Position
from rules.trucks.score import scores
from rules.trucks.tiles import COIN, KIND, SORT, STALLS, ZOO, Sort, Tile


def name_move(scene: TruckScene, move: Move) -> str:
    words, position = scene.words, scene.view.position
    match move:
        case Draw(sort):
            return words("truck-do-draw", pile=sort if len(position.piles) > 1 else "only")
        case Load(truck):
            assert position.drawn is not None
            return words("truck-do-load", tile=tile_name(words, position.drawn.tile), truck=truck)
        case Take(truck):
            tiles = some_tiles(words, position.trucks[truck - 1].tiles)
            return words("truck-do-take", truck=truck, tiles=tiles)
        case Put(tile, place) | MoveTile(tile, _, place) | Buy(_, tile, place):
            return words(
                {Put: "truck-do-put", MoveTile: "truck-do-move", Buy: "truck-do-buy"}[type(move)],
                tile=tile_name(words, tile),
                place=place_name(words, place, SORT[tile]),
                seller=scene.name(move.seller) if isinstance(move, Buy) else "",
            )
        case Hire(post):
            return words("truck-do-hire", job=post_name(words, post))
        case MoveWorker(source, post):
            old, new = post_name(words, source), post_name(words, post)
            return words("truck-do-shift" if old == new else "truck-do-retrain", old=old, new=new)
        case Swap():
            return words("truck-do-swap", herds=swapped_herds(scene, move))
        case Discard(tile):
            return words("truck-do-discard", tile=tile_name(words, tile))
        case Expand():
            return words("truck-do-expand")
        case Build(spaces):
            return words("truck-do-build", spaces=len(spaces))


def merits(scene: TruckScene, moves: Sequence[Move]) -> list[str]:
    case = _Case(scene)
    match moves[0]:
        case Draw(sort):
            said = list(case.drawing(sort))
        case Load(truck):
            said = list(case.loading(truck)) or [case.plain_load(truck)]
        case _:
            said = list(case.acting(moves)) or [case.say("quiet")]
    return [capitalised(sentence) for sentence in said]


class _Case:
    """The arguments about one of the mover's moves."""

    def __init__(self, scene: TruckScene) -> None:
        self.scene, self.words, self.position = scene, scene.words, scene.view.position
        assert self.position.mover is not None
        self.seat = seat = self.position.mover
        after = (*scene.seats[seat:], *scene.seats[: seat - 1])
        self.rivals = [other for other in after if not self.position.has_truck(other)]
        """Those still in the round, in the order of play."""

    def say(self, what: str, tiles: Sequence[Tile] = (), **values: str | int) -> str:
        who = self.words("advice-you") if self.scene.unconfirmed else self.scene.name(self.seat)
        named = some_tiles(self.words, tiles)
        return self.words(f"truck-why-{what}", who=who, tiles=named, **values)

    def drawing(self, sort: Sort) -> Iterator[str]:
        position = self.position
        index = [pile.sort for pile in position.piles].index(sort)
        unseen = self.scene.view.unseen[index]
        fits = Counter(fit(position.player(self.seat), tile) for tile in unseen)
        yield self.say("stay" if self.rivals else "alone")
        good, bad = fits[Fit.HELPS] + fits[Fit.STARTS], fits[Fit.HURTS]
        yield self.say("unseen", count=len(unseen), good=good, bad=bad)
        if position.piles[index].left == RESERVE:
            yield self.say("reserve")
        wanted = (
            (len(self._wanted(self.seat, truck.tiles)), number, rival)
            for number, truck in enumerate(position.trucks, 1)
            for rival in self.rivals
            if self._wanted(rival, truck.tiles)
        )
        count, number, rival = max(wanted, key=lambda one: one[0], default=(0, 0, 0))
        if count:
            yield self.say("may-lose", truck=number, rival=self.scene.name(rival))

    def loading(self, number: int) -> Iterator[str]:
        assert self.position.drawn is not None
        tile, cargo = self.position.drawn.tile, self.position.trucks[number - 1].tiles
        if self._wanted(self.seat, [tile]) and self._wanted(self.seat, cargo):
            yield self.say("gathers", self._wanted(self.seat, [*cargo, tile]))
        elif self._unwanted(self.seat, [tile]) and (spared := self._rather(self.seat, number)):
            yield self.say("spares", truck=spared)
        said = (self._for_rival(rival, tile, number) for rival in self.rivals)
        yield from [*filter(None, said)][:2]

    def plain_load(self, number: int) -> str:
        cargo = self.position.trucks[number - 1].tiles
        return self.say("joins", cargo) if cargo else self.say("spreads")

    def acting(self, moves: Sequence[Move]) -> Iterator[str]:
        first, after, happened = moves[0], self.position, list[Event]()
        for move in moves:
            assert not isinstance(move, Draw)
            after, events = advance(after, move)
            happened += events
        yield from self._gains(after, happened)
        yield from self._homes(happened)
        if isinstance(first, Take):
            cargo = self.position.trucks[first.truck - 1].tiles
            yield from self._denied(cargo)
            if len(cargo) < self.position.trucks[first.truck - 1].size and self.rivals:
                yield self.say("leaves-early")
        elif isinstance(first, MoneyAction):
            yield from self._room(after)
            yield self.say("price", coins=self.words("coins", count=first.cost))

    def _denied(self, cargo: Sequence[Tile]) -> Iterator[str]:
        rivals = [self.scene.name(rival) for rival in self.rivals if self._wanted(rival, cargo)]
        wanted = [tile for tile in cargo if any(self._wanted(r, [tile]) for r in self.rivals)]
        if rivals:
            yield self.say("denies", wanted, rivals=self.words.series(rivals))

    def _for_rival(self, rival: Seat, tile: Tile, number: int) -> str | None:
        cargo, name = self.position.trucks[number - 1].tiles, self.scene.name(rival)
        good, bad = self._wanted(rival, [*cargo, tile]), self._unwanted(rival, [*cargo, tile])
        if good and bad:
            return self.say("spoils", good, rival=name, bad=some_tiles(self.words, bad))
        if tile in good and (other := self._rather(rival, number)):
            return self.say("splits", rival=name, truck=other)
        return self.say("tempts", good, rival=name) if tile in good else None

    def _rather(self, seat: Seat, number: int) -> int | None:
        """Another truck that could take the drawn tile, and has more on it for that seat."""
        position = self.position
        assert position.drawn is not None
        counts = {
            truck: len(self._wanted(seat, position.trucks[truck - 1].tiles))
            for truck in position.trucks_for(position.drawn.sort)
        }
        best = max(counts, key=counts.__getitem__)
        return best if counts[best] > counts[number] else None

    def _gains(self, after: Position, happened: Sequence[Event]) -> Iterator[str]:
        words = self.words
        gains = [some_tiles(words, [e.tile]) for e in happened if isinstance(e, ev.Born)]
        earned = (e.coins for e in happened if isinstance(e, ev.Earned) and e.seat == self.seat)
        if coins := sum(earned):
            gains.append(words("coins", count=coins))
        if any(isinstance(event, ev.CoworkerCame) for event in happened):
            gains.append(words("truck-effect-coworker"))
        old, new = (scores(position)[self.seat - 1].total for position in (self.position, after))
        if new > old:
            gains.append(points(words, new - old))
        if gains:
            yield self.say("brings", gains=words.series(gains))
        if new < old:
            yield self.say("loses", points=points(words, old - new))
        for event in happened:
            if isinstance(event, ev.Filled):
                yield self.say("fills", place=place_name(words, event.enclosure, ZOO))

    def _homes(self, happened: Sequence[Event]) -> Iterator[str]:
        """Which tiles go on show, and which are stored."""
        arrivals = [e for e in happened if isinstance(e, ev.Placed | ev.Moved | ev.Bought)]
        if shown := [e.tile for e in arrivals if e.place != store_for(e.tile)]:
            yield self.say("shown", shown, count=len(shown))
        stored = [e for e in arrivals if e.place == store_for(e.tile)]
        for place in dict.fromkeys(event.place for event in stored):
            tiles = [event.tile for event in stored if event.place == place]
            store = place_name(self.words, place, SORT[tiles[0]])
            yield self.say("stored", tiles, count=len(tiles), place=store)

    def _room(self, after: Position) -> Iterator[str]:
        """The species still to be had that would have a place, and had none."""
        old, new = self.position.player(self.seat), after.player(self.seat)
        piles = (*self.scene.view.unseen, *(truck.tiles for truck in after.trucks))
        kinds = dict.fromkeys(KIND[tile] for pile in piles for tile in pile)
        animals = (kind for kind in kinds if kind != COIN and kind not in STALLS)
        if housed := [a for a in animals if places_for(new, a) and not places_for(old, a)]:
            names = self.words.series(kind_name(self.words, kind, 2) for kind in housed)
            yield self.say("room", kinds=names)

    def _wanted(self, seat: Seat, tiles: Iterable[Tile]) -> list[Tile]:
        return [tile for tile in tiles if fit(self.position.player(seat), tile) is Fit.HELPS]

    def _unwanted(self, seat: Seat, tiles: Iterable[Tile]) -> list[Tile]:
        return [tile for tile in tiles if fit(self.position.player(seat), tile) is Fit.HURTS]
