-- The tables that may hold a person's id or name, so that forgetting them reads no others.
-- Whoever a table's details name has had a seat there, so the triggers need not look into those.
CREATE TABLE appearances (
    user_id   INTEGER NOT NULL,
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE INDEX appearances_by_table ON appearances (table_id);

CREATE TRIGGER appears_in_seat AFTER INSERT ON seats BEGIN
    INSERT OR IGNORE INTO appearances
    SELECT id, new.table_id
    FROM (SELECT new.user_id AS id UNION SELECT json_extract(new.player, '$.offered_to'))
    WHERE id > 0;
END;

CREATE TRIGGER appears_as_cause AFTER UPDATE OF caused_by ON posts WHEN new.caused_by > 0 BEGIN
    INSERT OR IGNORE INTO appearances VALUES (new.caused_by, new.table_id);
END;

-- A damaged table must not hold up the upgrade.
INSERT INTO appearances
SELECT user_id, table_id FROM (
    SELECT user_id, table_id FROM seats
    UNION SELECT json_extract(player, '$.offered_to'), table_id FROM seats WHERE json_valid(player)
    UNION SELECT former.value, table_id
        FROM seats, json_each(iif(json_valid(player), player, '{}'), '$.former') AS former
    UNION SELECT json_extract(details, '$.host_id'), id FROM tables WHERE json_valid(details)
    UNION SELECT caused_by, table_id FROM posts
) WHERE typeof(user_id) = 'integer' AND user_id > 0 AND table_id IN (SELECT id FROM tables);

CREATE INDEX ratings_by_person ON ratings (user_id);

-- The servers that the bot is in, and those that it has left whose data is still kept.
CREATE TABLE memberships (
    guild_id    INTEGER PRIMARY KEY,
    removed_at  REAL
);
CREATE INDEX memberships_by_removal ON memberships (removed_at) WHERE removed_at IS NOT NULL;

-- No server has data without a membership, through which that data is found again.
CREATE TRIGGER member_by_table AFTER INSERT ON tables BEGIN
    INSERT OR IGNORE INTO memberships (guild_id) VALUES (new.guild_id);
END;

CREATE TRIGGER member_by_settings AFTER INSERT ON servers BEGIN
    INSERT INTO memberships (guild_id)
    SELECT new.id WHERE new.id NOT IN (SELECT guild_id FROM memberships);
END;

INSERT INTO memberships (guild_id) SELECT guild_id FROM tables UNION SELECT id FROM servers;
