"""The words of whatever the outbox holds."""

from dataclasses import replace
from typing import assert_never

from clubs.leagues.plain import Bulletin
from clubs.plain import DirectoryNow
from clubs.queue.plain import Expiry, MatchNow
from render.messages import directory, following, greeting, inbox, lobby, post, questions, queue
from render.messages.league_news import league_message
from render.messages.message import Message
from render.messages.pages import in_words
from render.messages.parts import words_at
from render.messages.text import lines
from render.messages.threads import result
from render.terms import game_title
from render.words import words_in
from tables.plain import (
    ClubMessage,
    Digest,
    DueMessage,
    FollowerNews,
    Greeting,
    Inbox,
    MirrorEnd,
    MirrorNotice,
    MirrorPost,
    MirrorQuestion,
    OfferQuestion,
    PauseNotice,
    SeatNotice,
    Signpost,
    TableCall,
    TableContent,
    TableNow,
    TablePost,
    ThreadUpkeep,
    VoteQuestion,
)


def message_for(due: DueMessage, *, threads: bool) -> Message:
    """`threads` says whether one can be opened where it is going."""
    match due.subject:
        case Inbox() as own:
            assert isinstance(due.content, Digest)
            # With no ping left, it may be a second copy.
            return replace(inbox.digest(own, due.content), silent=due.silent or not due.pings)
        case Bulletin() as bulletin:
            return replace(league_message(bulletin), pings=due.pings, silent=due.silent)
        case MatchNow(match, asked):
            asking = queue.proposal(words_in(match.place.language), match, asked)
            return replace(asking, pings=due.pings, silent=due.silent)
        case Expiry() as expiry:
            return queue.expired(words_in(expiry.seeker.place.language), expiry)
        case DirectoryNow(language, listing):
            return directory.directory(words_in(language), listing)
    if isinstance(due.content, Greeting):
        return greeting.greeting(words_in(due.content.language))
    assert due.about is not None
    if isinstance(due.content, ClubMessage):
        return directory.announced_result(due.about)
    assert not isinstance(due.content, ThreadUpkeep | Digest)
    if isinstance(due.content, FollowerNews):
        words = words_in(due.content.language)
        news = replace(following.news(words, due.content, due.about), silent=due.silent)
        return in_words(words, news)[0] if due.words_only else news
    return replace(_of_table(due.content, due.about, threads), pings=due.pings, silent=due.silent)


def retired(due: DueMessage) -> str | None:
    """What the message on show shrinks to, now that another takes its place. None deletes it."""
    assert due.about is not None
    assert due.shown is not None
    table, old, words = due.about.table, due.shown, words_at(due.about.table)
    if isinstance(due.content, VoteQuestion):
        return words("vote-asked-again")
    if isinstance(due.content, MirrorPost):
        return None if due.content.one_message else old.line
    if old.channel_id != table.channel_id:
        return lines(old.line, words("post-moved", channel=f"<#{table.channel_id}>"))
    # The lobby, or a post of the same turn, has only been brought to the bottom.
    same_turn = old.number and old.turn == table.turn and table.is_running
    return None if same_turn or not table.has_begun else old.line


def _of_table(content: TableContent, about: TableNow, threads: bool) -> Message:
    table, words = about.table, words_at(about.table)
    match content:
        case TablePost() if table.has_begun:
            return post.post(words, table, about.snapshot, about.outcome)
        case TablePost():
            return lobby.lobby(words, table, about.server, threads=threads)
        case MirrorPost():
            assert about.snapshot is not None
            return post.mirrored(words, about.snapshot, about.outcome)
        case MirrorEnd():
            return Message(words("watch-ended", game=game_title(words, table.game)))
        case Signpost():
            return result(words, about)
        case VoteQuestion():
            return questions.vote(words, table, content)
        case OfferQuestion(seat):
            return questions.seat_offer(words, table, seat)
        case MirrorQuestion(channel_id, asked_by):
            return questions.may_we_watch(words, table, asked_by, channel_id)
        case MirrorNotice(channel_id):
            return questions.mirror_answered(words, channel_id, allowed=True)
        case PauseNotice(paused_by):
            return post.paused_by(words, table, paused_by)
        case TableCall():
            return questions.call(words, table, content)
        case SeatNotice():
            return questions.seat_changed(words, content)
        case _:
            assert_never(content)
