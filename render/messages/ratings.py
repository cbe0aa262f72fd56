"""`/stats` and `/leaderboard`."""

from collections.abc import Sequence

from render.messages.message import Message, Press, Select, Verb
from render.messages.parts import game_options
from render.messages.text import bold, escaped, lines, small
from render.shelf import presenter_for
from render.terms import game_title, points
from render.words import Words
from rules import GAMES, AnyGame
from tables.plain import Rating, Tally

_TOP = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def stats(words: Words, name: str, tallies: Sequence[Tally]) -> Message:
    if not tallies:
        return Message(lines(words("stats-none", name=bold(name)), small(words("stats-counted"))))
    return Message(
        lines(words("stats-title", name=bold(name)), *(_tally(words, t) for t in tallies))
    )


def leaderboard(words: Words, game: AnyGame, ladder: Sequence[Rating], user_id: int) -> Message:
    """The best, and the asker wherever they stand."""
    shown = [r for index, r in enumerate(ladder) if index < _TOP or r.user_id == user_id]
    rows = [
        words(
            "ladder-row",
            rank=_MEDALS.get(rating.rank, f"`{rating.rank:>2}`"),
            name=(bold if rating.user_id == user_id else escaped)(rating.name),
            rating=rating.points,
        )
        for rating in shown
    ]
    title = bold(words("ladder-title", game=game_title(words, game)))
    chooser = Select(words("lobby-choose-game"), Press(Verb.LEADERBOARD), game_options(words, game))
    return Message(
        lines(title, rows or words("ladder-empty"), small(words("ladder-hint"))), rows=[chooser]
    )


def _tally(words: Words, tally: Tally) -> list[str]:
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
