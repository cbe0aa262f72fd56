"""What a league announces in its channel."""

from typing import assert_never

from clubs.leagues.plain import FEWEST_ENTRANTS, Bulletin, Happening, League, LeagueNow, News
from render.messages.league import board
from render.messages.league_parts import (
    entrant_name,
    entrant_names,
    game_name,
    league_buttons,
    league_size,
    seated,
)
from render.messages.league_pictures import winner_picture
from render.messages.message import Message
from render.messages.parts import mentions, when
from render.messages.text import bold, escaped, lines, small
from render.words import Words, words_in


def league_message(bulletin: Bulletin) -> Message:
    now, news = bulletin.now, bulletin.news
    league, words = now.league, words_in(now.league.language)
    if news is None:
        return board(words, now)
    text, name = "", bold(league.terms.name)
    organiser = f"<@{news.by}>" if news.by else words("league-an-organiser")
    match news.what:
        case Happening.WON:
            return _winner(words, now)
        case Happening.ROUND | Happening.FINAL:
            return Message(_round(words, league, news), rows=[league_buttons(words, league)])
        case Happening.LAST_DAY:
            text = words("league-time-up", league=name)
        case Happening.WITHDREW if news.by:
            who = _called(words, league, news.number)
            text = words("league-was-withdrawn", league=name, name=who, organiser=organiser)
        case Happening.WITHDREW:
            who = bold(entrant_name(words, league, news.number))
            text = words("league-withdrew", league=name, name=who)
        case Happening.TIMED_OUT:
            text = words("league-timed-out", league=name, name=_called(words, league, news.number))
        case Happening.STALLED:
            text = _stalled(words, league, news)
        case Happening.CORRECTED:
            text = _corrected(words, league, news, organiser)
        case Happening.CANCELLED:
            text = words("league-cancelled", league=name, organiser=organiser)
        case Happening.TOO_FEW:
            text = words("league-too-few", league=name, least=FEWEST_ENTRANTS)
            text = lines(text, mentions(words, filter(None, [league.organiser_id])))
        case Happening.CUT_OFF:
            text = words("league-cut-off", league=name, channel=f"<#{news.channel_id}>")
        case _:
            assert_never(news.what)
    return Message(text)


def _round(words: Words, league: League, news: News) -> str:
    name, games = bold(league.terms.name), [g for g in league.games if g.round == news.number]
    if news.what is Happening.FINAL:
        names = escaped(seated(words, entrant_names(words, league), games[0], None))
        text = words("league-final-begins", league=name, names=names)
    elif league.is_swiss:
        text = words("league-round-begins", league=name, round=news.number, count=len(games))
    else:
        where = f"<#{league.threads_in}>"
        text = words("league-begins", league=name, count=len(games), channel=where)
    bye, ends_at = league.byes.get(news.number), league.ends_at
    return lines(
        text,
        "" if bye is None else words("league-has-bye", name=bold(entrant_name(words, league, bye))),
        words("league-last-day", when=when(ends_at)) if ends_at else "",
    )


def _stalled(words: Words, league: League, news: News) -> str:
    game = league.games[news.number - 1]
    title = f"{escaped(league.terms.name)}, {game_name(words, game)}"
    return lines(
        words("league-stalled", game=f"**{title}**", why=words(f"league-stall-{news.stall}")),
        mentions(words, filter(None, [league.organiser_id])),
        f"<#{game.channel_id}>" if game.channel_id else "",
    )


def _corrected(words: Words, league: League, news: News, organiser: str) -> str:
    game = league.games[news.number - 1]
    name, title = bold(league.terms.name), game_name(words, game)
    field = entrant_names(words, league)
    return lines(
        words("league-corrected", league=name, game=title, organiser=organiser),
        words("league-before", places=escaped(seated(words, field, game, news.old_places))),
        words("league-after", places=escaped(seated(words, field, game, news.new_places))),
        f"> {escaped(news.reason)}" if news.reason else "",
        words.series(_called(words, league, index) for index in game.entrants),
    )


def _winner(words: Words, now: LeagueNow) -> Message:
    league, count = now.league, len(now.leaders)
    names = words.series(_called(words, league, one.entrant) for one in now.leaders[:10])
    text = lines(
        words("league-won", names=names, count=count, league=bold(league.terms.name)),
        small(league_size(words, league)),
    )
    return Message(text, winner_picture(words, now), [league_buttons(words, league)])


def _called(words: Words, league: League, index: int) -> str:
    user_id = league.entrants[index].user_id
    return f"<@{user_id}>" if user_id else bold(entrant_name(words, league, index))
