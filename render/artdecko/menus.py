"""The steps of a turn: choosing an action, paying by hand, and ending the turn."""

from collections.abc import Iterator

from render.artdecko import effects, finale, offers, pictures, terms
from render.artdecko.notes import is_idling
from render.artdecko.picking import Picking
from render.artdecko.scene import ArtScene
from render.menu import Choice, Group, Menu, Path
from rules.artdecko import legal
from rules.artdecko.cards import Pile, pile, without
from rules.artdecko.moves import Deal, End, Exhibit, Haggle, Move, Pay
from rules.artdecko.position import Position


def post_choices(scene: ArtScene) -> list[Group]:
    """One button whatever the hand holds, since the post is public."""
    label = scene.words("artdecko-play")
    return [Group(label, [Choice("play", label, emoji="🎨", primary=True)])]


def menu(scene: ArtScene, path: Path) -> Menu:
    position = scene.view.position
    if position.due:
        return _paying(scene, position.due, path)
    if position.actions:
        return offers.invitations(scene, path) or _acting(scene)
    return _ending(scene, path)


def find_in_menu(scene: ArtScene, path: Path, key: str) -> Choice | None:
    """Actions make the longest menu, and but for a favour's each has its move for a key."""
    position = scene.view.position
    if position.due or not position.actions or position.favour:
        return menu(scene, path).choice(key)
    offered = map(str, legal.legal_moves(position, scene.view.hand))
    return Choice(key, "", move=key) if key in offered else None


def at_once(move: Move) -> bool:
    # Haggling and ending nearly always reveal, and should not ask twice on the day they do not.
    return isinstance(move, Pay | Haggle | End)


def _acting(scene: ArtScene) -> Menu:
    position, hand = scene.view.position, scene.view.hand
    return Menu(
        scene.words("artdecko-prompt-action", count=position.actions, worth=position.worth(hand)),
        [*offers.actions(scene), *offers.abilities(scene)],
        details=[_in_hand(scene), *_in_force(scene)],
    )


def _in_hand(scene: ArtScene) -> str:
    return scene.words("artdecko-in-hand", cards=terms.some_cards(scene.words, scene.view.hand))


def _in_force(scene: ArtScene) -> Iterator[str]:
    position, words = scene.view.position, scene.words
    if position.discount:
        yield words("artdecko-discount", amount=position.discount)
    if position.favour:
        yield words("artdecko-favour")
    if position.ending:
        yield words("artdecko-last-turn")
    elif is_idling(position) and not finale.is_last_round(scene):
        yield words("artdecko-notice-idle")


def _paying(scene: ArtScene, deal: Deal, path: Path) -> Menu:
    position, words = scene.view.position, scene.words
    picking = Picking(scene, legal.purse(scene.view.hand, deal), path)
    picked, price = picking.picked, position.price(deal)
    worth = position.worth(picked)
    if worth < price:
        prompt = words(
            "artdecko-prompt-short" if picked else "artdecko-prompt-pay",
            price=price,
            worth=worth,
            missing=price - worth,
        )
        step = Menu(prompt, picture=pictures.paying(scene, picked))
    else:
        step = _payment(scene, deal, picked)
    return picking.added_to(step, words("artdecko-list-pay"))


def _payment(scene: ArtScene, deal: Deal, picked: Pile) -> Menu:
    """The offer to pay with a pick that covers the price, less any cards it can do without."""
    position, words = scene.view.position, scene.words
    pay = _trimmed(position, deal, picked)
    spare, price = without(picked, pay.cards), position.price(deal)
    prompt = words(
        "artdecko-prompt-trimmed" if spare else "artdecko-prompt-covered",
        price=price,
        spare=terms.some_cards(words, spare),
    )
    label = words("artdecko-pay", count=len(pay.cards), cards=terms.some_cards(words, pay.cards))
    # A long list of cards would push the warning off the button.
    shown = words("artdecko-pay-picked") if finale.sets_off_end(scene, pay) else label
    button = Choice("pay", shown, emoji="✔️", move=str(pay), primary=True)
    waste = position.worth(pay.cards) - price
    kept = without(legal.purse(scene.view.hand, deal), pay.cards)
    return Menu(
        prompt,
        [Group(label, [finale.flagged(scene, button, pay)])],
        details=[
            words("artdecko-waste", waste=waste),
            words("artdecko-kept", cards=terms.some_cards(words, kept)),
            *_forced(scene.after(pay)),
        ],
        picture=pictures.paying(scene, pay.cards),
    )


def _forced(scene: ArtScene) -> Iterator[str]:
    """The moves that will take themselves from here."""
    for move in scene.game.forced_moves(scene.guess, scene.view.position.turn):
        yield scene.words("panel-forced", move=effects.describe(scene, move))
        scene = scene.after(move)


def _trimmed(position: Position, deal: Deal, picked: Pile) -> Pay:
    """The payment out of these cards that wastes least, and among equals keeps the abilities."""
    hand = pile(picked, [deal.style]) if isinstance(deal, Exhibit) else picked
    return next(legal.payments(position, hand, deal).thriftiest())


def _ending(scene: ArtScene, path: Path) -> Menu:
    words, hand = scene.words, scene.view.hand
    picking = Picking(scene, hand, path)
    if picked := picking.picked:
        prompt = words("artdecko-prompt-drop", cards=terms.some_cards(words, picked))
        step = Menu(
            prompt,
            [Group(prompt, [_end(scene, "drop", picked)])],
            details=[words("artdecko-kept", cards=terms.some_cards(words, without(hand, picked)))],
            picture=pictures.paying(scene, picked),
        )
    else:
        prompt = words(_why_it_ends(scene))
        ends = [_end(scene, "keep", ()), *([_end(scene, "drop-all", hand)] if hand else [])]
        groups = [*offers.abilities(scene), Group(prompt, ends)]
        step = Menu(prompt, groups, details=[_in_hand(scene)])
    return picking.added_to(step, words("artdecko-list-drop"))


def _why_it_ends(scene: ArtScene) -> str:
    if not scene.view.hand:
        return "artdecko-prompt-no-cards"
    return "artdecko-prompt-last-end" if finale.is_last_round(scene) else "artdecko-prompt-end"


def _end(scene: ArtScene, key: str, dropped: Pile) -> Choice:
    move = End(dropped)
    label = scene.words(
        f"artdecko-end-{key}",
        held=len(scene.view.hand),
        dropped=len(dropped),
        draws=effects.draws(scene.view, move),
    )
    choice = Choice(key, label, move=str(move), primary=key != "drop-all")
    return finale.flagged(scene, choice, move)
