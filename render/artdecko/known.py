"""What the viewer knows of each player and of the endings, for words and pictures alike."""

from render.artdecko.scene import ArtScene
from rules import Score
from rules.artdecko.position import Progress
from rules.artdecko.score import collections, sure_scores


def public_scores(scene: ArtScene) -> tuple[Score, ...]:
    """As a spectator knows them, whoever is looking."""
    return sure_scores(scene.view.position, collections(scene.view, public=True))


def shown_total(score: Score) -> str:
    """For a picture: "36+" if paintings not yet shown may add to it."""
    return f"{score.total}+" if score.partial else str(score.total)


def in_sight(scene: ArtScene) -> list[Progress]:
    """The endings, less the one for idling while nobody idles."""
    return [one for one in scene.view.endings if one.ending != "idle" or one.reached]
