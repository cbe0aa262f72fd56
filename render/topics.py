"""Finding a topic in pages of rules, in any language."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

import regex

from render.presenter import RulePage
from render.words import Words

Pages = tuple[RulePage, ...]
_Weights = Mapping[str, float]
"""By word."""

_TITLE, _KEYWORD, _BOLD, _BODY = 5, 3, 2, 1
_WHOLE, _BEGUN, _INFLECTED, _LOOSE = 1, 0.8, 0.7, 0.45
_LIKENESS = 0.8
"""Lets one wrong letter pass in five, or a missing one in four."""
_MOST_TERMS = 12
_MOST_MARKED = 6

_RUN = regex.compile(r"\p{Han}+|[^\W_\p{Han}]+")
_HAN = regex.compile(r"\p{Han}")
_STRESSED = regex.compile(r"\*\*(.+?)\*\*")
_MARKUP = regex.compile(r"^(?:-#?|\d+\.) |\*\*|`|🏠 (?=.)")
_SENTENCE_END = regex.compile(r"(?<=\D[.?] |。)")


@dataclass(frozen=True)
class Finding:
    book: int
    page: int
    lines: frozenset[int]
    """Those of the page's text that match best; none if only its title does."""
    excerpt: str
    """Plain text, from the sentence that matches to the end of its line."""
    terms: int
    """How many of the words typed were found."""
    weight: float


@dataclass(frozen=True)
class _Sentence:
    line: int
    onwards: str
    words: _Weights


@dataclass(frozen=True)
class _Page:
    title: _Weights
    sentences: Sequence[_Sentence]


@dataclass(frozen=True)
class _Index:
    pages: Sequence[_Page]
    vocabulary: frozenset[str]


def find(words: Words, books: Sequence[Pages], topic: str) -> list[Finding]:
    """The pages on a topic, the best first. With no topic, all pages in their order."""
    indexes = [_index(pages) for pages in books]
    ignored = set(_RUN.findall(folded(words("rules-search-ignores"))))
    typed = _terms(topic, ignored)
    vocabulary = {word for index in indexes for word in index.vocabulary} - (ignored - set(typed))
    terms = [_readings(term, vocabulary) for term in typed]
    findings = (
        _finding(book, number, page, terms)
        for book, index in enumerate(indexes)
        for number, page in enumerate(index.pages)
    )
    found = (finding for finding in findings if finding.terms or not topic.strip())
    return sorted(found, key=lambda finding: (-finding.terms, -finding.weight))


def folded(text: str) -> str:
    """Without case, accents, ß or full-width forms."""
    return regex.sub(r"\p{Mn}", "", unicodedata.normalize("NFKD", text).casefold())


def plain(line: str) -> str:
    return _MARKUP.sub("", line)


def _terms(topic: str, ignored: Collection[str]) -> list[str]:
    """What was typed, less the little words unless that leaves nothing."""
    typed = telling = folded(topic)
    for word in sorted(filter(_HAN.match, ignored), key=lambda word: (-len(word), word)):
        telling = telling.replace(word, " ")
    terms = [term for term in _split(telling) if term not in ignored] or _split(typed)
    return list(dict.fromkeys(terms))[:_MOST_TERMS]


def _split(text: str) -> list[str]:
    """Chinese has no spaces, so each two neighbouring characters count as a word."""
    found = []
    for run in _RUN.findall(text):
        pairs = [run[at : at + 2] for at in range(len(run) - 1)] if _HAN.match(run) else []
        found += pairs or [run]
    return found


def _readings(term: str, vocabulary: Collection[str]) -> _Weights:
    """The words that a term may stand for, and how surely. A typo is the last resort."""
    # "Ties" may stand for "tie", but "barn", a word of the rules, not for "bar".
    stem = 4 if term in vocabulary else 3
    found = {word: sureness for word in vocabulary if (sureness := _sureness(term, word, stem))}
    if found or len(term) < 4:
        return found
    swapped = (term[:n] + term[n + 1] + term[n] + term[n + 2 :] for n in range(len(term) - 1))
    meant = [word for word in swapped if word in vocabulary]
    return dict.fromkeys(meant or get_close_matches(term, vocabulary, cutoff=_LIKENESS), _LOOSE)


def _sureness(term: str, word: str, stem: int) -> float:
    if word == term:
        return _WHOLE
    if word.startswith(term) and not term.isdigit():
        return _BEGUN
    if term.startswith(word) and len(word) >= max(stem, len(term) - 3):
        return _INFLECTED
    # German joins its words together.
    return _LOOSE if len(term) > 4 and term in word else 0


def _finding(book: int, number: int, page: _Page, terms: Sequence[_Weights]) -> Finding:
    rows = [[_weight(term, sentence.words) for term in terms] for sentence in page.sentences]
    in_title = [_weight(term, page.title) for term in terms]
    by_term = [max(column) for column in zip(in_title, *rows, strict=True)]
    weights = [sum(row) for row in rows]
    ranked = sorted(zip(weights, page.sentences, strict=True), key=lambda pair: -pair[0])
    most, best = ranked[0]
    marked = [sentence.line for weight, sentence in ranked if weight > most * 0.6]
    together = max(sum(map(bool, row)) for row in (in_title, *rows))
    return Finding(
        book,
        number,
        frozenset(marked[:_MOST_MARKED]),
        best.onwards,
        terms=sum(map(bool, by_term)),
        # Better for words that stand together, and a little for words that come up often.
        weight=sum(by_term) + most / 2 + 2 * together + sum(map(bool, weights)) / 100,
    )


def _weight(term: _Weights, words: _Weights) -> float:
    return max((term[word] * words[word] for word in term.keys() & words.keys()), default=0)


@lru_cache(maxsize=64)
def _index(pages: Pages) -> _Index:
    read = [_Page(_weighed(page.title, _TITLE), list(_sentences(page))) for page in pages]
    titles = (page.title for page in read)
    texts = (sentence.words for page in read for sentence in page.sentences)
    return _Index(read, frozenset[str]().union(*titles, *texts))


def _sentences(page: RulePage) -> Iterable[_Sentence]:
    keywords = [line.partition(":") for line in folded(page.keywords).splitlines()]
    for number, line in enumerate(page.text.split("\n")):
        stressed = _weighed(" ".join(_STRESSED.findall(line)), _BOLD)
        sentences = [sentence for sentence in _SENTENCE_END.split(plain(line)) if sentence]
        for at, sentence in enumerate(sentences):
            text = folded(sentence)
            words = {word: stressed.get(word, _BODY) for word in _weighed(text, _BODY)}
            others = " ".join(others for phrase, _, others in keywords if phrase.strip() in text)
            yield _Sentence(number, "".join(sentences[at:]), words | _weighed(others, _KEYWORD))


def _weighed(text: str, weight: float) -> dict[str, float]:
    text = folded(text)
    return dict.fromkeys((*_split(text), *_HAN.findall(text)), weight)
