"""Art Decko's presenter."""

from render.artdecko import effects, hand, menus, notes, pictures, reasons, rulebook, story
from render.presenter import Presenter

ARTDECKO = Presenter(
    emoji="🖼️",
    usual_turns=lambda players: 16 + 5 * players,
    tell=story.tell,
    headline=story.headline,
    notices=notes.notices,
    notes=notes.notes,
    describe=effects.describe,
    explain=reasons.explain,
    rule_pages=rulebook.rule_pages,
    post_choices=menus.post_choices,
    menu=menus.menu,
    at_once=menus.at_once,
    by_hand="artdecko-pick-other-cards",
    overview=pictures.overview,
    preview=pictures.preview,
    boards=pictures.boards,
    whole=pictures.whole,
    hand=hand.hand,
)
