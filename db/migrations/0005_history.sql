-- A game that has begun, and who could see it. That must still be known when its channel is gone.
CREATE TABLE archive (
    table_id     INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    guild_id     INTEGER NOT NULL,
    game         TEXT NOT NULL,
    channel_id   INTEGER NOT NULL,  -- whose permissions count: for a public thread, its parent
    is_public    INTEGER NOT NULL,  -- when that channel was last seen
    finished_at  REAL               -- none unless it was played to its end
);
CREATE INDEX archive_by_time ON archive (guild_id, finished_at, table_id, game, channel_id, is_public)
    WHERE finished_at IS NOT NULL;
CREATE INDEX archive_by_channel ON archive (channel_id);

INSERT INTO archive
SELECT id, guild_id, game, channel_id, 0, iif(status = 'finished', changed_at, NULL) FROM tables
WHERE status IN ('playing', 'shelved', 'finished');

ALTER TABLE results ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE results ADD COLUMN counted_at REAL NOT NULL DEFAULT 0;
-- As they are shown. None for an unrated game, and for one from before they were kept.
ALTER TABLE results ADD COLUMN rating_before INTEGER;
ALTER TABLE results ADD COLUMN rating_after INTEGER;

UPDATE results SET
    counted_at = coalesce((SELECT changed_at FROM tables WHERE id = table_id), 0),
    name = coalesce((
        SELECT json_extract(starter.value, '$.name')
        FROM tables, json_each(iif(json_valid(details), details, '{}'), '$.starters') AS starter
        WHERE tables.id = table_id
            AND iif(starter.type = 'object', json_extract(starter.value, '$.id'), NULL) = user_id
    ), '');

-- Whether a mirror is one message that is kept current, and not a copy of each post.
ALTER TABLE mirrors ADD COLUMN one_message INTEGER NOT NULL DEFAULT 0;

-- Who hears of a running game by direct message. The outbox's owner is then a 'follower'.
CREATE TABLE followers (
    table_id    INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id     INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,  -- where they came upon it, which may be a mirror
    language    TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX followers_by_person ON followers (user_id);
