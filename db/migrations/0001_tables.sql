-- Times are seconds since 1970. Columns marked JSON belong to `tables` and `rules`.

CREATE TABLE tables (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,  -- stands in buttons, so is never reused
    guild_id    INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    game        TEXT NOT NULL,
    status      TEXT NOT NULL,
    parked      TEXT,           -- why its posts cannot be sent
    details     TEXT NOT NULL,  -- JSON: all that is public and that no query needs
    setup       TEXT,           -- JSON, with the seed
    state       TEXT,           -- JSON
    draft       TEXT NOT NULL,  -- JSON
    changed_at  REAL NOT NULL,
    alarm_at    REAL            -- the earliest of its timers
);
CREATE INDEX tables_by_channel ON tables (channel_id);
CREATE INDEX tables_by_guild ON tables (guild_id, status);
CREATE INDEX tables_by_alarm ON tables (alarm_at) WHERE alarm_at IS NOT NULL;
CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel_id)
    WHERE status IN ('lobby', 'playing');

CREATE TABLE seats (
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    user_id   INTEGER,        -- none for a computer
    player    TEXT NOT NULL,  -- JSON
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id) WHERE user_id IS NOT NULL;

CREATE TABLE moves (
    table_id   INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    ply        INTEGER NOT NULL,
    turn       INTEGER NOT NULL,
    step       INTEGER NOT NULL,  -- shared by moves that were confirmed together
    seat       INTEGER NOT NULL,
    move       TEXT NOT NULL,
    events     TEXT NOT NULL,     -- JSON
    played_at  REAL NOT NULL,
    PRIMARY KEY (table_id, ply)
) WITHOUT ROWID;

-- A table's live post, and whether it lags behind the table.
CREATE TABLE posts (
    table_id        INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    due             INTEGER NOT NULL,  -- the number of changes not yet shown
    caused_by       INTEGER,           -- the person whose click made it due
    attempt_number  INTEGER,
    attempted_at    REAL,
    channel_id      INTEGER,
    message_id      INTEGER,
    number          INTEGER,
    turn            INTEGER,
    line            TEXT               -- what the post shrinks to
);
CREATE INDEX posts_due ON posts (table_id) WHERE due > 0;
CREATE INDEX posts_by_message ON posts (message_id);

-- Other channels that get a copy of a table's posts.
CREATE TABLE mirrors (
    table_id    INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    channel_id  INTEGER NOT NULL,
    allowed     INTEGER NOT NULL,  -- by the host
    PRIMARY KEY (table_id, channel_id)
) WITHOUT ROWID;
CREATE INDEX mirrors_by_channel ON mirrors (channel_id);

CREATE TABLE notes (
    user_id   INTEGER NOT NULL,
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    text      TEXT NOT NULL,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE INDEX notes_by_table ON notes (table_id);

CREATE TABLE people (
    id        INTEGER PRIMARY KEY,
    settings  TEXT NOT NULL  -- JSON
);

CREATE TABLE servers (
    id        INTEGER PRIMARY KEY,
    settings  TEXT NOT NULL  -- JSON
);

-- How each person who began a finished game did in it.
CREATE TABLE results (
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    guild_id  INTEGER NOT NULL,
    game      TEXT NOT NULL,
    place     INTEGER NOT NULL,
    points    INTEGER,  -- none for someone who left
    rated     INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX results_by_person ON results (user_id, guild_id);

CREATE TABLE ratings (
    guild_id  INTEGER NOT NULL,
    game      TEXT NOT NULL,
    user_id   INTEGER NOT NULL,
    name      TEXT NOT NULL,
    mu        REAL NOT NULL,
    sigma     REAL NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;

-- The moves of a finished game that the computer would have made otherwise.
CREATE TABLE reviews (
    table_id  INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    slips     TEXT NOT NULL  -- JSON
);

-- When the bot was down. No clock runs then.
CREATE TABLE outages (
    ended_at  REAL PRIMARY KEY,
    began_at  REAL NOT NULL
) WITHOUT ROWID;

CREATE TABLE facts (
    name   TEXT PRIMARY KEY,
    value  TEXT NOT NULL
) WITHOUT ROWID;
