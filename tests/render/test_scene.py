import pickle
from dataclasses import fields, replace
from types import SimpleNamespace

import pytest

from rules import GAMES
from tests.render.scenes import played


@pytest.mark.parametrize("name", GAMES)
def test_a_scene_reaches_a_painter_whole(name):
    scene = replace(played(name, 3, 0.5), viewer=2, unconfirmed=True, over_shoulder=True, done=3)
    assert all(getattr(scene, field.name) != field.default for field in fields(scene))
    assert pickle.loads(pickle.dumps(scene)) == scene


@pytest.mark.parametrize("name", GAMES)
def test_equal_scenes_pickle_alike_whatever_was_asked_of_them(name):
    scene = played(name, 3, 0.5)
    twin = pickle.loads(pickle.dumps(scene))
    assert scene.scores
    assert scene.mover
    assert pickle.dumps(twin) == pickle.dumps(scene)


@pytest.mark.parametrize("view", [SimpleNamespace(hand={1, 2}), ((1, 2), frozenset("ab"))])
def test_a_view_that_is_no_struct_need_only_pickle(view):
    scene = replace(played("zooloretto", 3, 0.5), view=view, viewer=2, done=3)
    assert pickle.loads(pickle.dumps(scene)) == scene
