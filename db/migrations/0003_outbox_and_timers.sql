-- Everything that falls due. A name says what is then done, and what kind of thing the owner is.
CREATE TABLE timers (
    owner_id  INTEGER NOT NULL,
    name      TEXT NOT NULL,
    due_at    REAL NOT NULL,
    PRIMARY KEY (owner_id, name)
) WITHOUT ROWID;
CREATE INDEX timers_by_time ON timers (due_at);

INSERT INTO timers SELECT id, 'table-clock', alarm_at FROM tables WHERE alarm_at IS NOT NULL;
INSERT INTO timers
SELECT id, 'table-autoplay', changed_at FROM tables JOIN seats ON table_id = id
WHERE status = 'playing' AND user_id IS NULL
    AND seat = json_extract(iif(json_valid(details), details, '{}'), '$.mover');
INSERT INTO timers SELECT id, 'table-retry', changed_at FROM tables WHERE parked = 'blocked';
INSERT INTO timers
SELECT guild_id, 'server-deletion', removed_at + 30 * 86400 FROM memberships
WHERE removed_at IS NOT NULL;

-- The column stays, empty: SQLite cannot drop one before version 3.35.
DROP INDEX tables_by_alarm;
UPDATE tables SET alarm_at = NULL WHERE alarm_at IS NOT NULL;
DROP INDEX memberships_by_removal;

-- Messages still to be sent, and those that are kept current.
CREATE TABLE outbox (
    id               INTEGER PRIMARY KEY AUTOINCREMENT,  -- stands in nonces, so is never reused
    owner            TEXT NOT NULL,     -- its kind, such as 'table'
    owner_id         INTEGER NOT NULL,
    topic            TEXT,              -- changes under one topic fold into one message
    content          TEXT NOT NULL,     -- JSON
    due              INTEGER NOT NULL,  -- the number of changes not yet shown
    caused_by        INTEGER,           -- the person whose click made it due
    attempt_number   INTEGER,
    attempted_at     REAL,
    channel_id       INTEGER,           -- from here on: the message that is on show
    message_id       INTEGER,
    number           INTEGER,           -- of the topic's messages
    turn             INTEGER,
    line             TEXT               -- what it shrinks to
);
CREATE UNIQUE INDEX outbox_by_topic ON outbox (owner, owner_id, topic);
CREATE INDEX outbox_due ON outbox (owner, owner_id) WHERE due > 0;
CREATE INDEX outbox_by_message ON outbox (message_id);

-- Under its table's id, so that a post which was on its way keeps its nonce.
INSERT INTO outbox
SELECT table_id, 'table', table_id, 'post', '{"kind":"post"}', due, nullif(caused_by, 0),
    attempt_number, attempted_at, channel_id, message_id, number, turn, line
FROM posts;
DROP TABLE posts;

-- An open vote whose question never went out is asked now.
INSERT INTO outbox (owner, owner_id, topic, content, due, channel_id, message_id, number, turn, line)
SELECT 'table', tables.id, 'vote ' || json_extract(value, '$.number'),
    json_object('kind', 'vote', 'question', json_extract(value, '$.question'),
        'number', json_extract(value, '$.number')),
    json_extract(value, '$.asked_in') IS NULL,
    json_extract(value, '$.asked_in[0]'), json_extract(value, '$.asked_in[1]'), 0, 0, ''
FROM tables, json_each(iif(json_valid(details), details, '{}'), '$.motions') AS motion
WHERE status = 'playing' AND motion.type = 'object'
ON CONFLICT DO NOTHING;
UPDATE tables SET details = json_remove(details, '$.motions[0].asked_in', '$.motions[1].asked_in')
WHERE json_valid(details) AND instr(details, '"asked_in"');

CREATE TRIGGER appears_as_first_cause AFTER INSERT ON outbox
WHEN new.owner = 'table' AND new.caused_by IS NOT NULL BEGIN
    INSERT INTO appearances VALUES (new.caused_by, new.owner_id) ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER appears_as_cause AFTER UPDATE OF caused_by ON outbox
WHEN new.owner = 'table' AND new.caused_by IS NOT NULL BEGIN
    INSERT INTO appearances VALUES (new.caused_by, new.owner_id) ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER gone_with_table AFTER DELETE ON tables BEGIN
    DELETE FROM outbox WHERE owner = 'table' AND owner_id = old.id;
    DELETE FROM timers WHERE owner_id = old.id AND name LIKE 'table-%';
END;

-- The rating as it is shown, so that a rank is a count in an index.
ALTER TABLE ratings ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
UPDATE ratings SET points = round(1000 + 40 * (mu - 3 * sigma));
CREATE INDEX ratings_by_points ON ratings (guild_id, game, points DESC);

-- JSON, by seat: what its player has decided beforehand.
ALTER TABLE tables ADD COLUMN orders TEXT NOT NULL DEFAULT '{}';
ALTER TABLE moves ADD COLUMN by_order INTEGER NOT NULL DEFAULT 0;

-- A table in direct messages has server 0, which the bot can neither join nor leave.
DROP TRIGGER member_by_table;
CREATE TRIGGER member_by_table AFTER INSERT ON tables WHEN new.guild_id != 0 BEGIN
    INSERT OR IGNORE INTO memberships (guild_id) VALUES (new.guild_id);
END;
