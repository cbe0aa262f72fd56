"""Art Decko's presenter."""

from render.artdecko import (
    advice,
    effects,
    finale,
    hand,
    lessons,
    menus,
    notes,
    odds,
    pictures,
    reading,
    reasons,
    rulebook,
    story,
    workings,
)
from render.artdecko.pictures.crib import crib
from render.presenter import Presenter

ARTDECKO = Presenter(
    emoji="🖼️",
    usual_turns=lambda players: 24 + 3 * players,
    live_turn_seconds=75,  # two actions, each chosen, paid and confirmed, and a discard
    left_by_orders=lambda _: 0.73,
    tell=story.tell,
    headline=story.headline,
    notices=notes.notices,
    notes=notes.notes,
    describe=effects.describe,
    explain=reasons.explain,
    reading=reading.reading,
    alarm=finale.alarm,
    workings=workings.workings,
    rule_pages=rulebook.rule_pages,
    crib=crib,
    lessons=lessons.lessons,
    name_move=advice.name_move,
    merits=advice.merits,
    odds=odds.odds,
    post_choices=menus.post_choices,
    menu=menus.menu,
    find_in_menu=menus.find_in_menu,
    at_once=menus.at_once,
    by_hand="artdecko-pick-other-cards",
    overview=pictures.overview,
    preview=pictures.preview,
    boards=pictures.boards,
    whole=pictures.whole,
    hand=hand.hand,
)
