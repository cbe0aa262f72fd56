"""`/board` and `/hand` in words alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from render.messages import actions
from render.messages.looking import HAND, check_hand, own_turn_rows
from render.messages.message import Button, Message, Row, Select, SelectOption
from render.messages.pages import pages
from render.messages.parts import OVERVIEW, AnyScene, scene_of, when
from render.messages.text import escaped, lines
from render.reading import Passage, aloud
from render.shelf import presenter_for
from render.terms import game_title
from render.words import Words
from tables.plain import Player, Snapshot, Table

_FOOT = 80
"""Room for the line that counts the pages."""
_MOST_TURNS = 6


def reading(
    words: Words, snapshot: Snapshot, part: str, page: int, *, drafting: bool, by_default: bool
) -> Message:
    """The whole table, the hand or a seat. Whoever reads `by_default` is offered no pictures."""
    table = snapshot.table
    if part == HAND:
        check_hand(words, snapshot)
    scene = replace(scene_of(words, snapshot), names=_names(table.players))
    passages = presenter_for(table.game).reading(scene)
    parts = _parts(scene, passages)
    part = part if part in parts else OVERVIEW
    if part == OVERVIEW:
        opening = _opening(scene, table, drafting=drafting)
        texts = pages([_news(scene, snapshot), *passages], opening, _FOOT)
    else:
        chosen = (p for p in passages if (p.secret if part == HAND else int(part) in p.seats))
        texts = pages(chosen, spare=_FOOT)
    # The pages may have become fewer since the button was made.
    number = min(page, len(texts) - 1)

    buttons = [
        Button(words(f"reading-{name}"), actions.ReadTable(table.id, part, to))
        for name, to in (("next", number + 1), ("previous", number - 1))
        if 0 <= to < len(texts)
    ]
    if not by_default:
        back = actions.ShowHand(table.id) if part == HAND else actions.ShowBoard(table.id, part)
        buttons.append(Button(words("reading-pictures"), back))
    options = [
        SelectOption(actions.ReadTable(table.id, name), label, chosen=name == part)
        for name, label in parts.items()
    ]
    rows: list[Row] = [buttons] if buttons else []
    rows.append(Select(words("reading-choose"), options))
    if part == OVERVIEW:
        rows += own_turn_rows(scene, table, drafting=drafting)
    foot = words("reading-page", page=number + 1, pages=len(texts)) if len(texts) > 1 else ""
    return Message(lines(texts[number], foot), rows=rows)


def _names(players: Sequence[Player]) -> tuple[str, ...]:
    """Without the sign for a computer, which the opening puts into words."""
    return tuple(player.name for player in players)


def _parts(scene: AnyScene, passages: Sequence[Passage]) -> dict[str, str]:
    words = scene.words
    hand = {HAND: words("hand-title")} if any(passage.secret for passage in passages) else {}
    seats = {str(seat): scene.name(seat) for seat in scene.seats}
    return {OVERVIEW: words("reading-everything"), **hand, **seats}


def _opening(scene: AnyScene, table: Table, *, drafting: bool) -> str:
    words = scene.words
    said = [f"### {escaped(game_title(words, table.game))}"]
    said += map(escaped, _standing(scene, table, drafting=drafting))
    if table.is_running and not table.parked and table.clock.deadline:
        said.append(words("reading-deadline", when=when(table.clock.deadline)))
    return lines(said)


def _standing(scene: AnyScene, table: Table, *, drafting: bool) -> Iterator[str]:
    words, presenter = scene.words, presenter_for(scene.game)
    if scene.mover is None:
        winners = [scene.name(seat) for seat in scene.game.winners(scene.guess)]
        yield words("reading-won", names=words.series(winners), count=len(winners))
    elif table.is_over:
        yield words("reading-ended")
    else:
        you = int(scene.mover == scene.viewer)
        yield words("reading-turn", you=you, name=scene.name(scene.mover))
        if not table.is_running:
            yield words("reading-halted")
        if drafting:
            yield words("reading-drafting")
        yield from presenter.notices(scene)
    if computers := [player.name for player in table.players if player.level]:
        yield words("reading-computers", names=words.series(computers), count=len(computers))


def _news(scene: AnyScene, snapshot: Snapshot) -> Passage:
    words, tell = scene.words, presenter_for(scene.game).tell
    told = [words("post-more-in-log")] if len(snapshot.turns) > _MOST_TURNS else []
    for turn in snapshot.turns[-_MOST_TURNS:]:
        then = replace(scene, names=_names(snapshot.table.players_in(turn.number)))
        told.append(aloud(words, tell(then, turn.seat, turn.events)))
    return Passage(words("reading-news"), told)
