"""The table in words is true, complete, and within Discord's limits."""

import re
from dataclasses import replace

import pytest
import regex

from render import presenter_for, words_in
from render.messages.message import TEXT_LENGTH, Message
from render.messages.pages import in_words, pages
from render.messages.text import escaped
from render.picture import Picture
from render.reading import Passage, adorned, aloud
from render.scene import Scene
from render.words import LANGUAGES, length
from rules import GAMES, Chance
from rules.trucks.grid import COORDINATES, SPACE_AT
from rules.trucks.moves import Put
from rules.trucks.tiles import AQUA, KIND, SORT
from tests.render.scenes import played
from tests.render.trucks.pictures.scenes import crammed, scene_of
from tests.rules import playouts
from tests.rules.trucks.positions import Table, park, zoo

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve")


def read(scene):
    return {p.title: list(p.sentences) for p in presenter_for(scene.game).reading(scene)}


def seen(table, state, viewer):
    view = table.game.view(state, viewer)
    return Scene(table.game, view, words_in(), NAMES[: table.players], viewer)


def spaces_in(text):
    """As a listener would count them out."""
    found = set()
    for first, last in re.findall(r"\b([a-u]\d+)(?: to ([a-u]\d+))?", text):
        (left, row), (right, same_row) = COORDINATES[first], COORDINATES[last or first]
        assert row == same_row
        found |= {SPACE_AT[column, row] for column in range(left, right + 1)}
    return found


def test_a_zoo_and_a_park_word_for_word():
    boards = {
        "zoo": zoo(e1="zebra*2 zebra-m stall-a", e2="panda*3 panda-young", barn="camel*2 stall-b"),
        "park": park(
            *("orca j9", "orca-bolt k9", "orca-f l9", "orca j10", "hippo-fish l12 m12"),
            coworkers="cashier cashier k10",
            depot="turtle-m penguin-fish",
        ),
    }
    said = read(scene_of(Table("combined").own(**boards)))
    assert said["Your zoo"] == [
        "Enclosure 1 holds 3 zebras, including a male, with room for 2 more. "
        "Beside it is an ice cream stall.",
        "Enclosure 2 is full, with 4 pandas.",
        "Enclosure 3 is empty, with room for 6.",
        "The barn holds 2 camels and a popcorn stall.",
    ]
    assert said["Your park"] == [
        "A basin holds 4 orcas, including a female. "
        "It covers j9 to l9 and j10, and can grow onto i10, l10 or j11. "
        "The one on k9 has a bolt. One more animal brings a coworker.",
        "A basin holds 2 fish-marked hippos. "
        "It covers l12 and m12, and can grow onto l11, m11, k12 or l13. "
        "One more animal earns a coin.",
        "One more basin is allowed, and can start on m10, i11, k11, j12 or k13.",
        "The free spaces are i10, l10, m10, i11 to m11, j12, k12, k13 and l13.",
        "The coworkers are 2 cashiers and a trainer on k10 who scores 3.",
        "From the top down, the depot holds a fish-marked penguin and a male turtle.",
    ]


@pytest.mark.parametrize("name", ["aquaretto", "combined"])
def test_the_spaces_named_are_those_of_the_basins_and_of_the_legal_moves(name):
    table, checked = playouts.Table(name, 3), 0
    for step in playouts.playout(table):
        move, position = step.move, step.state.position
        if not isinstance(move, Put) or SORT[move.tile] != AQUA:
            continue
        own = position.player(position.mover).park
        said = read(seen(table, step.state, position.mover))["Your park"]
        basin = own.basin(KIND[move.tile])
        if basin:
            line = said[own.basins.index(basin)]
            covered, growth = re.search(r"It covers (.*), and (.*?)\.", line).groups()
            assert spaces_in(covered) == set(basin.spaces)
        else:
            growth = said[len(own.basins)]
        legal = {m.place for m in step.legal if isinstance(m, Put) and m.tile == move.tile}
        assert spaces_in(growth) == legal - {"depot"}
        checked += 1
    assert checked > 30


