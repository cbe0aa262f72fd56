"""Asking first: whoever is about to do something grave, or the people it concerns."""

from collections.abc import Sequence
from dataclasses import replace

from render.messages.message import Button, Message, Press, Row, Style, Verb
from render.messages.parts import mentions, player_name, table_label
from render.messages.text import bold, escaped, lines
from render.terms import game_title
from render.words import Words
from rules import Seat
from tables.plain import Question, Status, Table

YES, NO = "yes", "no"
_VOTES = {Question.END: Verb.END_VOTE, Question.UNDO: Verb.UNDO_VOTE}


def sure_to_end(words: Words, table: Table, *, alone: bool) -> Message:
    what = "close" if table.status is Status.LOBBY else "end" if alone else "ask"
    text = words(f"end-{what}", table=escaped(table_label(words, table)))
    return _sure(words, text, words(f"button-end-{what}"), Press(Verb.END, table.id))


def sure_to_resign(words: Words, table: Table) -> Message:
    text = words("resign-sure", game=game_title(words, table.game), people=len(table.people))
    if table.rated:
        text = lines(text, words("resign-rated"))
    return _sure(words, text, words("button-resign"), Press(Verb.RESIGN, table.id))


def vote(words: Words, table: Table, question: Question, *, ping: bool = False) -> Message:
    """An open question to the other people, as it stands."""
    motion = table.motion(question)
    assert motion is not None
    asked = table.yet_to_agree(motion)
    first, *others = (bold(table.player(seat).name) for seat in motion.agreed)
    text = words(
        f"vote-{question}",
        who=mentions(words, asked),
        name=first,
        game=game_title(words, table.game),
    )
    if others:
        text += "\n" + words("vote-agreed", names=words.series(others))
    row = _yes_or_no(words, f"vote-{question}", Press(_VOTES[question], table.id, motion.number))
    return Message(text, rows=[row], pings=asked if ping else ())


def seat_offer(words: Words, table: Table, seat: Seat) -> Message:
    player = table.player(seat)
    assert player.offered_to is not None
    who, game = f"<@{player.offered_to}>", game_title(words, table.game)
    text = words("offer", who=who, name=bold(player_name(player)), game=game)
    row = _yes_or_no(words, "offer", Press(Verb.OFFER, table.id, key=f"{seat}="))
    return Message(text, rows=[row], pings=[player.offered_to])


def seat_changed(words: Words, key: str, before: Table, after: Table, seat: Seat) -> Message:
    """The public word on a seat that has passed from one player to another."""
    old, new = (bold(player_name(table.player(seat))) for table in (before, after))
    return Message(words(key, old=old, new=new))


def seat_opened(words: Words, before: Table, after: Table, seat: Seat) -> Message:
    """Whoever has lost the seat is told, since the table drops off their list."""
    user_id, new = before.player(seat).user_id, bold(player_name(after.player(seat)))
    return Message(
        words("seat-opened", who=f"<@{user_id}>", new=new), pings=[user_id] if user_id else ()
    )


def may_we_watch(words: Words, table: Table, asker: str, channel_id: int) -> Message:
    text = words(
        "watch-ask", who=f"<@{table.host_id}>", name=bold(asker), channel=f"<#{channel_id}>"
    )
    row = _yes_or_no(words, "watch", Press(Verb.WATCH, table.id, key=f"{channel_id}="))
    return Message(text, rows=[row], pings=[table.host_id])


def _sure(words: Words, text: str, label: str, press: Press) -> Message:
    cancel = Button(words("button-cancel"), Press(Verb.CANCEL, press.table))
    return Message(text, rows=[[Button(label, press, style=Style.DANGER), cancel]])


def _yes_or_no(words: Words, name: str, press: Press) -> Row:
    answers: Sequence[tuple[str, Style]] = ((YES, Style.PRIMARY), (NO, Style.PLAIN))
    return [
        Button(
            words(f"button-{name}-{answer}"), replace(press, key=press.key + answer), style=style
        )
        for answer, style in answers
    ]
