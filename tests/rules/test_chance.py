import hashlib
from collections import Counter

from rules import Chance


def test_the_numbers_are_those_that_the_algorithm_describes():
    key = hashlib.sha256(b"7\0zoo\x002").digest()
    stream = b"".join(hashlib.sha256(key + bytes(7) + bytes([block])).digest() for block in (0, 1))
    chance = Chance(7, "zoo", 2)
    for start in range(0, 64, 8):
        assert chance.below(2**64) == int.from_bytes(stream[start : start + 8], "big")


def test_a_seed_gives_what_it_always_has():
    """Stored records depend on it."""
    chance = Chance("turnpost", "pinned")
    assert [chance.below(1000) for _ in range(5)] == [616, 975, 162, 99, 478]
    assert chance.shuffled(range(10)) == [9, 7, 3, 4, 8, 0, 1, 6, 2, 5]
    assert chance.pick("abcdefgh") == "f"


def test_a_number_and_its_digits_are_one_seed_and_purposes_are_kept_apart():
    def first(*key):
        return Chance(*key).below(2**64)

    assert first(12) == first("12")
    assert len({first(12), first(1, 2), first(12, "zoo"), first(12, "aqua")}) == 4


def test_every_order_is_about_as_likely():
    chance = Chance("fair")
    orders = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
