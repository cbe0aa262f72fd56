"""Telling what happened in a truck game, or what a turn not yet confirmed would do."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain

from render.phrase import Phrase, form_of
from render.trucks.scene import TruckScene
from render.trucks.terms import kind_name, place_name, post_name, some_tiles
from render.words import Words, capitalised
from rules import Seat
from rules.trucks import events as ev
from rules.trucks.events import Event
from rules.trucks.park import DEPOT
from rules.trucks.tiles import KIND, MARK, SORT, ZOO, Kind, Tile
from rules.trucks.zoo import BARN

_Voice = Callable[..., str]
"""Says one thing about a seat's turn: `say("took", truck=2)`."""


def headline(scene: TruckScene, seat: Seat, events: Sequence[Event]) -> str:
    """The turn's one action."""
    return _action(scene, partial(_say, scene.words, "told", scene.name(seat)), events)


def tell(scene: TruckScene, seat: Seat, events: Sequence[Event]) -> str:
    words = scene.words
    say = partial(_say, words, "plan" if scene.unconfirmed else "told", scene.name(seat))
    action = _action(scene, say, events)
    destination: list[str] = []
    match events[0]:
        case ev.Took(_, _, tiles):
            placed = _placed(words, events)
            if len(placed) == 1 and sorted(*placed.values()) == sorted(tiles):
                [place], cargo = placed, some_tiles(words, tiles)
                destination = [say("all-went", count=len(tiles), place=place)]
            else:
                cargo = _cargo(words, tiles, placed)
            first = words("truck-action-cargo", action=action, tiles=cargo)
        case ev.Spent(_, coins):
            first = words("truck-action-price", action=action, coins=words("coins", count=coins))
        case _:
            first = words("truck-action-plainly", action=action)
    rest = (
        *destination,
        # Most turns are draws, which change no board.
        *(() if isinstance(events[0], ev.Drew) else _consequences(scene, say, events)),
        *_round_news(scene, say, events),
    )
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


def _say(words: Words, voice: str, name: str, what: str, /, **values: str | int) -> str:
    return words(f"truck-{voice}-{what}", name=name, **values)


def _action(scene: TruckScene, say: _Voice, events: Sequence[Event]) -> str:
    words = scene.words
    for event in reversed(events):
        match event:
            case ev.Loaded(_, tile, truck):
                return say("loaded", tile=some_tiles(words, [tile]), truck=truck)
            case ev.Drew(_, tile):
                return say("drew", tile=some_tiles(words, [tile]))
            case ev.Took(_, truck):
                return say("took", truck=truck)
            case _ if told := _money_action(scene, say, event):
                return told
    raise ValueError("a turn without an action")


def _money_action(scene: TruckScene, say: _Voice, event: Event) -> str | None:
    words = scene.words
    match event:
        case ev.Moved(_, tile, source, place):
            source, place = (place_name(words, at, SORT[tile]) for at in (source, place))
            return say("moved", tile=some_tiles(words, [tile]), source=source, place=place)
        case ev.Swapped(_, enclosure, other, left, arrived):
            return say(
                "swapped",
                left=some_tiles(words, left),
                enclosure=place_name(words, enclosure, ZOO),
                arrived=some_tiles(words, arrived),
                other=place_name(words, other, ZOO),
            )
        case ev.Bought(_, seller, tile):
            return say("bought", tile=some_tiles(words, [tile]), seller=scene.name(seller))
        case ev.Discarded(_, tile):
            return say("discarded", tile=some_tiles(words, [tile]))
        case ev.Expanded(_, enclosure):
            return say("expanded", place=place_name(words, enclosure, ZOO))
        case ev.Built(_, spaces):
            return say("built", spaces=len(spaces))
        case ev.CoworkerMoved(_, source, post):
            old, new = post_name(words, source), post_name(words, post)
            return say("moved-trainer") if old == new else say("retrained", old=old, new=new)
    return None


def _placed(words: Words, events: Sequence[Event]) -> dict[str, list[Tile]]:
    """A truck's tiles by where they went. The young are told with their birth."""
    by_place: dict[str, list[Tile]] = {}
    for event in events:
        if isinstance(event, ev.Placed) and MARK[event.tile] != "young":
            place = place_name(words, event.place, SORT[event.tile])
            by_place.setdefault(place, []).append(event.tile)
    return by_place


def _cargo(words: Words, tiles: Sequence[Tile], placed: Mapping[str, Sequence[Tile]]) -> str:
    """Such as "2 zebras for enclosure 1 and a coin"."""
    rest = Counter(tiles) - Counter(chain(*placed.values()))

    def parts(form: str) -> Iterator[str]:
        for place, some in placed.items():
            named = form_of(some_tiles(words, some), form)
            yield words("truck-cargo-for", tiles=named, place=place)
        for tile, count in rest.items():
            yield form_of(some_tiles(words, [tile] * count), form)

    def joined(form: str) -> str:
        first, *others = parts(form)
        # With a second "and", nobody could tell which tiles went where.
        if len(others) == 1 and any(len(set(some)) > 1 for some in placed.values()):
            return words("truck-cargo-apart", first=first, last=others[0])
        return words.series((first, *others))

    return Phrase(joined)


def _consequences(scene: TruckScene, say: _Voice, events: Sequence[Event]) -> Iterator[str]:
    words = scene.words
    for event in events:
        match event:
            case ev.Bought(_, _, tile, place):
                yield say("all-went", count=1, place=place_name(words, place, SORT[tile]))
            case ev.Born(_, tile):
                yield say("born", tile=some_tiles(words, [tile]))
            case ev.Placed(_, tile, place) if MARK[tile] == "young" and place in (BARN, DEPOT):
                yield say("no-room", place=place_name(words, place, SORT[tile]))
            case ev.Filled(_, enclosure):
                yield words("truck-filled", place=place_name(words, enclosure, ZOO))
            case ev.Earned(earner, coins, "enclosure" | "sale" as source):
                earned = words("coins", count=coins)
                yield say(f"earned-{source}", earner=scene.name(earner), coins=earned)
            case ev.CoworkerLost():
                yield say("coworker-lost")
    hired = Counter(post_name(words, e.post) for e in events if isinstance(e, ev.Hired))
    for job, count in hired.items():
        yield say("hired", job=job, count=count)
    for kind, coins in _basin_earnings(events).items():
        yield say("earned-basin", kind=kind_name(words, kind), coins=words("coins", count=coins))


def _basin_earnings(events: Sequence[Event]) -> Counter[Kind]:
    """A basin's coin is for the animal last put down."""
    earnings, kind = Counter[Kind](), ""
    for event in events:
        if isinstance(event, ev.Placed | ev.Moved | ev.Bought):
            kind = KIND[event.tile]
        elif isinstance(event, ev.Earned) and event.source == "basin":
            earnings[kind] += event.coins
    return earnings


def _round_news(scene: TruckScene, say: _Voice, events: Sequence[Event]) -> Iterator[str]:
    words = scene.words
    two_piles = len(scene.view.position.piles) > 1
    is_over = ev.GameEnded in map(type, events)
    for event in events:
        match event:
            case ev.ReserveOpened(sort):
                key = "truck-reserve-opened-of" if two_piles else "truck-reserve-opened"
                yield words(key, sort=words(f"sort-{sort}"))
            case ev.RoundEnded(number, left_behind):
                yield say("game-over") if is_over else say("round", round=number)
                if left_behind:
                    yield say("left-behind", tiles=some_tiles(words, left_behind))
            case ev.PileClosed(sort) if not is_over:
                yield say("pile-closed", sort=words(f"sort-{sort}"))
