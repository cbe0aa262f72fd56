"""Whatever a record or an edition holds, it is played or clearly refused."""

import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rules import GAMES, BadFile, Chance, Record, Setup, read_record, write_record
from rules.artdecko import ARTDECKO
from rules.artdecko.cards import HALLS, INVITATIONS, THREES
from rules.artdecko.edition import COUNTED, RANKED
from tests.fuzzing import altered, fuzz, nested, or_a_clear_refusal, spliced
from tests.rules.artdecko.ledger import audit
from tests.rules.artdecko.tables import EDITION_FILE, gallery, holding, numbers, table
from tests.rules.records import bad_records, record_file

MOST_MOVES = 20_000


def replay(file):
    with or_a_clear_refusal():
        record = read_record(file)
        game = GAMES[record.game]
        with or_a_clear_refusal(game):
            first = state = game.start(record.setup)
            # What is taken in must also come out again as the same game.
            assert game.start(read_record(write_record(record)).setup) == first
            for text in record.moves:
                state, _ = game.play(state, game.read_move(state, text))
            assert game.load_state(game.dump_state(state)) == state


@fuzz(300)
@given(bad_records)
@example(record_file(players=10**400))
@example(record_file(players=-(10**30)))
def test_any_record(file):
    replay(file)


@pytest.mark.parametrize(
    "changes", [{"seed": -(10**4299)}, {"edition": {"x": nested(500)}}], ids=["long", "deep"]
)
def test_a_record_that_could_not_be_read_again_once_stored_is_refused(changes):
    with pytest.raises(BadFile, match="record-not-text"):
        read_record(record_file(**changes))


def play_to_the_end(edition, players, seed):
    first = state = ARTDECKO.start(Setup(players=players, seed=seed, edition=edition))
    chance, log = Chance(seed), []
    for _ in range(MOST_MOVES):
        if ARTDECKO.to_move(state) is None:
            break
        state, events = ARTDECKO.apply(state, chance.pick(ARTDECKO.legal_moves(state)))
        log += events
    assert ARTDECKO.to_move(state) is None
    assert ARTDECKO.winners(state)
    audit(first, log, state)


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(k)} = {toml(v)}" for k, v in value.items()) + "}"
    return "[" + ", ".join(map(toml, value)) + "]" if isinstance(value, list) else json.dumps(value)


def edition_file(edition):
    return "\n".join(f"{json.dumps(k)} = {toml(v)}" for k, v in edition.items()).encode()


bad_editions = st.one_of(
    st.binary(),
    spliced(st.just(EDITION_FILE.read_bytes()), st.binary(max_size=4)),
    spliced(st.just(EDITION_FILE.read_text("utf-8"))).map(
        lambda text: text.encode(errors="surrogatepass")
    ),
    altered(st.builds(numbers)).map(edition_file),
)


@fuzz(120)
@given(bad_editions)
@example(b"idle_rounds = 0x" + b"f" * 5000)
@example(b"idle_rounds = 2027-02-30")
def test_any_edition_file(file):
    with or_a_clear_refusal(ARTDECKO):
        edition = ARTDECKO.read_edition(file)
        setup = Setup(players=2, seed=1, edition=edition)
        assert read_record(write_record(Record("artdecko", setup, ()))).setup == setup


@pytest.mark.parametrize("line", [b"%s = 1", b"[%s]"])
def test_a_key_of_endless_parts_is_refused_before_it_is_parsed(line):
    with pytest.raises(BadFile, match=r"Too many dots \(at line 2"):
        ARTDECKO.read_edition(b"#" + b"." * 300 + b"\n" + line % b".".join([b"a"] * 2000))


def upto(most, least=0):
    return st.sampled_from((least, most)) | st.integers(least, most)


def some(items, least, most):
    return st.lists(items, min_size=least, max_size=most)


def steps(least, most):
    rest = st.sets(upto(70, least=1), min_size=least - 1, max_size=most - 1)
    return rest.map(lambda ratings: [0, *sorted(ratings)])


@st.composite
def editions_within_the_limits(draw):
    """The limits as docs/editions.md gives them."""
    amounts = dict(zip(THREES, (20, 2, 5, 70, 70), strict=False))
    threes = draw(some(st.sampled_from(THREES), 12, 12))
    tiles = draw(st.lists(st.sampled_from(RANKED + COUNTED), min_size=5, unique=True))
    changes = {
        "idle_rounds": upto(30, least=1),
        "market.pays": steps(1, 7),
        "market.scores": steps(7, 7),
        "market.gold": steps(6, 6),
        "galleries.paintings": some(upto(4, least=1), 3, 3),
        "galleries.rises": some(upto(70), 4, 4),
        "galleries.early_tokens": some(upto(20), 4, 20),
        "galleries.late_tokens": some(upto(20), 0, 20),
        **dict.fromkeys(("bank.gold3_rise", "bank.gold5_rise", "museum.rise"), upto(70)),
        **{f"museum.{hall}.price": upto(20) for hall in HALLS},
        **{f"museum.{hall}.spaces": some(upto(99), 3 if hall < "h3" else 2, 5) for hall in HALLS},
        **{f"invitations.{name}": upto(25) for name in INVITATIONS},
        f"invitations.{draw(st.sampled_from(INVITATIONS))}": st.just(25),
        "abilities.gold1-rumour.copies": upto(3),
        "abilities.gold1-rumour.amount": upto(70),
        "abilities.gold2-tip.copies": upto(2),
        "abilities.gold2-tip.amount": upto(5),
        **{f"abilities.{card}.copies": st.just(threes.count(card)) for card in THREES},
        **{f"abilities.{card}.amount": upto(most) for card, most in amounts.items()},
        "bonuses": st.fixed_dictionaries(
            {tile: some(upto(99), 1, 4) if tile in RANKED else upto(99) for tile in tiles}
        ),
    }
    return numbers(draw(st.fixed_dictionaries(changes)))


@fuzz(15)
@given(editions_within_the_limits(), st.integers(2, 4), st.integers(0, 99))
def test_an_edition_within_the_limits_is_accepted_and_plays_to_the_end(edition, players, seed):
    play_to_the_end(ARTDECKO.read_edition(edition_file(edition)), players, seed)


@pytest.mark.parametrize("price", [0, 1])
def test_a_player_who_has_used_up_every_card_can_only_end_their_turn(price):
    state = gallery(holding(table(), 2, "", ""), "g1", "pop", price=price)
    for text in ("haggle gold1", "haggle gold1", "end"):
        state, _ = ARTDECKO.play(state, ARTDECKO.read_move(state, text))
    assert [str(move) for move in ARTDECKO.legal_moves(state)] == ["end"]
