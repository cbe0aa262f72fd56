import random

import pytest

from inputs.ids import write_id
from inputs.tutorial import page
from render import presenter_for, words_in
from render.messages.message import MOST_ROWS, ROW_WIDTH, Select
from render.messages.trail import SHOW_ME, Trail
from render.messages.tutorial import lessons_of
from render.scene import Scene
from render.words import LANGUAGES
from rules import GAMES
from rules.artdecko import cards
from rules.trucks import park, score
from rules.trucks.zoo import PLANS
from tables import Practice

LESSONS = {
    f"{name}-{lesson.key}": (Trail(game, number), lesson)
    for name, game in GAMES.items()
    for number, lesson in enumerate(lessons_of(game), 1)
}


def state_at(name, *, done=False):
    lesson = LESSONS[name][1]
    practice = Practice.after(lesson.position)
    return (practice.play(lesson.answer) if done else practice).state


def actions_of(message):
    for row in message.rows:
        assert isinstance(row, Select) or len(row) <= ROW_WIDTH
        yield from (control.action for control in getattr(row, "options", row))


@pytest.mark.parametrize("name", LESSONS)
def test_every_task_and_slip_has_its_words_in_every_language(name):
    trail, lesson = LESSONS[name]
    parts = ["text", "done"]
    for task in lesson.tasks:
        parts += [task.key, f"{task.key}-missed", *task.slips]
    assert len(set(parts)) == len(parts)
    view = trail.game.view(state_at(name), None)
    for words in map(words_in, LANGUAGES):
        numbers = lesson.numbers(Scene(trail.game, view, words, ()))
        said = {part: words(f"lesson-{name}.{part}", rival="R", **numbers) for part in parts}
        assert all(0 < len(text) < 400 for text in said.values()), said
        assert not [task for task in lesson.tasks if "*" in said[task.key]]


@pytest.mark.parametrize("name", LESSONS)
def test_wandering_through_a_lesson_meets_no_dead_end_and_no_id_too_long(name):
    start, dice = LESSONS[name][0], random.Random(name)
    action = start.action
    for _ in range(12):
        message = page(words_in(), "Ann", action)
        found = list(actions_of(message))
        assert "❗" not in message.text, action
        assert len(message.rows) <= MOST_ROWS
        assert len(set(found)) == len(found)
        assert max(len(write_id(one)) for one in found) <= 100
        inside = [one for one in found if getattr(one, "steps", None) not in (None, (SHOW_ME,))]
        action = dice.choice([one for one in inside if one.lesson == start.lesson])


def test_the_longest_trail_has_room_for_the_longest_step():
    trails = (Trail(GAMES["zooloretto"]).then("A" * length) for length in range(100))
    *_, longest = (trail for trail in trails if not trail.is_too_long)
    assert len(write_id(longest.then("9999").action)) <= 100


@pytest.mark.parametrize("game", ["zooloretto", "aquaretto", "combined"])
def test_the_last_truck_turns_a_narrow_loss_into_a_win(game):
    before = state_at(f"{game}-end")
    own, rivals = (score.total for score in GAMES[game].scores(before))
    assert before.position.last_round
    assert before.position.has_truck(2)
    assert 0 < rivals - own <= 4


def test_what_the_truck_lessons_say_of_their_positions():
    assert [truck.size for truck in state_at("zooloretto-draw").position.trucks] == [3, 2, 1]

    zebras = state_at("zooloretto-full").position.player(1).zoo.enclosure("e3")
    assert (zebras.species, zebras.room, zebras.points) == ("zebra", 2, 0)
    assert all(plan.coins for plan in PLANS.values() if plan != zebras.plan)
    assert (
        state_at("zooloretto-stalls", done=True).position.player(1).zoo.enclosure("e2").points == 2
    )

    rival = state_at("zooloretto-spoil").position.player(2).zoo
    assert (rival.places_for("elephant"), rival.places_for("zebra")) == (["e1"], [])
    rival = state_at("aquaretto-spoil").position.player(2).park
    assert len(rival.basins) == rival.basin_limit
    assert (bool(rival.basin("orca")), rival.basin("penguin")) == (True, None)

    assert state_at("aquaretto-build").position.player(1).park.depot == ("penguin-fish",)
    assert state_at("combined-purse").position.player(1).zoo.barn == ("panda",)
    learner = state_at("combined-manager").position.player(1)
    assert learner.zoo.barn
    assert learner.park.depot
    assert len(learner.park.coworkers) == 1


def test_what_the_lessons_say_of_the_rules_in_words():
    assert park.EXPANSIONS_OF_A_SIZE == 2
    assert score.PENALTY == 2 * score.MANAGED_PENALTY
    assert cards.ACTIONS == 2


def test_what_the_art_decko_lessons_say_of_their_positions():
    assert state_at("artdecko-acquire").position.pays("impression") == 1
    poor = state_at("artdecko-haggle")
    assert poor.position.worth(poor.cards[1].hand) < cards.FIVE_PRICE

    before, after = state_at("artdecko-market"), state_at("artdecko-market", done=True)
    assert max(cards.STYLES, key=before.cards[1].owned.count) == "impression"
    edition = before.position.edition
    old, new = (state.position.rating("impression") for state in (before, after))
    assert edition.pays(old) < edition.pays(new)
    assert old < edition.score_steps[1] <= new
    assert max(before.position.galleries, key=lambda gallery: gallery.rise).name == "g4"

    last = state_at("artdecko-end").position
    assert (last.hung, last.mover) == (cards.FULL_MUSEUM - 1, last.seats[-1])


def test_the_expansion_stays_where_its_lesson_asks_for_it():
    lesson, game = LESSONS["aquaretto-build"][1], GAMES["aquaretto"]
    scene = Scene(game, game.view(state_at("aquaretto-build"), 1), words_in(), ("A", "B"), 1)
    [sites] = presenter_for(game).menu(scene, ("build", "square")).groups
    accepted = [site for site in sites.choices if not lesson.tasks[0].fault([site.move], 0)]
    assert [(site.label, site.move) for site in accepted] == [("J", *lesson.answer)]
    for words in map(words_in, LANGUAGES):
        assert "J" in words("lesson-aquaretto-build.build")


@pytest.mark.parametrize(("truck", "is_told"), [("0", False), ("1", True)])
def test_a_learner_is_told_if_the_next_lesson_will_not_go_on_from_their_move(truck, is_told):
    done = page(words_in(), "Ann", LESSONS["zooloretto-draw"][0].then("0").then(truck).action)
    assert ("✅" in done.text, "prepared table" in done.text) == (True, is_told)
