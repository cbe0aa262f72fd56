"""A tutorial's pages: the choice of games, a lesson, its task, what that brought, and orders."""

from collections.abc import Sequence
from dataclasses import replace

from render.lesson import Lesson, Task
from render.messages import actions, orders, panel, post
from render.messages.layout import in_rows
from render.messages.looking import HAND
from render.messages.message import Button, Message, Style
from render.messages.parts import AnyScene, panel_scene, scene_of, story
from render.messages.text import bold, escaped, lines, small
from render.messages.trail import SHOW_ME, Trail, rerouted
from render.picture import Picture
from render.shelf import presenter_for
from render.terms import game_blurb, game_title, points
from render.words import Words, number
from rules import GAMES, AnyGame
from tables.plain import OrderSheet, Panel, Snapshot, Table


def lessons_of(game: AnyGame) -> Sequence[Lesson]:
    return presenter_for(game).lessons(game)


def games(words: Words, note: str = "") -> Message:
    blurbs = (
        f"{presenter_for(game).emoji} {bold(game_title(words, game))}\n"
        + small(game_blurb(words, game))
        for game in GAMES.values()
    )
    return Message(
        lines(_alert(note), words("tutorial-choose"), blurbs),
        rows=in_rows([_learn(game, game_title(words, game)) for game in GAMES.values()]),
    )


def teaching(words: Words, trail: Trail, snapshot: Snapshot) -> Message:
    """A page of its own: above a panel's buttons, a phone would push the words out of sight."""
    scene, lesson = scene_of(words, snapshot), _lesson(trail)
    halves = [
        _learn(GAMES[name], words("tutorial-first", game=game_title(words, GAMES[name])))
        for name in lesson.builds_on
    ]
    buttons = [
        Button(words("tutorial-try"), trail.first(0).action, "🎯", Style.PRIMARY),
        Button(words("button-previous"), trail.turned(-1).action, "◀️")
        if trail.lesson > 1
        else _other_games(words),
    ]
    taught = _said(scene, snapshot.table, trail, "text")
    return Message(
        lines(
            _heading(words, trail), taught, _asked(scene, snapshot.table, trail, lesson.tasks[0])
        ),
        _picture(scene, lesson.picture_before),
        [[*buttons, *halves]],
    )


def task(
    words: Words, trail: Trail, at: Panel, task: Task, *, fault: str = "", note: str = ""
) -> Message:
    """The real panel, and the task last, where a phone still shows it.

    `fault` is the last try's, as the task names it.
    """
    scene, real = panel_scene(words, at), panel.panel(words, at)
    rows = rerouted(words, at, real.rows, trail)
    if at.opened_by is None:
        show_me = Button(words("tutorial-show-me"), trail.first(0).then(SHOW_ME).action, "👀")
        rows.append([Button(words("tutorial-reread"), trail.turned(0).action, "📖"), show_me])
    asked = [_asked(scene, at.table, trail, task)]
    if fault:
        why = _said(scene, at.table, trail, fault)
        asked.append(f"> 💡 {words('tutorial-try-again', why=why)}")
    text = lines(_alert(note), _heading(words, trail), real.text, asked)
    return replace(real, text=text, rows=rows)


def done(
    words: Words, trail: Trail, snapshot: Snapshot, before: int, after: int, *, strayed: bool
) -> Message:
    """`before` and `after` are the learner's score. `strayed` is for an answer of their own."""
    scene = scene_of(words, snapshot)
    if snapshot.table.is_over:
        brought = post.post(words, snapshot.table, snapshot)
    else:
        score = words("panel-score", old=number(before), new=points(words, after))
        brought = Message(
            lines(story(scene, snapshot.table, snapshot.turns), score if after != before else ""),
            _picture(scene, _lesson(trail).picture_after),
        )
    buttons = [
        Button(words("button-next"), trail.turned(1).action, "▶️", Style.PRIMARY),
        Button(words("tutorial-again"), trail.first(0).action, "🔄"),
    ]
    praise = f"> ✅ {_said(scene, snapshot.table, trail, 'done')}"
    goes_on = trail.lesson < len(lessons_of(trail.game))
    aside = small(words("tutorial-strayed")) if strayed and goes_on else ""
    text = lines(_heading(words, trail), brought.text, aside, praise)
    return replace(brought, text=text, rows=[buttons])


def closing(words: Words, trail: Trail) -> Message:
    game, title = trail.game, game_title(words, trail.game)
    more = Button(words("tutorial-learn-orders"), trail.turned(1).action, "📋", Style.PRIMARY)
    rules = Button(
        words("button-rules-of", game=title), actions.ShowRules(game=game.name, page=0), "📖"
    )
    return Message(words("tutorial-closing", game=title), rows=[[more, rules, _other_games(words)]])


def about_orders(words: Words, trail: Trail, own: OrderSheet) -> Message:
    """The usual order is stated as at a real table."""
    scene, back = scene_of(words, own.snapshot), _to_closing(words, trail)
    if trail.game.routine is None:
        return Message(lines(words("tutorial-orders"), words("tutorial-plans")), rows=[[back]])
    give = Button(words("button-order-give"), trail.first(0).action, "✔️", Style.GO)
    text = lines(
        words("tutorial-orders"),
        words("tutorial-usual-order"),
        orders.rule_in_words(scene, own),
        f"> 🎯 {bold(words('tutorial-give-order'))}",
    )
    return Message(text, _picture(scene, None), [[give, back]])


def order_followed(words: Words, trail: Trail, snapshot: Snapshot) -> Message:
    scene = scene_of(words, snapshot)
    praise = f"> ✅ {words('tutorial-order-followed')}"
    text = lines(story(scene, snapshot.table, snapshot.turns), praise, words("tutorial-plans"))
    reread = Button(words("tutorial-reread"), trail.turned(0).action, "📖")
    return Message(text, _picture(scene, None), [[_to_closing(words, trail), reread]])


def _to_closing(words: Words, trail: Trail) -> Button:
    return Button(words("button-back"), trail.turned(-1).action, "↩️")


def _lesson(trail: Trail) -> Lesson:
    return lessons_of(trail.game)[trail.lesson - 1]


def _name(trail: Trail) -> str:
    return f"lesson-{trail.game.name}-{_lesson(trail).key}"


def _said(scene: AnyScene, table: Table, trail: Trail, part: str) -> str:
    rival = escaped(next(player.name for player in table.players if player.level))
    numbers = _lesson(trail).numbers(scene)
    return scene.words(f"{_name(trail)}.{part}", rival=rival, **numbers)


def _asked(scene: AnyScene, table: Table, trail: Trail, task: Task) -> str:
    return f"> 🎯 **{_said(scene, table, trail, task.key)}**"


def _picture(scene: AnyScene, key: str | None) -> Picture:
    presenter = presenter_for(scene.game)
    if key is None:
        return presenter.overview(scene)
    if key == HAND and presenter.hand:
        return presenter.hand(scene).picture
    return {board.key: board.picture for board in presenter.boards(scene)}[key]


def _heading(words: Words, trail: Trail) -> str:
    heading = words(
        "tutorial-heading",
        game=game_title(words, trail.game),
        number=trail.lesson,
        count=len(lessons_of(trail.game)),
        title=words(_name(trail)),
    )
    return f"{presenter_for(trail.game).emoji} {bold(heading)}"


def _learn(game: AnyGame, label: str) -> Button:
    return Button(label, Trail(game).action, presenter_for(game).emoji)


def _other_games(words: Words) -> Button:
    return Button(words("tutorial-other-games"), actions.Learn(), "🎓")


def _alert(note: str) -> str:
    return f"❗ {note}" if note else ""
