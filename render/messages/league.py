"""A league's sign-up and standings, and the private answers about it."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from clubs.leagues.plain import (
    FEWEST_ENTRANTS,
    MOST_AT_ONCE,
    WIN,
    League,
    LeagueGame,
    LeagueNow,
    LeagueTerms,
    Stage,
    Standing,
)
from render.messages import actions
from render.messages.league_parts import (
    entrant_name,
    entrant_names,
    figure,
    game_name,
    league_buttons,
    league_game,
    league_points,
    progress,
    seated,
    standings_caption,
)
from render.messages.league_pictures import standings_picture
from render.messages.lengths import usual_length
from render.messages.message import TEXT_LENGTH, Button, Message, Style
from render.messages.parts import when
from render.messages.questions import are_you_sure
from render.messages.text import bold, clipped, escaped, latest_that_fit, lines, small
from render.words import Words, length
from rules import GAMES
from tables.plain import Pace

_PAGE, _LEADERS = 10, 5
_NAME_LENGTH = 70
"""Escaped, so that a page fits whatever people are called."""
_MORE_LENGTH = 40


def board(words: Words, now: LeagueNow) -> Message:
    """The public message that is kept current."""
    league = now.league
    if not league.games:
        return _sign_up(words, league)
    head = [_title(words, league), *_last_day(words, league)]
    rows = [_row(words, league, one) for one in now.standings[:_LEADERS]]
    text = lines(head, rows, _rule(words, league))
    return Message(text, standings_picture(words, now), [league_buttons(words, league)])


def standings(words: Words, now: LeagueNow, user_id: int, page: int | None) -> Message:
    """By default the page that this person is on."""
    league = now.league
    if not league.games:
        return _sign_up(words, league)
    own, last = league.index_of(user_id), ceil(len(now.standings) / _PAGE) - 1
    if page is None:
        page = next((i // _PAGE for i, one in enumerate(now.standings) if one.entrant == own), 0)
    page = min(page, last)
    shown = now.standings[page * _PAGE : (page + 1) * _PAGE]
    rows = [_row(words, league, one, is_own=one.entrant == own) for one in shown]
    buttons = [
        Button(words(key), actions.ShowLeague(league.id, to), emoji)
        for key, to, emoji in (
            ("button-league-higher", page - 1, "⬆️"),
            ("button-league-lower", page + 1, "⬇️"),
        )
        if 0 <= to <= last
    ]
    text = lines(_title(words, league), _last_day(words, league), rows, _rule(words, league))
    # The text has the places, so a screen reader need not hear them twice.
    picture = replace(standings_picture(words, now), alt=standings_caption(words, league))
    return Message(text, picture, [[*buttons, league_buttons(words, league)[1]]])


def own_games(words: Words, league: League, user_id: int) -> Message:
    """Whoever has not entered is shown games to watch."""
    index, buttons = league.index_of(user_id), league_buttons(words, league)[:1]
    games = league.undecided if index is None else league.games_of(user_id)
    head = [_title(words, league), words("league-onlooker") if index is None else ""]
    head += [words("league-bye", round=r) for r, one in league.byes.items() if one == index]
    if index in league.active and not league.is_over:
        buttons.append(Button(words("button-league-leave"), actions.LeaveLeague(league.id)))
    names = entrant_names(words, league)
    rows = [_game(words, names, game) for game in games]
    return Message(lines(head, latest_that_fit(rows, head)), rows=[buttons])


def sure_to_leave(words: Words, league: League) -> Message:
    text = words("league-sure-leave", league=bold(league.terms.name))
    action = actions.LeaveLeague(league.id, sure=True)
    return are_you_sure(words, text, words("button-league-leave"), action)


def sure_to_withdraw(words: Words, league: League, index: int) -> Message:
    name, user_id = entrant_name(words, league, index), league.entrants[index].user_id
    text = words("league-sure-withdraw", name=bold(name), league=bold(league.terms.name))
    action = actions.WithdrawEntrant(league.id, user_id)
    return are_you_sure(words, text, words("button-league-withdraw"), action)


def sure_to_cancel(words: Words, league: League) -> Message:
    text = words("league-sure-cancel", league=bold(league.terms.name))
    action = actions.CancelLeague(league.id)
    return are_you_sure(words, text, words("button-league-cancel"), action)


def _sign_up(words: Words, league: League) -> Message:
    if league.ends_at is None:
        return Message(_title(words, league))
    terms, count = league.terms, len(league.entrants)
    pace = words(f"pace-{terms.pace}")
    head = [
        _title(words, league),
        words("league-terms", size=terms.table_size, rounds=terms.rounds, pace=pace),
        f"⏳ {_length(words, terms)}",
        _plan(words, league),
        words("league-days", days=terms.round_days) if terms.round_days else "",
        words("league-with-final", size=terms.table_size) if terms.has_final else "",
        words("league-closes", when=when(league.ends_at), least=FEWEST_ENTRANTS),
        bold(words("league-entrants", count=count, most=terms.most_entrants)),
    ]
    foot = small(words("league-consent"))
    room = TEXT_LENGTH - length(lines(head, foot)) - _MORE_LENGTH
    names = [escaped(entrant.name) for entrant in league.entrants]
    while length(words.commas(names)) > room:
        names.pop()
    more = [words("league-more", count=count - len(names))] if len(names) < count else []
    buttons = [
        Button(words("button-league-join"), actions.JoinLeague(league.id), "✍️", Style.GO),
        Button(words("button-league-leave"), actions.LeaveLeague(league.id)),
    ]
    return Message(lines(head, words.commas([*names, *more]), foot), rows=[buttons])


def _length(words: Words, terms: LeagueTerms) -> str:
    if terms.pace is Pace.NONE:
        return words("pace-length-rated")
    size = terms.table_size
    return usual_length(words, GAMES[terms.game_name], terms.pace, size, size)


def _plan(words: Words, league: League) -> str:
    if league.is_swiss:
        return words("league-in-rounds")
    if league.terms.most_entrants <= MOST_AT_ONCE:
        return words("league-at-once")
    return words("league-at-once-if-few", most=MOST_AT_ONCE)


def _title(words: Words, league: League) -> str:
    parts = bold(league.terms.name), league_game(words, league), progress(words, league)
    return f"🏆 {' · '.join(parts)}"


def _last_day(words: Words, league: League) -> Sequence[str]:
    ends_at = league.ends_at if league.stage is Stage.PLAYING else None
    return [words("league-last-day", when=when(ends_at))] if ends_at else []


def _row(words: Words, league: League, one: Standing, *, is_own: bool = False) -> str:
    name = entrant_name(words, league, one.entrant)
    while length(escaped(name)) > _NAME_LENGTH:
        name = clipped(name, length(name) - 1)
    parts = [
        f"`{one.rank:>2}` {(bold if is_own else escaped)(name)}",
        bold(league_points(words, one.points)),
        words("league-record", opponents=figure(words, one.opponents), wins=one.wins),
    ]
    if league.entrants[one.entrant].withdrawn:
        parts.append(words("league-withdrawn"))
    elif one.final_place:
        parts.append(words("league-final-place", place=one.final_place))
    return " · ".join(parts)


def _rule(words: Words, league: League) -> str:
    rule = [words("league-rule", win=WIN)]
    rule += [words("league-rule-bye", win=WIN)] if league.byes else []
    rule += [words("league-rule-final")] if league.terms.has_final else []
    return small(words.sentences(rule))


def _game(words: Words, names: Sequence[str], game: LeagueGame) -> str:
    where = f"<#{game.channel_id}>" if game.channel_id else words("league-no-thread")
    who = escaped(seated(words, names, game, game.places))
    notes = [words("league-was-corrected")] if game.corrected else []
    return " · ".join((bold(game_name(words, game)), where, who, *notes))
