"""Asking before a table is called off."""

from render.messages.message import Button, Message, Press, Style, Verb
from render.messages.parts import game_title
from render.messages.text import bold, lines
from render.words import Words
from tables.plain import Status, Table


def are_you_sure(words: Words, table: Table, *, alone: bool) -> Message:
    what = "close" if table.status is Status.LOBBY else "end" if alone else "ask"
    buttons = [
        Button(words(f"button-end-{what}"), Press(Verb.END, table.id), style=Style.DANGER),
        Button(words("button-cancel"), Press(Verb.CANCEL, table.id)),
    ]
    return Message(words(f"end-{what}", game=game_title(words, table.game)), rows=[buttons])


def vote(words: Words, table: Table, *, ping: bool = False) -> Message:
    """The public question to the other people, as it stands."""
    if not table.is_open:
        return Message(words("vote-carried"))
    agreed = [bold(player.name) for player in table.people if player.would_end]
    if not agreed:
        return Message(words("vote-lost"))
    asked = [player.user_id for player in table.people if player.user_id and not player.would_end]
    text = words(
        "vote-open",
        who=words.series(f"<@{user}>" for user in asked),
        names=words.series(agreed),
        game=game_title(words, table.game),
    )
    buttons = [
        Button(words("button-vote-yes"), Press(Verb.VOTE, table.id, key="yes"), style=Style.DANGER),
        Button(words("button-vote-no"), Press(Verb.VOTE, table.id, key="no"), style=Style.PRIMARY),
    ]
    return Message(lines(text), rows=[buttons], pings=asked if ping else ())
