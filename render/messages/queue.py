"""`/queue`, and the question to those whom it has matched."""

from collections.abc import Sequence

from msgspec.structs import replace

from clubs.queue.plain import (
    PATIENCE,
    PLAYER_COUNTS,
    Expiry,
    Match,
    MatchStage,
    QueueView,
    Seeker,
    Wishes,
)
from render.messages import actions
from render.messages.message import Button, Message, Row, Select, SelectOption, Style
from render.messages.parts import mentions, when
from render.messages.text import bold, lines
from render.shelf import presenter_for
from render.terms import game_title
from render.words import Words
from rules import GAMES


def panel(words: Words, view: QueueView, draft: Wishes | None = None) -> Message:
    """`draft` is what the lists show, if that is not their entry."""
    own, avoided = view.own, mentions(words, view.avoided)
    privately = f"-# {words('queue-avoided', who=avoided) if avoided else words('queue-avoid-how')}"
    if own and view.match:
        key = "queue-confirmed" if own.confirmed else "queue-matched"
        text = words(key, channel=f"<#{view.match.place.ask_in}>")
        return Message(lines(_terms(words, view.match), text), rows=[_answers(words, view.match)])
    last = own or view.expired
    wishes = draft or (last.wishes if last else Wishes())
    alike = sum(
        other.pace is wishes.pace and bool({*other.tables} & {*wishes.tables})
        for other in view.others
    )
    chosen = actions.ChooseWishes(wishes.games, tuple(map(str, wishes.counts)), wishes.pace)
    label = words("button-queue-renew" if own else "button-queue-enter")
    buttons = [
        Button(label, actions.EnterQueue(chosen.games, chosen.counts, chosen.pace), style=Style.GO)
    ]
    if own:
        buttons.append(Button(words("button-queue-leave"), actions.LeaveQueue()))
    text = lines(
        _entry(words, "queue-expired", view.expired) if view.expired else "",
        _entry(words, "queue-entry", own) if own else words("queue-invitation"),
        words("queue-others", count=len(view.others), alike=alike),
        f"-# {words('queue-how')}",
        privately,
    )
    return Message(text, rows=[*_lists(words, chosen), buttons])


def expired(words: Words, expiry: Expiry) -> Message:
    """A direct message. It has no button, since a queue is entered on its server."""
    again = words("queue-expired-again", channel=f"<#{expiry.seeker.place.ask_in}>")
    return Message(lines(_entry(words, "queue-expired", expiry.seeker), again), silent=True)


def avoiding(words: Words, user_id: int, *, on: bool) -> Message:
    if not on:
        return Message(words("queue-avoids-no-more", who=f"<@{user_id}>"))
    undo = Button(words("button-queue-unavoid"), actions.StopAvoiding(user_id))
    return Message(words("queue-avoids", who=f"<@{user_id}>"), rows=[[undo]])


def proposal(words: Words, match: Match, asked: Sequence[Seeker]) -> Message:
    """It never says who declined."""
    terms = _terms(words, match)
    if match.stage is not MatchStage.ASKING:
        where = f"<#{match.thread_id or match.place.play_in}>"
        return Message(lines(terms, words(f"match-{match.stage}", channel=where)))
    people = (f"{'✅' if one.confirmed else '⬜'} <@{one.user_id}>" for one in asked)
    text = lines(terms, people, words("match-asking", when=when(match.until)))
    return Message(text, rows=[_answers(words, match)])


def _terms(words: Words, match: Match) -> str:
    game = GAMES[match.game_name]
    title = f"{presenter_for(game).emoji} {bold(game_title(words, game))}"
    return words("match-terms", game=title, pace=words(f"pace-{match.pace}"))


def _answers(words: Words, match: Match) -> list[Button]:
    yes, no = (actions.AnswerMatch(match.number, answer) for answer in actions.Answer)
    return [
        Button(words("button-match-yes"), yes, style=Style.GO),
        Button(words("button-match-no"), no),
    ]


def _entry(words: Words, key: str, own: Seeker) -> str:
    wishes = own.wishes
    return words(
        key,
        games=words.commas(game_title(words, GAMES[name]) for name in wishes.games),
        counts=words.commas(map(str, wishes.counts)),
        pace=words(f"pace-{wishes.pace}"),
        when=when(own.until),
    )


def _lists(words: Words, chosen: actions.ChooseWishes) -> list[Row]:
    games = [
        SelectOption(
            replace(chosen, games=(name,)),
            game_title(words, game),
            emoji=presenter_for(game).emoji,
            chosen=name in chosen.games,
        )
        for name, game in GAMES.items()
    ]
    counts = [
        SelectOption(
            replace(chosen, counts=(str(count),)),
            words("queue-players", count=count),
            chosen=str(count) in chosen.counts,
        )
        for count in PLAYER_COUNTS
    ]
    paces = [
        SelectOption(
            replace(chosen, pace=pace), words(f"pace-{pace}"), "", "⏳", pace is chosen.pace
        )
        for pace in PATIENCE
    ]
    return [
        Select(words("queue-choose-games"), games, most=len(games)),
        Select(words("queue-choose-counts"), counts, most=len(counts)),
        Select(words("lobby-choose-pace"), paces),
    ]
