"""Each way of being refused, in a position where it is the reason."""

import ast
import inspect

import pytest

from rules import IllegalMove
from rules.trucks import reasons
from tests.rules.trucks.positions import Table, park, zoo


def in_zoo(coins=9, **boards):
    return Table("zooloretto").own(coins=coins, zoo=zoo(**boards))


def in_park(*herds, **rest):
    return Table("aquaretto").own(coins=9, park=park(*herds, **rest))


def holding(table, load):
    return table.trucks(load).play("take 1")


def both():
    return Table("combined").own(coins=9)


DRAWN = in_zoo().trucks("coin", "coin*3").pile("zoo", "camel").play("take 1", "draw")
YOUNG = holding(in_park("orca-m j9"), "orca-f hippo").play("put orca-f k9")
HIRING = holding(in_park("orca j9 k9 l9 j10", coworkers="manager"), "orca").play("put orca k10")
UNLOADING = holding(in_zoo(e1="camel stall-a", e2="zebra*4"), "zebra stall-b")
SWIMMING = holding(in_park("orca j9", "hippo l9", "turtle k13"), "orca dolphin")
STOCKED = in_zoo(e1="camel*5 stall-a", e2="zebra", barn="zebra panda*5 stall-b")
STAFFED = in_park("orca j9", coworkers="manager k11", depot="hippo turtle")
SELLING = in_zoo(e1="camel").seat(2, zoo=zoo(barn="zebra"))

