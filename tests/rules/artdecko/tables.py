"""Small positions, written in the notation."""

import tomllib
from pathlib import Path

import pytest
from msgspec.structs import replace

from rules import Refusal, Setup, read_record
from rules.artdecko import ARTDECKO
from rules.artdecko.cards import GOLD_VALUE, MARKETS, pile
from rules.artdecko.position import Cards, Hanging, Player

EDITION_FILE = Path(__file__).with_name("edition.toml")


def numbers(changes=None):
    """The tests' edition, with values changed by their dotted keys. None removes a key."""
    edition = tomllib.loads(EDITION_FILE.read_text(encoding="utf-8"))
    for path, value in (changes or {}).items():
        *sections, key = path.split(".")
        section = edition
        for name in sections:
            section = section[name]
        if value is None:
            del section[key]
        else:
            section[key] = value
    return edition


def start(players=3, seed=1, edition=None, **options):
    setup = Setup(players=players, seed=seed, edition=numbers(edition), options=options)
    return ARTDECKO.start(setup)


def table(hand="gold1 gold1 gold2 gold2 pop", deck="gold1 " * 8, discard="", **setup):
    """Seat 1 to move with these cards, on a board that is always the same."""
    state = start(**setup)
    for name, price in (("g1", 1), ("g2", 2), ("g3", 3), ("g4", 4)):
        state = gallery(state, name, "pop pop surreal", price=price)
    for one in state.position.halls:
        state = hall(state, one.name, "pop surreal" + " wild" * (len(one.spaces) - 2))
    for seat in state.position.seats:
        state = holding(state, seat, "gold1 " * 5, "gold1 " * 5)
    state = holding(state, 1, hand, deck, discard)
    return board(state, threes=("gold3-patron", "gold3-critic"), reserve=(2, 3, 3, 4, 5, 8))


def recorded(name):
    """The state at the end of a record in this folder."""
    record = read_record(Path(__file__).with_name(f"{name}.json").read_bytes())
    return play(ARTDECKO.start(record.setup), *record.moves)


def board(state, **changes):
    return replace(state, position=replace(state.position, **changes))


def rated(state, **ratings):
    return board(state, ratings=tuple(ratings.get(market, 0) for market in MARKETS))


def holding(state, seat, hand, deck="", discard=""):
    own = Cards(pile(hand.split()), tuple(deck.split()), pile(discard.split()))
    players, cards = list(state.position.players), list(state.cards)
    cards[seat - 1] = own
    players[seat - 1] = Player(tuple(card for card in own.owned if card in GOLD_VALUE))
    return board(replace(state, cards=tuple(cards)), players=tuple(players))


def gallery(state, name, paintings, **changes):
    changed = replace(state.position.gallery(name), paintings=tuple(paintings.split()), **changes)
    galleries = tuple(changed if one.name == name else one for one in state.position.galleries)
    return board(state, galleries=galleries)


def hall(state, name, invitations=None, hung=None, bonus=None):
    """`hung` is seats and styles, as in "1:pop 2:surreal"."""
    changed = state.position.hall(name)
    if hung is not None:
        pairs = zip((word.split(":") for word in hung.split()), changed.spaces, strict=False)
        hangings = tuple(Hanging(int(seat), style, style, n) for (seat, style), n in pairs)
        changed = replace(changed, hung=hangings, invitations=changed.invitations[len(hangings) :])
    if invitations is not None:
        changed = replace(changed, invitations=pile(invitations.split()))
    if bonus is not None:
        (tile,) = (one for one in state.position.edition.bonuses if one.name == bonus)
        changed = replace(changed, bonus=tile)
    halls = tuple(changed if one.name == name else one for one in state.position.halls)
    return board(state, halls=halls)


def played(state, *texts):
    """The state after these moves, and all their events."""
    happened = []
    for text in texts:
        state, events = ARTDECKO.play(state, ARTDECKO.read_move(state, text))
        happened += events
    return state, happened


def play(state, *texts):
    return played(state, *texts)[0]


def ended(state, text="end"):
    """The state after a turn whose actions are taken as spent."""
    return play(board(state, actions=0), text)


def legal(state, verb=""):
    return sorted(text for text in map(str, ARTDECKO.legal_moves(state)) if text.startswith(verb))


def refusal(state, text):
    with pytest.raises(Refusal) as caught:
        play(state, text)
    return caught.value.code, caught.value.values


def hand(state, seat=1):
    return " ".join(state.cards[seat - 1].hand)


def discard(state, seat=1):
    return " ".join(state.cards[seat - 1].discard)
