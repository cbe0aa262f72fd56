PRAGMA application_id = 0;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE appearances (
    user_id   INTEGER NOT NULL,
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
INSERT INTO "appearances" VALUES(1,1);
INSERT INTO "appearances" VALUES(2,1);
INSERT INTO "appearances" VALUES(1,2);
INSERT INTO "appearances" VALUES(2,2);
INSERT INTO "appearances" VALUES(1,3);
INSERT INTO "appearances" VALUES(2,3);
INSERT INTO "appearances" VALUES(1,4);
INSERT INTO "appearances" VALUES(1,5);
INSERT INTO "appearances" VALUES(2,5);
INSERT INTO "appearances" VALUES(1,6);
INSERT INTO "appearances" VALUES(2,6);
INSERT INTO "appearances" VALUES(1,7);
INSERT INTO "appearances" VALUES(2,7);
INSERT INTO "appearances" VALUES(1,8);
INSERT INTO "appearances" VALUES(2,8);
CREATE TABLE facts (
    name   TEXT PRIMARY KEY,
    value  TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "facts" VALUES('alive at','1767225600');
CREATE TABLE memberships (
    guild_id    INTEGER PRIMARY KEY,
    removed_at  REAL
);
INSERT INTO "memberships" VALUES(100,NULL);
INSERT INTO "memberships" VALUES(200,1767225600.0);
CREATE TABLE mirrors (
    table_id    INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    channel_id  INTEGER NOT NULL,
    allowed     INTEGER NOT NULL,  -- by the host
    PRIMARY KEY (table_id, channel_id)
) WITHOUT ROWID;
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
INSERT INTO "moves" VALUES(1,1,1,1,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"flamingo","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,2,1,2,1,'load 1','[{"type":"Loaded","seat":1,"tile":"flamingo","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(2,1,1,1,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"leopard","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,2,1,2,1,'load 1','[{"type":"Loaded","seat":1,"tile":"leopard","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(3,1,1,1,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"elephant","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,2,1,2,1,'load 1','[{"type":"Loaded","seat":1,"tile":"elephant","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(4,1,1,1,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"elephant","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(4,2,1,2,1,'load 1','[{"type":"Loaded","seat":1,"tile":"elephant","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,1,1,1,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"chimpanzee","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,2,1,2,1,'load 1','[{"type":"Loaded","seat":1,"tile":"chimpanzee","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(6,1,1,1,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"leopard","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(6,2,1,2,1,'load 1','[{"type":"Loaded","seat":1,"tile":"leopard","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(7,1,1,1,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"coin","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(7,2,1,2,1,'load 1','[{"type":"Loaded","seat":1,"tile":"coin","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(8,1,1,1,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"coin","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(8,2,1,2,1,'load 1','[{"type":"Loaded","seat":1,"tile":"coin","truck":1}]',1767225600.0);
CREATE TABLE notes (
    user_id   INTEGER NOT NULL,
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    text      TEXT NOT NULL,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE TABLE outages (
    ended_at  REAL PRIMARY KEY,
    began_at  REAL NOT NULL
) WITHOUT ROWID;
CREATE TABLE people (
    id        INTEGER PRIMARY KEY,
    settings  TEXT NOT NULL  -- JSON
);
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
INSERT INTO "posts" VALUES(1,2,1,1,1767225600.0,11,501,1,1,'a line');
INSERT INTO "posts" VALUES(2,2,1,2,1767225600.0,12,502,1,1,'a line');
INSERT INTO "posts" VALUES(3,0,1,2,1767225600.0,13,504,2,2,'a line');
INSERT INTO "posts" VALUES(4,2,1,1,1767225600.0,14,505,1,1,'a line');
INSERT INTO "posts" VALUES(5,0,1,2,1767225600.0,15,507,2,2,'a line');
INSERT INTO "posts" VALUES(6,0,1,2,1767225600.0,16,509,2,2,'a line');
INSERT INTO "posts" VALUES(7,0,1,2,1767225600.0,17,511,2,2,'a line');
INSERT INTO "posts" VALUES(8,1,1,2,1767225600.0,18,513,2,2,'a line');
CREATE TABLE ratings (
    guild_id  INTEGER NOT NULL,
    game      TEXT NOT NULL,
    user_id   INTEGER NOT NULL,
    name      TEXT NOT NULL,
    mu        REAL NOT NULL,
    sigma     REAL NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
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
CREATE TABLE reviews (
    table_id  INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    slips     TEXT NOT NULL  -- JSON
);
CREATE TABLE seats (
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    user_id   INTEGER,        -- none for a computer
    player    TEXT NOT NULL,  -- JSON
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,1,1,'{"name":"Ann","user_id":1,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(1,2,2,'{"name":"Bob","user_id":2,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(2,1,1,'{"name":"Ann","user_id":1,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(2,2,2,'{"name":"Bob","user_id":2,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(3,1,1,'{"name":"Ann","user_id":1,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(3,2,2,'{"name":"Bob","user_id":2,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(4,1,1,'{"name":"Ann","user_id":1,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(4,2,NULL,'{"name":"Gizmo","user_id":null,"level":"easy","missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(5,1,1,'{"name":"Ann","user_id":1,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(5,2,2,'{"name":"Bob","user_id":2,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(6,1,1,'{"name":"Ann","user_id":1,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(6,2,2,'{"name":"Bob","user_id":2,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(7,1,1,'{"name":"Ann","user_id":1,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(7,2,2,'{"name":"Bob","user_id":2,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(8,1,1,'{"name":"Ann","user_id":1,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(8,2,2,'{"name":"Bob","user_id":2,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
CREATE TABLE servers (
    id        INTEGER PRIMARY KEY,
    settings  TEXT NOT NULL  -- JSON
);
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
INSERT INTO "tables" VALUES(1,100,11,'zooloretto','playing',NULL,'{"host_id":1,"stints":[],"paused":false,"options":{},"language":"en","pace":"none","hints":true,"rated":false,"imported":null,"starters":[{"id":1,"name":"Ann","moderator":false},{"id":2,"name":"Bob","moderator":false}],"turn":2,"mover":2,"moment":2,"step":3,"clock":{"idle_since":1767225600.0,"started_at":1767225600,"set_at":1767225600,"runs_for":[2,2],"back_at":null,"halted_at":null,"deadline":null,"overdue":false,"remind_at":1767398400,"reminders":0},"motions":[],"motions_raised":0,"post_number":2,"deletions":0,"occasion":"turn"}','{"players":2,"options":{},"seed":"4e7b83b94d21a030bafc9199c3af664f","piles":null,"edition":null}','{"position":{"players":[{"coins":2,"zoo":{"enclosures":[{"name":"e1","animals":[],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":null},{"coins":2,"zoo":{"enclosures":[{"name":"e1","animals":[],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":null}],"trucks":[{"size":3,"tiles":["flamingo"],"sort":"zoo","taken_by":null},{"size":2,"tiles":[],"sort":null,"taken_by":null},{"size":1,"tiles":[],"sort":null,"taken_by":null}],"piles":[{"sort":"zoo","species":["flamingo","camel","elephant","zebra","kangaroo"],"left":78,"in_play":true}],"manager_covers_stalls":true,"round":1,"turn":2,"mover":2,"drawn":null,"young":null,"coworkers_due":0,"unloaded":[]},"piles":[["stall-a","stall-a","coin","coin","coin","flamingo","zebra-m","camel-m","camel-f","coin","kangaroo-f","kangaroo","elephant","kangaroo","zebra-f","flamingo","stall-d","flamingo-m","flamingo-f","zebra","zebra","coin","kangaroo","stall-d","kangaroo-m","kangaroo","stall-b","stall-c","flamingo","camel","flamingo-m","camel-f","camel-m","zebra-m","camel","kangaroo-f","kangaroo-m","stall-b","elephant","kangaroo","coin","coin","flamingo-f","stall-d","zebra","coin","stall-c","zebra","zebra","stall-a","kangaroo","stall-c","elephant","elephant-m","flamingo","elephant-f","camel","flamingo","coin","coin","zebra","coin","coin","kangaroo","elephant","elephant","elephant-f","elephant","zebra-f","camel","stall-b","zebra","camel","camel","elephant-m","elephant","camel","flamingo"]]}','[]',1767225600.0,1767398400.0);
INSERT INTO "tables" VALUES(2,100,12,'zooloretto','playing',NULL,'{"host_id":1,"stints":[],"paused":false,"options":{},"language":"en","pace":"none","hints":true,"rated":false,"imported":null,"starters":[{"id":1,"name":"Ann","moderator":false},{"id":2,"name":"Bob","moderator":false}],"turn":2,"mover":2,"moment":2,"step":3,"clock":{"idle_since":1767225600.0,"started_at":1767225600,"set_at":1767225600,"runs_for":[2,2],"back_at":null,"halted_at":null,"deadline":null,"overdue":false,"remind_at":1767398400,"reminders":0},"motions":[],"motions_raised":0,"post_number":2,"deletions":0,"occasion":"turn"}','{"players":2,"options":{},"seed":"8c22d4a0b74935492fc36ab98155cd60","piles":null,"edition":null}','{"position":{"players":[{"coins":2,"zoo":{"enclosures":[{"name":"e1","animals":[],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":null},{"coins":2,"zoo":{"enclosures":[{"name":"e1","animals":[],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":null}],"trucks":[{"size":3,"tiles":["leopard"],"sort":"zoo","taken_by":null},{"size":2,"tiles":[],"sort":null,"taken_by":null},{"size":1,"tiles":[],"sort":null,"taken_by":null}],"piles":[{"sort":"zoo","species":["flamingo","camel","leopard","chimpanzee","kangaroo"],"left":78,"in_play":true}],"manager_covers_stalls":true,"round":1,"turn":2,"mover":2,"drawn":null,"young":null,"coworkers_due":0,"unloaded":[]},"piles":[["leopard-f","kangaroo","leopard-m","kangaroo-m","coin","flamingo","kangaroo","camel-f","flamingo-m","chimpanzee-f","flamingo-f","chimpanzee","leopard","coin","leopard","kangaroo","camel","leopard","stall-a","coin","chimpanzee-f","flamingo","flamingo","flamingo","chimpanzee","chimpanzee","chimpanzee","camel","stall-a","stall-c","flamingo-f","camel","chimpanzee","stall-d","kangaroo","leopard-m","flamingo-m","coin","stall-c","coin","chimpanzee","kangaroo-f","leopard","camel","coin","coin","camel-m","leopard-f","camel","coin","stall-b","camel","coin","kangaroo-f","camel-f","kangaroo-m","stall-b","stall-b","chimpanzee-m","stall-d","stall-c","kangaroo","camel-m","chimpanzee-m","chimpanzee","flamingo","flamingo","flamingo","leopard","kangaroo","leopard","stall-a","stall-d","kangaroo","coin","coin","camel","coin"]]}','[]',1767225600.0,1767398400.0);
INSERT INTO "tables" VALUES(3,100,13,'zooloretto','playing',NULL,'{"host_id":1,"stints":[],"paused":false,"options":{},"language":"en","pace":"daily","hints":true,"rated":false,"imported":null,"starters":[{"id":1,"name":"Ann","moderator":false},{"id":2,"name":"Bob","moderator":false}],"turn":2,"mover":2,"moment":2,"step":3,"clock":{"idle_since":1767225600.0,"started_at":1767225600,"set_at":1767225600,"runs_for":[2,2],"back_at":null,"halted_at":null,"deadline":1767312000,"overdue":false,"remind_at":1767268800.0,"reminders":0},"motions":[],"motions_raised":0,"post_number":2,"deletions":0,"occasion":"turn"}','{"players":2,"options":{},"seed":"61cbe6d25ff094f09878fe8fde00e93a","piles":null,"edition":null}','{"position":{"players":[{"coins":2,"zoo":{"enclosures":[{"name":"e1","animals":[],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":null},{"coins":2,"zoo":{"enclosures":[{"name":"e1","animals":[],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":null}],"trucks":[{"size":3,"tiles":["elephant"],"sort":"zoo","taken_by":null},{"size":2,"tiles":[],"sort":null,"taken_by":null},{"size":1,"tiles":[],"sort":null,"taken_by":null}],"piles":[{"sort":"zoo","species":["flamingo","leopard","elephant","chimpanzee","zebra"],"left":78,"in_play":true}],"manager_covers_stalls":true,"round":1,"turn":2,"mover":2,"drawn":null,"young":null,"coworkers_due":0,"unloaded":[]},"piles":[["zebra","zebra","leopard","flamingo-m","flamingo-m","zebra-f","stall-a","leopard","coin","flamingo-f","stall-d","leopard-m","chimpanzee","coin","stall-a","elephant","leopard","zebra-m","leopard","flamingo","zebra","zebra","zebra","coin","elephant","stall-c","leopard-f","chimpanzee","chimpanzee-f","chimpanzee-f","coin","zebra-m","zebra","flamingo","elephant","flamingo","flamingo","flamingo","stall-c","stall-b","elephant","elephant","zebra-f","elephant-m","chimpanzee-m","coin","leopard","chimpanzee","chimpanzee-m","stall-c","coin","stall-a","elephant-m","coin","coin","elephant","chimpanzee","coin","chimpanzee","flamingo","elephant-f","elephant-f","zebra","stall-d","stall-d","coin","chimpanzee","chimpanzee","coin","flamingo-f","coin","stall-b","leopard-f","leopard","stall-b","leopard","flamingo","leopard-m"]]}','[]',1767225600.0,1767268800.0);
INSERT INTO "tables" VALUES(4,100,14,'zooloretto','playing',NULL,'{"host_id":1,"stints":[],"paused":false,"options":{},"language":"en","pace":"none","hints":true,"rated":false,"imported":null,"starters":[{"id":1,"name":"Ann","moderator":false},null],"turn":2,"mover":2,"moment":2,"step":3,"clock":{"idle_since":1767225600.0,"started_at":0,"set_at":1767225600,"runs_for":null,"back_at":null,"halted_at":null,"deadline":null,"overdue":false,"remind_at":null,"reminders":0},"motions":[],"motions_raised":0,"post_number":2,"deletions":0,"occasion":"turn"}','{"players":2,"options":{},"seed":"9933c805d76389131b827fe2d6f5683a","piles":null,"edition":null}','{"position":{"players":[{"coins":2,"zoo":{"enclosures":[{"name":"e1","animals":[],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":null},{"coins":2,"zoo":{"enclosures":[{"name":"e1","animals":[],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":null}],"trucks":[{"size":3,"tiles":["elephant"],"sort":"zoo","taken_by":null},{"size":2,"tiles":[],"sort":null,"taken_by":null},{"size":1,"tiles":[],"sort":null,"taken_by":null}],"piles":[{"sort":"zoo","species":["flamingo","leopard","elephant","chimpanzee","kangaroo"],"left":78,"in_play":true}],"manager_covers_stalls":true,"round":1,"turn":2,"mover":2,"drawn":null,"young":null,"coworkers_due":0,"unloaded":[]},"piles":[["coin","leopard","chimpanzee-m","leopard","leopard-m","chimpanzee","flamingo","elephant","coin","coin","kangaroo","kangaroo-f","flamingo-m","elephant-m","chimpanzee","elephant-m","stall-a","kangaroo","chimpanzee","flamingo","flamingo-m","elephant","flamingo-f","flamingo-f","leopard","leopard","coin","chimpanzee","kangaroo","leopard-m","flamingo","chimpanzee-f","coin","coin","leopard","elephant-f","stall-a","chimpanzee","coin","leopard-f","stall-d","flamingo","stall-d","leopard-f","flamingo","coin","kangaroo","kangaroo","stall-a","kangaroo-m","leopard","leopard","chimpanzee","flamingo","stall-b","stall-d","coin","stall-c","chimpanzee-f","flamingo","kangaroo","elephant","stall-b","kangaroo-f","coin","stall-c","coin","stall-b","chimpanzee-m","kangaroo-m","elephant","stall-c","coin","kangaroo","elephant","elephant-f","elephant","chimpanzee"]]}','[]',1767225600.0,1769817600.0);
INSERT INTO "tables" VALUES(5,100,15,'zooloretto','playing',NULL,'{"host_id":1,"stints":[],"paused":false,"options":{},"language":"en","pace":"none","hints":true,"rated":false,"imported":null,"starters":[{"id":1,"name":"Ann","moderator":false},{"id":2,"name":"Bob","moderator":false}],"turn":2,"mover":2,"moment":2,"step":3,"clock":{"idle_since":1767225600.0,"started_at":1767225600.0,"set_at":1767225600.0,"runs_for":[2,2],"back_at":null,"halted_at":null,"deadline":null,"overdue":false,"remind_at":1767398400.0,"reminders":0},"motions":[{"question":"end","number":1,"agreed":[2],"asked_in":[15,900]}],"motions_raised":1,"post_number":2,"deletions":0,"occasion":"turn"}','{"players":2,"options":{},"seed":"5708de78fb69efce6d127bd0ef2abd3c","piles":null,"edition":null}','{"position":{"players":[{"coins":2,"zoo":{"enclosures":[{"name":"e1","animals":[],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":null},{"coins":2,"zoo":{"enclosures":[{"name":"e1","animals":[],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":null}],"trucks":[{"size":3,"tiles":["chimpanzee"],"sort":"zoo","taken_by":null},{"size":2,"tiles":[],"sort":null,"taken_by":null},{"size":1,"tiles":[],"sort":null,"taken_by":null}],"piles":[{"sort":"zoo","species":["flamingo","camel","elephant","panda","chimpanzee"],"left":78,"in_play":true}],"manager_covers_stalls":true,"round":1,"turn":2,"mover":2,"drawn":null,"young":null,"coworkers_due":0,"unloaded":[]},"piles":[["flamingo-m","chimpanzee","flamingo-f","camel-f","stall-b","stall-d","elephant-m","elephant-m","elephant","stall-a","chimpanzee","flamingo","elephant","flamingo","flamingo","stall-c","coin","chimpanzee","flamingo","elephant-f","coin","coin","chimpanzee","chimpanzee-f","camel-f","camel","camel","panda","camel","camel-m","elephant","coin","coin","stall-a","chimpanzee-f","stall-b","coin","camel","camel","panda","flamingo","stall-c","stall-a","panda","coin","panda-f","panda-m","flamingo-m","flamingo","panda","stall-c","flamingo-f","camel-m","flamingo","stall-b","camel","panda-m","coin","elephant","coin","elephant","panda-f","panda","stall-d","camel","coin","elephant","chimpanzee","coin","elephant-f","coin","stall-d","chimpanzee-m","panda","elephant","chimpanzee","chimpanzee-m","panda"]]}','[]',1767225600.0,1767398400.0);
INSERT INTO "tables" VALUES(6,100,16,'zooloretto','playing',NULL,'{"host_id":1,"stints":[],"paused":false,"options":{},"language":"en","pace":"none","hints":true,"rated":false,"imported":null,"starters":[{"id":1,"name":"Ann","moderator":false},{"id":2,"name":"Bob","moderator":false}],"turn":2,"mover":2,"moment":2,"step":3,"clock":{"idle_since":1767225600.0,"started_at":1767225600.0,"set_at":1767225600.0,"runs_for":[2,2],"back_at":null,"halted_at":null,"deadline":null,"overdue":false,"remind_at":1767398400.0,"reminders":0},"motions":[{"question":"end","number":1,"agreed":[2],"asked_in":null}],"motions_raised":1,"post_number":2,"deletions":0,"occasion":"turn"}','{"players":2,"options":{},"seed":"b4696ec8b4392aa59430729836f54d0e","piles":null,"edition":null}','{"position":{"players":[{"coins":2,"zoo":{"enclosures":[{"name":"e1","animals":[],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":null},{"coins":2,"zoo":{"enclosures":[{"name":"e1","animals":[],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":null}],"trucks":[{"size":3,"tiles":["leopard"],"sort":"zoo","taken_by":null},{"size":2,"tiles":[],"sort":null,"taken_by":null},{"size":1,"tiles":[],"sort":null,"taken_by":null}],"piles":[{"sort":"zoo","species":["leopard","elephant","panda","chimpanzee","kangaroo"],"left":78,"in_play":true}],"manager_covers_stalls":true,"round":1,"turn":2,"mover":2,"drawn":null,"young":null,"coworkers_due":0,"unloaded":[]},"piles":[["leopard-f","elephant-m","leopard","kangaroo-m","coin","coin","chimpanzee","panda","stall-a","kangaroo","leopard-m","kangaroo","panda","chimpanzee-f","leopard-f","panda-m","panda-f","coin","stall-b","stall-b","leopard","chimpanzee","elephant","kangaroo","leopard-m","chimpanzee-m","panda","coin","coin","elephant","kangaroo","leopard","coin","chimpanzee","stall-b","stall-d","elephant","kangaroo","chimpanzee","coin","stall-c","elephant-m","coin","kangaroo-f","elephant-f","elephant","chimpanzee","chimpanzee-f","elephant","panda","kangaroo","panda-m","stall-d","coin","chimpanzee","kangaroo","chimpanzee-m","elephant","panda","kangaroo-f","coin","elephant-f","panda","elephant","panda-f","stall-c","panda","leopard","coin","stall-a","leopard","kangaroo-m","coin","stall-a","stall-c","stall-d","leopard","chimpanzee"]]}','[]',1767225600.0,1767398400.0);
INSERT INTO "tables" VALUES(7,100,17,'zooloretto','playing',NULL,'{"host_id":1,"stints":[],"paused":false,"options":{},"language":"en","pace":"none","hints":true,"rated":false,"imported":null,"starters":[{"id":1,"name":"Ann","moderator":false},{"id":2,"name":"Bob","moderator":false}],"turn":2,"mover":2,"moment":2,"step":3,"clock":{"idle_since":1767225600.0,"started_at":1767225600.0,"set_at":1767225600.0,"runs_for":[2,2],"back_at":null,"halted_at":null,"deadline":null,"overdue":false,"remind_at":1767398400.0,"reminders":0},"motions":[{"question":"undo","number":1,"agreed":[1],"asked_in":null}],"motions_raised":1,"post_number":2,"deletions":0,"occasion":"turn"}','{"players":2,"options":{},"seed":"2248fc39e16181769c9b486b1420097b","piles":null,"edition":null}','{"position":{"players":[{"coins":2,"zoo":{"enclosures":[{"name":"e1","animals":[],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":null},{"coins":2,"zoo":{"enclosures":[{"name":"e1","animals":[],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":null}],"trucks":[{"size":3,"tiles":["coin"],"sort":"zoo","taken_by":null},{"size":2,"tiles":[],"sort":null,"taken_by":null},{"size":1,"tiles":[],"sort":null,"taken_by":null}],"piles":[{"sort":"zoo","species":["leopard","elephant","panda","chimpanzee","zebra"],"left":78,"in_play":true}],"manager_covers_stalls":true,"round":1,"turn":2,"mover":2,"drawn":null,"young":null,"coworkers_due":0,"unloaded":[]},"piles":[["chimpanzee-f","leopard","leopard-f","panda-m","elephant-m","coin","leopard-f","coin","zebra","coin","zebra","zebra-m","panda","coin","stall-a","leopard","stall-d","coin","stall-a","chimpanzee","stall-b","zebra","stall-d","zebra","panda","panda-f","elephant-f","stall-b","coin","panda-m","chimpanzee-m","chimpanzee-f","coin","panda-f","chimpanzee","leopard","leopard-m","panda","leopard-m","panda","coin","coin","stall-c","chimpanzee","elephant","leopard","panda","elephant","zebra-m","elephant-m","stall-b","leopard","elephant","coin","chimpanzee","panda","stall-d","zebra","elephant-f","chimpanzee","chimpanzee","zebra","coin","elephant","zebra","stall-c","panda","chimpanzee","stall-c","elephant","stall-a","leopard","zebra-f","elephant","leopard","zebra-f","chimpanzee-m","elephant"]]}','[]',1767225600.0,1767398400.0);
INSERT INTO "tables" VALUES(8,200,18,'zooloretto','playing','no-permission','{"host_id":1,"stints":[],"paused":false,"options":{},"language":"en","pace":"none","hints":true,"rated":false,"imported":null,"starters":[{"id":1,"name":"Ann","moderator":false},{"id":2,"name":"Bob","moderator":false}],"turn":2,"mover":2,"moment":2,"step":3,"clock":{"idle_since":1767225600.0,"started_at":1767225600.0,"set_at":1767225600,"runs_for":[2,2],"back_at":null,"halted_at":1767225600,"deadline":null,"overdue":false,"remind_at":1767398400.0,"reminders":0},"motions":[],"motions_raised":0,"post_number":2,"deletions":0,"occasion":"turn"}','{"players":2,"options":{},"seed":"a47898df629e48f8a86755e0502826c8","piles":null,"edition":null}','{"position":{"players":[{"coins":2,"zoo":{"enclosures":[{"name":"e1","animals":[],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":null},{"coins":2,"zoo":{"enclosures":[{"name":"e1","animals":[],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":null}],"trucks":[{"size":3,"tiles":["coin"],"sort":"zoo","taken_by":null},{"size":2,"tiles":[],"sort":null,"taken_by":null},{"size":1,"tiles":[],"sort":null,"taken_by":null}],"piles":[{"sort":"zoo","species":["flamingo","camel","elephant","chimpanzee","kangaroo"],"left":78,"in_play":true}],"manager_covers_stalls":true,"round":1,"turn":2,"mover":2,"drawn":null,"young":null,"coworkers_due":0,"unloaded":[]},"piles":[["flamingo","chimpanzee-f","chimpanzee","coin","camel-f","stall-a","elephant-f","elephant","camel","stall-c","flamingo","elephant","stall-d","elephant","camel","elephant-m","flamingo","chimpanzee","stall-c","chimpanzee-f","chimpanzee","coin","camel","flamingo-f","kangaroo","coin","stall-a","flamingo","elephant","stall-d","camel","kangaroo","elephant-m","kangaroo-f","flamingo","coin","stall-c","kangaroo-m","kangaroo","stall-b","elephant","coin","camel-f","camel","coin","elephant","kangaroo-f","kangaroo","flamingo-f","coin","camel-m","chimpanzee","flamingo-m","elephant-f","coin","coin","flamingo-m","kangaroo","camel-m","camel","chimpanzee-m","stall-b","flamingo","flamingo","elephant","coin","camel","coin","chimpanzee","chimpanzee","stall-d","kangaroo-m","stall-a","chimpanzee","kangaroo","stall-b","kangaroo","chimpanzee-m"]]}','[]',1767225600.0,1769817600.0);
CREATE INDEX tables_by_channel ON tables (channel_id);
CREATE INDEX tables_by_guild ON tables (guild_id, status);
CREATE INDEX tables_by_alarm ON tables (alarm_at) WHERE alarm_at IS NOT NULL;
CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel_id)
    WHERE status IN ('lobby', 'playing');
CREATE INDEX seats_by_user ON seats (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX posts_due ON posts (table_id) WHERE due > 0;
CREATE INDEX posts_by_message ON posts (message_id);
CREATE INDEX mirrors_by_channel ON mirrors (channel_id);
CREATE INDEX notes_by_table ON notes (table_id);
CREATE INDEX results_by_person ON results (user_id, guild_id);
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
CREATE INDEX ratings_by_person ON ratings (user_id);
CREATE INDEX memberships_by_removal ON memberships (removed_at) WHERE removed_at IS NOT NULL;
CREATE TRIGGER member_by_table AFTER INSERT ON tables BEGIN
    INSERT OR IGNORE INTO memberships (guild_id) VALUES (new.guild_id);
END;
CREATE TRIGGER member_by_settings AFTER INSERT ON servers BEGIN
    INSERT INTO memberships (guild_id)
    SELECT new.id WHERE new.id NOT IN (SELECT guild_id FROM memberships);
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',8);
COMMIT;
