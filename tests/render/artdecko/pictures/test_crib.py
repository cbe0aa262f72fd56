from dataclasses import replace
from itertools import combinations

from render.art import Canvas
from render.artdecko.pictures.crib import crib
from render.pictures.crib import SIDE
from render.words import words_in
from tests.render.artdecko.pictures.scenes import scene_of
from tests.rules.artdecko import tables


def test_no_line_of_chinese_runs_into_another(monkeypatch):
    """Its characters fill the whole height of a line, as Latin letters do not."""
    placed, write = [], Canvas.text

    def record(canvas, text, *args, **options):
        taken = write(canvas, text, *args, **options)
        if canvas.box.w == SIDE and not text.isascii():
            placed.append((text, taken.inset(0.5)))
        return taken

    monkeypatch.setattr(Canvas, "text", record)
    crib(replace(scene_of(tables.start(3)), words=words_in("zh-TW"))).draw()
    assert len(placed) > 20
    pairs = combinations(placed, 2)
    assert [(one, other) for (one, here), (other, there) in pairs if here.overlaps(there)] == []
