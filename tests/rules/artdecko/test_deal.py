import hashlib
from collections import Counter

import pytest

from rules.artdecko.cards import STYLES, THREES
from tests.rules.artdecko.tables import ended, hand, start

SEEDS = range(20)


def test_each_player_has_five_paintings_and_five_gold_cards_and_draws_five():
    for own in start(players=4).cards:
        gold = [card for card in own.owned if card not in STYLES]
        assert gold == ["gold1", "gold1", "gold1-rumour", "gold2", "gold2-tip"]
        assert (len(own.hand), len(own.deck), own.discard) == (5, 5, ())


@pytest.mark.parametrize(("players", "size", "deck"), [(2, 2, 57), (3, 3, 48), (4, 3, 43)])
def test_the_75_paintings_are_shared_among_players_galleries_and_deck(players, size, deck):
    state = start(players=players)
    galleries = [gallery.paintings for gallery in state.position.galleries]
    assert [len(paintings) for paintings in galleries] == [size] * 4
    assert len(state.paintings) == deck
    everything = Counter(sum([*galleries, *(own.owned for own in state.cards)], state.paintings))
    assert [everything[style] for style in STYLES] == [15] * 5


def test_g1_gets_the_1_the_others_early_tokens_in_rising_order_and_the_rest_are_the_reserve():
    seen = set()
    for seed in SEEDS:
        position = start(seed=seed).position
        prices = [gallery.price for gallery in position.galleries]
        assert 1 == prices[0] < prices[1] <= prices[2] <= prices[3] <= 4
        assert "".join(map(str, sorted([*prices, *position.reserve]))) == "12233344555666777888"
        seen.add(tuple(prices))
    assert len(seen) > 3


def test_the_bank_shows_two_of_twelve_threes_and_has_ten_fives():
    state = start()
    assert (len(state.position.threes), state.position.fives) == (2, 10)
    assert Counter(state.position.threes + state.threes) == dict.fromkeys(THREES, 2)


def test_each_hall_gets_an_invitation_for_each_space_and_a_tile_of_its_own():
    tiles = set()
    for seed in SEEDS:
        halls = start(seed=seed).position.halls
        assert [len(hall.invitations) for hall in halls] == [3, 3, 4, 4, 4]
        assert len({hall.bonus for hall in halls}) == 5
        tiles |= {hall.bonus for hall in halls}
    assert len(tiles) == 16


def test_invitations_come_from_the_editions_bag():
    bag = {f"invitations.{style}": 0 for style in STYLES} | {"invitations.pop": 12}
    halls = start(edition=bag).position.halls
    assert Counter(one for hall in halls for one in hall.invitations) == {"pop": 12, "wild": 6}


def test_seat_1_begins_with_all_ratings_at_0_and_nine_ribbons_each():
    position = start().position
    assert (position.mover, position.actions, position.ratings) == (1, 2, (0,) * 6)
    assert [position.ribbons(seat) for seat in position.seats] == [9, 9, 9]
    assert not position.one_per_gallery
    assert not position.all_bonuses


def test_a_seed_deals_and_shuffles_as_it_always_has_so_that_old_records_replay():
    state = start()
    for _ in range(7):
        state = ended(state, f"end {hand(state, state.position.mover)}")
    position = state.position
    dealt = (state.cards, state.paintings, state.threes, position.galleries, position.halls)
    assert hashlib.sha256(repr(dealt).encode()).hexdigest()[:16] == "85371898d92453c5"
