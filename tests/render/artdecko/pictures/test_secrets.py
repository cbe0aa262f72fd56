import pytest

from render.artdecko import pictures
from tests.render.artdecko.pictures.scenes import difference, private, scene_of, shared
from tests.rules.artdecko import tables


def twins():
    """Two games that differ only in seat 1's starting paintings and in the card that it haggled."""
    return [
        tables.played(
            tables.table(hand=hand, deck=deck), f"haggle {card}", "acquire g1 pop", "pay gold2"
        )
        for hand, deck, card in (
            ("gold1 gold2 gold2 pop pop", "surreal gold1 pop nouveau gold1", "pop"),
            (
                "gold1 gold1 gold2 nouveau surreal",
                "gold2 impression gold1 surreal nouveau",
                "gold1",
            ),
        )
    ]


@pytest.mark.parametrize("viewer", [None, 2])
def test_no_picture_tells_another_seats_secrets(viewer):
    scenes = [scene_of(state, viewer, events) for state, events in twins()]
    one, other = (shared(scene) | (private(scene) if viewer else {}) for scene in scenes)
    for name, picture in one.items():
        assert picture.alt == other[name].alt, name
        assert difference(picture, other[name]) is None, name


def test_the_owner_sees_the_difference_but_not_in_the_posts_picture():
    one, other = (scene_of(state, 1, events) for state, events in twins())
    assert difference(pictures.hand(one), pictures.hand(other))
    assert difference(shared(one)["1"], shared(other)["1"])
    assert difference(pictures.overview(one), pictures.overview(other)) is None
