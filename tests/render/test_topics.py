from dataclasses import replace

import pytest

from docs.make_rules import new_game
from render import presenter_for, words_in
from render.presenter import RulePage
from render.topics import find, folded, plain
from render.words import LANGUAGES
from rules import GAMES

GERMAN = (
    RulePage("Dein Zug", "Nimm einen Transportwagen.\nEine Münze kommt in die Kasse.", ""),
    RulePage("Münzen", "- Der große Ausbau kostet 2.\n- Tauschen kostet 1.", "Ausbau: Erweiterung"),
)
CHINESE = (
    RulePage("你的回合", "抽一張板塊。把它放到卡車上。\n也可以花錢。", ""),
    RulePage(
        "動物園", "每個展示區只放一種動物。\n一公一母會生下**幼獸**。", "幼獸：寶寶、繁殖、小孩"
    ),
)


def pages_of(name, language="en"):
    scene = replace(new_game(name), words=words_in(language))
    return tuple(presenter_for(scene.game).rule_pages(scene))


def best(pages, topic, words=None):
    first, *_ = find(words or words_in(), [pages], topic)
    return pages[first.page].title, first.excerpt


@pytest.mark.parametrize(
    ("name", "topic", "title", "begins"),
    [
        ("zooloretto", "baby", "The zoo", "Babies."),
        ("zooloretto", "how many players", "How a turn goes", "By Michael Schacht, for 2 to 5"),
        ("artdecko", "genre", "Money and the market", "The five styles"),
        ("zooloretto", "OFFSPRING", "The zoo", "Babies."),
        ("zooloretto", "offs", "The zoo", "Babies."),
        ("zooloretto", "ofspring", "The zoo", "Babies."),
        ("zooloretto", "swpa", "Spending coins in the zoo", "Swap"),
        ("zooloretto", "money", "Spending coins in the zoo", "Move"),
        ("zooloretto", "what happens in a tie?", "The end", "The most points win."),
        ("zooloretto", "barn penalty", "Scoring the zoo", "Each species and each kind"),
        ("aquaretto", "trainers", "Coworkers and scoring the park", "Trainer"),
        (
            "aquaretto",
            "how many coins do I start with",
            "How a turn goes",
            "You start with 1 coin.",
        ),
        ("combined", "zoo truck", "Two boards, two piles", "A truck’s first tile"),
        ("artdecko", "ties", "The end and the score", "The highest score wins."),
        ("artdecko", "joker", "Exhibiting", "You take a wild invitation"),
        ("artdecko", "favor", "Abilities", "3-gold Favour"),
        ("artdecko", "hand limit", "How a turn goes", "Then end your turn"),
    ],
)
def test_what_people_ask_leads_to_its_rule(name, topic, title, begins):
    found, excerpt = best(pages_of(name), topic)
    assert (found, excerpt[: len(begins)]) == (title, begins)


@pytest.mark.parametrize(
    ("pages", "topic", "title", "excerpt"),
    [
        (GERMAN, "GROSSE", "Münzen", "Der große Ausbau kostet 2."),
        (GERMAN, "munzen", "Münzen", "Der große Ausbau kostet 2."),
        (GERMAN, "Muenzen", "Münzen", "Der große Ausbau kostet 2."),
        (GERMAN, "erweiterungen", "Münzen", "Der große Ausbau kostet 2."),
        (GERMAN, "wagen", "Dein Zug", "Nimm einen Transportwagen."),
        (CHINESE, "卡車", "你的回合", "把它放到卡車上。"),
        (CHINESE, "錢", "你的回合", "也可以花錢。"),
        (CHINESE, "怎麼生小孩？", "動物園", "一公一母會生下幼獸。"),
    ],
)
def test_other_languages_are_searched_in_their_own_way(pages, topic, title, excerpt):
    assert best(pages, topic) == (title, excerpt)


def test_a_title_counts_before_a_keyword_and_that_before_the_text():
    pages = (
        RulePage("One", "A barn. A barn.\nA barn.", ""),
        RulePage("Two", "A shed.", "shed: barn"),
        RulePage("Barn", "Straw.", ""),
        RulePage("Four", "A bar.", "absent: barn"),
    )
    found = find(words_in(), [pages], "barn")
    assert [(each.page, each.lines) for each in found] == [(2, set()), (1, {0}), (0, {0, 1})]


@pytest.mark.parametrize("topic", ["pizza", "???", "🐼", "\\(", "99999", "x" * 6000, "\0"])
def test_what_is_not_in_the_rules_is_not_found(topic):
    assert find(words_in(), [pages_of("combined"), pages_of("artdecko")], topic) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_keyword_points_at_a_phrase_of_its_page(language):
    texts = {}
    for page in (page for name in GAMES for page in pages_of(name, language)):
        assert len(page.text) <= 1800
        texts.setdefault(page.keywords, []).extend(map(plain, page.text.splitlines()))
    astray = [
        line
        for keywords, lines in texts.items()
        for line in folded(keywords).splitlines()
        if ":" not in line or line.partition(":")[0].strip() not in folded("\n".join(lines))
    ]
    assert astray == []


@pytest.mark.parametrize(
    ("word", "key"),
    [
        *(("卡車", None), ("資源板", None), ("銀幣", None), ("擺設格", None), ("動物幼兒", None)),
        *(("錢幣板塊", "kind-coin"), ("展示區", "score-enclosures"), ("穀倉", "place-barn")),
        *(("攤販", "score-stalls"), ("擴建", "truck-expand"), ("海生館", "place-aqua")),
        *(("飼養池", "place-depot"), ("展示池", "picture-basins"), ("員工", "picture-coworker")),
        *(("售票員", "job-cashier"), ("餵食員", "job-keeper"), ("訓練員", "job-trainer")),
        ("管理員", "job-manager"),
    ],
)
def test_the_chinese_rules_use_and_find_the_words_that_players_know(word, key):
    words = words_in("zh-TW")
    assert word in "".join(best(pages_of("combined", "zh-TW"), word, words))
    assert key is None or words(key).startswith(word)
