"""The notation's words in a player's language."""

from collections import Counter
from collections.abc import Iterable, Mapping

from render.phrase import Phrase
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
    return Phrase(lambda form: words(f"kind-{kind}", count=count, form=form))


def tile_name(words: Words, tile: Tile, count: int = 1) -> str:
    """Such as "male zebra"."""
    kind, mark = kind_name(words, KIND[tile], count), MARK[tile]
    if not mark:
        return kind
    return Phrase(lambda form: words(f"mark-{mark}", kind=kind, count=count, form=form))


def some_tiles(words: Words, tiles: Iterable[Tile]) -> str:
    """Such as "2 zebras and a coin"."""
    copies = Counter(tiles).items()
    return Phrase(lambda form: words.series(_counted(words, *one, form) for one in copies))


def _counted(words: Words, tile: Tile, count: int, form: str) -> str:
    lead = MARK[tile] or KIND[tile]
    return words("tiles", count=count, name=tile_name(words, tile, count), lead=lead, form=form)


def place_name(words: Words, place: Place, board: Sort) -> str:
    """Such as "enclosure 2" or "the depot". A space is just "the park"."""
    key = f"place-{place if place in (BARN, DEPOT) else board}"
    return Phrase(lambda form: words(key, number=place[1:], form=form))


def post_name(words: Words, post: Post) -> str:
    return words(f"job-{post if post in JOBS else 'trainer'}")
