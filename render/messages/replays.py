"""A game's past: turn by turn, as a film, and as a record."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PIL import Image

from render.messages import actions
from render.messages.message import Button, File, Message
from render.messages.parts import scene_of, story
from render.messages.text import bold, lines, small, with_commands
from render.pictures.film import film
from render.pictures.result import result_picture
from render.shelf import presenter_for
from render.terms import game_title
from render.words import Words
from rules import Record, write_record
from tables.plain import ReplayPage, Snapshot, Status, Table

_STRIDE = 10


def replay(words: Words, page: ReplayPage) -> Message:
    snapshot, turn, last = page.snapshot, page.turn, page.last_turn
    scene, table = replace(scene_of(words, snapshot), over_shoulder=True), snapshot.table
    presenter = presenter_for(table.game)
    held: Sequence[str] = ()
    if presenter.hand and scene.viewer:
        held = [words("replay-hand", name=scene.name(scene.viewer)), *presenter.hand(scene).lines]
    elif presenter.hand and page.dealt:
        dealt = zip(scene.names, page.dealt, strict=True)
        held = [
            words("replay-dealt", name=name, cards=presenter.hand(scene_of(words, start)).summary)
            for name, start in dealt
        ]
    steps = {
        "first": ("⏮️", 0),
        "back": ("⏪", turn - _STRIDE),
        "previous": ("◀️", turn - 1),
        "next": ("▶️", turn + 1),
        "on": ("⏩", turn + _STRIDE),
        "last": ("⏭️", last),
    }
    buttons = {
        name: Button(
            words(f"button-{name}" if name in ("previous", "next") else f"button-replay-{name}"),
            actions.ShowReplay(table.id, max(to, 0), name),
            emoji,
            disabled=min(max(to, 0), last) == turn,
        )
        for name, (emoji, to) in steps.items()
    }
    near = [buttons.pop("previous"), buttons.pop("next")]
    title = words("replay-title", game=game_title(words, table.game), turn=turn, last=last)
    what_if = small(words("replay-move", move=snapshot.moves)) if table.is_over else ""
    what_if = with_commands(words, what_if)
    text = lines(bold(title), story(scene, table, snapshot.turns), map(small, held), what_if)
    return Message(text, presenter.overview(scene), [near, list(buttons.values())])


def animated(
    words: Words, table: Table, every_turn: Callable[[], list[Snapshot]], most_frames: int
) -> Message:
    game = game_title(words, table.game)
    file = File(
        f"{_file_stem(table)}.gif",
        partial(_film, words, every_turn, most_frames),
        words("film-alt", game=game),
        is_slow=True,
    )
    return Message(words("film", game=game), file=file)


def exported(words: Words, table: Table, record: Record) -> Message:
    file = File(f"{_file_stem(table)}.json", partial(write_record, record))
    return Message(words("exported", game=game_title(words, table.game)), file=file)


def _film(words: Words, every_turn: Callable[[], list[Snapshot]], most_frames: int) -> bytes:
    snapshots = every_turn()
    table = snapshots[0].table
    overview = presenter_for(table.game).overview

    def frame(snapshot: Snapshot) -> Image.Image:
        return overview(scene_of(words, snapshot)).draw()

    frames: list[Callable[[], Image.Image]] = [partial(frame, snapshot) for snapshot in snapshots]
    if table.status is Status.FINISHED:
        frames.append(result_picture(scene_of(words, snapshots[-1])).draw)
    return film(frames, most_frames=most_frames)


def _file_stem(table: Table) -> str:
    return f"{table.game_name}-{table.id}"
