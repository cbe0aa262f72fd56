"""The notation's words in a player's language."""

from collections import Counter
from collections.abc import Iterable, Mapping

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


def kind_name(words: Words, kind: Kind, count: int = 1) -> str:
    """Such as "zebra" or "zebras"."""
    return words(f"kind-{kind}", count=count)


def tile_name(words: Words, tile: Tile, count: int = 1) -> str:
    """Such as "male zebra"."""
    kind, mark = kind_name(words, KIND[tile], count), MARK[tile]
    return words(f"mark-{mark}", kind=kind) if mark else kind


def some_tiles(words: Words, tiles: Iterable[Tile]) -> str:
    """Such as "2 zebras and a coin"."""
    return words.series(_counted(words, tile, count) for tile, count in Counter(tiles).items())


def _counted(words: Words, tile: Tile, count: int) -> str:
    lead = MARK[tile] or KIND[tile]
    return words("tiles", count=count, name=tile_name(words, tile, count), lead=lead)


def place_name(words: Words, place: Place, board: Sort) -> str:
    """Such as "enclosure 2" or "the depot". Players never see a space's coordinates."""
    if place in (BARN, DEPOT):
        return words(f"place-{place}")
    return words(f"place-{board}", number=place[1:])


def post_name(words: Words, post: Post) -> str:
    return words(f"job-{post if post in JOBS else 'trainer'}")
