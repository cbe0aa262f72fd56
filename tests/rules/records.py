"""Record files, sound and spoilt."""

import json
from functools import cache

from hypothesis import strategies as st
from msgspec.structs import replace

from rules import GAMES, Record, write_record
from tests.fuzzing import altered, spliced, texts, values
from tests.rules.playouts import Table, playout

_KEYS = ("format", "game", "players", "options", "seed", "setup", "edition", "moves")


def record_file(**changes):
    fields = {"format": 1, "game": "zooloretto", "players": 2, "seed": 1, "moves": []}
    return json.dumps(fields | changes).encode()


@cache
def _sound():
    """The beginning of each game: from a seed, and with its edition or its piles written out."""
    found = []
    for name, game in GAMES.items():
        table = Table(name, 3)
        steps = playout(table)[:30]
        if edition := game.house_edition():
            full = replace(table.setup, edition=edition)
        else:
            piles = dict(zip(game.sorts, steps[0].state.piles, strict=True))
            full = replace(table.setup, seed=None, piles=piles)
        moves = tuple(str(step.move) for step in steps)
        found += [write_record(Record(name, setup, moves)) for setup in (table.setup, full)]
    return found


def _with_a_key_again(file, key, value):
    return b"%s, %s" % (file.rstrip()[:-1], json.dumps({key: value})[1:].encode())


_files = st.integers(0, 2 * len(GAMES) - 1).map(lambda number: _sound()[number])
_encodings = st.sampled_from(("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"))

bad_records = st.one_of(
    st.binary(),
    values.map(json.dumps).map(str.encode),
    spliced(_files, st.binary(max_size=4)),
    st.builds(str.encode, spliced(_files.map(bytes.decode)), _encodings, st.just("surrogatepass")),
    altered(_files.map(json.loads)).map(json.dumps).map(str.encode),
    st.builds(
        lambda file, changes: json.dumps(json.loads(file) | changes).encode(),
        _files,
        st.dictionaries(
            st.sampled_from(_KEYS), values | st.dictionaries(texts, values), max_size=2
        ),
    ),
    st.builds(_with_a_key_again, _files, st.sampled_from(_KEYS), values),
)
