"""Warnings that a move, or the turn as it stands, sets off the end."""

from collections.abc import Sequence
from dataclasses import replace

from render.artdecko.scene import ArtScene
from render.menu import Choice
from render.presenter import Alarm
from rules.artdecko import cards
from rules.artdecko.endings import could_end, ending_ahead
from rules.artdecko.events import EndSetOff
from rules.artdecko.moves import End, Move, Pay
from rules.artdecko.position import Ending


def foreseen(scene: ArtScene, *moves: Move) -> Ending | None:
    """What ends the game if the turn goes on with these moves. Few need to be played out."""
    return ending_ahead(scene.guess, *moves) if could_end(scene.view, *moves) else None


def is_last_round(scene: ArtScene) -> bool:
    """Also when only the end of this turn will make it so."""
    return foreseen(scene) is not None


def sets_off_end(scene: ArtScene, move: Move) -> bool:
    """True of the choice that brings the end about, and of the steps that complete it."""
    if scene.view.position.ending or not foreseen(scene, move):
        return False
    return isinstance(move, Pay | End) or not is_last_round(scene)


def flag(scene: ArtScene) -> str:
    """Such as "ends the game"."""
    return scene.words("artdecko-effect-last-round", final=_is_last_seat(scene))


def flagged(scene: ArtScene, choice: Choice, move: Move) -> Choice:
    """The sign comes first, since a phone may cut the label short."""
    if not sets_off_end(scene, move):
        return choice
    label = scene.words("artdecko-phrase-gap").join((choice.label, flag(scene)))
    return replace(choice, label=label, emoji="⚠️")


def alarm(scene: ArtScene, moves: Sequence[Move]) -> Alarm | None:
    position = scene.view.position
    if position.ending and EndSetOff(position.ending) not in scene.events[scene.done :]:
        return None
    ending = foreseen(scene, *moves)
    if ending is None:
        return None
    why = scene.words(
        f"artdecko-coming-{ending}",
        paintings=cards.FULL_MUSEUM,
        rating=cards.TOP_RATING,
        rounds=position.edition.idle_rounds,
    )
    return Alarm(scene.words("artdecko-alarm", final=_is_last_seat(scene), why=why), flag(scene))


def _is_last_seat(scene: ArtScene) -> int:
    return int(scene.view.seat == len(scene.view.sizes))
