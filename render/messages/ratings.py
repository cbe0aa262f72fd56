"""`/stats` and `/leaderboard`."""

from functools import partial

from clubs.plain import Career, GameStats, LadderPage
from render.messages import actions
from render.messages.layout import in_rows
from render.messages.message import Button, Message, Row, Select, Style
from render.messages.outcomes import head_to_head
from render.messages.parts import game_options
from render.messages.text import bold, escaped, lines, small
from render.pictures.rating_chart import rating_chart
from render.shelf import presenter_for
from render.terms import game_title, points
from render.words import Words
from rules import GAMES, AnyGame

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def stats(words: Words, career: Career, rival: int) -> Message:
    name = bold(career.name)
    if not career.games:
        return Message(lines(words("stats-none", name=name), small(words("stats-counted"))))
    scores = [f"- {head_to_head(words, score)}" for score in career.rivals]
    text = lines(
        words("stats-title", name=name),
        *(_tally(words, tally) for tally in career.games),
        [words("stats-rivals"), *scores] if scores else words("stats-never-met") if rival else "",
    )
    charts = [
        Button(
            game_title(words, GAMES[tally.game_name]),
            actions.ShowStats(career.user_id, rival, tally.game_name),
            "📈",
            Style.PRIMARY if tally.game_name == career.charted else Style.PLAIN,
        )
        for tally in career.games
        if tally.rating
    ]
    games = Button(words("button-history"), actions.ShowHistory(career.user_id, rival), "📚")
    title = game_title(words, GAMES[career.charted])
    chart = rating_chart(words, career.name, title, career.ratings) if career.ratings else None
    return Message(text, chart, in_rows([*(charts if len(charts) > 1 else []), games]))


def leaderboard(words: Words, game: AnyGame, page: LadderPage) -> Message:
    own, rows = page.own, list[Row]()
    place = words("ladder-own", rank=own.rank, count=page.count, rating=own.points) if own else ""
    text = lines(_ladder(words, game, page), f"-# {place}" if own else small(words("ladder-hint")))
    if page.last:
        turn = partial(actions.ShowLeaderboard, game.name)
        first, last = page.number == 0, page.number == page.last
        back = Button(words("button-previous"), turn(max(page.number - 1, 0)), "◀️", disabled=first)
        rows.append([back, Button(words("button-next"), turn(page.number + 1), "▶️", disabled=last)])
    if page.ratings:
        post = Button(words("button-post"), actions.PostLeaderboard(game.name, page.number), "📣")
        rows.append([*([_own_place(words, game)] if own and own not in page.ratings else []), post])
    chooser = Select(words("lobby-choose-game"), game_options(words, game, actions.ShowLeaderboard))
    return Message(text, rows=[*rows, chooser])


def posted(words: Words, game: AnyGame, page: LadderPage, by: str) -> Message:
    text = lines(_ladder(words, game, page), small(words("ladder-posted", name=by)))
    return Message(text, rows=[[_own_place(words, game)]])


def _own_place(words: Words, game: AnyGame) -> Button:
    return Button(words("button-own-place"), actions.ShowOwnPlace(game.name), "📍")


def _ladder(words: Words, game: AnyGame, page: LadderPage) -> list[str]:
    title = bold(words("ladder-title", game=game_title(words, game)))
    where = words("history-page", page=page.number + 1, pages=page.last + 1)
    rows = [
        words(
            "ladder-row",
            rank=_MEDALS.get(rating.rank, f"`{rating.rank:>2}`"),
            name=(bold if rating == page.own else escaped)(rating.name),
            rating=rating.points,
        )
        for rating in page.ratings
    ]
    return [f"{title} · {where}" if page.last else title, *(rows or [words("ladder-empty")])]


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
