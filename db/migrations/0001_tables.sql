-- Times are seconds since 1970. Columns marked JSON belong to `tables` and `rules`.

CREATE TABLE tables (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,  -- stands in buttons, so is never reused
    guild_id    INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    host_id     INTEGER NOT NULL,
    game        TEXT NOT NULL,
    status      TEXT NOT NULL,
    setup       TEXT NOT NULL,  -- JSON
    state       TEXT,           -- JSON, once the game has begun
    draft       TEXT NOT NULL,  -- JSON
    turn        INTEGER NOT NULL,
    step        INTEGER NOT NULL,
    changed_at  REAL NOT NULL
);
CREATE INDEX tables_by_channel ON tables (channel_id, id);
CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel_id)
    WHERE status IN ('lobby', 'playing');

CREATE TABLE seats (
    table_id     INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat         INTEGER NOT NULL,
    name         TEXT NOT NULL,
    user_id      INTEGER,  -- a person has this,
    level        TEXT,     -- and a computer this
    would_end    INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat),
    CHECK ((user_id IS NULL) != (level IS NULL))
) WITHOUT ROWID;

CREATE TABLE moves (
    table_id   INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    ply        INTEGER NOT NULL,
    turn       INTEGER NOT NULL,
    seat       INTEGER NOT NULL,
    move       TEXT NOT NULL,
    events     TEXT NOT NULL,  -- JSON
    played_at  REAL NOT NULL,
    PRIMARY KEY (table_id, ply)
) WITHOUT ROWID;

-- A table's live post, and whether it lags behind the table.
CREATE TABLE posts (
    table_id      INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    due           INTEGER NOT NULL,  -- the number of changes not yet shown
    caused_by     INTEGER,           -- the person whose click made it due
    attempt_turn  INTEGER,
    attempted_at  REAL,
    channel_id    INTEGER,
    message_id    INTEGER,
    turn          INTEGER,
    line          TEXT               -- what the post shrinks to
);
CREATE INDEX posts_due ON posts (table_id) WHERE due > 0;

CREATE TABLE facts (
    name   TEXT PRIMARY KEY,
    value  TEXT NOT NULL
) WITHOUT ROWID;
