from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from render.artdecko import pictures
from render.picture import ALT_LIMIT
from render.words import words_in
from rules.artdecko.cards import ABILITIES, STYLES, THREES
from rules.artdecko.edition import COUNTED, RANKED
from tests.render.artdecko.pictures.scenes import (
    AWKWARD_NAMES,
    crowded,
    difference,
    history,
    private,
    scene_of,
    shared,
)
from tests.rules.artdecko import tables

STATES = {
    "opening": lambda: tables.start(2),
    "over": lambda: history(4)[-1][0],
    "crowded": crowded,
}


@pytest.mark.parametrize("name", STATES)
def test_every_picture_suits_discord_and_cuts_short_nothing_but_names(name, fitted):
    scene = scene_of(STATES[name](), 1, names=AWKWARD_NAMES)
    for picture in (shared(scene) | private(scene)).values():
        width, height = picture.draw().size
        assert 1000 <= height <= width <= 1.5 * height
        assert 40 < len(picture.alt) <= ALT_LIMIT
    beginnings = tuple(awkward[:2] for awkward in AWKWARD_NAMES)
    lines = [line for _, lines in fitted for line in lines]
    assert [line for line in lines if "…" in line and not line.startswith(beginnings)] == []


@pytest.mark.parametrize("name", ["overview", "whole"])
def test_files_stay_small_without_shrinking_with_the_most_paintings_on_show(name):
    picture = shared(scene_of(STATES["over"](), 1, names=AWKWARD_NAMES))[name]
    file = picture.png()
    assert len(file) <= 300_000
    assert Image.open(BytesIO(file)).size == picture.draw().size


def test_empty_hands_and_decks_are_drawn(lettered):
    scene = scene_of(tables.table(hand="", deck=""), 1)
    assert all("Your hand pays 0" in lettered(picture) for picture in private(scene).values())
    assert "Hand: 0" in lettered(shared(scene)["1"])


def test_the_posts_alt_text_reaches_the_last_hall_all_through_a_game():
    for state, events in history(4):
        assert "Hall 5" in pictures.overview(scene_of(state, events=events)).alt


@pytest.mark.parametrize("language", ["en", "de", "zh-TW"])
def test_a_close_ups_alt_text_is_whole_all_through_a_game(language):
    for state, _ in history(4)[::10]:
        scene = replace(scene_of(state, 1), words=words_in(language))
        alts = [board.picture.alt for board in pictures.boards(scene)]
        assert not any(alt.endswith("…") for alt in [*alts, pictures.hand(scene).alt])


def test_describing_a_picture_draws_nothing(monkeypatch):
    monkeypatch.delattr("PIL.Image.new")
    scene = scene_of(crowded(), 1)
    assert all(picture.alt for picture in (shared(scene) | private(scene)).values())


def test_boards_are_the_three_shared_ones_and_one_for_each_seat():
    boards = pictures.boards(scene_of(tables.start(2)))
    assert [(board.key, board.seat) for board in boards] == [
        ("market", None),
        ("galleries", None),
        ("museum", None),
        ("1", 1),
        ("2", 2),
    ]


@pytest.mark.parametrize("card", THREES)
def test_an_ability_fits_in_the_bank_and_on_the_bill(card, lettered):
    state = tables.play(tables.board(tables.table(), threes=(card,)), f"acquire bank {card}")
    scene = scene_of(state, 1)
    for picture in (shared(scene)["galleries"], pictures.preview(scene)):
        assert not any("…" in line for line in lettered(picture))


@pytest.mark.parametrize("first", range(0, 16, 4))
def test_every_bonus_tile_fits(first, lettered):
    state = tables.table()
    for hall, bonus in zip(("h1", "h2", "h3", "h4"), (*RANKED, *COUNTED)[first:], strict=False):
        state = tables.hall(state, hall, bonus=bonus)
    drawn = shared(scene_of(state))
    assert not any("…" in line for line in lettered(drawn["overview"]) + lettered(drawn["museum"]))


def test_numbers_come_from_the_games_own_edition(lettered):
    edition = {
        "abilities.gold3-patron.amount": 17,
        "market.pays": [0, 33],
        "galleries.rises": [41] * 4,
    }
    drawn = shared(scene_of(tables.table(edition=edition)))
    assert {"Price −17", "41"} <= set(lettered(drawn["overview"]))
    assert "33 to go" in lettered(drawn["market"])
    assert "Pay 17 less" in drawn["galleries"].alt


