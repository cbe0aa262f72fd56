CREATE TABLE queues (
    guild_id  INTEGER PRIMARY KEY,
    details   TEXT NOT NULL  -- JSON: who waits, and the matches that are proposed or starting
);

CREATE TRIGGER member_by_queue AFTER INSERT ON queues BEGIN
    INSERT INTO memberships (guild_id)
    SELECT new.guild_id WHERE new.guild_id NOT IN (SELECT guild_id FROM memberships);
END;

CREATE TRIGGER gone_with_queue AFTER DELETE ON queues BEGIN
    DELETE FROM outbox WHERE owner = 'queue' AND owner_id = old.guild_id;
    DELETE FROM timers WHERE owner_id = old.guild_id AND name = 'queue';
END;

-- Whom a person does not want to be matched with, on any server.
CREATE TABLE avoidances (
    user_id     INTEGER NOT NULL,
    avoided_id  INTEGER NOT NULL,
    PRIMARY KEY (user_id, avoided_id)
) WITHOUT ROWID;
CREATE INDEX avoidances_by_avoided ON avoidances (avoided_id);
