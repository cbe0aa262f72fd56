"""Asking first: whoever is about to do something grave, or the people it concerns."""

from collections.abc import Callable
from functools import partial

from render.messages import actions
from render.messages.actions import Action, Answer
from render.messages.message import Button, Message, Row, Style
from render.messages.parts import mentions, player_name, table_label, when
from render.messages.text import bold, escaped, lines
from render.terms import game_title
from render.words import Words
from rules import Seat
from tables.plain import (
    Player,
    Question,
    SeatNotice,
    Status,
    Table,
    TableCall,
    Verdict,
    VoteQuestion,
)

_VOTES = {Question.END: actions.VoteOnEnd, Question.UNDO: actions.VoteOnUndo}


def are_you_sure(words: Words, text: str, label: str, action: Action) -> Message:
    cancel = Button(words("button-cancel"), actions.Cancel())
    return Message(text, rows=[[Button(label, action, style=Style.DANGER), cancel]])


def sure_to_end(words: Words, table: Table, *, alone: bool) -> Message:
    what = "close" if table.status is Status.LOBBY else "end" if alone else "ask"
    text = words(f"end-{what}", table=escaped(table_label(words, table)))
    return are_you_sure(words, text, words(f"button-end-{what}"), actions.EndGame(table.id))


def sure_to_resign(words: Words, table: Table) -> Message:
    text = words("resign-sure", game=game_title(words, table.game), people=len(table.people))
    if table.rated:
        text = lines(text, words("resign-rated"))
    return are_you_sure(words, text, words("button-resign"), actions.Resign(table.id))


def vote(words: Words, table: Table, content: VoteQuestion) -> Message:
    """A question to the other people as it stands, or what came of it."""
    question, motion = content.question, table.motion(content.question)
    if content.verdict is Verdict.CARRIED:
        return Message(words(f"vote-{question}-carried"))
    if content.verdict is Verdict.LOST and content.decided_by:
        return Message(words("vote-lost", name=bold(content.decided_by)))
    if motion is None or motion.number != content.number:
        return Message(words(f"vote-{question}-closed"))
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
    row = _yes_or_no(words, f"vote-{question}", partial(_VOTES[question], table.id, motion.number))
    return Message(text, rows=[row])


def call(words: Words, table: Table, content: TableCall) -> Message:
    if table.gathering is None or table.is_gathered:
        return Message(words("call-answered" if content.answered else "call-over"))
    first, *others = (bold(table.player(seat).name) for seat in table.gathering.here)
    who, game = mentions(words, table.yet_to_arrive), game_title(words, table.game)
    text = lines(
        words("call", who=who, name=first, game=game),
        words("call-here", names=words.series(others)) if others else "",
        f"-# {words('call-hint', when=when(table.gathering.until))}",
    )
    here = Button(words("button-here"), actions.AnswerCall(table.id), "🙋", Style.PRIMARY)
    return Message(text, rows=[[here]])


def seat_offer(words: Words, table: Table, seat: Seat) -> Message:
    player = table.player(seat)
    assert player.offered_to is not None
    who, game = f"<@{player.offered_to}>", game_title(words, table.game)
    text = words("offer", who=who, name=bold(player_name(player)), game=game)
    row = _yes_or_no(words, "offer", partial(actions.AnswerOffer, table.id, seat))
    return Message(text, rows=[row])


def offer_answered(words: Words, old: Player, new: Player) -> Message:
    key = "offer-declined" if old.user_id == new.user_id else "seat-taken-over"
    return Message(words(key, old=bold(player_name(old)), new=bold(player_name(new))))


def seat_changed(words: Words, notice: SeatNotice) -> Message:
    old, new = bold(player_name(notice.old)), bold(player_name(notice.new))
    return Message(words(f"seat-{notice.how}", old=old, new=new, who=f"<@{notice.old.user_id}>"))


def may_we_watch(words: Words, table: Table, asker: str, channel_id: int) -> Message:
    text = words(
        "watch-ask", who=f"<@{table.host_id}>", name=bold(asker), channel=f"<#{channel_id}>"
    )
    row = _yes_or_no(words, "watch", partial(actions.AnswerMirror, table.id, channel_id))
    return Message(text, rows=[row])


def mirror_answered(words: Words, channel_id: int, *, allowed: bool) -> Message:
    return Message(words("watch-begun" if allowed else "watch-refused", channel=f"<#{channel_id}>"))


def _yes_or_no(words: Words, name: str, action_for: Callable[[Answer], Action]) -> Row:
    styles = {Answer.YES: Style.PRIMARY, Answer.NO: Style.PLAIN}
    return [
        Button(words(f"button-{name}-{answer}"), action_for(answer), style=style)
        for answer, style in styles.items()
    ]
