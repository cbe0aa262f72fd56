"""Pieces that several messages share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from render.messages import actions
from render.messages.actions import Action
from render.messages.message import Button, SelectOption
from render.messages.text import bold, clipped, escaped, seat_emoji
from render.presenter import Alarm
from render.scene import Scene
from render.shelf import presenter_for
from render.terms import game_blurb, game_title, points
from render.words import Words, words_in
from rules import GAMES, AnyGame, Score, Seat
from tables.plain import HOUR, Occupant, Panel, Player, Snapshot, Table, Turn

AnyScene = Scene[Any, Any]
OVERVIEW = "table"
"""The key of the post's picture among the boards."""
_LEAGUE_LENGTH = 24


def game_options(
    words: Words, chosen: AnyGame, action_for: Callable[[str], Action]
) -> list[SelectOption]:
    return [
        SelectOption(
            action_for(name),
            game_title(words, game),
            game_blurb(words, game),
            presenter_for(game).emoji,
            chosen=game is chosen,
        )
        for name, game in GAMES.items()
    ]


def player_name(player: Player | Occupant) -> str:
    return f"🤖 {player.name.removeprefix('🤖 ')}" if player.level else player.name


def seat_names(players: Sequence[Player]) -> tuple[str, ...]:
    """Namesakes are told apart by their seats' numbers."""
    names = [player_name(player) for player in players]
    folded = list(map(str.casefold, names))
    if len(set(folded)) == len(names):
        return tuple(names)
    return tuple(
        f"{name} #{seat}" if folded.count(name.casefold()) > 1 else name
        for seat, name in enumerate(names, 1)
    )


def seat_name(table: Table, seat: Seat) -> str:
    return seat_names(table.players)[seat - 1]


def time_off_left(words: Words, player: Player) -> str:
    days, hours = divmod(int(player.time_off_left // HOUR), 24)
    return words("time-off-left", days=days, hours=hours)


def scene_of(words: Words, snapshot: Snapshot) -> AnyScene:
    table, events = snapshot.table, tuple(e for turn in snapshot.turns for e in turn.events)
    names = seat_names(table.players)
    return Scene(table.game, snapshot.view, words, names, snapshot.viewer, events)


def panel_scene(words: Words, panel: Panel, *, previewed: bool = False) -> AnyScene:
    shown = panel.preview if previewed and panel.preview else panel
    game, names = panel.table.game, seat_names(panel.table.players)
    return Scene(
        game, shown.view, words, names, panel.seat, shown.events, unconfirmed=True, done=panel.done
    )


def alarm_at(words: Words, panel: Panel) -> Alarm | None:
    """Whether the turn sets off the end, with all that Confirm would add to it."""
    moves = panel.preview.later_moves if panel.preview else ()
    return presenter_for(panel.table.game).alarm(panel_scene(words, panel, previewed=True), moves)


def story(scene: AnyScene, table: Table, turns: Iterable[Turn]) -> list[str]:
    tell = presenter_for(scene.game).tell

    def told(turn: Turn) -> str:
        text = escaped(tell(as_then(scene, table, turn), turn.seat, turn.events))
        mark = f" 📋 {scene.words('by-orders')}" if turn.by_order else ""
        return f"{seat_emoji(turn.seat)} {text}{mark}"

    return list(map(told, turns))


def as_then(scene: AnyScene, table: Table, turn: Turn) -> AnyScene:
    """With the names of those who had the seats in that turn."""
    if not table.stints:
        return scene
    names = seat_names(table.players_in(turn.number))
    return scene if names == scene.names else replace(scene, names=names)


def standing(scene: AnyScene, seat: Seat, score: Score) -> str:
    name, shown = bold(scene.name(seat)), points(scene.words, score.total)
    key = "standing-at-least" if score.partial else "standing"
    return f"{seat_emoji(seat)} {scene.words(key, name=name, points=shown)}"


def mentions(words: Words, users: Iterable[int]) -> str:
    return words.series(f"<@{user}>" for user in users)


def when(time: float) -> str:
    """Discord shows this in each reader's own time zone."""
    return f"<t:{int(time)}:f> (<t:{int(time)}:R>)"


def table_label(words: Words, table: Table) -> str:
    """Plain text that tells one table from another."""
    names = words.commas(map(player_name, table.players))
    return words(
        "table-label", number=str(table.id), game=game_title(words, table.game), names=names
    )


def rivals(words: Words, table: Table, user_id: int) -> str:
    others = (player_name(player) for player in table.players if player.user_id != user_id)
    return escaped(clipped(words.commas(others), 50)) or words("games-nobody")


def turn_button(words: Words, table: Table) -> Button:
    """It opens the turn wherever it is pressed."""
    label = words("button-inbox-turn", game=game_title(words, table.game), number=str(table.id))
    return Button(label, actions.TakeTurn(table.id), presenter_for(table.game).emoji)


def switch_button(words: Words, label: str, action: Action, *, on: bool) -> Button:
    return Button(words("option-state", option=label, on=int(on)), action, "✅" if on else "⬜")


def pager(words: Words, page: int, last: int, action_for: Callable[[int], Action]) -> list[Button]:
    """No buttons for a single page."""
    return [
        Button(words(f"button-{name}"), action_for(max(to, 0)), disabled=not 0 <= to <= last)
        for name, to in (("previous", page - 1), ("next", page + 1))
        if last
    ]


def link(table: Table) -> str | None:
    """The address of the table's live post."""
    post = table.post
    return f"{channel_link(table, post.channel_id)}/{post.message_id}" if post else None


def channel_link(table: Table, channel_id: int) -> str:
    server = "@me" if table.is_direct else table.guild_id
    return f"https://discord.com/channels/{server}/{channel_id}"


def place(table: Table) -> str:
    """Its channel, as something to tap. Direct messages cannot be mentioned."""
    return channel_link(table, table.channel_id) if table.is_direct else f"<#{table.channel_id}>"


def looking_buttons(words: Words, table: Table) -> Sequence[Button]:
    """For everyone, at any time. They answer in private."""
    hand = Button(words("button-hand"), actions.ShowHand(table.id), "🃏")
    return [
        *([hand] if presenter_for(table.game).hand else []),
        *outlook_button(words, table),
        Button(words("button-board"), actions.ShowBoard(table.id), "🔍"),
        Button(words("button-score"), actions.ShowScore(table.id), "🏅"),
        Button(words("button-rules"), actions.ShowRules(table.id), "📖"),
    ]


def follow_button(words: Words, table: Table) -> Sequence[Button]:
    """While the game goes on, and others could be watching."""
    if table.is_over or table.is_direct:
        return []
    return [Button(words("button-follow"), actions.FollowTable(table.id), "🔔")]


def outlook_button(words: Words, table: Table) -> Sequence[Button]:
    """In a game that has an outlook, while it goes on."""
    if table.is_over or presenter_for(table.game).outlook is None:
        return []
    return [Button(words("button-outlook"), actions.ShowOutlook(table.id), "⚖️")]


def words_at(table: Table) -> Words:
    """For what the whole table reads."""
    return words_in(table.language)


def league_game(table: Table, league_name: str) -> str:
    """With its number, as on its thread and in `/league correct`. Empty for any other game."""
    if not (league_name and table.fixture):
        return ""
    return f"🏆 {escaped(clipped(league_name, _LEAGUE_LENGTH))} #{table.fixture.number}"
