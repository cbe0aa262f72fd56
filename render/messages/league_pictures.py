"""What a league's two pictures are to show: its standings, and its winner."""

from collections.abc import Iterable, Iterator
from functools import partial

from clubs.leagues.plain import League, LeagueNow, Standing
from render.art.names import drawable_name
from render.messages.league_parts import (
    entrant_name,
    figure,
    league_game,
    league_points,
    league_size,
    progress,
    standings_caption,
)
from render.picture import Picture, alt_text
from render.pictures.league import MOST_LINES, Heading, Line, draw_standings, draw_winner
from render.shelf import presenter_for
from render.words import Words
from rules import GAMES


def standings_picture(words: Words, now: LeagueNow) -> Picture:
    league, shown = now.league, now.standings[:MOST_LINES]
    more = len(now.standings) - len(shown)
    subtitle = f"{league_game(words, league)} · {progress(words, league)}"
    footnote = words("league-more", count=more) if more else words("picture-league-key")
    if finalists := sum(one.final_place is not None for one in shown):
        footnote = words("picture-league-final", count=finalists)
    heading = Heading(_emoji(league), _title(words, league), subtitle, footnote)
    lines = [_line(words, league, one, figure(words, one.points)) for one in shown]
    alt = alt_text(words, (standings_caption(words, league), *_told(words, league, shown)))
    return Picture(alt, partial(draw_standings, heading, lines))


def winner_picture(words: Words, now: LeagueNow) -> Picture:
    league = now.league
    best = [one for one in now.standings[:3] if not league.entrants[one.entrant].withdrawn]
    count = len(now.leaders)
    names = words.series(_drawn(words, league, one.entrant) for one in now.leaders)
    heading = Heading(
        _emoji(league),
        names if count <= len(best) else words("picture-winners"),
        words("picture-league-won", league=_title(words, league), count=count),
        league_size(words, league),
    )
    # Where a final has decided, the points would contradict the order.
    lines = [
        _line(words, league, one, league_points(words, one.points))
        if one.final_place is None
        else _line(words, league, one, words("league-final"))
        for one in best
    ]
    first = words("alt-league-won", league=league.terms.name)
    alt = alt_text(words, (first, *_told(words, league, best)))
    return Picture(alt, partial(draw_winner, heading, lines))


def _told(words: Words, league: League, standings: Iterable[Standing]) -> Iterator[str]:
    for one in standings:
        name, points = entrant_name(words, league, one.entrant), league_points(words, one.points)
        yield words("alt-place", place=one.rank, name=name, points=points)


def _line(words: Words, league: League, one: Standing, points: str) -> Line:
    withdrawn = league.entrants[one.entrant].withdrawn
    to_play = sum(one.entrant in game.entrants for game in league.undecided)
    return Line(one.rank, _drawn(words, league, one.entrant), points, one.games, to_play, withdrawn)


def _drawn(words: Words, league: League, index: int) -> str:
    return drawable_name(entrant_name(words, league, index)) or words("seat-label", seat=index + 1)


def _title(words: Words, league: League) -> str:
    return drawable_name(league.terms.name) or words("picture-league")


def _emoji(league: League) -> str:
    return presenter_for(GAMES[league.terms.game_name]).emoji
