-- Games that are decided on and wait for a thread. A row goes with the change that opens its table.
CREATE TABLE arrangements (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id  INTEGER NOT NULL,
    details   TEXT NOT NULL  -- JSON
);
CREATE INDEX arrangements_by_guild ON arrangements (guild_id);

CREATE TRIGGER gone_with_arrangement AFTER DELETE ON arrangements BEGIN
    DELETE FROM timers WHERE owner_id = old.id AND name = 'arrangement';
END;
