"""What the advice of every game has to satisfy."""

import pytest

from render import presenter_for, words_in
from render.art import Canvas
from render.messages.advice import bar
from render.pictures.review_chart import Flag, review_chart
from render.scene import Scene
from rules import GAMES
from tables.looking.advice import plan
from tests.rules.playouts import Table, playout, some_steps

NAMES = ("Ann", "Bob", "王小明", "W" * 32, "Eve")
TABLES = [Table(name, game.players[end]) for name, game in GAMES.items() for end in (0, -1)]


def scene_of(table, state):
    game, seat = table.game, table.game.to_move(state)
    return Scene(game, game.view(state, seat), words_in(), NAMES[: table.players], seat)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_kind_of_move_has_a_name_and_reasons(table):
    presenter = presenter_for(table.game)
    for step in some_steps(table, 25):
        scene = scene_of(table, step.state)
        assert presenter.name_move(scene, step.move)[0].isupper()
        reasons = presenter.merits(scene, plan(table.game, scene.view, step.move).moves)
        assert 1 <= len(reasons) <= 8, step.move
        assert all(reason.endswith(".") for reason in reasons)
        for part in presenter.odds(scene):
            assert all(0 <= share <= 1 for _, share in part.likelihoods)


def test_only_a_certainty_has_an_empty_or_a_full_bar():
    assert [bar(share).count("▰") for share in (0, 0.02, 0.5, 0.96, 1)] == [0, 1, 5, 9, 10]


@pytest.mark.parametrize(
    "totals", [[(0,) * 5] * 3, [(0,) * 5, (-7, 3, 3, 9, 1), (-12, 140, 140, 139, 2)]]
)
def test_the_chart_keeps_every_badge_apart_and_in_the_picture(totals, monkeypatch):
    table, written, draw = Table("zooloretto", 5), [], Canvas.text

    def record(canvas, text, *args, **kwargs):
        written.append((text, draw(canvas, text, *args, **kwargs)))

    monkeypatch.setattr(Canvas, "text", record)
    for badge in ("label", "seat_badge"):  # which are drawn elsewhere and pasted in
        monkeypatch.setattr(
            f"render.pictures.review_chart.{badge}",
            lambda canvas, box, text, *_: canvas.text(str(text), box),
        )
    scene = scene_of(table, playout(table)[-1].after)
    picture = review_chart(scene, totals, [Flag(2, 1), Flag(2, 2), Flag(2, 3)])
    width, height = picture.draw().size
    assert 1 <= width / height <= 1.5
    assert {"A", "B", "C", "Ann", "Eve", str(totals[-1][1])} <= {text for text, _ in written}
    assert "C marks turn 2, played by 王小明." in picture.alt
    for index, (text, box) in enumerate(written):
        assert 0 <= box.x < box.right <= width
        assert 0 <= box.y < box.bottom <= height
        assert [(text, other) for other, taken in written[:index] if taken.overlaps(box)] == []
