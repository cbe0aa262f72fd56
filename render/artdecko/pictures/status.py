"""The strip that tells the round, and how near each ending is."""

from render.art import Box, Canvas, theme
from render.art.theme import PAPER
from render.artdecko.known import in_sight
from render.artdecko.pictures.ornament import BRASS, MIST, ONYX, PEACOCK, heading, meter
from render.artdecko.scene import ArtScene
from rules.artdecko.position import Progress

_NEAR = 0.8
_FAR = theme.mix(PEACOCK, MIST, 0.22)
_TROUGH = theme.mix(ONYX, PAPER, 0.14)


def status(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    position, words = scene.view.position, scene.words
    if position.ending:
        over = position.mover is None
        canvas.rect(box, ONYX if over else theme.BAD, 8)
        key = "artdecko-picture-game-over" if over else "artdecko-picture-last-round"
        goal = next(one.goal for one in scene.view.endings if one.ending == position.ending)
        text = words(key, why=words(f"artdecko-picture-why-{position.ending}", goal=goal))
        heading(canvas, box.inset(12, 3), text, BRASS if over else theme.WHITE)
        return
    canvas.rect(box, ONYX, 8)
    title, rest = box.inset(8, 6).cut_left(box.h * 3.6, 8)
    canvas.text(words("artdecko-picture-round", round=position.round), title, BRASS)
    endings = in_sight(scene)
    for progress, place in zip(endings, rest.columns(len(endings), 10), strict=True):
        share = progress.reached / progress.goal
        meter(canvas, place, share, theme.BAD if share >= _NEAR else _FAR, _TROUGH)
        canvas.text(nearness(scene, progress), place.inset(8, 2), theme.WHITE)


def nearness(scene: ArtScene, progress: Progress) -> str:
    return scene.words(
        f"artdecko-picture-ending-{progress.ending}",
        reached=progress.reached,
        goal=progress.goal,
        left=progress.goal - progress.reached,
    )
