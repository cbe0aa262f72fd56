"""What a run of events has changed, in the terms that pictures mark."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from rules import Seat
from rules.trucks import events
from rules.trucks.events import Event
from rules.trucks.legal import store_for
from rules.trucks.moves import Place
from rules.trucks.park import DEPOT
from rules.trucks.tiles import AQUA, KIND, SORT, STALLS, ZOO, Kind, Sort, Tile


class News(NamedTuple):
    """What is new on one zoo or one park."""

    arrivals: tuple[tuple[Place, Tile], ...] = ()
    """The tiles that came and are still there, in order."""
    places: frozenset[Place] = frozenset()
    """What changed as a whole: it was built or swapped, or something left it."""
    hires: tuple[Place, ...] = ()

    def at(self, place: Place) -> list[Tile]:
        return [tile for where, tile in self.arrivals if where == place]

    def animals_at(self, place: Place) -> int:
        return sum(tile not in STALLS for tile in self.at(place))

    def touches(self, place: Place) -> bool:
        return place in self.places or bool(self.at(place))

    def with_place(self, *places: Place) -> "News":
        return self._replace(places=self.places.union(places))

    def with_tile(self, tile: Tile, place: Place) -> "News":
        return self._replace(arrivals=(*self.arrivals, (place, tile)))

    def without_tile(self, tile: Tile, place: Place) -> "News":
        arrivals = list(self.arrivals)
        if tile in (self.at(place)[-1:] if place == DEPOT else self.at(place)):
            arrivals.remove((place, tile))
        return self._replace(arrivals=tuple(arrivals)).with_place(place)


def news_of(happened: Iterable[Event], seat: Seat, sort: Sort) -> News:
    news = News()
    for event in happened:
        if isinstance(event, events.Bought) and (event.seller, SORT[event.tile]) == (seat, sort):
            news = news.without_tile(event.tile, store_for(event.tile))
        elif getattr(event, "seat", None) == seat:
            news = _after(news, event, sort)
    return news


def _after(news: News, event: Event, sort: Sort) -> News:
    match event:
        case events.Placed(_, tile, place) | events.Bought(_, _, tile, place) if SORT[tile] == sort:
            return news.with_tile(tile, place)
        case events.Moved(_, tile, source, place) if SORT[tile] == sort:
            return news.without_tile(tile, source).with_tile(tile, place)
        case events.Discarded(_, tile) if SORT[tile] == sort:
            return news.without_tile(tile, store_for(tile))
        case events.Swapped(_, enclosure, other) if sort == ZOO:
            return news.with_place(enclosure, other)
        case events.Expanded(_, enclosure) if sort == ZOO:
            return news.with_place(enclosure)
        case events.Built(_, spaces) if sort == AQUA:
            return news.with_place(*spaces)
        case events.Hired(_, post) | events.CoworkerMoved(_, _, post) if sort == AQUA:
            return news._replace(hires=(*news.hires, post))
    return news


def kinds_changed(happened: Iterable[Event], seat: Seat) -> frozenset[Kind]:
    """Those of which the seat has gained, lost or moved a tile."""
    tiles: list[Tile] = []
    for event in happened:
        match event:
            case events.Bought(buyer, seller, tile) if seat in (buyer, seller):
                tiles.append(tile)
            case events.Placed() | events.Moved() | events.Discarded() if event.seat == seat:
                tiles.append(event.tile)
            case events.Swapped() if event.seat == seat:
                tiles += (*event.left, *event.arrived)
    return frozenset(KIND[tile] for tile in tiles)


def truck_news(happened: Iterable[Event]) -> Counter[int]:
    """By truck, how often it was loaded or taken in the round now running."""
    changes: Counter[int] = Counter()
    for event in happened:
        if isinstance(event, events.Loaded | events.Took):
            changes[event.truck] += 1
        elif isinstance(event, events.RoundEnded):
            changes.clear()
    return changes


def boards_grown(happened: Iterable[Event], seat: Seat) -> list[Sort]:
    growths = (e for e in happened if isinstance(e, events.Expanded | events.Built))
    return [ZOO if isinstance(e, events.Expanded) else AQUA for e in growths if e.seat == seat]


def purse_changed(happened: Iterable[Event], seat: Seat) -> bool:
    return any(isinstance(e, events.Earned | events.Spent) and e.seat == seat for e in happened)
