"""Strategies for bad input, and what counts as a clear refusal.

The examples are the same in every run. `FUZZ_EFFORT=50 pytest -k "fuzz or forged"` tries fifty
times as many.
"""

import copy
import os
from contextlib import contextmanager

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

from render import presenter_for, words_in
from rules import Refusal

EFFORT = int(os.environ.get("FUZZ_EFFORT", "1"))
LONGEST_REFUSAL = 700

ODD_WORDS = (
    *("", " ", "\0", "\n", "\ud800", "\udfff", "\ufeff", "\u202e", "İ", "ß", "🦓", "@everyone"),
    *("٣", "²", "①", "２", "-1", "+1", "01", "1_0", "1.0", "1e400", "nan", "9" * 40, "9" * 5000),
    *("{ $text }", "%s", "\\", '"', "'", ":", ",", "=", ".", "[", "{", "null", "true"),
)
ODD_NUMBERS = (-1, 0, 2**31, 2**63, 2**64, -(2**63) - 1, 10**30, 10**400, -(10**4000), 1e308, 0.5)


def fuzz(examples):
    return settings(
        max_examples=examples * EFFORT,
        derandomize=True,
        database=None,
        deadline=None,
        phases=(Phase.explicit, Phase.generate),  # shrinking a whole game takes minutes
        suppress_health_check=list(HealthCheck),
    )


@contextmanager
def or_a_clear_refusal(game=None):
    """Lets nothing out but a refusal that becomes a short text which can be sent."""
    try:
        yield
    except Refusal as refusal:
        words = words_in()
        said = presenter_for(game).explain(words, refusal) if game else words.refusal(refusal)
        assert said.encode()
        assert len(said) <= LONGEST_REFUSAL


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


texts = st.sampled_from(ODD_WORDS) | st.text(st.characters(exclude_categories=()), max_size=30)
values = st.one_of(
    st.sampled_from(ODD_NUMBERS),
    st.integers(-1, 100),
    texts,
    st.integers(1, 400).map(nested),
    st.recursive(
        st.none() | st.booleans() | st.floats() | st.integers() | texts,
        lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=3),
        max_leaves=6,
    ),
)


@st.composite
def spliced(draw, originals, insertions=texts):
    """A text, bytes or list, with a few stretches replaced, repeated or cut out."""
    whole = draw(originals)
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(whole)))
        end = start + draw(st.integers(0, 12))
        middle = draw(insertions | st.sampled_from([whole[start:end] * n for n in (0, 2, 300)]))
        whole = whole[:start] + middle + whole[end:]
    return whole


@st.composite
def altered(draw, originals, replacements=values):
    """JSON data with a few of its parts, at any depth, replaced, removed or given a neighbour."""
    data = copy.deepcopy(draw(originals))
    places = st.sampled_from(list(_places(data)))
    for holder, key in draw(st.lists(places, min_size=1, max_size=3, unique_by=id)):
        how = draw(st.sampled_from(("replace", "remove", "add")))
        if isinstance(holder, list):
            kept = holder[key : key + 1] if how == "add" else []
            holder[key : key + 1] = [] if how == "remove" else [*kept, draw(replacements)]
        elif how == "remove":
            holder.pop(key, None)
        else:
            holder[draw(texts) if how == "add" else key] = draw(replacements)
    return data


def _places(data):
    """Of a list only the first few, or a long one would take all the changes."""
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data))[:2]:
            yield data, key
            yield from _places(data[key])
