"""A truck game's refusals in words."""

from render.trucks.terms import kind_name, place_name, post_name, tile_name
from render.words import Words, capitalised
from rules import Refusal
from rules.trucks.tiles import ZOO


def explain(words: Words, refusal: Refusal) -> str:
    values = {name: _translated(words, name, value) for name, value in refusal.values.items()}
    if "seat" in values:
        values.setdefault("name", words("seat-label", seat=values["seat"]))
    return capitalised(words(f"refusal-{refusal.code}", **values))


def _translated(words: Words, name: str, value: str | int) -> str | int:
    match name, value:
        case "tile", str():
            return tile_name(words, value)
        case "kind", str():
            return kind_name(words, value, 2)
        case "place", str():
            return place_name(words, value, ZOO)
        case "post", str():
            return post_name(words, value)
        case "sort", str():
            return words(f"sort-{value}")
    return value
