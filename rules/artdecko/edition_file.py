"""Reading and checking an edition, from its TOML file or from a record.

The limits keep every game finite and every board drawable. A refusal's `key` is the dotted path
to the fault, such as `museum.h2.price`.
"""

import itertools
import tomllib
from collections.abc import Collection, Mapping
from importlib import resources
from typing import Any

from rules.artdecko import cards
from rules.artdecko.edition import (
    COUNTED,
    RANKED,
    USUAL_GOLD,
    USUAL_RATIOS,
    Ability,
    Bonus,
    Edition,
    HallPlan,
    Steps,
)
from rules.refusal import BadFile, BadSetup
from rules.text import decode_text

MAX_EDITION_BYTES = 64 * 1024
_MOST_DOTS = 200

_PRICES = range(21)
_POINTS = range(100)
_RISES = range(cards.TOP_RATING + 1)
_DRAWS = range(6)
_AMOUNTS = {
    cards.RUMOUR: _RISES,
    cards.TIP: _DRAWS,
    cards.PATRON: _PRICES,
    cards.ERRAND: range(3),
    cards.RESEARCH: _DRAWS,
    cards.REVIEW: _RISES,
    cards.CRITIC: _RISES,
}
_SEATS = ("seat1", "seat2", "seat3", "seat4")


def house_numbers() -> dict[str, Any]:
    """The house edition that new games use."""
    return _packaged("house.toml")


def first_numbers() -> dict[str, Any]:
    """The first house edition, which a record without an edition means."""
    return _packaged("first.toml")


def _packaged(name: str) -> dict[str, Any]:
    return read_numbers(resources.files(__package__).joinpath(name).read_bytes())


def read_numbers(file: bytes) -> dict[str, Any]:
    """An edition file as plain data, checked. Raises `BadFile` or `BadSetup`."""
    if len(file) > MAX_EDITION_BYTES:
        raise BadFile("art-edition-too-large", kibibytes=MAX_EDITION_BYTES >> 10)
    try:
        numbers = _parse(decode_text(file))
    except (ValueError, RecursionError) as error:
        raise BadFile("art-edition-not-toml", problem=str(error)) from None
    edition_from(numbers)
    return numbers


def _parse(text: str) -> dict[str, Any]:
    # tomllib's time and memory grow with the square of the number of parts in a dotted key.
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise ValueError(f"Too many dots (at line {number})")
    # Text copied from a web page has no-break spaces, which TOML does not allow.
    return tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))


def edition_from(numbers: Mapping[str, Any]) -> Edition:
    """Raises `BadSetup`."""
    sections = ("market", "galleries", "bank", "museum", "invitations", "abilities", "bonuses")
    top = _Table("", numbers, ("idle_rounds", "starting_gold", *sections))
    market = top.table("market", ("pays", "scores", "gold", "ratios"))
    galleries = top.table("galleries", ("paintings", "rises", "early_tokens", "late_tokens"))
    bank = top.table("bank", ("gold3_rise", "gold5_rise"))
    museum = top.table("museum", ("rise", *cards.HALLS))
    halls, ratios, gold = _halls(museum), _ratios(market), _starting_gold(top)
    return Edition(
        pay_steps=market.steps("pays", range(1, 8)),
        score_steps=market.steps("scores", _exactly(7)),
        gold_steps=market.steps("gold", _exactly(len(ratios))),
        gold_ratios=ratios,
        starting_gold=gold,
        gallery_sizes=galleries.numbers("paintings", range(1, 5), _exactly(3)),
        gallery_rises=galleries.numbers("rises", _RISES, _exactly(len(cards.GALLERIES))),
        early_tokens=galleries.numbers("early_tokens", _PRICES, range(len(cards.GALLERIES), 21)),
        late_tokens=galleries.numbers("late_tokens", _PRICES, range(21)),
        gold3_rise=bank.number("gold3_rise", _RISES),
        gold5_rise=bank.number("gold5_rise", _RISES),
        exhibit_rise=museum.number("rise", _RISES),
        halls=halls,
        invitations=_invitations(top.table("invitations", cards.INVITATIONS), halls),
        abilities=_abilities(top.table("abilities", cards.ABILITIES), gold),
        bonuses=_bonuses(top.table("bonuses", (*RANKED, *COUNTED))),
        idle_rounds=top.number("idle_rounds", range(1, 31)),
    )


