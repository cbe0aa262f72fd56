"""Setting up. Records rely on what each seed deals, so the use of chance never changes."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from rules.artdecko import cards
from rules.artdecko.cards import Pile, Style, pile
from rules.artdecko.edition import Edition
from rules.artdecko.edition_file import edition_from, first_numbers
from rules.artdecko.position import Cards, Gallery, Hall, Player, Position, State
from rules.chance import Chance
from rules.game import Setup
from rules.refusal import BadSetup


def deal(setup: Setup) -> State:
    edition = _first_edition() if setup.edition is None else edition_from(setup.edition)
    if setup.seed is None:
        raise BadSetup("no-chance")
    seed = str(setup.seed)
    deck = iter(Chance(seed, "paintings").shuffled(cards.STYLES * cards.PAINTINGS_OF_A_STYLE))
    golds = [_starting_gold(edition, values) for values in edition.starting_gold[: setup.players]]
    hands = tuple(
        _starting_cards(gold, deck, Chance(seed, "deck", seat))
        for seat, gold in enumerate(golds, 1)
    )
    prices, reserve = _tokens(edition, Chance(seed, "tokens"))
    size = edition.gallery_size(setup.players)
    galleries = tuple(
        Gallery(name, price, rise, tuple(islice(deck, size)))
        for name, price, rise in zip(cards.GALLERIES, prices, edition.gallery_rises, strict=True)
    )
    threes = tuple(Chance(seed, "bank").shuffled(all_threes(edition)))
    position = Position(
        edition=edition,
        one_per_gallery=setup.options["one_per_gallery"],
        all_bonuses=setup.options["all_bonuses"],
        players=tuple(map(Player, golds)),
        galleries=galleries,
        reserve=reserve,
        threes=threes[: cards.THREES_ON_SHOW],
        halls=_halls(edition, Chance(seed, "museum")),
    )
    return State(position, hands, tuple(deck), threes[cards.THREES_ON_SHOW :], seed)


def all_threes(edition: Edition) -> Pile:
    return pile(*([card] * edition.ability(card).copies for card in cards.THREES))


@cache
def _first_edition() -> Edition:
    return edition_from(first_numbers())


def _starting_gold(edition: Edition, values: tuple[int, ...]) -> Pile:
    plain = tuple(f"{cards.GOLD}{value}" for value in values)
    for ability, in_place_of in ((cards.RUMOUR, cards.GOLD1), (cards.TIP, cards.GOLD2)):
        copies = edition.ability(ability).copies
        plain = pile(cards.without(plain, [in_place_of] * copies), [ability] * copies)
    return plain


def _starting_cards(gold: Pile, deck: Iterator[Style], chance: Chance) -> Cards:
    own = chance.shuffled((*gold, *islice(deck, cards.STARTING_PAINTINGS)))
    return Cards(pile(own[: cards.HAND]), tuple(own[cards.HAND :]))


def _tokens(edition: Edition, chance: Chance) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The galleries' prices, and the reserve."""
    lowest, *early = sorted(edition.early_tokens)
    early = chance.shuffled(early)
    drawn = len(cards.GALLERIES) - 1
    return (lowest, *sorted(early[:drawn])), tuple(sorted((*early[drawn:], *edition.late_tokens)))


def _halls(edition: Edition, chance: Chance) -> tuple[Hall, ...]:
    counts = zip(cards.INVITATIONS, edition.invitations, strict=True)
    bag = iter(chance.shuffled(name for name, count in counts for _ in range(count)))
    bonuses = chance.shuffled(edition.bonuses)
    return tuple(
        Hall(name, plan.price, plan.spaces, pile(islice(bag, len(plan.spaces))), bonus)
        for name, plan, bonus in zip(cards.HALLS, edition.halls, bonuses, strict=False)
    )
