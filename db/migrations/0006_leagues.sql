CREATE TABLE leagues (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,  -- stands in buttons, so is never reused
    guild_id  INTEGER NOT NULL,
    is_over   INTEGER NOT NULL,
    details   TEXT NOT NULL  -- JSON: its terms, entrants, games and news
);
CREATE INDEX leagues_by_guild ON leagues (guild_id, is_over);

-- Whose id a league's details hold, so that renaming or forgetting them reads no others.
CREATE TABLE league_people (
    user_id    INTEGER NOT NULL,
    league_id  INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    name       TEXT NOT NULL,  -- empty for an organiser who has not entered
    PRIMARY KEY (user_id, league_id)
) WITHOUT ROWID;
CREATE INDEX league_people_by_league ON league_people (league_id);

CREATE TRIGGER member_by_league AFTER INSERT ON leagues BEGIN
    INSERT OR IGNORE INTO memberships (guild_id) VALUES (new.guild_id);
END;

CREATE TRIGGER gone_with_league AFTER DELETE ON leagues BEGIN
    DELETE FROM outbox WHERE owner = 'league' AND owner_id = old.id;
    DELETE FROM timers WHERE owner_id = old.id AND name = 'league';
END;