class _Table:
    """One table of the file, which hands out only values that it has checked."""

    def __init__(self, path: str, values: object, keys: Collection[str]) -> None:
        if not isinstance(values, Mapping):
            raise BadSetup("art-edition-type", key=path, expected="table")
        self.path = path
        self.values = values
        for key in values:
            if key not in keys:
                raise BadSetup("art-edition-unknown-key", key=self._at(key), known=", ".join(keys))

    def table(self, key: str, keys: Collection[str]) -> "_Table":
        return _Table(self._at(key), self._get(key), keys)

    def number(self, key: str, allowed: range) -> int:
        return self._checked(key, self._get(key), allowed, "number")

    def numbers(self, key: str, allowed: range, lengths: range) -> tuple[int, ...]:
        values = self._get(key)
        if not isinstance(values, list | tuple):
            raise BadSetup("art-edition-type", key=self._at(key), expected="list")
        _count(self._at(key), len(values), lengths)
        return tuple(self._checked(key, value, allowed, "list") for value in values)

    def steps(self, key: str, lengths: range) -> Steps:
        steps = self.numbers(key, _RISES, lengths)
        if steps[0] != 0 or any(low >= high for low, high in itertools.pairwise(steps)):
            raise BadSetup("art-edition-steps", key=self._at(key))
        return steps

    def _at(self, key: str) -> str:
        return f"{self.path}.{key}" if self.path else key

    def _get(self, key: str) -> object:
        if key not in self.values:
            raise BadSetup("art-edition-missing-key", key=self._at(key))
        return self.values[key]

    def _checked(self, key: str, value: object, allowed: range, expected: str) -> int:
        if type(value) is not int:  # isinstance would let true and false in
            raise BadSetup("art-edition-type", key=self._at(key), expected=expected)
        if value not in allowed:
            least, most = allowed[0], allowed[-1]
            raise BadSetup("art-edition-range", key=self._at(key), least=least, most=most)
        return value


def _ratios(market: _Table) -> tuple[int, ...]:
    if "ratios" not in market.values:
        return USUAL_RATIOS
    return market.numbers("ratios", range(1, 10), range(1, 9))


def _starting_gold(top: _Table) -> tuple[tuple[int, ...], ...]:
    if "starting_gold" not in top.values:
        return USUAL_GOLD
    seats = top.table("starting_gold", _SEATS)
    return tuple(tuple(sorted(seats.numbers(seat, range(1, 4), range(1, 9)))) for seat in _SEATS)


def _halls(museum: _Table) -> tuple[HallPlan, ...]:
    halls = []
    for name in cards.HALLS:
        hall = museum.table(name, ("price", "spaces"))
        spaces = sorted(hall.numbers("spaces", _POINTS, range(1, 6)), reverse=True)
        halls.append(HallPlan(hall.number("price", _PRICES), tuple(spaces)))
    _count(museum.path, sum(len(hall.spaces) for hall in halls), range(cards.FULL_MUSEUM, 26))
    return tuple(halls)


def _invitations(bag: _Table, halls: tuple[HallPlan, ...]) -> tuple[int, ...]:
    counts = tuple(bag.number(invitation, range(26)) for invitation in cards.INVITATIONS)
    _count(bag.path, sum(counts), range(sum(len(hall.spaces) for hall in halls), 151))
    return counts


def _abilities(table: _Table, starting_gold: tuple[tuple[int, ...], ...]) -> tuple[Ability, ...]:
    abilities = []
    for card in cards.ABILITIES:
        amounts = _AMOUNTS.get(card)
        entry = table.table(card, ("copies", "amount") if amounts else ("copies",))
        held = min(gold.count(cards.GOLD_VALUE[card]) for gold in starting_gold)
        most = cards.THREES_IN_BANK if card in cards.THREES else held
        copies = entry.number("copies", range(most + 1))
        abilities.append(Ability(card, copies, entry.number("amount", amounts) if amounts else 0))
    threes = sum(ability.copies for ability in abilities if ability.card in cards.THREES)
    _count(table.path, threes, _exactly(cards.THREES_IN_BANK))
    return tuple(abilities)


def _bonuses(table: _Table) -> tuple[Bonus, ...]:
    _count(table.path, len(table.values), range(len(cards.HALLS), len(RANKED + COUNTED) + 1))
    # In our order and not the file's, so that reordering a record's keys deals the same game.
    ranked = (name for name in RANKED if name in table.values)
    counted = (name for name in COUNTED if name in table.values)
    return (
        *(Bonus(name, table.numbers(name, _POINTS, range(1, 5))) for name in ranked),
        *(Bonus(name, (table.number(name, _POINTS),)) for name in counted),
    )


def _count(key: str, count: int, allowed: range) -> None:
    if count not in allowed:
        least, most = allowed[0], allowed[-1]
        raise BadSetup("art-edition-count", key=key, count=count, least=least, most=most)


def _exactly(count: int) -> range:
    return range(count, count + 1)
