"""Art Decko's refusals in words, the faults of an edition among them."""

from render.artdecko import terms
from render.words import Words, capitalised
from rules import Refusal


def explain(words: Words, refusal: Refusal) -> str:
    values = {name: _translated(words, name, value) for name, value in refusal.values.items()}
    if refusal.code == "art-edition-count":
        values["leeway"] = int(values["most"]) - int(values["least"])
    return capitalised(words(f"refusal-{refusal.code}", **values))


def _translated(words: Words, name: str, value: str | int) -> str | int:
    match name, value:
        case "card", str():
            return terms.card_name(words, value)
        case "style" | "invitation", str():
            return terms.style_name(words, value)
        case "gallery" | "hall", str():
            return terms.place_name(words, value)
    return value
