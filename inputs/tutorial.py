"""A tutorial's pages. Nothing is stored: a lesson is played again from the steps in an id."""

from functools import cache

from inputs import turns
from render import Words
from render.lesson import WON, Lesson
from render.messages import tutorial
from render.messages.actions import Learn
from render.messages.lobby import computer_names
from render.messages.message import Message
from render.messages.trail import (
    BY_HAND,
    CONFIRM,
    SHOW_ME,
    Trail,
    choice_steps,
    menu_at,
    tick_steps,
)
from rules import GAMES, Refusal
from tables import Practice
from tables.plain import ByHand, Confirm, Panel, TurnInput

_AT_A_PREVIEW: dict[str, TurnInput] = {BY_HAND: ByHand(), CONFIRM: Confirm()}


def page(words: Words, learner: str, action: Learn) -> Message:
    if not action.game:
        return tutorial.games(words)
    game, is_trying = GAMES.get(action.game), action.steps is not None
    trail = Trail(game, action.lesson or 1, action.steps or (), is_trying) if game else None
    lessons = tutorial.lessons_of(trail.game) if trail else ()
    closing_page, orders_page = len(lessons) + 1, len(lessons) + 2
    if trail is None or trail.lesson > orders_page:
        return tutorial.games(words, words("tutorial-unknown"))
    if trail.lesson == orders_page:
        midway = _opening(lessons[(len(lessons) - 1) // 2]).seating(learner, computer_names(words))
        if trail.is_trying and trail.game.routine:
            return tutorial.order_followed(words, trail, midway.by_usual_order().snapshot())
        return tutorial.about_orders(words, trail, midway.order_sheet())
    if trail.lesson == closing_page:
        return tutorial.closing(words, trail)
    lesson = lessons[trail.lesson - 1]
    start = _opening(lesson).seating(learner, computer_names(words))
    if not trail.is_trying:
        return tutorial.teaching(words, trail, start.snapshot())
    if trail.steps == (SHOW_ME,):
        return _done(words, trail, start, start.play(lesson.answer))
    if not trail.is_too_long and (reached := _follow(words, trail, lesson, start)):
        return reached
    note = words("tutorial-afresh")
    return tutorial.task(words, trail.first(0), start.panel(), lesson.tasks[0], note=note)


def _follow(words: Words, trail: Trail, lesson: Lesson, start: Practice) -> Message | None:
    """None if one of the steps is not on offer."""
    now, tasks = start, lesson.tasks
    task_start, steps_before = start, 0
    for count, step in enumerate(trail.steps, 1):
        request = input_for(words, now.panel(), step)
        if request is None:
            return None
        try:
            now = now.take(request)
        except Refusal:
            return None
        if now.steps:
            continue
        if fault := tasks[0].fault(_deeds(now), now.points - start.points):
            again = trail.first(steps_before)
            return tutorial.task(words, again, task_start.panel(), tasks[0], fault=fault)
        tasks, task_start, steps_before = tasks[1:], now, count
        if not tasks:
            return _done(words, trail, start, now)
    return tutorial.task(words, trail, now.panel(), tasks[0])


def input_for(words: Words, at: Panel, step: str) -> TurnInput | None:
    """None for a step that is not on offer."""
    if at.preview:
        return _AT_A_PREVIEW.get(step)
    menu = menu_at(words, at)
    if step.isupper():
        ticked = [key for key, letter in tick_steps(menu).items() if letter in step]
        return turns.from_picker(words, at, ticked)
    chosen = (key for key, number in choice_steps(menu).items() if number == step)
    return turns.from_panel(words, at, next(chosen, ""))


def _deeds(practice: Practice) -> list[str]:
    events = (type(event).__name__ for event in practice.events)
    return [*practice.moves, *events, *([WON] if practice.is_won else [])]


def _done(words: Words, trail: Trail, start: Practice, end: Practice) -> Message:
    lesson = tutorial.lessons_of(trail.game)[trail.lesson - 1]
    strayed = end.state != start.play(lesson.answer).state
    return tutorial.done(words, trail, end.snapshot(), start.points, end.points, strayed=strayed)


@cache
def _opening(lesson: Lesson) -> Practice:
    return Practice.after(lesson.position)
