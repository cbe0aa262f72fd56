"""What the post and the panel both show: the museum, the galleries, the market and the bank."""

from typing import NamedTuple, Self

from render.art import Box, Canvas
from render.artdecko.pictures import galleries, museum, ticker
from render.artdecko.scene import ArtScene
from render.words import Words


class Quarter(NamedTuple):
    """Their places."""

    halls: Box
    shops: Box
    chart: Box
    vault: Box

    @classmethod
    def of(cls, halls: Box, shops: Box, foot: Box) -> Self:
        vault, chart = foot.cut_right(246, 10)
        return cls(halls, shops, chart, vault)

    def build(self, canvas: Canvas, words: Words) -> None:
        """Draws what is the same in every game."""
        museum.facade(canvas, self.halls, words)
        galleries.street(canvas, self.shops, words)
        ticker.chart(canvas, self.chart, words)
        galleries.vault(canvas, self.vault, words)

    def fill(self, canvas: Canvas, scene: ArtScene, *, walls: bool) -> None:
        museum.front(canvas, self.halls, scene, walls=walls)
        galleries.promenade(canvas, self.shops, scene)
        ticker.ticker(canvas, self.chart, scene)
        galleries.bank(canvas, self.vault, scene)
