import math
import pickle
from dataclasses import replace

import pytest

from render import words_in
from render.pictures.result import result_picture
from rules.artdecko import ARTDECKO
from tests.render.artdecko.pictures.scenes import history
from tests.render.artdecko.reading import PRESENTER, scene
from tests.rules.artdecko.tables import board


def worked_out(figures):
    gold, at, ratio = figures.removesuffix(":1").partition(" at ")
    return int(gold) // int(ratio) if at else math.prod(map(int, figures.split("×")))


@pytest.mark.parametrize("viewer", [None, 1])
@pytest.mark.parametrize("players", [2, 4])
def test_the_sums_come_to_the_score_all_through_a_game(players, viewer):
    for state, _ in history(players)[::-15]:
        looking = scene(board(state, all_bonuses=True), viewer)
        for seat, score in enumerate(ARTDECKO.seen_scores(looking.view), 1):
            sums = PRESENTER.workings(looking, seat).items()
            added = ((part, sum(worked_out(one.figures) for one in terms)) for part, terms in sums)
            assert tuple(added) == score.parts


@pytest.mark.parametrize("language", ["en", "de", "zh-TW"])
def test_the_result_shows_every_term_whole(language, lettered):
    end = scene(board(history(4)[-1][0], all_bonuses=True), None)
    end = replace(end, words=words_in(language))
    drawn = lettered(pickle.loads(pickle.dumps(result_picture(end))))
    assert not any("…" in line for line in drawn)
    for seat in end.seats:
        for terms in PRESENTER.workings(end, seat).values():
            assert all(any(line.endswith(one.figures) for line in drawn) for one in terms)
