import pytest

from tests.rules.trucks.test_reasons import holding, in_park, in_zoo

FULL_ZOO = {"e1": "camel", "e2": "panda", "e3": "zebra"}
FULL_PARK = ("orca j9", "hippo l9", "turtle k13")


@pytest.mark.parametrize(
    ("table", "forced"),
    [
        (holding(in_zoo(**FULL_ZOO), "leopard flamingo"), "put leopard barn"),
        (holding(in_zoo(**FULL_ZOO), "leopard panda"), "None"),
        (holding(in_park(*FULL_PARK), "dolphin*2"), "put dolphin depot"),
        (holding(in_park(*FULL_PARK), "dolphin penguin"), "None"),
    ],
)
def test_a_move_is_forced_unless_the_place_or_the_order_matters(table, forced):
    assert str(table.game.forced_move(table.state)) == forced
