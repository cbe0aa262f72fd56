import re
from pathlib import Path

import pytest

from rules import Refusal
from tables.permissions import RULES, Right, Role, require
from tables.plain import Cause, Pace, Person
from tests.tables.kit import ANN, BOB, CLEO, MO, NAMES, SAM

EVE, FAY = Person(6, "Eve"), Person(7, "Fay")
ROLES = {
    "host": ANN,
    "player": BOB,
    "moderator": MO,
    "seated moderator": Person(BOB.id, BOB.name, moderator=True),
    "spectator": SAM,
}
PLAYERS = {"host", "player", "seated moderator"}


async def lobby(room, rated, people=(ANN, BOB, CLEO)):
    await room.open(people=people[:1])
    await room.do(room.tables.lobby.set_terms, ANN, rated=rated, hints=False)
    for guest in people[1:]:
        await room.do(room.tables.lobby.join, guest)


async def game(room, rated):
    """Cleo is to move."""
    await room.start(people=[ANN, BOB, CLEO], rated=rated)
    return await room.play("draw zoo", "load 1", "draw zoo", "load 2")


async def reach_from_elsewhere(room, who, rated):
    require(await game(room, rated), who, Right.REACH_FROM_ELSEWHERE)


async def set_up(room, who, rated):
    await lobby(room, rated)
    await room.do(room.tables.lobby.set_pace, who, Pace.LIVE)


async def start(room, who, rated):
    await lobby(room, rated)
    await room.do(room.tables.lobby.start, who)


async def start_when_full(room, who, rated):
    await lobby(room, rated, (ANN, BOB, CLEO, EVE, FAY))
    await room.do(room.tables.lobby.start, who)


async def close_lobby(room, who, rated):
    await lobby(room, rated)
    await room.do(room.tables.endings.end, who)


async def end_alone(room, who, rated):
    await game(room, rated)
    if not (await room.do(room.tables.endings.end, who)).is_over:
        raise Refusal("may-not-end")


async def ask_to_end(room, who, rated):
    await game(room, rated)
    if (await room.do(room.tables.endings.end, who)).is_over and who is MO:
        raise Refusal("may-not-end")  # they need not ask


async def vote(room, who, rated):
    await game(room, rated)
    await room.do(room.tables.endings.end, CLEO)
    await room.do(room.tables.endings.answer, who, 1, agrees=False)


async def undo(room, who, rated):
    await game(room, rated)
    try:
        await room.do(room.tables.undo.ask, who)
    except Refusal as refusal:
        if refusal.code != "undo-across-reveal":
            raise


async def pause(room, who, rated):
    await game(room, rated)
    await room.do(room.tables.halts.pause, who)


async def call(room, who, rated):
    await game(room, rated)
    await room.do(room.tables.gatherings.call, who)


async def move(room, who, rated):
    await game(room, rated)
    await room.do(room.tables.halts.move, who, channel_id=room.table_id)


async def rescue(room, who, rated):
    await game(room, rated)
    await room.do(room.tables.halts.park, Cause.CHANNEL_GONE)
    await room.do(room.tables.halts.move, who, channel_id=room.table_id)


async def give_any_seat(room, who, rated):
    await game(room, rated)
    await room.do(room.tables.seats.release, who, 3, NAMES)


async def give_vacant_seat(room, who, rated):
    room.server.left.add(CLEO.id)
    await give_any_seat(room, who, rated)


async def deal_with_lateness(room, who, rated):
    table = await game(room, rated)
    await room.wait(days=1)
    await room.do(room.tables.lateness.wait, who, table.moment)


async def allow_mirror(room, who, rated):
    require(await game(room, rated), who, Right.ALLOW_MIRROR)


async def stop_mirror(room, who, rated):
    require(await game(room, rated), who, Right.STOP_MIRROR)


async def rematch(room, who, rated):
    await game(room, rated)
    await room.tables.openings.rematch(await room.do(room.tables.endings.end, MO), who)


# By the manual's words: what to try, who may in a friendly game, and who may not in a rated one.
ACTIONS = {
    "Name a table from another channel": (reach_from_elsewhere, {*PLAYERS, "moderator"}, set()),
    "Set up the lobby": (set_up, {"host"}, set()),
    "Start": (start, {"host"}, set()),
    "Start a full lobby": (start_when_full, PLAYERS, set()),
    "Close the lobby": (close_lobby, {"host", "moderator", "seated moderator"}, set()),
    "End the game alone": (
        end_alone,
        {"host", "moderator", "seated moderator"},
        {"host", "seated moderator"},
    ),
    "Ask to end the game": (ask_to_end, PLAYERS, set()),
    "Vote": (vote, PLAYERS, set()),
    "Ask to undo": (undo, PLAYERS, set()),
    "Pause and resume": (pause, {*PLAYERS, "moderator"}, set()),
    "Call the table": (call, PLAYERS, set()),
    "Move the game": (move, {"host", "moderator", "seated moderator"}, {"seated moderator"}),
    "Move a game that is parked": (rescue, {*PLAYERS, "moderator"}, set()),
    "Give away any seat": (give_any_seat, {"moderator", "seated moderator"}, {"seated moderator"}),
    "Give away a vacant seat": (give_vacant_seat, {*PLAYERS, "moderator"}, set()),
    "Decide about a late player": (deal_with_lateness, PLAYERS, set()),
    "Allow a copy": (allow_mirror, {"host"}, set()),
    "Stop a copy": (stop_mirror, {*PLAYERS, "moderator"}, set()),
    "Ask for a rematch": (rematch, PLAYERS, set()),
}
RIGHTS = {words: Right[attempt.__name__.upper()] for words, (attempt, _, _) in ACTIONS.items()}


@pytest.mark.parametrize("rated", [False, True], ids=["friendly", "rated"])
@pytest.mark.parametrize("action", ACTIONS)
async def test_each_action_against_each_role(room, action, rated):
    attempt, friendly, not_when_rated = ACTIONS[action]
    allowed = set()
    for role, person in ROLES.items():
        try:
            await attempt(room, person, rated)
        except Refusal:
            continue
        allowed.add(role)
    assert allowed == (friendly - not_when_rated if rated else friendly)


def test_the_manual_has_every_rule():
    manual = Path(__file__).parents[2].joinpath("docs/server.md").read_text(encoding="utf-8")
    section = manual.partition("## Who may do what")[2].partition("\n## ")[0]
    written = {}
    for words, *marks in re.findall(r"^\| (.+?) \|(.*)\|(.*)\|(.*)\|$", section, re.MULTILINE):
        right = RIGHTS[max(filter(words.startswith, RIGHTS), key=len)]
        written[right] = [mark.strip() for mark in marks]

    def mark(rule, role):
        friendly, rated = (
            bool(roles & (role | Role.PLAYER if role is Role.HOST else role))
            for roles in (rule.roles, rule.rated_roles or rule.roles)
        )
        return "yes" if rated else "unrated" if friendly else ""

    assert written == {right: [mark(rule, role) for role in Role] for right, rule in RULES.items()}
