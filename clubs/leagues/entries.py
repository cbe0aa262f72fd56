"""Signing up for a league, and leaving it."""

from clubs.leagues.plain import Entrant, Happening, League, News, Stage
from clubs.leagues.store import LeagueChange, LeagueStore
from rules import Refusal
from tables.plain import Person


class Entries:
    def __init__(self, store: LeagueStore) -> None:
        self._store = store

    async def sign_up(self, league_id: int, person: Person) -> League:
        """The last place that is taken closes the sign-up."""
        async with self._store.changing(league_id) as change:
            league = change.league
            if league.index_of(person.id) is not None and league.stage is Stage.SIGN_UP:
                raise Refusal("league-signed-up")
            most = league.terms.most_entrants
            if league.stage is not Stage.SIGN_UP or len(league.entrants) >= most:
                raise Refusal("league-closed")
            league.entrants.append(Entrant(person.id, person.name))
            if len(league.entrants) == most:
                close_sign_up(change)
        return league

    async def leave(self, league_id: int, user_id: int) -> League:
        async with self._store.changing(league_id) as change:
            withdraw(change, entrant_in(change.league, user_id))
        return change.league


def close_sign_up(change: LeagueChange) -> None:
    change.end_at(change.now)
    change.wakes = True


def entrant_in(league: League, user_id: int) -> int:
    """One who could still withdraw."""
    index = league.index_of(user_id)
    if league.is_over:
        raise Refusal("league-over")
    if index is None or league.entrants[index].withdrawn:
        raise Refusal("league-not-entered")
    return index


def withdraw(
    change: LeagueChange, index: int, by: int = 0, how: Happening = Happening.WITHDREW
) -> None:
    """Their seats are opened by the league's timer, since each takes a change of its own."""
    league = change.league
    if league.stage is Stage.SIGN_UP:
        del league.entrants[index]
    elif not league.entrants[index].withdrawn:
        league.entrants[index].withdrawn = change.wakes = True
        change.tell(News(how, index, by))
