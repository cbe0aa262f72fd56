import hashlib
import json

import pytest

from rules import BadFile, BadSetup, Chance, Record, Setup, read_record, write_record
from rules.artdecko import ARTDECKO
from rules.artdecko.cards import ABILITIES, HALLS, INVITATIONS
from rules.artdecko.edition import COUNTED, RANKED
from rules.artdecko.edition_file import first_numbers
from tests.rules.artdecko.ledger import audit
from tests.rules.artdecko.tables import EDITION_FILE, holding, numbers, rated, start

TEXT = EDITION_FILE.read_text(encoding="utf-8")


def seats(gold):
    return {f"seat{seat}": gold for seat in (1, 2, 3, 4)}


def test_the_first_edition_is_as_it_was_released():
    text = json.dumps(first_numbers(), sort_keys=True)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "dd27aa269385ac99", (
        "A record without an edition means these numbers for ever."
    )


def test_no_edition_means_the_first_edition():
    first = ARTDECKO.start(Setup(players=3, seed=1, edition=first_numbers()))
    assert ARTDECKO.start(Setup(players=3, seed=1)) == first


def test_a_file_without_ratios_or_starting_gold_has_the_first_editions():
    assert "starting_gold" not in numbers()
    assert "ratios" not in numbers()["market"]
    spelled_out = {"market.ratios": [6, 5, 4, 3, 2, 1], "starting_gold": seats([2, 1, 2, 1, 1])}
    assert start(4, edition=spelled_out) == start(4)


def test_each_seat_begins_with_its_own_gold():
    gold = {**seats([1, 2]), "seat2": [3, 2, 2, 1, 1, 1], "seat3": [1, 2, 2]}
    state = start(3, edition={"starting_gold": gold})
    held = [" ".join(card for card in own.owned if "gold" in card) for own in state.cards]
    assert held == [
        "gold1-rumour gold2-tip",
        "gold1 gold1 gold1-rumour gold2 gold2-tip gold3",
        "gold1-rumour gold2 gold2-tip",
    ]
    assert [" ".join(player.known) for player in state.position.players] == held
    assert [ARTDECKO.view(state, None).unknown(seat) for seat in (1, 2, 3)] == [5, 5, 5]


def test_every_seat_needs_the_cards_that_bear_the_starting_abilities():
    with pytest.raises(BadSetup, match=r"art-edition-range.*gold2-tip\.copies"):
        start(edition={"starting_gold": {**seats([1, 2]), "seat4": [1, 1, 3]}})


@pytest.mark.parametrize(("rating", "points"), [(0, 3), (29, 3), (30, 12), (59, 12), (70, 6)])
def test_golds_ratio_may_fall_back(rating, points):
    track = {"market.gold": [0, 30, 60], "market.ratios": [4, 1, 2]}
    state = rated(holding(start(edition=track), 1, "gold5 gold5 gold2"), gold=rating)
    assert dict(ARTDECKO.scores(state)[0].parts)["gold"] == points


def test_a_stored_game_keeps_its_edition():
    state = ARTDECKO.load_state(ARTDECKO.dump_state(start(edition={"market.pays": [0, 1, 2]})))
    assert state.position.edition.pays(2) == 3


def test_a_record_carries_its_edition_whatever_the_order_of_its_keys():
    file = write_record(Record("artdecko", Setup(players=3, seed=1, edition=numbers()), ()))
    reordered = json.dumps(json.loads(file), sort_keys=True).encode()
    assert ARTDECKO.start(read_record(reordered).setup) == start()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_an_editor_saved_it(encoding):
    text = f"# Jürgen’s box\n{TEXT}".replace("\n", "\r\n")
    assert ARTDECKO.read_edition(text.encode(encoding)) == numbers()


def test_no_break_spaces_are_spaces():
    assert ARTDECKO.read_edition(TEXT.replace(" ", "\N{NO-BREAK SPACE}").encode()) == numbers()


def test_point_spaces_may_be_entered_in_any_order():
    assert start(edition={"museum.h1.spaces": [6, 9, 7]}).position.hall("h1").spaces == (9, 7, 6)


@pytest.mark.parametrize(
    ("file", "code"),
    [
        (b"#" * 70_000, "art-edition-too-large"),
        (b"[market\n", "art-edition-not-toml"),
        (b"a = 1\na = 2", "art-edition-not-toml"),
        (b"\x89PNG\r\n\x1a\n\0", "art-edition-not-toml"),
        (b"a = " + b"[" * 5000, "art-edition-not-toml"),
        (b"a = " + b"9" * 5000, "art-edition-not-toml"),
    ],
    ids=["large", "unclosed", "repeated", "picture", "deep", "long number"],
)
def test_a_file_that_is_no_toml_is_refused(file, code):
    with pytest.raises(BadFile, match=code):
        ARTDECKO.read_edition(file)


