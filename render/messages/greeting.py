"""What the bot says when it joins a server."""

from render.messages.layout import in_rows
from render.messages.message import Button, Message, Press, Verb
from render.shelf import presenter_for
from render.terms import game_title
from render.words import Words
from rules import GAMES


def greeting(words: Words) -> Message:
    buttons = [
        Button(
            words("button-greeting-learn", game=game_title(words, game)),
            Press(Verb.TUTORIAL, key=name),
            presenter_for(game).emoji,
        )
        for name, game in GAMES.items()
    ]
    return Message(words("greeting"), rows=in_rows(buttons), silent=True)
