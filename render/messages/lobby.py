"""The lobby, and what is said on the way to one."""

from collections.abc import Iterator, Sequence

from render.messages.message import Button, Message, Option, Press, Row, Select, Style, Verb
from render.messages.parts import game_title, link, player_name
from render.messages.text import bold, escaped, lines, seat_emoji, small
from render.shelf import presenter_for
from render.words import Words
from rules import GAMES
from tables.plain import COMPUTER_LEVELS, Player, Status, Table

_COMPUTER_NAMES = 4


def lobby(words: Words, table: Table, *, threads: bool) -> Message:
    game = table.game
    title = f"{presenter_for(game).emoji} {bold(game_title(words, game))}"
    if table.status is not Status.LOBBY:
        return Message(words("lobby-closed", title=title))
    seats = (
        f"{seat_emoji(seat)} {_seated(words, table, player)}"
        for seat, player in enumerate(table.players, 1)
    )
    missing = game.players[0] - len(table.players)
    hint = words(
        "lobby-hint", missing=max(missing, 0), least=game.players[0], most=game.players[-1]
    )
    text = lines(
        words("lobby-line", title=title, blurb=words(f"game-{game.name}-blurb")), seats, small(hint)
    )
    rows = [_buttons(words, table, threads=threads), *_settings(words, table)]
    return Message(text, rows=[row for row in rows if row])


def computer_names(words: Words) -> list[str]:
    return [words(f"computer-name-{number}") for number in range(1, _COMPUTER_NAMES + 1)]


def channel_busy(words: Words, table: Table, game_name: str, *, threads: bool) -> Message:
    """The answer to a second `/game new`."""
    busy = words("busy", game=game_title(words, table.game), status=table.status)
    ways = words("busy-thread" if threads else "busy-no-thread")
    press = Press(Verb.NEW_IN_THREAD, key=game_name)
    rows = [[Button(words("button-new-thread"), press, "🧵", Style.PRIMARY)]] if threads else []
    return Message(lines(words.sentences(filter(None, (busy, link(table)))), ways), rows=rows)


def thread_name(words: Words, game_name: str, names: Sequence[str]) -> str:
    return words("thread-name", game=game_title(words, GAMES[game_name]), names=words.commas(names))


def _seated(words: Words, table: Table, player: Player) -> str:
    name = escaped(player_name(player))
    if player.level:
        return words("lobby-computer", name=name, level=words(f"level-{player.level}"))
    return words("lobby-host", name=name) if player.user_id == table.host_id else name


def _buttons(words: Words, table: Table, *, threads: bool) -> Row:
    def button(verb: Verb, style: Style = Style.PLAIN, *, key: str = "", on: bool = True) -> Button:
        press = Press(verb, table.id, key=key)
        return Button(words(f"button-{verb}"), press, style=style, disabled=not on)

    room = len(table.players) < table.game.players[-1]
    enough = len(table.players) >= table.game.players[0]
    return [
        button(Verb.JOIN, Style.PRIMARY, on=room),
        button(Verb.LEAVE),
        button(Verb.COMPUTERS, key=str(len(table.computers) + 1), on=room),
        button(Verb.START, Style.GO, on=enough),
        *([button(Verb.START_IN_THREAD, on=enough)] if threads else []),
    ]


def _settings(words: Words, table: Table) -> Iterator[Row]:
    if table.computers:
        fewer = Press(Verb.COMPUTERS, table.id, key=str(len(table.computers) - 1))
        yield [*_levels(words, table), Button(words("button-remove-computer"), fewer)]
    yield [
        Button(
            words("option-state", option=words(f"option-{name}"), on=int(on)),
            Press(Verb.OPTION, table.id, key=f"{name}={int(not on)}"),
            "✅" if on else "⬜",
        )
        for name, on in table.options.items()
    ]
    games = [
        Option(
            name,
            game_title(words, game),
            words(f"game-{name}-blurb"),
            presenter_for(game).emoji,
            chosen=game is table.game,
        )
        for name, game in GAMES.items()
    ]
    yield Select(words("lobby-choose-game"), Press(Verb.GAME, table.id), games)


def _levels(words: Words, table: Table) -> Iterator[Button]:
    """A button for each computer, which turns it to the next level."""
    for number, computer in enumerate(table.computers, 1):
        index = COMPUTER_LEVELS.index(computer.level or "")
        following = COMPUTER_LEVELS[(index + 1) % len(COMPUTER_LEVELS)]
        label = words("button-level", name=computer.name, level=words(f"level-{computer.level}"))
        yield Button(label, Press(Verb.LEVEL, table.id, key=f"{number}={following}"), "🤖")
