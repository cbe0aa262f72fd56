"""The numbers that the search may turn, and the edition that they make."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from rules.artdecko import cards
from rules.artdecko.edition import COUNTED, RANKED, USUAL_RATIOS
from rules.artdecko.edition_file import first_numbers


class Knob(NamedTuple):
    start: int
    """The house edition's, from where a search goes on."""
    step: int
    """About the least change that shows in play."""
    least: int
    most: int


KNOBS = {
    "pays_2": Knob(11, 2, 4, 20),
    "pays_gap": Knob(8, 2, 8, 22),
    "scores_2": Knob(24, 2, 6, 28),
    "scores_5": Knob(53, 2, 30, 62),
    "gold_6_for": Knob(3, 2, 3, 24),
    "gold_5_for": Knob(6, 2, 3, 24),
    "gold_4_for": Knob(9, 2, 3, 24),
    "gold_3_for": Knob(11, 2, 3, 24),
    "gold_2_for": Knob(16, 2, 3, 24),
    "gold_1_for": Knob(24, 2, 3, 24),
    "gallery_rises": Knob(18, 1, 10, 30),
    "gold3_rise": Knob(3, 1, 3, 6),
    "gold5_rise": Knob(3, 1, 2, 7),
    "exhibit_rise": Knob(5, 1, 0, 9),
    "gallery_of_two": Knob(4, 1, 2, 4),
    "dearest_early": Knob(8, 1, 4, 8),
    "late_spread": Knob(9, 1, 2, 9),
    "h1_price": Knob(7, 1, 5, 16),
    "h5_price": Knob(18, 1, 12, 20),
    "h1_points": Knob(7, 1, 4, 20),
    "h5_points": Knob(17, 1, 9, 32),
    "last_space_tenths": Knob(6, 1, 4, 9),
    "spaces": Knob(14, 1, 14, 20),
    "tile_points": Knob(16, 2, 4, 16),
    "counted_tiles": Knob(2, 1, 1, 2),
    "wilds": Knob(2, 2, 0, 10),
    "rumour": Knob(3, 1, 2, 6),
    "tip": Knob(2, 1, 2, 3),
    "patron": Knob(7, 1, 5, 15),
    "research": Knob(5, 1, 3, 5),
    "review": Knob(14, 2, 6, 14),
    "critic": Knob(14, 2, 6, 14),
    "errand": Knob(1, 1, 1, 2),
    "favours": Knob(4, 1, 2, 4),
    "seat1": Knob(7, 1, 6, 11),
    "seat2": Knob(7, 1, 6, 11),
    "seat3": Knob(7, 1, 6, 11),
    "seat4": Knob(6, 1, 6, 11),
}


def edition_at(knobs: Sequence[int]) -> dict[str, Any]:
    """The first edition, with these knobs' numbers in place of its own."""
    numbers, at = first_numbers(), dict(zip(KNOBS, knobs, strict=True))
    numbers["market"] = _market(at)
    numbers["galleries"] = _galleries(at)
    numbers["bank"] = {key: at[key] for key in ("gold3_rise", "gold5_rise")}
    numbers["museum"] = _museum(at)
    numbers["bonuses"] |= {tile: [at["tile_points"] // n for n in (1, 2, 4)] for tile in RANKED}
    numbers["bonuses"] |= {tile: numbers["bonuses"][tile] * at["counted_tiles"] for tile in COUNTED}
    numbers["invitations"]["wild"] = at["wilds"]
    for card, ability in numbers["abilities"].items():
        if (name := card.partition("-")[2]) in at:
            ability["amount"] = at[name]
    for card in (cards.RESEARCH, cards.PATRON)[: at["favours"] - 2]:
        numbers["abilities"][card]["copies"] -= 1
    numbers["abilities"][cards.FAVOUR]["copies"] = at["favours"]
    numbers["starting_gold"] = {key: _gold(at[key]) for key in at if key.startswith("seat")}
    return numbers


def _gold(total: int) -> list[int]:
    """Five cards, of which one stays a 1 to be the rumour."""
    return [1, *((total - 1 + place) // 4 for place in range(4))]


def _market(at: Mapping[str, int]) -> dict[str, list[int]]:
    pays = range(at["pays_2"], cards.TOP_RATING, at["pays_gap"])[:5]
    up_to_5 = _evenly(at["scores_2"], at["scores_5"], 4)
    lengths = (at[f"gold_{ratio}_for"] for ratio in USUAL_RATIOS)
    gold = [start for start in accumulate(lengths, initial=0) if start < cards.TOP_RATING]
    return {
        "pays": [0, *pays],
        "scores": [0, *up_to_5, *_evenly(at["scores_5"], cards.TOP_RATING, 3)[1:]],
        "gold": gold,
        "ratios": [*USUAL_RATIOS, 2][: len(gold)],
    }


def _galleries(at: Mapping[str, int]) -> dict[str, list[int]]:
    early = at["dearest_early"]
    return {
        "paintings": [at["gallery_of_two"], 3, 3],
        # They add up to the knob, and each is 1 or 2 more than the last.
        "rises": [(at["gallery_rises"] - 6 + place) // 4 + place for place in range(4)],
        "early_tokens": [1, *_evenly(2, early, 7)],
        "late_tokens": _evenly(early + 1, early + at["late_spread"], 12),
    }


def _museum(at: Mapping[str, int]) -> dict[str, Any]:
    prices = _evenly(at["h1_price"], at["h5_price"], 5)
    best = _evenly(at["h1_points"], at["h5_points"], 5)
    sizes = [(at["spaces"] + place) // 5 for place in range(5)]
    last = at["last_space_tenths"] / 10
    halls = {
        name: {"price": price, "spaces": _evenly(points, round(last * points), spaces)}
        for name, price, points, spaces in zip(cards.HALLS, prices, best, sizes, strict=True)
    }
    return {"rise": at["exhibit_rise"], **halls}


def _evenly(first: int, last: int, count: int) -> list[int]:
    return [int(first + (last - first) * place / (count - 1) + 0.5) for place in range(count)]
