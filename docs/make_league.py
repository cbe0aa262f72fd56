"""Draws the pictures of the manual's page on leagues, from made-up results: `make pictures`."""

from pathlib import Path

from clubs.leagues.plain import Entrant, League, LeagueGame, LeagueNow, LeagueTerms, Stage
from clubs.leagues.seating import fixed_plan
from clubs.leagues.standings import with_standings
from render import words_in
from render.messages.league_pictures import standings_picture, winner_picture
from rules import Chance
from tables.plain import Pace

NAMES = "Ann Bob Cleo Dev Eli Fay Gus Hana Ivo Jin Kit Lou Max"


def after(decided: int) -> LeagueNow:
    terms = LeagueTerms(
        name="Spring Cup", game_name="zooloretto", table_size=4, pace=Pace.DAILY, rounds=4
    )
    league = League(guild_id=0, channel_id=0, organiser_id=0, language="en", terms=terms, seed="")
    league.stage, chance = Stage.PLAYING, Chance("pictures")
    league.entrants = [Entrant(0, name) for name in NAMES.split()]
    for number, seats in enumerate(fixed_plan(league.active, 4, 4, "").games, 1):
        places = tuple(chance.shuffled((1, 2, 3, 4))) if number <= decided else None
        league.games.append(LeagueGame(number, 1, seats, places=places))
    return with_standings(league)


if __name__ == "__main__":
    folder = Path(__file__).with_name("pictures")
    (folder / "league-standings.png").write_bytes(standings_picture(words_in(), after(9)).png())
    (folder / "league-winner.png").write_bytes(winner_picture(words_in(), after(13)).png())