def test_art_decko_has_the_true_prices_ratings_and_hand():
    table = playouts.Table("artdecko", 3)
    for step in playouts.some_steps(table, 10):
        position, hand = step.after.position, step.after.cards[1].hand
        said = read(seen(table, step.after, 2))
        market = "\n".join(said["The market"])
        assert tuple(map(int, re.findall(r"rated (\d+)", market))) == position.ratings
        for gallery, line in zip(
            position.galleries, said["The galleries and the bank"], strict=False
        ):
            if gallery.paintings:
                _, price, *counts = map(int, re.findall(r"\d+", line))
                assert (price, sum(counts)) == (gallery.price, len(gallery.paintings))
        for hall, line in zip(position.halls, said["The museum"], strict=True):
            assert (
                "is full" if hall.full else f"charges {hall.price}, scores {hall.next_points},"
            ) in line
        worth, *held = said["Your hand"]
        counts = [re.match(r"You hold (\w+)", line)[1] for line in held]
        assert sum(int(count) if count.isdigit() else 1 for count in counts) == len(hand)
        assert not hand or re.search(rf"pays? {position.worth(hand)}\b", worth)


@pytest.mark.parametrize("viewer", [None, 2])
def test_art_decko_reads_the_same_whatever_is_hidden(viewer):
    table = playouts.Table("artdecko", 3)
    for step in playouts.some_steps(table, 3):
        scene = seen(table, step.state, viewer)
        other = table.game.sample(scene.view, Chance("another deal"))
        assert read(seen(table, other, viewer)) == read(scene)
        assert ("Your hand" in read(scene)) == (viewer is not None)


@pytest.mark.parametrize("name", GAMES)
def test_every_moment_can_be_read_in_whole_sentences(name):
    table = playouts.Table(name, 2)
    for step in playouts.some_steps(table, 15):
        for unconfirmed in (False, True):
            scene = replace(seen(table, step.after, 1), unconfirmed=unconfirmed, events=step.events)
            for line in (line for lines in read(scene).values() for line in lines):
                assert re.fullmatch(r"[A-Z\d][\w ,.:’“”−-]*\.", line), line
                assert not re.search(r"  | [,.]", line), line


@pytest.mark.parametrize("name", ["*" * 32, "🦊" * 32, "@everyone", "# [x](https://a.b)"])
def test_five_crammed_boards_are_paged_between_headings(name):
    scene = replace(crammed("combined", 5), names=(name,) * 5)
    passages = presenter_for(scene.game).reading(scene)
    texts = pages(passages)
    assert all(text.startswith("### ") and length(text) <= TEXT_LENGTH for text in texts)
    assert "\n".join(texts).split("\n") == [
        line
        for passage in passages
        for line in (f"### {escaped(passage.title)}", *map(escaped, passage.sentences))
    ]


def test_a_passage_too_long_for_a_page_is_divided_between_sentences():
    sentences = [f"Sentence {number} is one of very many." for number in range(100)]
    texts = pages([Passage("Long", sentences)], spare=100)
    assert all(text.startswith("### Long\n") and len(text) <= 1900 for text in texts)
    assert [line for text in texts for line in text.split("\n")[1:]] == sentences


def test_alt_text_that_does_not_fit_follows_in_a_message_of_its_own():
    message = Message("x" * 1800, Picture("y" * 1000, draw=None))
    first, second = in_words(words_in(), message)
    assert first == Message(message.text)
    assert second == Message("### In place of the picture\n" + "y" * 1000)


def test_a_text_that_words_make_too_long_goes_on_in_another_message():
    said = in_words(words_in(), Message("\n".join(["Pop Art ×2"] * 180)))
    assert [len(message.text) <= 2000 for message in said] == [True, True]
    assert "\n".join(message.text for message in said).split("\n") == ["Pop Art times 2"] * 180


def test_signs_become_words():
    text = aloud(words_in(), "Pop Art ×2 · rating 3 → 7 · scores 4:1 → 3:1")
    assert (
        text == "Pop Art times 2, rating from 3 to 7, scores from 4 gold a point to 3 gold a point"
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_odds_are_read_without_signs(language):
    scene = replace(played("combined", 5, 0.1), words=words_in(language))
    shown = " ".join(note for odds in presenter_for(scene.game).odds(scene) for note in odds.notes)
    assert {*"♂♀🐻🪙"} < {*shown}
    assert regex.findall(r"[\p{So}\p{Cf}\ufe0f]", aloud(scene.words, shown)) == []


def test_an_emoji_in_a_name_is_left_to_it():
    assert aloud(words_in(), adorned("🐼", "🐼 Ann (2♂ 1♀)")) == "🐼 Ann (2 male, 1 female)"
