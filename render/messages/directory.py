"""`/tables`, the same list as a channel's own message, and the results channel."""

from collections.abc import Iterator
from dataclasses import replace

from clubs.plain import ListedSignUp, ListedTable, Listing
from render.messages import actions
from render.messages.layout import in_rows
from render.messages.message import Button, Message, Row, Style
from render.messages.parts import (
    AnyScene,
    league_game,
    pager,
    place,
    player_name,
    scene_of,
    when,
    words_at,
)
from render.messages.text import bold, clipped, escaped, lines
from render.messages.threads import result
from render.pictures.result import result_picture
from render.shelf import presenter_for
from render.terms import game_title, points
from render.words import Words
from rules import GAMES
from tables.plain import Table, TableNow

_NAMES_LENGTH, _NAME_LENGTH = 50, 16


def tables(words: Words, listing: Listing) -> Message:
    """For one person."""
    pages = pager(words, listing.page, listing.last_page, actions.ListTables)
    return _list(words, listing, [*pages, _to_queue(words)])


def directory(words: Words, listing: Listing | None) -> Message:
    """For a channel. With no list, it is the last word of one that is no longer kept."""
    if listing is None:
        return Message(words("tables-not-kept"))
    everything = Button(words("button-all-tables"), actions.ListTables(), "📋")
    return replace(
        _list(words, listing, [everything, _to_queue(words)], words("tables-kept")), silent=True
    )


def announced_result(about: TableNow) -> Message:
    assert about.snapshot is not None
    words = words_at(about.table)
    picture = result_picture(scene_of(words, about.snapshot))
    return replace(result(words, about), picture=picture, silent=True)


def seated(words: Words, table: Table) -> Message:
    game = bold(game_title(words, table.game))
    key = "tables-took-over" if table.has_begun else "tables-joined"
    return Message(words(key, game=game, channel=place(table)))


def _to_queue(words: Words) -> Button:
    return Button(words("button-queue"), actions.ShowQueue(), "🤝")


def _list(words: Words, listing: Listing, own: list[Button], footer: str = "") -> Message:
    counts = words("tables-title", lobbies=listing.lobbies, games=listing.games)
    title = bold(counts) if listing.lobbies or listing.games else words("tables-none")
    entries = [_sign_up(words, league) for league in listing.leagues]
    entries += [_entry(words, one) for one in listing.tables]
    buttons = [Button(one.name, actions.ShowLeague(one.league_id), "🏆") for one in listing.leagues]
    buttons += [button for one in listing.tables for button in _buttons(words, one.table)]
    rows: list[Row] = [*in_rows(buttons), own]
    return Message(lines(title, entries, f"-# {words('tables-hint')}", footer), rows=rows)


def _sign_up(words: Words, league: ListedSignUp) -> str:
    """Its button leads to the terms, which are too many to agree to from here."""
    head = bold(league.name), game_title(words, GAMES[league.game_name]), f"<#{league.channel_id}>"
    facts = words("tables-league", when=when(league.ends_at)), words(f"pace-{league.pace}")
    return f"🏆 {' · '.join(head)}\n-# {' · '.join(facts)}"


def _entry(words: Words, listed: ListedTable) -> str:
    table = listed.table
    title = bold(f"#{table.id} {game_title(words, table.game)}")
    names = escaped(clipped(words.commas(map(player_name, table.players)), _NAMES_LENGTH))
    if listed.snapshot:
        facts = _progress(scene_of(words, listed.snapshot), table)
    else:
        facts = _terms(words, table)
    league = league_game(table, listed.league_name)
    head = " · ".join(filter(None, (title, league, place(table), names)))
    return f"{presenter_for(table.game).emoji} {head}\n-# {' · '.join(facts)}"


def _terms(words: Words, table: Table) -> Iterator[str]:
    """All that Join agrees to."""
    yield words("tables-lobby", free=table.player_counts[-1] - len(table.players))
    yield words(f"pace-{table.pace}")
    if table.rated:
        yield words("lobby-rated")
    if table.stands_in:
        yield words("tables-stands-in")


def _progress(scene: AnyScene, table: Table) -> Iterator[str]:
    words = scene.words
    if any(player.is_open for player in table.players):
        yield f"🙋 {words('tables-open-seat')}"
        yield words(f"pace-{table.pace}")
    if table.paused:
        yield words("tables-paused")
    usual = presenter_for(table.game).usual_turns(len(table.players))
    tenths = min(round(10 * table.turn / usual), 9)
    yield words("tables-progress", round=table.game.round(scene.guess), percent=10 * tenths)
    totals = [score.total for score in scene.scores]
    best = max(totals)
    if totals.count(best) == 1:
        name = escaped(clipped(scene.name(totals.index(best) + 1), _NAME_LENGTH))
        yield words("tables-leads", name=name, points=points(words, best))
    elif tenths:
        yield words("tables-level", points=points(words, best))


def _buttons(words: Words, table: Table) -> Iterator[Button]:
    number = str(table.id)
    if table.has_begun:
        if seat := next((s for s, p in enumerate(table.players, 1) if p.is_open), None):
            claim = actions.ClaimListed(table.id, seat)
            yield Button(words("button-take-over", number=number), claim, "🙋", Style.PRIMARY)
        yield Button(words("button-watch", number=number), actions.WatchTable(table.id), "👀")
    elif not table.is_full:
        join = actions.JoinListed.for_table(table)
        yield Button(words("button-join-table", number=number), join, style=Style.PRIMARY)
