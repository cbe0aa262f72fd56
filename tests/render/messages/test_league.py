import csv

import pytest

from clubs.leagues.plain import (
    Bulletin,
    Entrant,
    Happening,
    League,
    LeagueGame,
    LeagueTerms,
    News,
    Stage,
    Stall,
)
from clubs.leagues.standings import with_standings
from render.messages import league as messages
from render.messages.league_export import exported
from render.messages.league_news import league_message
from render.words import LANGUAGES, words_in
from tables.plain import Pace


def crowded(language, stage=Stage.PLAYING):
    """The most entrants, with the names that grow most by being escaped."""
    terms = LeagueTerms(
        name="*" * 40,
        game_name="combined",
        table_size=5,
        pace=Pace.WAKING,
        rounds=10,
        round_days=30,
        has_final=True,
    )
    league = League(
        guild_id=1, channel_id=1, organiser_id=1, language=language, terms=terms, seed=""
    )
    league.stage, league.ends_at = stage, 1e9
    league.entrants = [Entrant(10**18 + one, "*" * 32, one % 2 == 0) for one in range(200)]
    if stage is Stage.PLAYING:
        seats = [tuple(range(first, first + 5)) for first in range(0, 200, 5)]
        league.games = [LeagueGame(1, 1, own, places=(1, 1, 3, 4, 0)) for own in seats]
        league.byes = {1: 7}
    return with_standings(league)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rule_and_the_terms_are_never_crowded_out(language):
    words, now = words_in(language), crowded(language)
    sign_up = messages.board(words, crowded(language, Stage.SIGN_UP))
    assert sign_up.text.endswith(words("league-consent"))
    assert messages.board(words, now).text.endswith(words("league-rule-final"))
    assert messages.standings(words, now, 0, 99).text.endswith(words("league-rule-final"))


@pytest.mark.parametrize(
    ("terms", "told"),
    [
        ({}, "about 6 weeks, or 10 days with orders\nWith up to 16 entrants, all"),
        ({"most_entrants": 16}, "with orders\nAll your games run at once."),
        ({"pace": Pace.LIVE}, "minutes\nYou play one game a round"),
        ({"pace": Pace.NONE}, "still has a deadline: 10 days a turn"),
    ],
)
def test_the_sign_up_tells_how_long_a_game_takes_and_how_many_run_at_once(terms, told):
    league = crowded("en", Stage.SIGN_UP).league
    usual = {"name": "Cup", "game_name": "zooloretto", "table_size": 4, "pace": Pace.DAILY}
    league.terms, league.entrants = LeagueTerms(**usual | terms, rounds=4), []
    assert told in messages.board(words_in(), with_standings(league)).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_picture_says_why_a_finalist_stands_above_more_points(language):
    words, league = words_in(language), crowded(language).league
    league.games.append(LeagueGame(41, 2, (1, 3, 5), is_final=True, places=(3, 2, 1)))
    picture = messages.standings(words, with_standings(league), 0, None).picture
    heading, _ = picture.draw.args
    assert heading.footnote == words("picture-league-final", count=3)


def test_the_standings_open_on_ones_own_page():
    now = crowded("en")
    own = now.standings[57].entrant
    page = messages.standings(words_in(), now, 10**18 + own, None)
    assert f"#{own + 1}**" in page.text
    assert "Place 1" not in page.picture.alt


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("what", Happening)
def test_all_news_names_its_league(language, what):
    for stall in Stall:
        news = News(what, 1, 5, stall, "why", (1, 2, 3, 4, 5), (0, 1, 2, 3, 4))
        assert (
            "\\*" * 40 in league_message(Bulletin(crowded(language), news)).text.partition("\n")[0]
        )


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Jo-Ann + Co", "Jo-Ann + Co"),
        (" =A1", "' =A1"),
        ("＝A1", "'＝A1"),
        ("Jo;=A1;-2", "Jo;'=A1;'-2"),
        ('Jo;"@A1', "Jo;'\"@A1"),
    ],
)
def test_no_part_of_an_exported_name_is_a_formula_whatever_the_separator(name, written):
    now = crowded("en")
    now.league.entrants[now.standings[0].entrant].name = name
    text = exported(words_in(), now).file.make().decode("utf-8-sig")
    assert next(csv.DictReader(text.splitlines()))["name"] == written
