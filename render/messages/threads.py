"""A game's thread, as it is seen from outside."""

from collections.abc import Sequence
from dataclasses import replace

from render.messages.message import Message
from render.messages.outcomes import ending_line, looking_back, outcome_lines, scoreline
from render.messages.parts import player_name, scene_of, words_at
from render.messages.text import clipped, escaped, lines
from render.terms import game_title
from render.words import LANGUAGES, Words, words_in
from rules import GAMES
from tables.plain import Player, Status, TableNow

_NAME_LENGTH = 100


def thread_name(words: Words, game_name: str, players: Sequence[Player], title: str = "") -> str:
    game = title or game_title(words, GAMES[game_name])
    names = words.commas(map(player_name, players))
    return clipped(words("thread-name", game=game, names=names), _NAME_LENGTH)


def new_name(about: TableNow, present: str) -> str:
    """With the players, and a cup for who has won. A name of any other form stays."""
    table, words = about.table, words_at(about.table)
    titles = {game_title(words_in(one), game) for one in LANGUAGES for game in GAMES.values()}
    title, _, names = present.partition(" · ")
    if not (title in titles and names and table.has_begun):
        return present
    players = list(table.players)
    if about.snapshot and table.status is Status.FINISHED:
        for seat in table.game.winners(scene_of(words, about.snapshot).guess):
            players[seat - 1] = replace(players[seat - 1], name=f"{players[seat - 1].name} 🏆")
    return thread_name(words, table.game_name, players)


def result(words: Words, about: TableNow) -> Message:
    """What the lobby becomes that pointed to the thread."""
    assert about.snapshot is not None
    scene, table = scene_of(words, about.snapshot), about.table
    line = ending_line(scene, table)
    source = f"-# {words('thread-played-in', channel=f'<#{table.channel_id}>')}"
    if table.status is not Status.FINISHED:
        return Message(lines(line, source))
    text = lines(line, escaped(scoreline(scene)), outcome_lines(words, about.outcome), source)
    return Message(text, rows=[looking_back(words, table)])
