"""The lobby, and what is said on the way to one."""

from collections.abc import Iterator, Sequence
from functools import partial

from render.messages import actions
from render.messages.lengths import usual_length
from render.messages.message import ROW_WIDTH, Button, Message, Row, Select, SelectOption, Style
from render.messages.parts import game_options, link, mentions, player_name, switch_button, words_at
from render.messages.text import bold, escaped, lines, seat_emoji, small
from render.shelf import presenter_for
from render.terms import game_blurb, game_title
from render.words import LANGUAGES, Words
from tables.plain import COMPUTER_LEVELS, Occasion, Pace, Player, ServerSettings, Status, Table

_COMPUTER_NAMES = 4


def lobby(words: Words, table: Table, server: ServerSettings, *, threads: bool) -> Message:
    """`threads` says whether one can be opened where it stands."""
    game, counts = table.game, table.player_counts
    title = f"{presenter_for(game).emoji} {bold(game_title(words, game))}"
    if table.status is not Status.LOBBY:
        return Message(words("lobby-closed", title=title))
    if table.imported:
        about = words("lobby-imported", moves=table.imported.moves, seat=table.imported.host_seat)
    else:
        about = game_blurb(words, game)
    missing = max(counts[0] - len(table.players), 0)
    hint = words(
        "lobby-hint", missing=missing, least=counts[0], most=counts[-1], spread=len(counts)
    )
    hint = words("lobby-full") if table.is_full and len(table.people) > 1 else hint
    hint = words("lobby-direct", missing=missing) if table.is_direct else hint
    pace = f"⏳ {_pace_line(words, table)}"
    rated = words("lobby-is-rated") if table.rated else ""
    in_place = not (threads and server.always_thread)
    rows = [_buttons(words, table, in_place=in_place, in_thread=threads), *_settings(words, table)]
    return Message(
        lines(
            _line(words, table, title),
            about,
            _seats(words, table),
            pace,
            rated,
            small(hint),
            map(small, _explained(words, table)),
        ),
        rows=[row for row in rows if row],
    )


def seating(words: Words, table: Table, *, shuffled: bool) -> Message:
    """For the host, in private. A shuffle is said, since it may leave the order as it was."""
    guests = [
        Button(
            words("button-remove-player", name=player_name(player)),
            actions.RemovePlayer(table.id, player.user_id),
            style=Style.DANGER,
        )
        for player in table.players
        if player.user_id and player.user_id != table.host_id
    ]
    own = []
    if not table.imported:
        own.append(Button(words("button-shuffle"), actions.ShuffleSeats(table.id), "🔀"))
    if not (table.imported or table.host_aside or table.is_direct):
        own.append(Button(words("button-only-host"), actions.RemovePlayer(table.id, table.host_id)))
    said = f"🔀 {words('lobby-shuffled')}" if shuffled else ""
    text = lines(bold(words("button-seats")), _seats(words, table), said)
    return Message(text, rows=[row for row in (own, guests) if row])


def computer_names(words: Words) -> list[str]:
    return [words(f"computer-name-{number}") for number in range(1, _COMPUTER_NAMES + 1)]


def channel_busy(
    words: Words, table: Table, in_thread: actions.NewInThread, *, threads: bool
) -> Message:
    """The answer to a second `/game new`."""
    busy = words("busy", game=game_title(words, table.game), status=table.status)
    ways = words("busy-thread" if threads else "busy-no-thread")
    ways = words("busy-direct") if table.is_direct else ways
    rows = [[Button(words("button-new-thread"), in_thread, "🧵", Style.PRIMARY)]] if threads else []
    return Message(lines(words.sentences(filter(None, (busy, link(table)))), ways), rows=rows)


def wrong_channel(words: Words, channels: Sequence[int]) -> Message:
    return Message(words("lobby-wrong-channel", channels=words.commas(f"<#{c}>" for c in channels)))


def _line(words: Words, table: Table, title: str) -> str:
    behind = table.yet_to_accept_terms
    if table.occasion is Occasion.REMATCH:
        return words("lobby-rematch", title=title, who=mentions(words, table.user_ids))
    if table.occasion is Occasion.INVITATION and table.yet_to_join:
        who = mentions(words, (player.user_id or 0 for player in table.yet_to_join))
        return words("lobby-invitation", title=title, name=bold(table.host_name), who=who)
    if not table.players:
        return title
    if table.occasion is Occasion.NEW_TERMS and behind:
        pace, who = words(f"pace-{table.pace}"), mentions(words, behind)
        line = words("lobby-new-terms", title=title, who=who, pace=pace, rated=int(table.rated))
        return words.sentences((line, words("lobby-stand-in-hint"))) if table.stands_in else line
    names = words.series(escaped(player_name(player)) for player in table.players)
    line = words("lobby-line", title=title, names=names)
    is_ready = not behind and len(table.players) >= table.player_counts[0]
    if table.occasion is Occasion.READY and is_ready:
        return lines(line, words("lobby-ready", who=mentions(words, [table.host_id])))
    if table.occasion is Occasion.DECLINED and len(table.players) < table.player_counts[0]:
        return lines(line, words("lobby-declined", who=mentions(words, [table.host_id])))
    return line


def _seats(words: Words, table: Table) -> Iterator[str]:
    for seat, player in enumerate(table.players, 1):
        yield f"{seat_emoji(seat)} {_seated(words, table, player)}"
    if table.host_aside:
        yield small(words("lobby-host-aside", name=table.host_aside))


