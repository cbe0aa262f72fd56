"""Pieces that a league's messages share, and its pictures."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from babel.numbers import format_decimal

from clubs.leagues.plain import LEFT, League, LeagueGame, LeagueNow, Stage, Standing
from render.art.names import drawable_name
from render.messages import actions
from render.messages.message import Button
from render.picture import Picture, alt_text
from render.pictures.league import MOST_LINES, Heading, Line, draw_standings, draw_winner
from render.shelf import presenter_for
from render.terms import game_title
from render.words import Words
from rules import GAMES


def entrant_names(words: Words, league: League) -> list[str]:
    """Namesakes are told apart by their numbers."""
    counts = Counter(one.name.casefold() for one in league.entrants)

    def told_apart(name: str, number: int) -> str:
        if not name:
            return words("seat-label", seat=number)
        return f"{name} #{number}" if counts[name.casefold()] > 1 else name

    return [told_apart(one.name, number) for number, one in enumerate(league.entrants, 1)]


def entrant_name(words: Words, league: League, index: int) -> str:
    return entrant_names(words, league)[index]


def figure(words: Words, value: float) -> str:
    return format_decimal(value, "0.##", locale=words.locale)


def league_points(words: Words, value: float) -> str:
    return words("league-points", shown=figure(words, value))


def league_game(words: Words, league: League) -> str:
    return game_title(words, GAMES[league.terms.game_name])


def league_label(words: Words, league: League) -> str:
    return f"#{league.id} {league.terms.name} · {progress(words, league)}"


def progress(words: Words, league: League) -> str:
    if league.stage is not Stage.PLAYING:
        return words(f"league-stage-{league.stage}")
    if league.final:
        return words("league-final")
    if league.is_swiss:
        return words("league-round", round=league.round, rounds=league.terms.rounds)
    count = len(league.games)
    return words("league-decided", done=count - len(league.undecided), count=count)


def game_name(words: Words, game: LeagueGame) -> str:
    return words("league-final") if game.is_final else words("league-game", number=str(game.number))


def seated(
    words: Words, field: Sequence[str], game: LeagueGame, places: Sequence[int] | None
) -> str:
    """In the order of the seats, each with their place if there is one. `field` has all names."""
    names = [field[index] for index in game.entrants]
    if places is None:
        return words.commas(names)
    shown = (words("league-left") if place == LEFT else str(place) for place in places)
    return words.commas(f"{name} ({place})" for name, place in zip(names, shown, strict=True))


def league_buttons(words: Words, league: League) -> list[Button]:
    """They answer in private."""
    return [
        Button(words("button-league-standings"), actions.ShowLeague(league.id), "🏅"),
        Button(words("button-league-mine"), actions.ShowLeagueGames(league.id), "🎲"),
    ]


def standings_caption(words: Words, league: League) -> str:
    return words("alt-league", league=league.terms.name, progress=progress(words, league))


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


def league_size(words: Words, league: League) -> str:
    game, entrants = league_game(words, league), len(league.entrants)
    return words("league-size", game=game, entrants=entrants, games=len(league.games))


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