def test_the_last_round_and_the_end_are_announced(lettered):
    last = pictures.overview(scene_of(crowded()))
    assert "Last round: a rating has reached 70" in lettered(last)
    assert last.alt.startswith("Last round, Ann to move.")
    over = pictures.overview(scene_of(history(4)[-1][0]))
    assert any(line.startswith("Game over") for line in lettered(over))


def test_the_nearness_of_each_ending_shows_and_idling_only_once_it_begins(lettered):
    state = tables.rated(tables.hall(tables.table(), "h1", hung="2:pop"), surreal=44)
    busy = lettered(pictures.overview(scene_of(state)))
    idle = lettered(pictures.overview(scene_of(tables.board(state, round=4))))
    assert {"Museum 1/12", "48 paintings left", "Top rating 44/70"} <= set(busy) & set(idle)
    assert set(idle) - set(busy) == {"Round 4", "Idle rounds 3/10"}


def test_a_payment_shows_its_cards_price_and_effect(lettered):
    state = tables.play(tables.rated(tables.table(), pop=3), "acquire g3 pop")
    scene = scene_of(state, 1)
    picture = pictures.paying(scene, ("gold1", "gold2"))
    assert {
        "Acquire Pop Art from Gallery 3",
        "Paying 3 for a price of 3",
        "Pop Art rises from 3 to 8",
        "Each will pay 2, up from 1",
    } <= set(lettered(picture))
    assert "Chosen: 1-gold and 2-gold." in picture.alt
    assert difference(picture, pictures.paying(scene, ("gold2", "pop")))


def test_cards_chosen_with_nothing_due_are_discards(lettered):
    picture = pictures.paying(scene_of(tables.table(), 1), ("gold1", "gold1"))
    assert "Discarding 2 cards" in lettered(picture)


def test_the_banks_pile_of_threes_is_counted_once(lettered):
    scene = scene_of(tables.table())
    assert lettered(shared(scene)["galleries"]).count("face down") == 1


def test_an_empty_bank_says_so(lettered):
    for fives in (0, 1):
        drawn = shared(scene_of(tables.board(tables.table(), threes=(), fives=fives)))
        for name in ("overview", "galleries"):
            assert ("Sold out" in lettered(drawn[name])) == (not fives)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("varied", ["deck", "discard"])
def test_a_pile_keeps_its_heading_beside_one_of_every_card(varied, language, lettered):
    piles = {"deck": "pop " * 10, "discard": "pop " * 10, varied: " ".join((*ABILITIES, *STYLES))}
    scene = replace(scene_of(tables.table(**piles), 1), words=words_in(language))
    assert not any("…" in line for line in lettered(pictures.hand(scene)))


@pytest.mark.parametrize("language", ["de", "zh-TW"])
def test_translations_fit_on_the_cards_and_in_the_market(language, lettered):
    state = tables.table("gold3-review gold3-critic gold1-rumour gold3-favour impression")
    scene = replace(scene_of(tables.rated(state, impression=36), 1), words=words_in(language))
    assert not [line for line in lettered(pictures.preview(scene)) if "…" in line]


def test_a_spectator_has_no_hand():
    with pytest.raises(ValueError, match="spectator"):
        pictures.hand(scene_of(tables.table()))


@pytest.mark.parametrize("language", ["en", "de", "zh-TW"])
def test_the_post_names_each_style_and_tells_how_far_its_steps_are(language, lettered):
    words, state = words_in(language), tables.rated(tables.table(), pop=21, gold=7)
    drawn = set(lettered(pictures.overview(replace(scene_of(state), words=words))))
    assert {words(f"artdecko-style-{style}") for style in STYLES} <= drawn
    assert {words("artdecko-picture-to-go", count=count) for count in (3, 1)} <= drawn


@pytest.mark.parametrize(("gold", "told"), [(17, "3 to go"), (27, "falls in 3"), (30, "past peak")])
def test_a_step_that_makes_gold_worse_is_not_shown_as_a_goal(gold, told, lettered):
    track = {"market.gold": [0, 20, 30], "market.ratios": [3, 1, 2]}
    drawn = shared(scene_of(tables.rated(tables.table(edition=track), gold=gold)))
    for name in ("overview", "market"):
        assert {"3 to go", "falls in 3", "past peak", "top"} & {*lettered(drawn[name])} == {told}


def test_the_post_shows_everybodys_public_points_and_that_there_may_be_more(lettered):
    state = tables.holding(tables.table("gold5 gold1 pop", deck="pop"), 2, "gold5 " * 6)
    picture = pictures.overview(scene_of(tables.rated(state, pop=24, gold=8)))
    assert "3+" in lettered(picture)
    assert "Points, at least: Ann 3, Bob 6, Cy 2." in picture.alt