CASES = [
    # Trucks
    (in_zoo(), "draw aqua", "pile-not-in-play", {"sort": "aqua"}),
    (both().trucks("zebra*3", "camel*3"), "draw zoo", "no-truck-for-sort", {"sort": "zoo"}),
    (in_zoo(), "load 1", "nothing-drawn", {}),
    (in_zoo(), "take 2", "truck-empty", {"truck": 2}),
    (in_zoo(), "take 0", "no-such-truck", {"count": 3}),
    (both().trucks("zebra"), "take 4", "no-such-truck", {"count": 3}),
    (both().trucks("zebra"), "take 1", "sort-awaited", {"sort": "aqua"}),
    (holding(in_zoo(), "coin"), "take 1", "truck-taken", {"truck": 1}),
    (DRAWN, "take 2", "load-first", {"tile": "camel"}),
    (DRAWN, "load 1", "truck-taken", {"truck": 1}),
    (DRAWN, "load 2", "truck-full", {"truck": 2}),
    (DRAWN, "load 4", "no-such-truck", {"count": 3}),
    (
        both().trucks("zebra").play("draw aqua"),
        "load 1",
        "truck-of-other-sort",
        {"truck": 1, "sort": "zoo"},
    ),
    (
        both().trucks("zebra", "camel").play("draw zoo"),
        "load 3",
        "truck-kept",
        {"truck": 3, "sort": "aqua"},
    ),
    # Unloading
    (in_zoo(), "put zebra e1", "nothing-to-put", {}),
    (in_park(), "hire keeper", "no-coworker-due", {}),
    (UNLOADING, "draw", "put-first", {}),
    (UNLOADING, "put camel e1", "not-on-your-truck", {"tile": "camel"}),
    (UNLOADING, "put zebra e1", "enclosure-holds-others", {"place": "e1", "kind": "camel"}),
    (UNLOADING, "put zebra e2", "enclosure-full", {"place": "e2"}),
    (UNLOADING, "put zebra e4", "no-such-enclosure", {"word": "e4"}),
    (UNLOADING, "put zebra k10", "no-such-enclosure", {"word": "k10"}),
    (UNLOADING, "put zebra depot", "wrong-board", {"tile": "zebra", "place": "barn"}),
    (UNLOADING, "put stall-b e1", "no-stall-space", {"place": "e1"}),
    (SWIMMING, "put dolphin m11", "basin-limit", {"limit": 3, "kind": "dolphin", "large": 2}),
    (SWIMMING, "put orca k9", "touches-others", {"word": "k9", "kind": "hippo"}),
    (SWIMMING, "put orca i11", "apart-from-basin", {"word": "i11", "kind": "orca"}),
    (SWIMMING, "put orca j9", "space-taken", {"word": "j9"}),
    (SWIMMING, "put orca i9", "outside-park", {"word": "i9"}),
    (SWIMMING, "put orca barn", "wrong-board", {"tile": "orca", "place": "depot"}),
    (YOUNG, "put hippo m12", "young-first", {"tile": "orca-young"}),
    (YOUNG, "put orca-young depot", "young-has-room", {}),
    (YOUNG, "put orca-young m12", "apart-from-basin", {"word": "m12", "kind": "orca"}),
    (HIRING, "draw", "hire-first", {}),
    (HIRING, "hire manager", "job-filled", {"post": "manager", "most": 1}),
    (HIRING, "hire j9", "space-taken", {"word": "j9"}),
    # Money actions
    (in_zoo(coins=2), "expand", "too-few-coins", {"cost": 3, "coins": 2}),
    (in_zoo(e4=""), "expand", "zoo-fully-expanded", {}),
    (in_park(), "expand", "no-zoo", {}),
    (in_park(), "discard zebra", "no-zoo", {}),
    (in_zoo(), "buy 2 orca k10", "no-park", {}),
    (in_zoo(), "hire keeper", "no-park", {}),
    (in_zoo(), "build m9 n9 n10", "no-park", {}),
    (STOCKED, "move camel barn e3", "not-in-barn", {"tile": "camel"}),
    (STOCKED, "discard camel", "not-in-barn", {"tile": "camel"}),
    (STOCKED, "move camel depot e3", "wrong-board", {"tile": "camel", "place": "barn"}),
    (STAFFED, "move orca barn k9", "wrong-board", {"tile": "orca", "place": "depot"}),
    (STOCKED, "move camel e1 e3", "animals-stay", {}),
    (STOCKED, "move stall-a e2 e3", "no-stall-there", {"tile": "stall-a"}),
    (STOCKED, "move stall-a e1 e1", "already-there", {}),
    (STOCKED, "move stall-a e1 barn", "must-go-on-show", {"tile": "stall-a", "place": "barn"}),
    (STOCKED, "swap e1 e4", "no-such-enclosure", {"word": "e4"}),
    (STOCKED, "swap e1 e3", "swap-with-empty", {"place": "e3"}),
    (STOCKED, "swap e1 barn leopard", "no-herd-in-barn", {"kind": "leopard"}),
    (STOCKED, "swap e1 barn stall-b", "no-herd-in-barn", {"kind": "stall-b"}),
    (STOCKED, "swap e2 barn zebra", "swap-same-species", {}),
    (STOCKED, "swap e1 e2", "swap-does-not-fit", {"place": "e2", "spaces": 4}),
    (STOCKED, "swap e2 barn panda", "swap-does-not-fit", {"place": "e2", "spaces": 4}),
    (SELLING, "buy 1 zebra e2", "own-seller", {}),
    (SELLING, "buy 4 zebra e2", "no-such-seller", {"number": 4, "count": 3}),
    (SELLING, "buy 3 zebra e2", "not-for-sale", {"seat": 3, "tile": "zebra", "store": "barn"}),
    (SELLING, "buy 2 zebra barn", "must-go-on-show", {"tile": "zebra", "place": "barn"}),
    (SELLING, "buy 2 zebra e1", "enclosure-holds-others", {"place": "e1", "kind": "camel"}),
    (STAFFED, "move hippo depot m12", "not-top-of-depot", {"tile": "hippo"}),
    (STAFFED, "move orca j9 k9", "animals-stay", {}),
    (STAFFED, "move worker keeper cashier", "no-coworker-there", {"post": "keeper"}),
    (STAFFED, "move worker k11 k11", "already-there", {}),
    (STAFFED, "move worker k11 manager", "job-filled", {"post": "manager", "most": 1}),
    (STAFFED, "build n10 n11 n12", "expansion-shape", {}),
    (STAFFED, "build n10 n10 n11", "expansion-shape", {}),
    (STAFFED, "build m10 n10 n11", "expansion-overlaps", {"word": "m10"}),
    (STAFFED, "build h11 h12 i12", "expansion-overlaps", {"word": "i12"}),
    (STAFFED, "build a1 a2 b2", "expansion-apart", {}),
    (
        in_park(expansions=["m9 n9 n10", "h9 i9 h10"]),
        "build n11 n12 o12",
        "no-expansion-left",
        {"spaces": 3},
    ),
]


@pytest.mark.parametrize(
    ("table", "text", "code", "values"), CASES, ids=[f"{case[2]}: {case[1]}" for case in CASES]
)
def test_the_reason_fits_the_position(table, text, code, values):
    with pytest.raises(IllegalMove) as refused:
        table.game.play(table.state, table.game.read_move(table.state, text))
    assert (refused.value.code, refused.value.values) == (code, values)


def test_every_reason_has_a_case():
    nodes = ast.walk(ast.parse(inspect.getsource(reasons)))
    texts = {str(node.value) for node in nodes if isinstance(node, ast.Constant)}
    codes = {text for text in texts if "-" in text and " " not in text}
    assert codes == {code for _, _, code, _ in CASES}
