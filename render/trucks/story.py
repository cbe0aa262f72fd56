"""Telling what happened in a truck game."""

from collections.abc import Iterator, Sequence

from render.trucks.scene import TruckScene
from render.trucks.terms import place_name, post_name, some_tiles
from render.words import capitalised
from rules import Seat
from rules.trucks import events as ev
from rules.trucks.events import Event
from rules.trucks.park import DEPOT
from rules.trucks.tiles import MARK, SORT, ZOO, Tile
from rules.trucks.zoo import BARN


def headline(scene: TruckScene, seat: Seat, events: Sequence[Event]) -> str:
    """The turn's one action."""
    words, name = scene.words, scene.name(seat)
    for event in reversed(events):
        match event:
            case ev.Loaded(_, tile, truck):
                tiles = some_tiles(words, [tile])
                return words("truck-told-loaded", name=name, tile=tiles, truck=truck)
            case ev.Drew(_, tile):
                return words("truck-told-drew", name=name, tile=some_tiles(words, [tile]))
            case ev.Took(_, truck):
                return words("truck-told-took", name=name, truck=truck)
            case _ if told := _money_action(scene, name, event):
                return told
    raise ValueError("a turn without an action")


def tell(scene: TruckScene, seat: Seat, events: Sequence[Event]) -> str:
    words = scene.words
    action = headline(scene, seat, events)
    match events[0]:
        case ev.Took(_, _, tiles):
            first = words("truck-told-cargo", action=action, tiles=some_tiles(words, tiles))
        case ev.Spent(_, coins):
            first = words("truck-told-price", action=action, coins=words("coins", count=coins))
        case _:
            first = words("truck-told-plainly", action=action)
    rest = (*_placements(scene, events), *_consequences(scene, seat, events))
    return words.sentences((first, *map(capitalised, rest)))


def notices(scene: TruckScene) -> list[str]:
    words, position = scene.words, scene.view.position
    if position.last_round:
        return [words("truck-last-round")]
    return [
        words("truck-last-round-of", sort=words(f"sort-{pile.sort}"))
        for pile in position.piles
        if pile.in_last_round
    ]


def _money_action(scene: TruckScene, name: str, event: Event) -> str | None:
    words = scene.words

    def told(what: str, **values: str) -> str:
        return words(f"truck-told-{what}", name=name, **values)

    match event:
        case ev.Moved(_, tile, source, place):
            source, place = (place_name(words, at, SORT[tile]) for at in (source, place))
            return told("moved", tile=some_tiles(words, [tile]), source=source, place=place)
        case ev.Swapped(_, enclosure, other, left, arrived):
            return told(
                "swapped",
                left=some_tiles(words, left),
                enclosure=place_name(words, enclosure, ZOO),
                arrived=some_tiles(words, arrived),
                other=place_name(words, other, ZOO),
            )
        case ev.Bought(_, seller, tile, place):
            tiles, place = some_tiles(words, [tile]), place_name(words, place, SORT[tile])
            return told("bought", tile=tiles, seller=scene.name(seller), place=place)
        case ev.Discarded(_, tile):
            return told("discarded", tile=some_tiles(words, [tile]))
        case ev.Expanded(_, enclosure):
            return told("expanded", place=place_name(words, enclosure, ZOO))
        case ev.Built(_, spaces):
            return words("truck-told-built", name=name, spaces=len(spaces))
        case ev.CoworkerMoved(_, source, post):
            old, new = post_name(words, source), post_name(words, post)
            return told("moved-trainer") if old == new else told("retrained", old=old, new=new)
    return None


def _placements(scene: TruckScene, events: Sequence[Event]) -> Iterator[str]:
    """Where a truck's tiles went. The young are told with their birth."""
    words = scene.words
    by_place: dict[str, list[Tile]] = {}
    for event in events:
        if isinstance(event, ev.Placed) and MARK[event.tile] != "young":
            place = place_name(words, event.place, SORT[event.tile])
            by_place.setdefault(place, []).append(event.tile)
    cargo = [tile for tiles in by_place.values() for tile in tiles]
    whole_truck = isinstance(events[0], ev.Took) and sorted(cargo) == sorted(events[0].tiles)
    for place, tiles in by_place.items():
        if whole_truck and len(by_place) == 1:
            yield words("truck-told-all-went", count=len(tiles), place=place)
        else:
            yield words("truck-told-went", tiles=some_tiles(words, tiles), place=place)


def _consequences(scene: TruckScene, seat: Seat, events: Sequence[Event]) -> Iterator[str]:
    words = scene.words
    for event in events:
        match event:
            case ev.Born(_, tile):
                yield words("truck-told-born", tile=some_tiles(words, [tile]))
            case ev.Placed(_, tile, place) if MARK[tile] == "young" and place in (BARN, DEPOT):
                yield words("truck-told-no-room", place=place_name(words, place, SORT[tile]))
            case ev.Filled(_, enclosure):
                yield words("truck-told-filled", place=place_name(words, enclosure, ZOO))
            case ev.Earned(earner, coins, source) if source != "truck":
                coins_earned = words("coins", count=coins)
                yield words(
                    f"truck-told-earned-{source}", name=scene.name(earner), coins=coins_earned
                )
            case ev.Hired(_, post):
                yield words("truck-told-hired", name=scene.name(seat), job=post_name(words, post))
            case ev.CoworkerLost():
                yield words("truck-told-coworker-lost")
            case _:
                yield from _round_news(scene, event)


def _round_news(scene: TruckScene, event: Event) -> Iterator[str]:
    words = scene.words
    two_piles = len(scene.view.position.piles) > 1
    match event:
        case ev.ReserveOpened(sort):
            key = "truck-told-reserve-of" if two_piles else "truck-told-reserve"
            yield words(key, sort=words(f"sort-{sort}"))
        case ev.RoundEnded(number, left_behind):
            yield words("truck-told-round", round=number)
            if left_behind:
                yield words("truck-told-left-behind", tiles=some_tiles(words, left_behind))
        case ev.PileClosed(sort) if two_piles:
            yield words("truck-told-pile-closed", sort=words(f"sort-{sort}"))
