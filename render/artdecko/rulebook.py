"""The pages of `/rules`, written from the edition that the game in the scene is played with."""

from collections.abc import Callable, Iterable, Mapping

from render.artdecko import terms
from render.artdecko.effects import joined
from render.artdecko.scene import ArtScene
from render.presenter import RulePage
from render.words import Words
from rules.artdecko import cards
from rules.artdecko.edition import Edition, Steps
from rules.artdecko.edition_file import edition_from, first_numbers, house_numbers
from rules.artdecko.position import Position

_PAGES = (
    "turn",
    "picture",
    "market",
    "acquire",
    "exhibit",
    "abilities",
    "end",
    "bonuses",
    "house",
    "notation",
    "rulings",
)


def rule_pages(scene: ArtScene) -> list[RulePage]:
    words, position = scene.words, scene.view.position
    values = {**_numbers(words, position), **_tables(words, position.edition)}
    return [RulePage.written(words, f"artdecko-rules-{page}", **values) for page in _PAGES]


def _numbers(words: Words, position: Position) -> Mapping[str, str | int]:
    edition = position.edition
    two, three, four = edition.gallery_sizes
    ours = edition in (edition_from(house_numbers()), edition_from(first_numbers()))
    return {
        "edition": "house" if ours else "other",
        **_starting_gold(words, edition),
        "one_per_gallery": int(position.one_per_gallery),
        "all_bonuses": int(position.all_bonuses),
        "sizes": "alike" if two == three == four else "differ",
        "two": two,
        "three": three,
        "four": four,
        "gallery_rises": words.series(map(str, edition.gallery_rises)),
        "early": words.commas(map(str, sorted(edition.early_tokens))),
        "late": words.commas(map(str, sorted(edition.late_tokens))) or words("artdecko-no-cards"),
        "gold3_rise": edition.gold3_rise,
        "gold5_rise": edition.gold5_rise,
        "exhibit_rise": edition.exhibit_rise,
        "idle_rounds": edition.idle_rounds,
        "bag": terms.some_cards(
            words,
            (
                invitation
                for invitation, count in zip(cards.INVITATIONS, edition.invitations, strict=True)
                for _ in range(count)
            ),
        ),
    }


def _starting_gold(words: Words, edition: Edition) -> Mapping[str, str]:
    golds = [
        terms.some_cards(words, (f"{cards.GOLD}{value}" for value in values))
        for values in edition.starting_gold
    ]
    if len(set(golds)) == 1:
        return {"seats": "alike", "gold": golds[0]}
    seats = (words("artdecko-rules-seat", seat=n, gold=gold) for n, gold in enumerate(golds, 1))
    return {"seats": "differ", "gold": _bullets(words, seats)}


def _tables(words: Words, edition: Edition) -> Mapping[str, str]:
    def steps(key: str, starts: Steps, value: Callable[[int], int]) -> str:
        return joined(words, (words(key, value=value(start), rating=start) for start in starts))

    def tiles(*, ranked: bool) -> str:
        chosen = (bonus for bonus in edition.bonuses if bonus.ranked == ranked)
        return _bullets(words, (terms.bonus_text(words, bonus) for bonus in chosen))

    halls = (
        words(
            "artdecko-rules-hall",
            hall=terms.place_name(words, name),
            price=hall.price,
            spaces=words.commas(map(str, hall.spaces)),
        )
        for name, hall in zip(cards.HALLS, edition.halls, strict=True)
    )
    abilities = (
        words(
            f"artdecko-rules-{'bank' if ability.card in cards.THREES else 'starting'}-ability",
            card=terms.card_name(words, ability.card),
            text=terms.ability_text(words, edition, ability.card),
            copies=ability.copies,
        )
        for ability in edition.abilities
        if ability.copies
    )
    return {
        "pays": steps("artdecko-rules-step", edition.pay_steps, edition.pays),
        "scores": steps("artdecko-rules-step", edition.score_steps, edition.scores),
        "ratios": steps("artdecko-rules-ratio", edition.gold_steps, edition.ratio),
        "halls": _bullets(words, halls),
        "abilities": _bullets(words, abilities),
        "ranked": tiles(ranked=True),
        "counted": tiles(ranked=False),
    }


def _bullets(words: Words, items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items) or words("artdecko-rules-none")
