"""Playing a tutorial by what it shows, in any language: no control is found by its label."""

from inputs import turns
from inputs.ids import read_id, write_key
from inputs.tutorial import input_for
from render import words_in
from render.messages.parts import panel_scene
from render.messages.trail import Trail
from render.messages.tutorial import lessons_of
from render.shelf import presenter_for
from rules import GAMES
from tables import Practice
from tables.plain import Open


def action_of(control):
    return read_id(control.id, control.value and [control.value])


def key_of(control):
    return write_key(action_of(control))


def leading_to(shown, trail):
    found = [control for control in shown.controls if action_of(control) == trail.action]
    assert found, f"nothing leads to {trail} in {shown}"
    return found[0]


def steps_for(lesson, moves):
    """The steps through the menus that play these moves, by hand where the proposal differs."""

    def onward(now, seen):
        made = (*now.moves, *(move for step in now.steps for move in step.moves))
        if now.moves == moves:
            return ()
        if made != moves[: len(made)]:
            return None
        for step, request in _offered(now.panel(), moves[len(made) :]):
            if isinstance(request, Open):
                if (made, request.path) in seen:
                    continue
                seen.add((made, request.path))
            if (rest := onward(now.take(request), seen)) is not None:
                return (step, *rest)
        return None

    steps = onward(Practice.after(lesson.position), set())
    assert steps, f"the menus do not lead to {moves}"
    return steps


def _offered(at, wanted):
    words = words_in()
    if at.preview:
        steps = "ch" if at.preview.has_alternatives else "c"
        return [(step, input_for(words, at, step)) for step in steps]
    menu = presenter_for(at.table.game).menu(panel_scene(words, at), at.path)
    choices = (choice for group in menu.groups for choice in group.choices)
    return [
        (str(number), turns.from_panel(words, at, choice.key))
        for number, choice in enumerate(choices)
        if choice.move is None or (choice.move,) == wanted[:1]
    ]


async def play(person, shown, *moves, on_page=None):
    """From a lesson's first task: these moves, or else its answer. Returns the page after them."""
    first = action_of(shown.controls[0])
    trail = Trail(GAMES[first.game], first.lesson).first(0)
    lesson = lessons_of(trail.game)[trail.lesson - 1]
    for step in steps_for(lesson, moves or lesson.answer):
        trail = trail.then(step)
        shown = await person.press(shown, leading_to(shown, trail))
        if on_page:
            on_page(shown)
    return shown


async def play_tutorial(person, game):
    """From `/tutorial` to the closing page. Returns every page seen on the way."""
    pages = [await person.slash("tutorial", game=game)]
    for number in range(1, len(lessons_of(GAMES[game])) + 1):
        trail = Trail(GAMES[game], number)
        pages.append(await person.press(pages[-1], leading_to(pages[-1], trail.first(0))))
        done = await play(person, pages[-1], on_page=pages.append)
        assert "✅" in done.text, done
        pages.append(await person.press(done, leading_to(done, trail.turned(1))))
    return pages