def test_a_file_is_checked_as_it_is_read():
    with pytest.raises(BadSetup, match=r"art-edition-unknown-key.*museum\.h1\.prise"):
        ARTDECKO.read_edition(TEXT.replace("price = 4", "prise = 4").encode())
    with pytest.raises(BadSetup, match="art-edition-missing-key"):
        ARTDECKO.read_edition(b"")


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [
        ("markets", {}, "unknown-key"),
        ("museum.h6", {}, "unknown-key"),
        ("bonuses.most-cubist", [1], "unknown-key"),
        ("abilities.gold3-favour.amount", 1, "unknown-key"),
        ("bank", None, "missing-key"),
        ("museum.h2.price", None, "missing-key"),
        ("museum.h2", 4, "type"),
        ("museum.h2.price", "4", "type"),
        ("museum.h2.price", 4.5, "type"),
        ("museum.h2.price", True, "type"),
        ("market.pays", 3, "type"),
        ("market.pays", [0, [1]], "type"),
        ("bonuses.style-sets", [3], "type"),
        ("bonuses.most-pop", 6, "type"),
        ("idle_rounds", 0, "range"),
        ("idle_rounds", 10**30, "range"),
        ("museum.h2.price", -1, "range"),
        ("market.gold", [0, 1, 2, 3, 4, 71], "range"),
        ("galleries.paintings", [0, 3, 3], "range"),
        ("abilities.gold1-rumour.copies", 4, "range"),
        ("abilities.gold3-research.amount", 99, "range"),
        ("market.ratios", [6, 5, 4, 3, 2, 0], "range"),
        ("market.ratios", [], "count"),
        ("market.gold", [0, 5, 9, 14, 20, 30, 40], "count"),
        ("starting_gold", [1, 1, 2], "type"),
        ("market.pays", [1, 6], "steps"),
        ("market.pays", [0, 6, 6], "steps"),
        ("market.gold", [0, 8, 30, 18, 44, 60], "steps"),
        ("market.pays", [], "count"),
        ("market.scores", [0, 12], "count"),
        ("galleries.rises", [3, 4, 5], "count"),
        ("galleries.early_tokens", [1, 2, 3], "count"),
        ("museum.h1.spaces", [], "count"),
        ("bonuses.most-pop", [], "count"),
    ],
)
def test_a_faulty_value_is_refused_with_its_key_and_the_reason(key, value, reason):
    with pytest.raises(BadSetup) as caught:
        start(edition={key: value})
    assert (caught.value.code, caught.value.values["key"]) == (f"art-edition-{reason}", key)


@pytest.mark.parametrize(
    ("changes", "key", "count", "least"),
    [
        ({f"invitations.{name}": 2 for name in INVITATIONS}, "invitations", 12, 18),
        ({f"museum.{name}.spaces": [2, 1] for name in HALLS}, "museum", 10, 12),
        ({"abilities.gold3-errand.copies": 1}, "abilities", 11, 12),
        ({"bonuses": {"style-sets": 3}}, "bonuses", 1, 5),
    ],
)
def test_a_section_with_too_little_in_it_is_refused(changes, key, count, least):
    with pytest.raises(BadSetup, match="art-edition-count") as caught:
        start(edition=changes)
    assert caught.value.values.items() >= {"key": key, "count": count, "least": least}.items()


@pytest.mark.parametrize(
    ("gold", "reason"), [([], "count"), ([1, 2] * 5, "count"), ([1, 2, 4], "range"), (7, "type")]
)
def test_faulty_starting_gold_is_refused_with_its_seat(gold, reason):
    with pytest.raises(BadSetup, match=rf"art-edition-{reason}.*starting_gold\.seat3"):
        start(edition={"starting_gold": {**seats([1, 2]), "seat3": gold}})


LEAST = {
    "starting_gold": seats([1, 2]),
    "market.gold": [0],
    "market.ratios": [1],
    "idle_rounds": 1,
    "market.pays": [0],
    "galleries": {
        "paintings": [1] * 3,
        "rises": [0] * 4,
        "early_tokens": [0] * 4,
        "late_tokens": [],
    },
    "bonuses": {name: [0] for name in RANKED[:5]},
    **{f"museum.{name}.price": 0 for name in HALLS},
    **{f"abilities.{card}.amount": 0 for card in ABILITIES[:-1]},
}
MOST = {
    "starting_gold": seats([1, 2, 2, 3, 3, 3, 3, 3]),
    "market.gold": [0, 1, 2, 3, 4, 5, 6, 70],
    "market.ratios": [9, 1] * 4,
    "idle_rounds": 30,
    "galleries.paintings": [4] * 3,
    "galleries.early_tokens": [20] * 20,
    "bank.gold5_rise": 70,
    "abilities.gold2-tip": {"copies": 2, "amount": 5},
    **{f"museum.{name}": {"price": 20, "spaces": [99] * 5} for name in HALLS},
    **{f"bonuses.{name}": 99 for name in COUNTED},
}


@pytest.mark.parametrize("edition", [LEAST, MOST], ids=["least", "most"])
@pytest.mark.parametrize("players", [2, 4])
def test_an_edition_at_its_limits_plays_to_the_end(edition, players):
    first = state = start(players, edition=edition)
    chance, log = Chance(players), []
    while ARTDECKO.to_move(state):
        state, happened = ARTDECKO.play(state, chance.pick(ARTDECKO.legal_moves(state)))
        log += happened
        assert len(log) < 50_000
    audit(first, log, state)
