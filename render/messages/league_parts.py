"""Pieces that a league's messages share."""

from collections import Counter
from collections.abc import Sequence

from babel.numbers import format_decimal

from clubs.leagues.plain import LEFT, League, LeagueGame, Stage
from render.messages import actions
from render.messages.message import Button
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


def league_size(words: Words, league: League) -> str:
    game, entrants = league_game(words, league), len(league.entrants)
    return words("league-size", game=game, entrants=entrants, games=len(league.games))
