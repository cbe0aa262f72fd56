"""The notation's words in a player's language."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from render.phrase import Phrase, form_of
from render.words import Words
from rules.trucks.moves import Place
from rules.trucks.park import DEPOT, JOBS, Post
from rules.trucks.tiles import KIND, MARK, Kind, Sort, Tile
from rules.trucks.zoo import BARN

# Discord fails a message over an emoji that it does not know, so none is newer than 2020.
EMOJI: Mapping[Kind, str] = {
    "flamingo": "🦩",
    "camel": "🐫",
    "leopard": "🐆",
    "elephant": "🐘",
    "panda": "🐼",
    "chimpanzee": "🐵",
    "zebra": "🦓",
    "kangaroo": "🦘",
    "dolphin": "🐬",
    "orca": "🐋",
    "sealion": "🦭",
    "polarbear": "🐻\u200d❄\ufe0f",
    "penguin": "🐧",
    "turtle": "🐢",
    "crocodile": "🐊",
    "hippo": "🦛",
    "stall-a": "🍦",
    "stall-b": "🍿",
    "stall-c": "🥨",
    "stall-d": "🎈",
    "coin": "🪙",
}


@lru_cache(maxsize=512)
def kind_name(words: Words, kind: Kind, count: int = 1) -> str:
    """Such as "zebra" or "zebras"."""
    return Phrase(lambda form: words(f"kind-{kind}", count=count, form=form))


@lru_cache(maxsize=512)
def tile_name(words: Words, tile: Tile, count: int = 1) -> str:
    """Such as "male zebra"."""
    kind, mark = kind_name(words, KIND[tile], count), MARK[tile]
    if not mark:
        return kind
    return Phrase(lambda form: words(f"mark-{mark}", kind=kind, count=count, form=form))


def some_tiles(words: Words, tiles: Iterable[Tile]) -> str:
    """Such as "2 zebras and a coin"."""
    tiles = tuple(tiles)
    if len(tiles) == 1:
        return _copies(words, tiles[0], 1)
    parts = [_copies(words, tile, tiles.count(tile)) for tile in dict.fromkeys(tiles)]
    return Phrase(lambda form: words.series([form_of(part, form) for part in parts]))


@lru_cache(maxsize=512)
def _copies(words: Words, tile: Tile, count: int) -> str:
    name, lead = tile_name(words, tile, count), MARK[tile] or KIND[tile]
    return Phrase(lambda form: words("tiles", count=count, name=name, lead=lead, form=form))


@lru_cache(maxsize=512)
def place_name(words: Words, place: Place, board: Sort) -> str:
    """Such as "enclosure 2" or "the depot". A space is just "the park"."""
    key = f"place-{place if place in (BARN, DEPOT) else board}"
    return Phrase(lambda form: words(key, number=place[1:], form=form))


def post_name(words: Words, post: Post) -> str:
    return words(f"job-{post if post in JOBS else 'trainer'}")
