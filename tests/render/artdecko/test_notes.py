import pytest

from tests.render.artdecko.reading import PRESENTER, scene
from tests.rules.artdecko.tables import board, hall, play, table


def notices(state):
    return PRESENTER.notices(scene(state, viewer=None))


def without_ribbons():
    state = hall(table(), "h5", hung="1:pop")
    for name in ("h3", "h4"):
        state = hall(state, name, hung="1:pop " * 4)
    return state


def uninvited(*halls, hand="gold5 gold2 nouveau"):
    state = table(hand)
    for name in halls:
        state = hall(state, name, "pop")
    return state


def test_the_last_round_and_the_last_turn_are_announced():
    assert notices(table()) == []
    assert notices(board(table(), ending="museum")) == [
        "Last round: the museum holds 12 paintings. The game ends after Cleo’s turn."
    ]
    assert notices(board(table(), ending="paintings", mover=3)) == [
        "Last turn of the game: the painting deck has run out."
    ]


def test_the_last_idle_round_is_announced():
    assert notices(board(table(), round=11, last_deal=2)) == []
    assert "unless someone acquires" in notices(board(table(), round=12, last_deal=2))[0]


@pytest.mark.parametrize(
    ("state", "note"),
    [
        (table("gold2 pop"), "You cannot afford cards priced 4 or more."),
        (table("gold5"), "You hold no painting to exhibit."),
        (table("gold2 gold1 pop"), "Pop Art in Hall 1 costs 4, and your other cards pay 3."),
        (table("gold5 pop"), "Hall 2 is out of reach: a painting cannot help pay"),
        (uninvited("h2"), "Hall 2 has no invitation for your paintings."),
        (uninvited("h1", "h2", hand="gold5 gold5 nouveau"), "Halls 1 and 2 have no invitation"),
        (uninvited("h1", "h2", "h3", "h4", "h5"), "No hall has an open invitation"),
        (without_ribbons(), "all your ribbons are in the museum"),
        (
            play(table(one_per_gallery=True), "acquire g1 pop", "pay gold1"),
            "you have been to Gallery 1 this turn",
        ),
    ],
)
def test_the_mover_alone_is_told_why_something_is_not_on_offer(state, note):
    assert note in " ".join(PRESENTER.notes(scene(state)))
    assert PRESENTER.notes(scene(state, viewer=2)) == []
    assert PRESENTER.notes(scene(state, viewer=None)) == []


def test_there_are_no_notes_while_paying_or_ending():
    assert PRESENTER.notes(scene(play(table(), "acquire g1 pop"))) == []
    assert PRESENTER.notes(scene(board(table(), actions=0))) == []
