"""`/stats` and `/leaderboard`."""

from collections.abc import Sequence

from clubs.plain import GameStats, Rating
from render.messages import actions
from render.messages.message import Message, Select
from render.messages.parts import game_options
from render.messages.text import bold, escaped, lines, small
from render.shelf import presenter_for
from render.terms import game_title, points
from render.words import Words
from rules import GAMES, AnyGame

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def stats(words: Words, name: str, tallies: Sequence[GameStats]) -> Message:
    if not tallies:
        return Message(lines(words("stats-none", name=bold(name)), small(words("stats-counted"))))
    return Message(
        lines(words("stats-title", name=bold(name)), *(_tally(words, t) for t in tallies))
    )


def leaderboard(words: Words, game: AnyGame, ladder: Sequence[Rating], user_id: int) -> Message:
    rows = [
        words(
            "ladder-row",
            rank=_MEDALS.get(rating.rank, f"`{rating.rank:>2}`"),
            name=(bold if rating.user_id == user_id else escaped)(rating.name),
            rating=rating.points,
        )
        for rating in ladder
    ]
    title = bold(words("ladder-title", game=game_title(words, game)))
    chooser = Select(words("lobby-choose-game"), game_options(words, game, actions.ShowLeaderboard))
    return Message(
        lines(title, rows or words("ladder-empty"), small(words("ladder-hint"))), rows=[chooser]
    )


def _tally(words: Words, tally: GameStats) -> list[str]:
    game = GAMES[tally.game_name]
    facts = [words("stats-games", games=tally.games, wins=tally.wins)]
    if tally.best_score is not None:
        facts.append(words("stats-best", points=points(words, tally.best_score)))
    told = [f"{presenter_for(game).emoji} {bold(game_title(words, game))} · {' · '.join(facts)}"]
    if rating := tally.rating:
        rated = words(
            "stats-rating", rating=rating.points, rank=rating.rank, games=tally.rated_games
        )
        told.append(small(rated))
    return told
