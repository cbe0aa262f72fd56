import pytest

from render.art import Canvas
from render.picture import ALT_LIMIT
from render.pictures.result import result_picture
from render.words import number
from rules import GAMES
from tests.render.scenes import AWKWARD_NAMES, played
from tests.render.trucks.pictures.scenes import scene_of
from tests.rules.trucks.positions import Table, zoo


@pytest.fixture
def written(monkeypatch):
    """Every text that gets drawn."""
    texts, draw = [], Canvas.text

    def record(canvas, text, *args, **kwargs):
        texts.append(text)
        return draw(canvas, text, *args, **kwargs)

    monkeypatch.setattr(Canvas, "text", record)
    return texts


@pytest.mark.parametrize("end", [0, -1])
@pytest.mark.parametrize("name", GAMES)
def test_every_game_ends_on_everyones_total_and_breakdown(name, end, written):
    scene = played(name, GAMES[name].players[end], 1, AWKWARD_NAMES)
    picture = result_picture(scene)
    assert not written
    width, height = picture.draw().size
    assert width >= 1000
    assert 1 <= width / height <= 1.5
    assert len(picture.alt) <= ALT_LIMIT
    for seat, score in enumerate(scene.game.seen_scores(scene.view), 1):
        assert f"{scene.name(seat)}, {number(score.total)} point" in picture.alt
        assert number(score.total) in written
        for part, points in score.parts:
            assert {scene.words(f"score-{part}"), number(points)} <= set(written)


@pytest.mark.parametrize(
    ("third", "headline", "told"),
    [
        ({"zoo": zoo(e2="zebra*4")}, "Cy wins!", "Cy wins. Place 1: Cy, 5 points. Place 2: Ann"),
        ({"coins": 9}, "Cy wins the tie-break!", "Cy wins. Place 1: Cy, 0 points."),
        ({"coins": 0}, "A shared win!", "Ann and 🤖 Gizmo share the win."),
    ],
)
def test_the_headline_tells_how_it_was_won(third, headline, told, written):
    picture = result_picture(scene_of(Table("zooloretto").seat(3, **third)))
    picture.draw()
    assert headline in written
    assert told in picture.alt