def _seated(words: Words, table: Table, player: Player) -> str:
    name = escaped(player_name(player))
    if player.level:
        return words("lobby-computer", name=name, level=words(f"level-{player.level}"))
    if player in table.yet_to_join and player.user_id != table.host_id:
        return words("lobby-invited", name=name)
    if player.user_id in table.yet_to_accept_terms:
        return words("lobby-yet-to-agree", name=name)
    return words("lobby-host", name=name) if player.user_id == table.host_id else name


def _explained(words: Words, table: Table) -> Iterator[str]:
    """What the settings' buttons mean, in their order."""
    if table.stands_in:
        yield f"⏰ {words('lobby-stand-in-hint')}"
    if not table.allows_orders:
        yield f"📋 {words('refusal-orders-are-off')}"
    if table.computers:
        yield f"🤖 {words('lobby-levels-hint')}"
    for name, on in table.options.items():
        if on or not table.imported:
            yield f"{'✅' if on else '⬜'} {words(f'option-{name}-hint')}"
    yield f"🌐 {words('lobby-language-hint', language=words_at(table)('language'))}"


def _buttons(words: Words, table: Table, *, in_place: bool, in_thread: bool) -> Row:
    room, behind = not table.is_full, table.yet_to_accept_terms
    may_join = room or behind or any(player.invited for player in table.players)
    short = len(table.players) < table.player_counts[0]
    join = actions.JoinLobby.for_table(table)
    label = words("button-agree", room=int(room)) if behind else words("button-join")
    more = actions.SetComputers(table.id, len(table.computers) + 1)
    joining = Button(label, join, style=Style.PRIMARY, disabled=not may_join)
    buttons = [
        *([] if table.is_direct else [joining]),
        Button(words("button-leave"), actions.LeaveLobby(table.id)),
        Button(words("button-computers"), more, disabled=not room),
    ]
    if in_place:
        start = actions.StartGame(table.id)
        buttons.append(Button(words("button-start"), start, style=Style.GO, disabled=short))
    if in_thread:
        thread, style = actions.StartInThread(table.id), Style.PLAIN if in_place else Style.GO
        buttons.append(Button(words("button-start-thread"), thread, style=style, disabled=short))
    return buttons


def _settings(words: Words, table: Table) -> Iterator[Row]:
    if table.computers:
        fewer = actions.SetComputers(table.id, len(table.computers) - 1)
        yield [*_levels(words, table), Button(words("button-remove-computer"), fewer)]
    seats = Button(words("button-seats"), actions.ShowSeats(table.id), "🪑")
    switches = [*_switches(words, table), _language(table), seats]
    # Only with Rated among them are they too many for a row, and then the computers' is free.
    yield from (switches[:ROW_WIDTH], switches[ROW_WIDTH:])
    if not table.imported:
        games = game_options(words, table.game, partial(actions.SetGame, table.id))
        yield Select(words("lobby-choose-game"), games)
    paces = [
        SelectOption(
            actions.SetPace(table.id, pace),
            words(f"pace-{pace}"),
            _length(words, table, pace),
            "⏳",
            pace is table.pace_at_start,
        )
        for pace in Pace
    ]
    orders = SelectOption(
        actions.SetPace(table.id, table.pace, "orders", not table.allows_orders),
        words("lobby-orders", on=int(table.allows_orders)),
        words("lobby-orders-hint"),
        "📋",
    )
    stand_in = SelectOption(
        actions.SetPace(table.id, table.pace, "stand-in", not table.stands_in),
        words("lobby-stand-in", on=int(table.stands_in)),
        words("lobby-stand-in-hint"),
        "⏰",
    )
    yield Select(words("lobby-choose-pace"), [*paces, orders, stand_in])


def _pace_line(words: Words, table: Table) -> str:
    pace = table.pace_at_start
    if pace is not table.pace and not table.is_direct:
        return words("lobby-pace-solo", pace=words(f"pace-{table.pace}"))
    return words("lobby-pace", pace=words(f"pace-{pace}"), length=_length(words, table, pace))


def _length(words: Words, table: Table, pace: Pace) -> str:
    if pace is Pace.NONE:
        return words("pace-length-rated" if table.rated else "pace-length-open")
    seats = max(len(table.players), table.player_counts[0])
    people = seats - len(table.computers)
    return usual_length(words, table.game, pace, seats, people, orders=table.allows_orders)


def _switches(words: Words, table: Table) -> Iterator[Button]:
    hints = actions.SetTerms(table.id, "plain" if table.hints else "hints")
    rated = actions.SetTerms(table.id, "plain" if table.rated else "rated")
    yield switch_button(words, words("lobby-hints"), hints, on=table.hints)
    if table.imported:
        return
    if not (table.computers or table.is_direct):
        yield switch_button(words, words("lobby-rated"), rated, on=table.rated)
    for name, on in table.options.items():
        action = actions.SetOption(table.id, name, not on)
        yield switch_button(words, words(f"option-{name}"), action, on=on)


def _language(table: Table) -> Button:
    """It names the table's language, and turns it to the next."""
    spoken = words_at(table)
    following = LANGUAGES[(LANGUAGES.index(spoken.language) + 1) % len(LANGUAGES)]
    label = spoken("button-language", language=spoken("language"))
    return Button(label, actions.SetLanguage(table.id, following), "🌐")


def _levels(words: Words, table: Table) -> Iterator[Button]:
    """A button for each computer, which turns it to the next level."""
    for number, computer in enumerate(table.computers, 1):
        index = COMPUTER_LEVELS.index(computer.level or "")
        following = COMPUTER_LEVELS[(index + 1) % len(COMPUTER_LEVELS)]
        label = words("button-level", name=computer.name, level=words(f"level-{computer.level}"))
        yield Button(label, actions.SetLevel(table.id, number, following), "🤖")
