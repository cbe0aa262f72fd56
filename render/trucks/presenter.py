"""The three truck games' presenters."""

from dataclasses import replace

from render.presenter import Presenter
from render.trucks import (
    advice,
    descriptions,
    lessons,
    menus,
    notes,
    odds,
    outlook,
    pictures,
    reading,
    reasons,
    rulebook,
    story,
)
from render.trucks.orders import ORDER_WORDS
from render.trucks.pictures.crib import crib

ZOOLORETTO = Presenter(
    emoji="🐼",
    usual_turns=lambda players: 64 + 20 * players,
    live_turn_seconds=25,
    left_by_orders=lambda players: 0.46 if players == 2 else 0.26,
    tell=story.tell,
    headline=story.headline,
    notices=story.notices,
    notes=notes.notes,
    describe=descriptions.describe,
    explain=reasons.explain,
    reading=reading.reading,
    rule_pages=rulebook.rule_pages,
    crib=crib,
    lessons=lessons.lessons,
    name_move=advice.name_move,
    merits=advice.merits,
    odds=odds.odds,
    post_choices=menus.post_choices,
    menu=menus.menu,
    find_on_post=menus.find_on_post,
    find_in_menu=menus.find_in_menu,
    at_once=menus.at_once,
    by_hand="button-place-by-hand",
    orders=ORDER_WORDS,
    overview=pictures.overview,
    preview=pictures.preview,
    boards=pictures.boards,
    whole=pictures.whole,
    outlook=outlook.outlook,
)
AQUARETTO = replace(
    ZOOLORETTO,
    emoji="🐬",
    usual_turns=lambda players: 35 + 22 * players,
    left_by_orders=lambda players: 0.39 - 0.02 * players,
)
COMBINED = replace(
    ZOOLORETTO,
    emoji="🎡",
    usual_turns=lambda players: 112 + 36 * players,
    left_by_orders=lambda players: 0.41 - 0.02 * players,
)
