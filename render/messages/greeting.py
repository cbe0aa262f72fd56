"""What the bot says when it joins a server."""

from render.messages import actions
from render.messages.layout import in_rows
from render.messages.message import Button, Message
from render.shelf import presenter_for
from render.terms import game_title
from render.words import Words
from rules import GAMES


def greeting(words: Words) -> Message:
    buttons = [
        Button(
            words("button-greeting-learn", game=game_title(words, game)),
            actions.Learn(name),
            presenter_for(game).emoji,
        )
        for name, game in GAMES.items()
    ]
    return Message(words("greeting"), rows=in_rows(buttons), silent=True)
