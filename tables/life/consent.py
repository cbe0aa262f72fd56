"""Nobody plays on terms that they have not seen, and nobody waits in a lobby unawares."""

from dataclasses import replace

from tables.core.change import Change
from tables.plain import Occasion, Person, Status, Table

_WATCHING_SECONDS = 600
"""For so long after the last press, a lobby's people are taken to be looking at it."""


def note_new_terms(change: Change, host: Person) -> None:
    """The others keep the terms that they sat down to, so going back to those asks nothing."""
    old, table = change.before.terms, change.table
    if table.terms == old:
        return
    players = (
        replace(p, agreed_to=None if p.user_id in (None, host.id) else p.agreed_to or old)
        for p in table.players
    )
    change.table = replace(table, players=tuple(players))


def ask_to_agree(change: Change) -> None:
    """Pressing Start again and again pings nobody twice."""
    if change.table.occasion is not Occasion.NEW_TERMS or _was_quiet(change):
        change.post_anew(Occasion.NEW_TERMS)


def tell_host_if_ready(change: Change, guest: Person) -> None:
    table = change.table
    if guest.id == table.host_id or not _could_start(table):
        return
    if change.table.occasion is Occasion.READY and not _was_quiet(change):
        return
    were_asked = table.occasion in (Occasion.NEW_TERMS, Occasion.INVITATION)
    if table.is_full or were_asked or _was_quiet(change):
        change.post_anew(Occasion.READY)


def tell_host_of_leaving(change: Change, guest: Person) -> None:
    """A host who waits for answers hears when the last has come, also if it is no."""
    before, table = change.before, change.table
    asked = before.yet_to_accept_terms if before.occasion is Occasion.NEW_TERMS else []
    awaited = [*(player.user_id for player in before.yet_to_join), *asked]
    if guest.id == before.host_id or guest.id not in awaited or table.status is not Status.LOBBY:
        return
    if _could_start(table):
        change.post_anew(Occasion.READY)
    elif not (table.yet_to_join or table.yet_to_accept_terms):
        change.post_anew(Occasion.DECLINED)


def _could_start(table: Table) -> bool:
    enough = table.status is Status.LOBBY and len(table.players) >= table.player_counts[0]
    return enough and not table.yet_to_join and not table.yet_to_accept_terms


def _was_quiet(change: Change) -> bool:
    return change.now - change.before.clock.idle_since >= _WATCHING_SECONDS
