BEGIN TRANSACTION;
CREATE TABLE appearances (
    user_id   INTEGER NOT NULL,
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
INSERT INTO "appearances" VALUES(1456074443980800029,1);
INSERT INTO "appearances" VALUES(1456074443980800030,1);
INSERT INTO "appearances" VALUES(1456074443980800031,1);
INSERT INTO "appearances" VALUES(1456074443980800029,2);
INSERT INTO "appearances" VALUES(1456074443980800030,2);
INSERT INTO "appearances" VALUES(1456074443980800031,2);
INSERT INTO "appearances" VALUES(1456074443980800029,3);
INSERT INTO "appearances" VALUES(1456074443980800030,3);
INSERT INTO "appearances" VALUES(1456074443980800031,3);
INSERT INTO "appearances" VALUES(1456074443980800029,4);
INSERT INTO "appearances" VALUES(1456074443980800030,4);
INSERT INTO "appearances" VALUES(1456074443980800031,4);
INSERT INTO "appearances" VALUES(1456074443980800029,5);
INSERT INTO "appearances" VALUES(1456074443980800030,5);
CREATE TABLE facts (
    name   TEXT PRIMARY KEY,
    value  TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "facts" VALUES('alive at','1767229200');
INSERT INTO "facts" VALUES('commands of 1456074443980800000','0a2b6a2d42de009309698f58cbd37ce60fe370dab9b989137977266180ce2432');
CREATE TABLE memberships (
    guild_id    INTEGER PRIMARY KEY,
    removed_at  REAL
);
INSERT INTO "memberships" VALUES(1456074443980800025,NULL);
CREATE TABLE mirrors (
    table_id    INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    channel_id  INTEGER NOT NULL,
    allowed     INTEGER NOT NULL,  -- by the host
    PRIMARY KEY (table_id, channel_id)
) WITHOUT ROWID;
INSERT INTO "mirrors" VALUES(1,1456074443980800028,1);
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
INSERT INTO "moves" VALUES(1,1,1,1,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"zebra-m","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,2,1,2,1,'load 2','[{"type":"Loaded","seat":1,"tile":"zebra-m","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(1,3,2,3,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"zebra","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,4,2,4,2,'load 2','[{"type":"Loaded","seat":2,"tile":"zebra","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(1,5,3,9,3,'take 2','[{"type":"Took","seat":3,"truck":2,"tiles":["zebra-m","zebra"]}]',1767225600.0);
INSERT INTO "moves" VALUES(1,6,3,9,3,'put zebra-m e3','[{"type":"Placed","seat":3,"tile":"zebra-m","place":"e3"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,7,3,9,3,'put zebra barn','[{"type":"Placed","seat":3,"tile":"zebra","place":"barn"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,8,4,10,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"stall-c","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,9,4,11,1,'load 1','[{"type":"Loaded","seat":1,"tile":"stall-c","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(1,10,5,13,2,'take 1','[{"type":"Took","seat":2,"truck":1,"tiles":["stall-c"]}]',1767225600.0);
INSERT INTO "moves" VALUES(1,11,5,13,2,'put stall-c e3','[{"type":"Placed","seat":2,"tile":"stall-c","place":"e3"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,12,6,14,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"camel-m","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,13,6,14,1,'load 3','[{"type":"Loaded","seat":1,"tile":"camel-m","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(1,14,7,17,1,'buy 3 zebra e2','[{"type":"Spent","seat":1,"coins":2},{"type":"Bought","seat":1,"seller":3,"tile":"zebra","place":"e2"},{"type":"Earned","seat":3,"coins":1,"source":"sale"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,15,8,19,1,'take 3','[{"type":"Took","seat":1,"truck":3,"tiles":["camel-m"]}]',1767225600.0);
INSERT INTO "moves" VALUES(1,16,8,19,1,'put camel-m e1','[{"type":"Placed","seat":1,"tile":"camel-m","place":"e1"},{"type":"RoundEnded","round":1,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(1,17,9,20,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"flamingo","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,18,9,21,1,'load 3','[{"type":"Loaded","seat":1,"tile":"flamingo","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(1,19,10,25,2,'take 3','[{"type":"Took","seat":2,"truck":3,"tiles":["flamingo"]}]',1767225600.0);
INSERT INTO "moves" VALUES(1,20,10,25,2,'put flamingo e1','[{"type":"Placed","seat":2,"tile":"flamingo","place":"e1"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,21,11,27,3,'expand','[{"type":"Spent","seat":3,"coins":3},{"type":"Expanded","seat":3,"enclosure":"e4"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,22,12,28,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"flamingo-m","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,23,12,29,1,'load 2','[{"type":"Loaded","seat":1,"tile":"flamingo-m","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(1,24,13,33,3,'take 2','[{"type":"Took","seat":3,"truck":2,"tiles":["flamingo-m"]}]',1767225600.0);
INSERT INTO "moves" VALUES(1,25,13,33,3,'put flamingo-m e1','[{"type":"Placed","seat":3,"tile":"flamingo-m","place":"e1"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,26,14,34,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"leopard","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,27,14,34,1,'load 1','[{"type":"Loaded","seat":1,"tile":"leopard","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(1,28,15,38,1,'take 1','[{"type":"Took","seat":1,"truck":1,"tiles":["leopard"]}]',1767225600.0);
INSERT INTO "moves" VALUES(1,29,15,38,1,'put leopard e3','[{"type":"Placed","seat":1,"tile":"leopard","place":"e3"},{"type":"RoundEnded","round":2,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(1,30,16,39,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"stall-c","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,31,16,40,1,'load 2','[{"type":"Loaded","seat":1,"tile":"stall-c","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(1,32,17,44,2,'take 2','[{"type":"Took","seat":2,"truck":2,"tiles":["stall-c"]}]',1767225600.0);
INSERT INTO "moves" VALUES(1,33,17,44,2,'put stall-c e2','[{"type":"Placed","seat":2,"tile":"stall-c","place":"e2"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,34,18,45,3,'draw zoo','[{"type":"Drew","seat":3,"tile":"elephant-m","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,35,18,45,3,'load 3','[{"type":"Loaded","seat":3,"tile":"elephant-m","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(1,36,19,46,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"zebra","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,37,19,47,1,'load 1','[{"type":"Loaded","seat":1,"tile":"zebra","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(1,38,20,48,3,'draw zoo','[{"type":"Drew","seat":3,"tile":"leopard","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,39,20,48,3,'load 1','[{"type":"Loaded","seat":3,"tile":"leopard","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(2,1,1,4,1,'build k7 j8 k8','[{"type":"Spent","seat":1,"coins":1},{"type":"Built","seat":1,"spaces":["k7","j8","k8"]}]',1767225600.0);
INSERT INTO "moves" VALUES(2,2,2,8,2,'build o10 n11 o11','[{"type":"Spent","seat":2,"coins":1},{"type":"Built","seat":2,"spaces":["o10","n11","o11"]}]',1767225600.0);
INSERT INTO "moves" VALUES(2,3,3,12,3,'build l8 m8 m9','[{"type":"Spent","seat":3,"coins":1},{"type":"Built","seat":3,"spaces":["l8","m8","m9"]}]',1767225600.0);
INSERT INTO "moves" VALUES(2,4,4,13,1,'draw aqua','[{"type":"Drew","seat":1,"tile":"coin","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,5,4,14,1,'load 1','[{"type":"Loaded","seat":1,"tile":"coin","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(2,6,5,16,2,'take 1','[{"type":"Took","seat":2,"truck":1,"tiles":["coin"]},{"type":"Earned","seat":2,"coins":1,"source":"truck"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,7,6,17,3,'draw aqua','[{"type":"Drew","seat":3,"tile":"polarbear-m","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,8,6,18,3,'load 2','[{"type":"Loaded","seat":3,"tile":"polarbear-m","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(2,9,7,19,1,'draw aqua','[{"type":"Drew","seat":1,"tile":"crocodile-f","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,10,7,20,1,'load 3','[{"type":"Loaded","seat":1,"tile":"crocodile-f","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(2,11,8,22,3,'take 2','[{"type":"Took","seat":3,"truck":2,"tiles":["polarbear-m"]}]',1767225600.0);
INSERT INTO "moves" VALUES(2,12,8,22,3,'put polarbear-m k13','[{"type":"Placed","seat":3,"tile":"polarbear-m","place":"k13"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,13,9,26,1,'take 3','[{"type":"Took","seat":1,"truck":3,"tiles":["crocodile-f"]}]',1767225600.0);
INSERT INTO "moves" VALUES(2,14,9,26,1,'put crocodile-f m10','[{"type":"Placed","seat":1,"tile":"crocodile-f","place":"m10"},{"type":"RoundEnded","round":1,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(2,15,10,27,1,'draw aqua','[{"type":"Drew","seat":1,"tile":"hippo-f","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,16,10,28,1,'load 2','[{"type":"Loaded","seat":1,"tile":"hippo-f","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(2,17,11,32,2,'build j7 j8 k8','[{"type":"Spent","seat":2,"coins":1},{"type":"Built","seat":2,"spaces":["j7","j8","k8"]}]',1767225600.0);
INSERT INTO "moves" VALUES(2,18,12,33,3,'draw aqua','[{"type":"Drew","seat":3,"tile":"coin","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,19,12,34,3,'load 3','[{"type":"Loaded","seat":3,"tile":"coin","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(2,20,13,36,1,'take 2','[{"type":"Took","seat":1,"truck":2,"tiles":["hippo-f"]}]',1767225600.0);
INSERT INTO "moves" VALUES(2,21,13,36,1,'put hippo-f k13','[{"type":"Placed","seat":1,"tile":"hippo-f","place":"k13"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,22,14,38,2,'take 3','[{"type":"Took","seat":2,"truck":3,"tiles":["coin"]},{"type":"Earned","seat":2,"coins":1,"source":"truck"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,23,15,39,3,'draw aqua','[{"type":"Drew","seat":3,"tile":"dolphin-m","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,24,15,39,3,'load 1','[{"type":"Loaded","seat":3,"tile":"dolphin-m","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(2,25,16,40,3,'draw aqua','[{"type":"Drew","seat":3,"tile":"coin","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,26,16,40,3,'load 1','[{"type":"Loaded","seat":3,"tile":"coin","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(3,1,1,1,1,'draw aqua','[{"type":"Drew","seat":1,"tile":"hippo-fish","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,2,1,2,1,'load 2','[{"type":"Loaded","seat":1,"tile":"hippo-fish","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(3,3,2,3,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"stall-c","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,4,2,4,2,'load 3','[{"type":"Loaded","seat":2,"tile":"stall-c","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(3,5,3,8,3,'build n12 m13 n13','[{"type":"Spent","seat":3,"coins":1},{"type":"Built","seat":3,"spaces":["n12","m13","n13"]}]',1767225600.0);
INSERT INTO "moves" VALUES(3,6,4,12,1,'take 3','[{"type":"Took","seat":1,"truck":3,"tiles":["stall-c"]}]',1767225600.0);
INSERT INTO "moves" VALUES(3,7,4,12,1,'put stall-c e2','[{"type":"Placed","seat":1,"tile":"stall-c","place":"e2"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,8,5,14,2,'take 2','[{"type":"Took","seat":2,"truck":2,"tiles":["hippo-fish"]}]',1767225600.0);
INSERT INTO "moves" VALUES(3,9,5,14,2,'put hippo-fish m10','[{"type":"Placed","seat":2,"tile":"hippo-fish","place":"m10"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,10,6,15,3,'draw zoo','[{"type":"Drew","seat":3,"tile":"panda","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,11,6,15,3,'load 1','[{"type":"Loaded","seat":3,"tile":"panda","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(3,12,7,19,3,'build h8 h9 i9','[{"type":"Spent","seat":3,"coins":1},{"type":"Built","seat":3,"spaces":["h8","h9","i9"]}]',1767225600.0);
INSERT INTO "moves" VALUES(3,13,8,20,3,'draw zoo','[{"type":"Drew","seat":3,"tile":"elephant","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,14,8,20,3,'load 1','[{"type":"Loaded","seat":3,"tile":"elephant","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(3,15,9,21,3,'draw zoo','[{"type":"Drew","seat":3,"tile":"leopard","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,16,9,21,3,'load 1','[{"type":"Loaded","seat":3,"tile":"leopard","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(3,17,10,28,3,'take 1','[{"type":"Took","seat":3,"truck":1,"tiles":["panda","elephant","leopard"]}]',1767225600.0);
INSERT INTO "moves" VALUES(3,18,10,28,3,'put elephant e1','[{"type":"Placed","seat":3,"tile":"elephant","place":"e1"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,19,10,28,3,'put panda barn','[{"type":"Placed","seat":3,"tile":"panda","place":"barn"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,20,10,28,3,'put leopard e3','[{"type":"Placed","seat":3,"tile":"leopard","place":"e3"},{"type":"RoundEnded","round":1,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(3,21,11,29,3,'draw zoo','[{"type":"Drew","seat":3,"tile":"panda","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,22,11,30,3,'load 3','[{"type":"Loaded","seat":3,"tile":"panda","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(3,23,12,33,1,'buy 3 panda e2','[{"type":"Spent","seat":1,"coins":2},{"type":"Bought","seat":1,"seller":3,"tile":"panda","place":"e2"},{"type":"Earned","seat":3,"coins":1,"source":"sale"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,24,13,34,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"leopard-f","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,25,13,35,2,'load 3','[{"type":"Loaded","seat":2,"tile":"leopard-f","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(3,26,14,36,3,'draw zoo','[{"type":"Drew","seat":3,"tile":"kangaroo","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,27,14,37,3,'load 1','[{"type":"Loaded","seat":3,"tile":"kangaroo","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(3,28,15,38,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"panda-m","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,29,15,39,1,'load 1','[{"type":"Loaded","seat":1,"tile":"panda-m","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(3,30,16,40,2,'draw aqua','[{"type":"Drew","seat":2,"tile":"dolphin-f","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,31,16,40,2,'load 2','[{"type":"Loaded","seat":2,"tile":"dolphin-f","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(3,32,17,41,3,'draw zoo','[{"type":"Drew","seat":3,"tile":"kangaroo-f","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,33,17,42,3,'load 3','[{"type":"Loaded","seat":3,"tile":"kangaroo-f","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(4,1,1,1,1,'haggle pop','[{"type":"Haggled","seat":1,"card":"pop"},{"type":"Drew","seat":1,"count":2,"cards":["gold2","renaissance"]}]',1767225600.0);
INSERT INTO "moves" VALUES(4,2,1,3,1,'acquire g4 surreal','[{"type":"Declared","seat":1,"deal":{"type":"Acquire","source":"g4","card":"surreal"}}]',1767225600.0);
INSERT INTO "moves" VALUES(4,3,1,3,1,'pay impression impression renaissance renaissance','[{"type":"Paid","seat":1,"cards":["impression","impression","renaissance","renaissance"],"price":4},{"type":"Acquired","seat":1,"card":"surreal","source":"g4"},{"type":"RatingMoved","market":"surreal","before":0,"after":5}]',1767225600.0);
INSERT INTO "moves" VALUES(4,4,1,4,1,'end','[{"type":"Drew","seat":1,"count":3,"cards":["gold1","gold1-rumour","gold2-tip"]},{"type":"TurnEnded","seat":1}]',1767225600.0);
INSERT INTO "moves" VALUES(4,5,2,62,2,'acquire g4 pop','[{"type":"Declared","seat":2,"deal":{"type":"Acquire","source":"g4","card":"pop"}}]',1767225600.0);
INSERT INTO "moves" VALUES(4,6,2,62,2,'pay gold1 gold2-tip nouveau','[{"type":"Paid","seat":2,"cards":["gold1","gold2-tip","nouveau"],"price":4},{"type":"Acquired","seat":2,"card":"pop","source":"g4"},{"type":"RatingMoved","market":"pop","before":0,"after":5}]',1767225600.0);
INSERT INTO "moves" VALUES(4,7,2,71,2,'acquire g1 nouveau','[{"type":"Declared","seat":2,"deal":{"type":"Acquire","source":"g1","card":"nouveau"}}]',1767225600.0);
INSERT INTO "moves" VALUES(4,8,2,71,2,'pay nouveau','[{"type":"Paid","seat":2,"cards":["nouveau"],"price":1},{"type":"Acquired","seat":2,"card":"nouveau","source":"g1"},{"type":"RatingMoved","market":"nouveau","before":0,"after":2}]',1767225600.0);
INSERT INTO "moves" VALUES(4,9,2,72,2,'end','[{"type":"Drew","seat":2,"count":4,"cards":["gold1-rumour","gold2","renaissance","renaissance"]},{"type":"TurnEnded","seat":2}]',1767225600.0);
INSERT INTO "moves" VALUES(4,10,3,73,3,'haggle gold2-tip','[{"type":"Haggled","seat":3,"card":"gold2-tip"},{"type":"Drew","seat":3,"count":2,"cards":["gold1-rumour","surreal"]}]',1767225600.0);
INSERT INTO "moves" VALUES(4,11,3,74,3,'haggle surreal','[{"type":"Haggled","seat":3,"card":"surreal"},{"type":"Drew","seat":3,"count":2,"cards":["gold2","impression"]}]',1767225600.0);
INSERT INTO "moves" VALUES(4,12,3,75,3,'end gold1 gold1 gold1-rumour gold2 impression pop surreal','[{"type":"Dropped","seat":3,"count":7,"cards":["gold1","gold1","gold1-rumour","gold2","impression","pop","surreal"]},{"type":"Drew","seat":3,"count":1,"cards":["renaissance"]},{"type":"Shuffled","seat":3,"count":9},{"type":"Drew","seat":3,"count":4,"cards":["gold1","gold2-tip","surreal","surreal"]},{"type":"TurnEnded","seat":3}]',1767225600.0);
INSERT INTO "moves" VALUES(4,13,4,77,1,'use gold1-rumour impression','[{"type":"Used","seat":1,"card":"gold1-rumour","target":"impression"},{"type":"RatingMoved","market":"impression","before":0,"after":2}]',1767225600.0);
INSERT INTO "moves" VALUES(4,14,4,77,1,'use gold2-tip','[{"type":"Used","seat":1,"card":"gold2-tip","target":null},{"type":"Shuffled","seat":1,"count":6},{"type":"Drew","seat":1,"count":2,"cards":["impression","surreal"]}]',1767225600.0);
INSERT INTO "moves" VALUES(4,15,4,78,1,'haggle gold2','[{"type":"Haggled","seat":1,"card":"gold2"},{"type":"Drew","seat":1,"count":2,"cards":["impression","renaissance"]}]',1767225600.0);
INSERT INTO "moves" VALUES(4,16,4,80,1,'acquire g3 nouveau','[{"type":"Declared","seat":1,"deal":{"type":"Acquire","source":"g3","card":"nouveau"}}]',1767225600.0);
INSERT INTO "moves" VALUES(4,17,4,80,1,'pay impression renaissance surreal','[{"type":"Paid","seat":1,"cards":["impression","renaissance","surreal"],"price":3},{"type":"Acquired","seat":1,"card":"nouveau","source":"g3"},{"type":"RatingMoved","market":"nouveau","before":2,"after":6}]',1767225600.0);
INSERT INTO "moves" VALUES(4,18,4,84,1,'end gold1','[{"type":"Dropped","seat":1,"count":1,"cards":["gold1"]},{"type":"Drew","seat":1,"count":2,"cards":["pop","renaissance"]},{"type":"Shuffled","seat":1,"count":6},{"type":"Drew","seat":1,"count":1,"cards":["impression"]},{"type":"TurnEnded","seat":1}]',1767225600.0);
INSERT INTO "moves" VALUES(4,19,5,86,2,'acquire g2 impression','[{"type":"Declared","seat":2,"deal":{"type":"Acquire","source":"g2","card":"impression"}}]',1767225600.0);
INSERT INTO "moves" VALUES(4,20,5,86,2,'pay renaissance renaissance','[{"type":"Paid","seat":2,"cards":["renaissance","renaissance"],"price":2},{"type":"Acquired","seat":2,"card":"impression","source":"g2"},{"type":"RatingMoved","market":"impression","before":2,"after":5}]',1767225600.0);
INSERT INTO "moves" VALUES(4,21,5,88,2,'acquire g1 pop','[{"type":"Declared","seat":2,"deal":{"type":"Acquire","source":"g1","card":"pop"}}]',1767225600.0);
INSERT INTO "moves" VALUES(4,22,5,88,2,'pay gold1','[{"type":"Paid","seat":2,"cards":["gold1"],"price":1},{"type":"Acquired","seat":2,"card":"pop","source":"g1"},{"type":"RatingMoved","market":"pop","before":5,"after":7}]',1767225600.0);
INSERT INTO "moves" VALUES(4,23,5,91,2,'use gold1-rumour nouveau','[{"type":"Used","seat":2,"card":"gold1-rumour","target":"nouveau"},{"type":"RatingMoved","market":"nouveau","before":6,"after":8}]',1767225600.0);
INSERT INTO "moves" VALUES(4,24,5,91,2,'end gold2','[{"type":"Dropped","seat":2,"count":1,"cards":["gold2"]},{"type":"Drew","seat":2,"count":1,"cards":["pop"]},{"type":"Shuffled","seat":2,"count":12},{"type":"Drew","seat":2,"count":4,"cards":["gold1","gold2","nouveau","pop"]},{"type":"TurnEnded","seat":2}]',1767225600.0);
INSERT INTO "moves" VALUES(4,25,6,93,3,'acquire g3 nouveau','[{"type":"Declared","seat":3,"deal":{"type":"Acquire","source":"g3","card":"nouveau"}}]',1767225600.0);
INSERT INTO "moves" VALUES(4,26,6,93,3,'pay renaissance surreal surreal','[{"type":"Paid","seat":3,"cards":["renaissance","surreal","surreal"],"price":3},{"type":"Acquired","seat":3,"card":"nouveau","source":"g3"},{"type":"RatingMoved","market":"nouveau","before":8,"after":12}]',1767225600.0);
INSERT INTO "moves" VALUES(4,27,6,94,3,'use gold2-tip','[{"type":"Used","seat":3,"card":"gold2-tip","target":null},{"type":"Drew","seat":3,"count":2,"cards":["impression","pop"]}]',1767225600.0);
INSERT INTO "moves" VALUES(4,28,6,95,3,'haggle gold1','[{"type":"Haggled","seat":3,"card":"gold1"},{"type":"Drew","seat":3,"count":2,"cards":["gold1-rumour","gold2"]}]',1767225600.0);
INSERT INTO "moves" VALUES(4,29,6,97,3,'use gold1-rumour pop','[{"type":"Used","seat":3,"card":"gold1-rumour","target":"pop"},{"type":"RatingMoved","market":"pop","before":7,"after":9}]',1767225600.0);
INSERT INTO "moves" VALUES(4,30,6,97,3,'end gold2 impression pop','[{"type":"Dropped","seat":3,"count":3,"cards":["gold2","impression","pop"]},{"type":"Drew","seat":3,"count":1,"cards":["gold1"]},{"type":"Shuffled","seat":3,"count":8},{"type":"Drew","seat":3,"count":4,"cards":["impression","nouveau","surreal","surreal"]},{"type":"TurnEnded","seat":3}]',1767225600.0);
INSERT INTO "moves" VALUES(4,31,7,98,1,'haggle pop','[{"type":"Haggled","seat":1,"card":"pop"},{"type":"Drew","seat":1,"count":2,"cards":["gold1","nouveau"]}]',1767225600.0);
INSERT INTO "moves" VALUES(4,32,7,99,1,'haggle renaissance','[{"type":"Haggled","seat":1,"card":"renaissance"},{"type":"Drew","seat":1,"count":2,"cards":["gold2","renaissance"]}]',1767225600.0);
INSERT INTO "moves" VALUES(4,33,7,106,1,'end gold1 impression nouveau renaissance','[{"type":"Dropped","seat":1,"count":4,"cards":["gold1","impression","nouveau","renaissance"]},{"type":"Drew","seat":1,"count":1,"cards":["surreal"]},{"type":"Shuffled","seat":1,"count":6},{"type":"Drew","seat":1,"count":1,"cards":["renaissance"]},{"type":"TurnEnded","seat":1}]',1767225600.0);
INSERT INTO "moves" VALUES(4,34,8,108,2,'acquire g1 surreal','[{"type":"Declared","seat":2,"deal":{"type":"Acquire","source":"g1","card":"surreal"}}]',1767225600.0);
INSERT INTO "moves" VALUES(4,35,8,108,2,'pay pop','[{"type":"Paid","seat":2,"cards":["pop"],"price":1},{"type":"Acquired","seat":2,"card":"surreal","source":"g1"},{"type":"RatingMoved","market":"surreal","before":5,"after":7}]',1767225600.0);
INSERT INTO "moves" VALUES(4,36,8,118,2,'acquire g4 renaissance','[{"type":"Declared","seat":2,"deal":{"type":"Acquire","source":"g4","card":"renaissance"}}]',1767225600.0);
INSERT INTO "moves" VALUES(4,37,8,118,2,'pay gold2 nouveau','[{"type":"Paid","seat":2,"cards":["gold2","nouveau"],"price":4},{"type":"Acquired","seat":2,"card":"renaissance","source":"g4"},{"type":"RatingMoved","market":"renaissance","before":0,"after":5}]',1767225600.0);
INSERT INTO "moves" VALUES(4,38,8,120,2,'end gold1','[{"type":"Dropped","seat":2,"count":1,"cards":["gold1"]},{"type":"Drew","seat":2,"count":4,"cards":["impression","nouveau","nouveau","renaissance"]},{"type":"TurnEnded","seat":2},{"type":"GalleryRefilled","gallery":"g1","paintings":["surreal","renaissance","surreal"]},{"type":"PriceRose","gallery":"g1","before":1,"after":2},{"type":"GalleryRefilled","gallery":"g2","paintings":["pop"]},{"type":"GalleryRefilled","gallery":"g3","paintings":["surreal","impression"]},{"type":"GalleryRefilled","gallery":"g4","paintings":["impression","nouveau","pop"]},{"type":"PriceRose","gallery":"g4","before":4,"after":5}]',1767225600.0);
INSERT INTO "moves" VALUES(4,39,9,122,3,'acquire g4 pop','[{"type":"Declared","seat":3,"deal":{"type":"Acquire","source":"g4","card":"pop"}}]',1767225600.0);
INSERT INTO "moves" VALUES(4,40,9,122,3,'pay impression nouveau surreal surreal','[{"type":"Paid","seat":3,"cards":["impression","nouveau","surreal","surreal"],"price":5},{"type":"Acquired","seat":3,"card":"pop","source":"g4"},{"type":"RatingMoved","market":"pop","before":9,"after":14}]',1767225600.0);
INSERT INTO "moves" VALUES(4,41,9,122,3,'haggle gold1','[{"type":"Haggled","seat":3,"card":"gold1"},{"type":"Drew","seat":3,"count":2,"cards":["gold2","renaissance"]}]',1767225600.0);
INSERT INTO "moves" VALUES(4,42,9,133,3,'end gold2 renaissance','[{"type":"Dropped","seat":3,"count":2,"cards":["gold2","renaissance"]},{"type":"Drew","seat":3,"count":2,"cards":["gold1","pop"]},{"type":"Shuffled","seat":3,"count":8},{"type":"Drew","seat":3,"count":3,"cards":["pop","renaissance","surreal"]},{"type":"TurnEnded","seat":3}]',1767225600.0);
INSERT INTO "moves" VALUES(4,43,10,143,1,'acquire g1 surreal','[{"type":"Declared","seat":1,"deal":{"type":"Acquire","source":"g1","card":"surreal"}}]',1767225600.0);
INSERT INTO "moves" VALUES(4,44,10,143,1,'pay gold2','[{"type":"Paid","seat":1,"cards":["gold2"],"price":2},{"type":"Acquired","seat":1,"card":"surreal","source":"g1"},{"type":"RatingMoved","market":"surreal","before":7,"after":9}]',1767225600.0);
INSERT INTO "moves" VALUES(4,45,10,145,1,'acquire g3 surreal','[{"type":"Declared","seat":1,"deal":{"type":"Acquire","source":"g3","card":"surreal"}}]',1767225600.0);
INSERT INTO "moves" VALUES(4,46,10,145,1,'pay impression renaissance surreal','[{"type":"Paid","seat":1,"cards":["impression","renaissance","surreal"],"price":3},{"type":"Acquired","seat":1,"card":"surreal","source":"g3"},{"type":"RatingMoved","market":"surreal","before":9,"after":13}]',1767225600.0);
INSERT INTO "moves" VALUES(4,47,10,147,1,'end gold1','[{"type":"Dropped","seat":1,"count":1,"cards":["gold1"]},{"type":"Drew","seat":1,"count":5,"cards":["gold1","impression","nouveau","pop","renaissance"]},{"type":"TurnEnded","seat":1}]',1767225600.0);
INSERT INTO "moves" VALUES(4,48,11,165,2,'acquire g4 impression','[{"type":"Declared","seat":2,"deal":{"type":"Acquire","source":"g4","card":"impression"}}]',1767225600.0);
INSERT INTO "moves" VALUES(4,49,11,165,2,'pay impression nouveau pop','[{"type":"Paid","seat":2,"cards":["impression","nouveau","pop"],"price":5},{"type":"Acquired","seat":2,"card":"impression","source":"g4"},{"type":"RatingMoved","market":"impression","before":5,"after":10}]',1767225600.0);
INSERT INTO "moves" VALUES(4,50,11,166,2,'haggle renaissance','[{"type":"Haggled","seat":2,"card":"renaissance"},{"type":"Drew","seat":2,"count":2,"cards":["gold1","gold2-tip"]}]',1767225600.0);
INSERT INTO "moves" VALUES(4,51,11,175,2,'end gold1 gold2-tip nouveau','[{"type":"Dropped","seat":2,"count":3,"cards":["gold1","gold2-tip","nouveau"]},{"type":"Drew","seat":2,"count":2,"cards":["pop","renaissance"]},{"type":"Shuffled","seat":2,"count":14},{"type":"Drew","seat":2,"count":3,"cards":["gold1","gold1","gold2"]},{"type":"TurnEnded","seat":2}]',1767225600.0);
INSERT INTO "moves" VALUES(4,52,12,176,3,'haggle renaissance','[{"type":"Haggled","seat":3,"card":"renaissance"},{"type":"Drew","seat":3,"count":2,"cards":["impression","nouveau"]}]',1767225600.0);
INSERT INTO "moves" VALUES(4,53,12,178,3,'exhibit h1 impression','[{"type":"Declared","seat":3,"deal":{"type":"Exhibit","hall":"h1","style":"impression","invitation":null}}]',1767225600.0);
INSERT INTO "moves" VALUES(4,54,12,178,3,'pay gold1 nouveau pop pop surreal','[{"type":"Paid","seat":3,"cards":["gold1","nouveau","pop","pop","surreal"],"price":9},{"type":"Exhibited","seat":3,"style":"impression","hall":"h1","invitation":"impression","points":8},{"type":"RatingMoved","market":"impression","before":10,"after":14}]',1767225600.0);
INSERT INTO "moves" VALUES(4,55,12,178,3,'end','[{"type":"Drew","seat":3,"count":3,"cards":["gold1","gold2","surreal"]},{"type":"Shuffled","seat":3,"count":6},{"type":"Drew","seat":3,"count":2,"cards":["gold1","pop"]},{"type":"TurnEnded","seat":3}]',1767225600.0);
INSERT INTO "moves" VALUES(4,56,13,193,1,'acquire g3 impression','[{"type":"Declared","seat":1,"deal":{"type":"Acquire","source":"g3","card":"impression"}}]',1767225600.0);
INSERT INTO "moves" VALUES(4,57,13,193,1,'pay gold1 pop','[{"type":"Paid","seat":1,"cards":["gold1","pop"],"price":3},{"type":"Acquired","seat":1,"card":"impression","source":"g3"},{"type":"RatingMoved","market":"impression","before":14,"after":18}]',1767225600.0);
INSERT INTO "moves" VALUES(4,58,13,198,1,'acquire g3 nouveau','[{"type":"Declared","seat":1,"deal":{"type":"Acquire","source":"g3","card":"nouveau"}}]',1767225600.0);
INSERT INTO "moves" VALUES(4,59,13,198,1,'pay impression renaissance','[{"type":"Paid","seat":1,"cards":["impression","renaissance"],"price":3},{"type":"Acquired","seat":1,"card":"nouveau","source":"g3"},{"type":"RatingMoved","market":"nouveau","before":12,"after":16}]',1767225600.0);
INSERT INTO "moves" VALUES(4,60,13,199,1,'end','[{"type":"Shuffled","seat":1,"count":13},{"type":"Drew","seat":1,"count":4,"cards":["impression","pop","renaissance","surreal"]},{"type":"TurnEnded","seat":1},{"type":"GalleryRefilled","gallery":"g1","paintings":["impression"]},{"type":"GalleryRefilled","gallery":"g3","paintings":["impression","nouveau","pop"]},{"type":"PriceRose","gallery":"g3","before":3,"after":4},{"type":"GalleryRefilled","gallery":"g4","paintings":["pop","pop"]}]',1767225600.0);
INSERT INTO "moves" VALUES(4,61,14,221,2,'acquire g1 surreal','[{"type":"Declared","seat":2,"deal":{"type":"Acquire","source":"g1","card":"surreal"}}]',1767225600.0);
INSERT INTO "moves" VALUES(4,62,14,221,2,'pay pop','[{"type":"Paid","seat":2,"cards":["pop"],"price":2},{"type":"Acquired","seat":2,"card":"surreal","source":"g1"},{"type":"RatingMoved","market":"surreal","before":13,"after":15}]',1767225600.0);
INSERT INTO "moves" VALUES(4,63,14,222,2,'haggle gold1','[{"type":"Haggled","seat":2,"card":"gold1"},{"type":"Drew","seat":2,"count":2,"cards":["gold2-tip","renaissance"]}]',1767225600.0);
INSERT INTO "moves" VALUES(4,64,14,224,2,'end gold1 gold2-tip renaissance renaissance','[{"type":"Dropped","seat":2,"count":4,"cards":["gold1","gold2-tip","renaissance","renaissance"]},{"type":"Drew","seat":2,"count":4,"cards":["nouveau","nouveau","pop","renaissance"]},{"type":"TurnEnded","seat":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,1,1,1,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"chimpanzee-f","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,2,1,2,1,'load 2','[{"type":"Loaded","seat":1,"tile":"chimpanzee-f","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,3,2,3,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"camel","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,4,2,4,2,'load 2','[{"type":"Loaded","seat":2,"tile":"camel","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,5,3,9,1,'take 2','[{"type":"Took","seat":1,"truck":2,"tiles":["chimpanzee-f","camel"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,6,3,9,1,'put chimpanzee-f e3','[{"type":"Placed","seat":1,"tile":"chimpanzee-f","place":"e3"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,7,3,9,1,'put camel e2','[{"type":"Placed","seat":1,"tile":"camel","place":"e2"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,8,4,10,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"stall-a","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,9,4,11,2,'load 1','[{"type":"Loaded","seat":2,"tile":"stall-a","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,10,5,13,2,'take 1','[{"type":"Took","seat":2,"truck":1,"tiles":["stall-a"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,11,5,13,2,'put stall-a e3','[{"type":"Placed","seat":2,"tile":"stall-a","place":"e3"},{"type":"RoundEnded","round":1,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,12,6,14,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"kangaroo","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,13,6,15,2,'load 3','[{"type":"Loaded","seat":2,"tile":"kangaroo","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(5,14,7,17,1,'take 3','[{"type":"Took","seat":1,"truck":3,"tiles":["kangaroo"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,15,7,17,1,'put kangaroo e1','[{"type":"Placed","seat":1,"tile":"kangaroo","place":"e1"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,16,8,20,2,'move stall-a e3 e1','[{"type":"Spent","seat":2,"coins":1},{"type":"Moved","seat":2,"tile":"stall-a","source":"e3","place":"e1"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,17,9,23,2,'move stall-a e1 e3','[{"type":"Spent","seat":2,"coins":1},{"type":"Moved","seat":2,"tile":"stall-a","source":"e1","place":"e3"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,18,10,24,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"coin","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,19,10,25,2,'load 2','[{"type":"Loaded","seat":2,"tile":"coin","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,20,11,27,2,'take 2','[{"type":"Took","seat":2,"truck":2,"tiles":["coin"]},{"type":"Earned","seat":2,"coins":1,"source":"truck"},{"type":"RoundEnded","round":2,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,21,12,30,2,'move stall-a e3 e2','[{"type":"Spent","seat":2,"coins":1},{"type":"Moved","seat":2,"tile":"stall-a","source":"e3","place":"e2"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,22,13,31,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"stall-a","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,23,13,32,1,'load 3','[{"type":"Loaded","seat":1,"tile":"stall-a","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(5,24,14,33,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"stall-c","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,25,14,34,2,'load 1','[{"type":"Loaded","seat":2,"tile":"stall-c","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,26,15,37,1,'swap e2 e3','[{"type":"Spent","seat":1,"coins":1},{"type":"Swapped","seat":1,"enclosure":"e2","other":"e3","left":["camel"],"arrived":["chimpanzee-f"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,27,16,41,2,'take 3','[{"type":"Took","seat":2,"truck":3,"tiles":["stall-a"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,28,16,41,2,'put stall-a e3','[{"type":"Placed","seat":2,"tile":"stall-a","place":"e3"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,29,17,44,1,'swap e1 e3','[{"type":"Spent","seat":1,"coins":1},{"type":"Swapped","seat":1,"enclosure":"e1","other":"e3","left":["kangaroo"],"arrived":["camel"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,30,18,45,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"coin","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,31,18,46,1,'load 1','[{"type":"Loaded","seat":1,"tile":"coin","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,32,19,47,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"panda","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,33,19,48,1,'load 1','[{"type":"Loaded","seat":1,"tile":"panda","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,34,20,50,1,'take 1','[{"type":"Took","seat":1,"truck":1,"tiles":["stall-c","coin","panda"]},{"type":"Earned","seat":1,"coins":1,"source":"truck"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,35,20,50,1,'put stall-c e3','[{"type":"Placed","seat":1,"tile":"stall-c","place":"e3"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,36,20,50,1,'put panda barn','[{"type":"Placed","seat":1,"tile":"panda","place":"barn"},{"type":"RoundEnded","round":3,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,37,21,51,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"flamingo-f","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,38,21,52,1,'load 2','[{"type":"Loaded","seat":1,"tile":"flamingo-f","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,39,22,54,2,'take 2','[{"type":"Took","seat":2,"truck":2,"tiles":["flamingo-f"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,40,22,54,2,'put flamingo-f e3','[{"type":"Placed","seat":2,"tile":"flamingo-f","place":"e3"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,41,23,57,1,'move stall-c e3 e2','[{"type":"Spent","seat":1,"coins":1},{"type":"Moved","seat":1,"tile":"stall-c","source":"e3","place":"e2"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,42,24,58,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"chimpanzee","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,43,24,59,1,'load 1','[{"type":"Loaded","seat":1,"tile":"chimpanzee","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,44,25,63,1,'take 1','[{"type":"Took","seat":1,"truck":1,"tiles":["chimpanzee"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,45,25,63,1,'put chimpanzee e2','[{"type":"Placed","seat":1,"tile":"chimpanzee","place":"e2"},{"type":"RoundEnded","round":4,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,46,26,64,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"panda","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,47,26,65,1,'load 3','[{"type":"Loaded","seat":1,"tile":"panda","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(5,48,27,66,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"camel","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,49,27,67,2,'load 2','[{"type":"Loaded","seat":2,"tile":"camel","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,50,28,68,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"flamingo","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,51,28,69,1,'load 1','[{"type":"Loaded","seat":1,"tile":"flamingo","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,52,29,71,2,'take 1','[{"type":"Took","seat":2,"truck":1,"tiles":["flamingo"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,53,29,71,2,'put flamingo e3','[{"type":"Placed","seat":2,"tile":"flamingo","place":"e3"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,54,30,73,1,'take 3','[{"type":"Took","seat":1,"truck":3,"tiles":["panda"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,55,30,73,1,'put panda barn','[{"type":"Placed","seat":1,"tile":"panda","place":"barn"},{"type":"RoundEnded","round":5,"left_behind":["camel"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,56,31,74,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"flamingo-f","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,57,31,75,1,'load 1','[{"type":"Loaded","seat":1,"tile":"flamingo-f","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,58,32,76,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"panda-m","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,59,32,77,2,'load 3','[{"type":"Loaded","seat":2,"tile":"panda-m","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(5,60,33,78,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"chimpanzee-m","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,61,33,79,1,'load 1','[{"type":"Loaded","seat":1,"tile":"chimpanzee-m","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,62,34,80,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"panda","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,63,34,81,2,'load 1','[{"type":"Loaded","seat":2,"tile":"panda","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,64,35,83,1,'take 3','[{"type":"Took","seat":1,"truck":3,"tiles":["panda-m"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,65,35,83,1,'put panda-m barn','[{"type":"Placed","seat":1,"tile":"panda-m","place":"barn"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,66,36,85,2,'take 1','[{"type":"Took","seat":2,"truck":1,"tiles":["flamingo-f","chimpanzee-m","panda"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,67,36,85,2,'put chimpanzee-m e1','[{"type":"Placed","seat":2,"tile":"chimpanzee-m","place":"e1"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,68,36,85,2,'put flamingo-f e3','[{"type":"Placed","seat":2,"tile":"flamingo-f","place":"e3"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,69,36,85,2,'put panda e2','[{"type":"Placed","seat":2,"tile":"panda","place":"e2"},{"type":"RoundEnded","round":6,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,70,37,86,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"coin","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,71,37,87,2,'load 3','[{"type":"Loaded","seat":2,"tile":"coin","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(5,72,38,89,1,'take 3','[{"type":"Took","seat":1,"truck":3,"tiles":["coin"]},{"type":"Earned","seat":1,"coins":1,"source":"truck"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,73,39,90,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"stall-d","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,74,39,91,2,'load 2','[{"type":"Loaded","seat":2,"tile":"stall-d","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,75,40,93,2,'take 2','[{"type":"Took","seat":2,"truck":2,"tiles":["stall-d"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,76,40,93,2,'put stall-d e1','[{"type":"Placed","seat":2,"tile":"stall-d","place":"e1"},{"type":"RoundEnded","round":7,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,77,41,94,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"panda","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,78,41,95,2,'load 3','[{"type":"Loaded","seat":2,"tile":"panda","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(5,79,42,96,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"camel-f","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,80,42,97,1,'load 2','[{"type":"Loaded","seat":1,"tile":"camel-f","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,81,43,101,2,'take 3','[{"type":"Took","seat":2,"truck":3,"tiles":["panda"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,82,43,101,2,'put panda e2','[{"type":"Placed","seat":2,"tile":"panda","place":"e2"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,83,44,102,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"coin","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,84,44,103,1,'load 2','[{"type":"Loaded","seat":1,"tile":"coin","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,85,45,104,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"coin","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,86,45,104,1,'load 1','[{"type":"Loaded","seat":1,"tile":"coin","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,87,46,106,1,'take 1','[{"type":"Took","seat":1,"truck":1,"tiles":["coin"]},{"type":"Earned","seat":1,"coins":1,"source":"truck"},{"type":"RoundEnded","round":8,"left_behind":["camel-f","coin"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,88,47,109,1,'move stall-c e2 e3','[{"type":"Spent","seat":1,"coins":1},{"type":"Moved","seat":1,"tile":"stall-c","source":"e2","place":"e3"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,89,48,110,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"camel","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,90,48,111,2,'load 1','[{"type":"Loaded","seat":2,"tile":"camel","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,91,49,113,1,'take 1','[{"type":"Took","seat":1,"truck":1,"tiles":["camel"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,92,49,113,1,'put camel e1','[{"type":"Placed","seat":1,"tile":"camel","place":"e1"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,93,50,114,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"chimpanzee-f","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,94,50,115,2,'load 2','[{"type":"Loaded","seat":2,"tile":"chimpanzee-f","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,95,51,116,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"camel-m","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,96,51,117,2,'load 2','[{"type":"Loaded","seat":2,"tile":"camel-m","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,97,52,118,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"chimpanzee","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,98,52,118,2,'load 3','[{"type":"Loaded","seat":2,"tile":"chimpanzee","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(5,99,53,122,2,'take 2','[{"type":"Took","seat":2,"truck":2,"tiles":["chimpanzee-f","camel-m"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,100,53,122,2,'put chimpanzee-f e1','[{"type":"Placed","seat":2,"tile":"chimpanzee-f","place":"e1"},{"type":"Born","seat":2,"tile":"chimpanzee-young","place":"e1"},{"type":"Placed","seat":2,"tile":"chimpanzee-young","place":"e1"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,101,53,122,2,'put camel-m barn','[{"type":"Placed","seat":2,"tile":"camel-m","place":"barn"},{"type":"RoundEnded","round":9,"left_behind":["chimpanzee"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,102,54,123,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"flamingo","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,103,54,124,2,'load 1','[{"type":"Loaded","seat":2,"tile":"flamingo","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,104,55,125,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"kangaroo","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,105,55,126,1,'load 1','[{"type":"Loaded","seat":1,"tile":"kangaroo","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,106,56,127,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"stall-b","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,107,56,128,2,'load 3','[{"type":"Loaded","seat":2,"tile":"stall-b","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(5,108,57,129,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"kangaroo-f","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,109,57,130,1,'load 2','[{"type":"Loaded","seat":1,"tile":"kangaroo-f","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,110,58,132,2,'take 1','[{"type":"Took","seat":2,"truck":1,"tiles":["flamingo","kangaroo"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,111,58,132,2,'put flamingo e3','[{"type":"Placed","seat":2,"tile":"flamingo","place":"e3"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,112,58,132,2,'put kangaroo barn','[{"type":"Placed","seat":2,"tile":"kangaroo","place":"barn"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,113,59,133,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"chimpanzee","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,114,59,133,1,'load 2','[{"type":"Loaded","seat":1,"tile":"chimpanzee","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,115,60,136,1,'swap e2 barn panda','[{"type":"Spent","seat":1,"coins":1},{"type":"Swapped","seat":1,"enclosure":"e2","other":"barn","left":["chimpanzee-f","chimpanzee"],"arrived":["panda","panda","panda-m"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,116,61,138,1,'take 3','[{"type":"Took","seat":1,"truck":3,"tiles":["stall-b"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,117,61,138,1,'put stall-b e1','[{"type":"Placed","seat":1,"tile":"stall-b","place":"e1"},{"type":"RoundEnded","round":10,"left_behind":["kangaroo-f","chimpanzee"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,118,62,139,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"flamingo-m","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,119,62,140,1,'load 1','[{"type":"Loaded","seat":1,"tile":"flamingo-m","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,120,63,144,2,'take 1','[{"type":"Took","seat":2,"truck":1,"tiles":["flamingo-m"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,121,63,144,2,'put flamingo-m barn','[{"type":"Placed","seat":2,"tile":"flamingo-m","place":"barn"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,122,64,145,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"flamingo","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,123,64,146,1,'load 3','[{"type":"Loaded","seat":1,"tile":"flamingo","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(5,124,65,147,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"kangaroo","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,125,65,147,1,'load 2','[{"type":"Loaded","seat":1,"tile":"kangaroo","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,126,66,149,1,'take 3','[{"type":"Took","seat":1,"truck":3,"tiles":["flamingo"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,127,66,149,1,'put flamingo barn','[{"type":"Placed","seat":1,"tile":"flamingo","place":"barn"},{"type":"RoundEnded","round":11,"left_behind":["kangaroo"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,128,67,150,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"flamingo-m","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,129,67,151,1,'load 1','[{"type":"Loaded","seat":1,"tile":"flamingo-m","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,130,68,155,2,'take 1','[{"type":"Took","seat":2,"truck":1,"tiles":["flamingo-m"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,131,68,155,2,'put flamingo-m barn','[{"type":"Placed","seat":2,"tile":"flamingo-m","place":"barn"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,132,69,156,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"chimpanzee-m","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,133,69,157,1,'load 2','[{"type":"Loaded","seat":1,"tile":"chimpanzee-m","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,134,70,158,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"stall-c","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,135,70,159,1,'load 2','[{"type":"Loaded","seat":1,"tile":"stall-c","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,136,71,163,1,'take 2','[{"type":"Took","seat":1,"truck":2,"tiles":["chimpanzee-m","stall-c"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,137,71,163,1,'put stall-c e2','[{"type":"Placed","seat":1,"tile":"stall-c","place":"e2"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,138,71,163,1,'put chimpanzee-m barn','[{"type":"Placed","seat":1,"tile":"chimpanzee-m","place":"barn"},{"type":"RoundEnded","round":12,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,139,72,164,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"stall-d","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,140,72,165,1,'load 1','[{"type":"Loaded","seat":1,"tile":"stall-d","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,141,73,169,2,'take 1','[{"type":"Took","seat":2,"truck":1,"tiles":["stall-d"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,142,73,169,2,'put stall-d barn','[{"type":"Placed","seat":2,"tile":"stall-d","place":"barn"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,143,74,170,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"coin","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,144,74,171,1,'load 3','[{"type":"Loaded","seat":1,"tile":"coin","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(5,145,75,172,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"flamingo","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,146,75,172,1,'load 2','[{"type":"Loaded","seat":1,"tile":"flamingo","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,147,76,174,1,'take 3','[{"type":"Took","seat":1,"truck":3,"tiles":["coin"]},{"type":"Earned","seat":1,"coins":1,"source":"truck"},{"type":"RoundEnded","round":13,"left_behind":["flamingo"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,148,77,177,1,'move stall-b e1 e2','[{"type":"Spent","seat":1,"coins":1},{"type":"Moved","seat":1,"tile":"stall-b","source":"e1","place":"e2"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,149,78,178,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"camel","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,150,78,179,2,'load 3','[{"type":"Loaded","seat":2,"tile":"camel","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(5,151,79,181,1,'take 3','[{"type":"Took","seat":1,"truck":3,"tiles":["camel"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,152,79,181,1,'put camel e1','[{"type":"Placed","seat":1,"tile":"camel","place":"e1"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,153,80,182,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"stall-b","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,154,80,183,2,'load 2','[{"type":"Loaded","seat":2,"tile":"stall-b","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,155,81,187,2,'take 2','[{"type":"Took","seat":2,"truck":2,"tiles":["stall-b"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,156,81,187,2,'put stall-b barn','[{"type":"Placed","seat":2,"tile":"stall-b","place":"barn"},{"type":"RoundEnded","round":14,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,157,82,188,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"camel-f","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,158,82,189,2,'load 2','[{"type":"Loaded","seat":2,"tile":"camel-f","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,159,83,191,1,'take 2','[{"type":"Took","seat":1,"truck":2,"tiles":["camel-f"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,160,83,191,1,'put camel-f e1','[{"type":"Placed","seat":1,"tile":"camel-f","place":"e1"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,161,84,192,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"coin","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,162,84,193,2,'load 1','[{"type":"Loaded","seat":2,"tile":"coin","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,163,85,195,2,'take 1','[{"type":"Took","seat":2,"truck":1,"tiles":["coin"]},{"type":"Earned","seat":2,"coins":1,"source":"truck"},{"type":"RoundEnded","round":15,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,164,86,196,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"panda-f","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,165,86,197,2,'load 1','[{"type":"Loaded","seat":2,"tile":"panda-f","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,166,87,201,1,'take 1','[{"type":"Took","seat":1,"truck":1,"tiles":["panda-f"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,167,87,201,1,'put panda-f barn','[{"type":"Placed","seat":1,"tile":"panda-f","place":"barn"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,168,88,204,2,'move stall-a e3 e2','[{"type":"Spent","seat":2,"coins":1},{"type":"Moved","seat":2,"tile":"stall-a","source":"e3","place":"e2"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,169,89,205,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"kangaroo","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,170,89,206,2,'load 2','[{"type":"Loaded","seat":2,"tile":"kangaroo","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,171,90,208,2,'take 2','[{"type":"Took","seat":2,"truck":2,"tiles":["kangaroo"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,172,90,208,2,'put kangaroo barn','[{"type":"Placed","seat":2,"tile":"kangaroo","place":"barn"},{"type":"RoundEnded","round":16,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,173,91,209,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"stall-d","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,174,91,210,2,'load 3','[{"type":"Loaded","seat":2,"tile":"stall-d","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(5,175,92,211,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"flamingo","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,176,92,212,1,'load 2','[{"type":"Loaded","seat":1,"tile":"flamingo","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,177,93,216,2,'take 3','[{"type":"Took","seat":2,"truck":3,"tiles":["stall-d"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,178,93,216,2,'put stall-d e3','[{"type":"Placed","seat":2,"tile":"stall-d","place":"e3"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,179,94,218,1,'take 2','[{"type":"Took","seat":1,"truck":2,"tiles":["flamingo"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,180,94,218,1,'put flamingo barn','[{"type":"Placed","seat":1,"tile":"flamingo","place":"barn"},{"type":"RoundEnded","round":17,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,181,95,219,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"kangaroo-m","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,182,95,220,1,'load 2','[{"type":"Loaded","seat":1,"tile":"kangaroo-m","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,183,96,221,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"kangaroo","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,184,96,222,2,'load 2','[{"type":"Loaded","seat":2,"tile":"kangaroo","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,185,97,223,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"kangaroo","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,186,97,224,1,'load 1','[{"type":"Loaded","seat":1,"tile":"kangaroo","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,187,98,226,2,'take 2','[{"type":"Took","seat":2,"truck":2,"tiles":["kangaroo-m","kangaroo"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,188,98,226,2,'put kangaroo-m barn','[{"type":"Placed","seat":2,"tile":"kangaroo-m","place":"barn"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,189,98,226,2,'put kangaroo barn','[{"type":"Placed","seat":2,"tile":"kangaroo","place":"barn"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,190,99,227,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"chimpanzee","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,191,99,228,1,'load 3','[{"type":"Loaded","seat":1,"tile":"chimpanzee","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(5,192,100,230,1,'take 3','[{"type":"Took","seat":1,"truck":3,"tiles":["chimpanzee"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,193,100,230,1,'put chimpanzee barn','[{"type":"Placed","seat":1,"tile":"chimpanzee","place":"barn"},{"type":"RoundEnded","round":18,"left_behind":["kangaroo"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,194,101,231,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"panda","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,195,101,232,1,'load 1','[{"type":"Loaded","seat":1,"tile":"panda","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,196,102,233,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"kangaroo","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,197,102,234,2,'load 1','[{"type":"Loaded","seat":2,"tile":"kangaroo","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,198,103,235,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"chimpanzee","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,199,103,236,1,'load 3','[{"type":"Loaded","seat":1,"tile":"chimpanzee","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(5,200,104,238,2,'take 3','[{"type":"Took","seat":2,"truck":3,"tiles":["chimpanzee"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,201,104,238,2,'put chimpanzee e1','[{"type":"Placed","seat":2,"tile":"chimpanzee","place":"e1"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,202,105,239,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"chimpanzee","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,203,105,240,1,'load 1','[{"type":"Loaded","seat":1,"tile":"chimpanzee","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,204,106,241,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"stall-c","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,205,106,241,1,'load 2','[{"type":"Loaded","seat":1,"tile":"stall-c","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,206,107,246,1,'take 1','[{"type":"Took","seat":1,"truck":1,"tiles":["panda","kangaroo","chimpanzee"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,207,107,246,1,'put panda barn','[{"type":"Placed","seat":1,"tile":"panda","place":"barn"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,208,107,246,1,'put kangaroo e3','[{"type":"Placed","seat":1,"tile":"kangaroo","place":"e3"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,209,107,246,1,'put chimpanzee barn','[{"type":"Placed","seat":1,"tile":"chimpanzee","place":"barn"},{"type":"RoundEnded","round":19,"left_behind":["stall-c"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,210,108,247,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"flamingo","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,211,108,248,1,'load 3','[{"type":"Loaded","seat":1,"tile":"flamingo","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(5,212,109,249,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"coin","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,213,109,250,2,'load 1','[{"type":"Loaded","seat":2,"tile":"coin","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,214,110,252,1,'take 1','[{"type":"Took","seat":1,"truck":1,"tiles":["coin"]},{"type":"Earned","seat":1,"coins":1,"source":"truck"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,215,111,253,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"chimpanzee","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,216,111,253,2,'load 2','[{"type":"Loaded","seat":2,"tile":"chimpanzee","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,217,112,255,2,'take 2','[{"type":"Took","seat":2,"truck":2,"tiles":["chimpanzee"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,218,112,255,2,'put chimpanzee e1','[{"type":"Placed","seat":2,"tile":"chimpanzee","place":"e1"},{"type":"Filled","seat":2,"enclosure":"e1"},{"type":"Earned","seat":2,"coins":2,"source":"enclosure"},{"type":"RoundEnded","round":20,"left_behind":["flamingo"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,219,113,258,2,'discard stall-d','[{"type":"Spent","seat":2,"coins":2},{"type":"Discarded","seat":2,"tile":"stall-d"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,220,114,259,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"camel-m","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,221,114,260,1,'load 1','[{"type":"Loaded","seat":1,"tile":"camel-m","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,222,115,262,2,'take 1','[{"type":"Took","seat":2,"truck":1,"tiles":["camel-m"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,223,115,262,2,'put camel-m barn','[{"type":"Placed","seat":2,"tile":"camel-m","place":"barn"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,224,116,263,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"panda","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,225,116,264,1,'load 2','[{"type":"Loaded","seat":1,"tile":"panda","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(5,226,117,268,1,'take 2','[{"type":"Took","seat":1,"truck":2,"tiles":["panda"]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,227,117,268,1,'put panda barn','[{"type":"Placed","seat":1,"tile":"panda","place":"barn"},{"type":"RoundEnded","round":21,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(5,228,118,271,1,'swap e1 e2','[{"type":"Spent","seat":1,"coins":1},{"type":"Swapped","seat":1,"enclosure":"e1","other":"e2","left":["camel","camel","camel","camel-f"],"arrived":["panda","panda","panda-m"]},{"type":"Filled","seat":1,"enclosure":"e2"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,229,119,272,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"coin","sort":"zoo"},{"type":"ReserveOpened","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,230,119,273,2,'load 3','[{"type":"Loaded","seat":2,"tile":"coin","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(5,231,120,275,1,'take 3','[{"type":"Took","seat":1,"truck":3,"tiles":["coin"]},{"type":"Earned","seat":1,"coins":1,"source":"truck"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,232,121,276,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"coin","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(5,233,121,277,2,'load 1','[{"type":"Loaded","seat":2,"tile":"coin","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(5,234,122,279,2,'take 1','[{"type":"Took","seat":2,"truck":1,"tiles":["coin"]},{"type":"Earned","seat":2,"coins":1,"source":"truck"},{"type":"RoundEnded","round":22,"left_behind":[]},{"type":"PileClosed","sort":"zoo"},{"type":"GameEnded"}]',1767225600.0);
CREATE TABLE notes (
    user_id   INTEGER NOT NULL,
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    text      TEXT NOT NULL,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
INSERT INTO "notes" VALUES(1456074443980800029,1,'a note');
INSERT INTO "notes" VALUES(1456074443980800029,2,'a note');
INSERT INTO "notes" VALUES(1456074443980800029,3,'a note');
INSERT INTO "notes" VALUES(1456074443980800029,4,'a note');
CREATE TABLE outages (
    ended_at  REAL PRIMARY KEY,
    began_at  REAL NOT NULL
) WITHOUT ROWID;
INSERT INTO "outages" VALUES(1767229200.0,1767225600.0);
CREATE TABLE people (
    id        INTEGER PRIMARY KEY,
    settings  TEXT NOT NULL  -- JSON
);
INSERT INTO "people" VALUES(1456074443980800029,'{"time_zone":"Europe/Berlin","quiet_hours":["22:00:00","07:00:00"],"away_until":null,"reminders_by_dm":false,"words_only":false}');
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
INSERT INTO "posts" VALUES(1,0,1456074443980800029,21,1767225600.0,1456074443980800038,1456074443980800173,21,21,'<@1456074443980800029>, du bist dran bei Zooloretto: 🤖 Tüftel lud einen Leoparden auf Wagen 1');
INSERT INTO "posts" VALUES(2,0,1456074443980800031,17,1767225600.0,1456074443980800039,1456074443980800290,17,17,'<@1456074443980800031>，《Aquaretto》輪到你了：Cleo把1枚金幣裝上1號卡車');
INSERT INTO "posts" VALUES(3,0,1456074443980800031,18,1767225600.0,1456074443980800040,1456074443980800409,18,18,'<@1456074443980800029>, your turn in Zooloretto + Aquaretto: Cleo loaded a female kangaroo on truck 3');
INSERT INTO "posts" VALUES(4,0,1456074443980800030,15,1767225600.0,1456074443980800041,1456074443980800951,15,15,'<@1456074443980800031>, your turn in Art Decko: Bob haggled and acquired Surrealism');
INSERT INTO "posts" VALUES(5,0,1456074443980800030,123,1767225600.0,1456074443980800028,1456074443980801701,123,123,'🏆 **Bob** wins Zooloretto with 10 points!');
CREATE TABLE ratings (
    guild_id  INTEGER NOT NULL,
    game      TEXT NOT NULL,
    user_id   INTEGER NOT NULL,
    name      TEXT NOT NULL,
    mu        REAL NOT NULL,
    sigma     REAL NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(1456074443980800025,'zooloretto',1456074443980800029,'Ann',2.23646105068595026912e+01,8.06590141354368);
INSERT INTO "ratings" VALUES(1456074443980800025,'zooloretto',1456074443980800030,'Bob',2.76353894931404973087e+01,8.06590141354368);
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
INSERT INTO "results" VALUES(5,1456074443980800029,1456074443980800025,'zooloretto',2,5,1);
INSERT INTO "results" VALUES(5,1456074443980800030,1456074443980800025,'zooloretto',1,10,1);
CREATE TABLE reviews (
    table_id  INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    slips     TEXT NOT NULL  -- JSON
);
INSERT INTO "reviews" VALUES(5,'[{"ply":26,"preferred":"draw zoo","shortfall":4.92563739511244},{"ply":227,"preferred":"swap e3 barn chimpanzee","shortfall":9.47726387228878},{"ply":230,"preferred":"draw zoo","shortfall":4.777721868120425}]');
CREATE TABLE seats (
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    user_id   INTEGER,        -- none for a computer
    player    TEXT NOT NULL,  -- JSON
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,1,1456074443980800029,'{"name":"Ann","user_id":1456074443980800029,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(1,2,1456074443980800030,'{"name":"Bob","user_id":1456074443980800030,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(1,3,NULL,'{"name":"Tüftel","user_id":null,"level":"normal","missed":0,"is_open":true,"invited":false,"offered_to":null,"former":[1456074443980800031]}');
INSERT INTO "seats" VALUES(2,1,1456074443980800029,'{"name":"Ann","user_id":1456074443980800029,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(2,2,1456074443980800030,'{"name":"Bob","user_id":1456074443980800030,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(2,3,1456074443980800031,'{"name":"Cleo","user_id":1456074443980800031,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(3,1,1456074443980800029,'{"name":"Ann","user_id":1456074443980800029,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(3,2,1456074443980800030,'{"name":"Bob","user_id":1456074443980800030,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(3,3,1456074443980800031,'{"name":"Cleo","user_id":1456074443980800031,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(4,1,1456074443980800029,'{"name":"Ann","user_id":1456074443980800029,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(4,2,1456074443980800030,'{"name":"Bob","user_id":1456074443980800030,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(4,3,1456074443980800031,'{"name":"Cleo","user_id":1456074443980800031,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(5,1,1456074443980800029,'{"name":"Ann","user_id":1456074443980800029,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(5,2,1456074443980800030,'{"name":"Bob","user_id":1456074443980800030,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}');
CREATE TABLE servers (
    id        INTEGER PRIMARY KEY,
    settings  TEXT NOT NULL  -- JSON
);
INSERT INTO "servers" VALUES(1456074443980800025,'{"channels":[],"always_thread":false,"table_limit":50,"keep_pictures":true}');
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
INSERT INTO "tables" VALUES(1,1456074443980800025,1456074443980800038,'zooloretto','playing',NULL,'{"host_id":1456074443980800029,"stints":[{"seat":3,"first_turn":1,"last_turn":14,"player":{"name":"Cleo","user_id":1456074443980800031,"level":null,"missed":0,"is_open":false,"invited":false,"offered_to":null,"former":[]}}],"paused":false,"options":{},"language":"de","pace":"daily","hints":true,"rated":false,"imported":null,"starters":[{"id":1456074443980800029,"name":"Ann","moderator":false},{"id":1456074443980800030,"name":"Bob","moderator":false},{"id":1456074443980800031,"name":"Cleo","moderator":false}],"turn":21,"mover":1,"moment":21,"step":50,"clock":{"idle_since":1767225600.0,"started_at":1767225600.0,"set_at":1767225600.0,"runs_for":[21,1456074443980800029],"back_at":null,"halted_at":null,"deadline":1767312000.0,"overdue":false,"remind_at":1767268800.0,"reminders":0},"motions":[],"motions_raised":0,"post_number":21,"deletions":0,"occasion":"turn"}','{"players":3,"options":{},"seed":"seed 0","piles":null,"edition":null}','{"position":{"players":[{"coins":0,"zoo":{"enclosures":[{"name":"e1","animals":["camel-m"],"stalls":[]},{"name":"e2","animals":["zebra"],"stalls":[]},{"name":"e3","animals":["leopard"],"stalls":[]}],"barn":[]},"park":null},{"coins":2,"zoo":{"enclosures":[{"name":"e1","animals":["flamingo"],"stalls":[]},{"name":"e2","animals":[],"stalls":["stall-c"]},{"name":"e3","animals":[],"stalls":["stall-c"]}],"barn":[]},"park":null},{"coins":0,"zoo":{"enclosures":[{"name":"e1","animals":["flamingo-m"],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":["zebra-m"],"stalls":[]},{"name":"e4","animals":[],"stalls":[]}],"barn":[]},"park":null}],"trucks":[{"size":3,"tiles":["zebra","leopard"],"sort":"zoo","taken_by":null},{"size":3,"tiles":[],"sort":"zoo","taken_by":2},{"size":3,"tiles":["elephant-m"],"sort":"zoo","taken_by":null}],"piles":[{"sort":"zoo","species":["flamingo","camel","leopard","elephant","panda","zebra"],"left":79,"in_play":true}],"manager_covers_stalls":true,"round":3,"turn":21,"mover":1,"drawn":null,"young":null,"coworkers_due":0,"unloaded":[]},"piles":[["leopard","panda-f","leopard","leopard","elephant-f","coin","panda-m","coin","zebra-f","flamingo-m","flamingo","zebra-f","elephant","leopard-f","coin","panda","panda","leopard-m","stall-b","panda-m","camel","panda","stall-a","coin","zebra","leopard","leopard","elephant","coin","coin","flamingo","camel","flamingo","flamingo-f","stall-d","zebra-m","stall-d","camel","stall-b","stall-d","flamingo","flamingo","camel","camel","elephant-f","stall-a","camel-f","elephant","panda","panda","camel-m","coin","stall-a","panda-f","elephant","leopard-m","leopard-f","coin","elephant","coin","zebra","stall-b","stall-c","elephant","camel","zebra","elephant","flamingo-f","panda","zebra","zebra","coin","camel-f","coin","elephant-m","flamingo","camel","coin","panda"]]}','[{"key":"take-1","moves":["take 1"],"proposal":["put leopard e3","put zebra e2"]}]',1767225600.0,1767268800.0);
INSERT INTO "tables" VALUES(2,1456074443980800025,1456074443980800039,'aquaretto','playing',NULL,'{"host_id":1456074443980800029,"stints":[],"paused":false,"options":{},"language":"zh-TW","pace":"daily","hints":true,"rated":false,"imported":null,"starters":[{"id":1456074443980800029,"name":"Ann","moderator":false},{"id":1456074443980800030,"name":"Bob","moderator":false},{"id":1456074443980800031,"name":"Cleo","moderator":false}],"turn":17,"mover":3,"moment":17,"step":42,"clock":{"idle_since":1767225600.0,"started_at":1767225600.0,"set_at":1767225600.0,"runs_for":[17,1456074443980800031],"back_at":null,"halted_at":null,"deadline":1767312000.0,"overdue":false,"remind_at":1767268800.0,"reminders":0},"motions":[],"motions_raised":0,"post_number":17,"deletions":0,"occasion":"turn"}','{"players":3,"options":{},"seed":"seed 1","piles":null,"edition":null}','{"position":{"players":[{"coins":0,"zoo":null,"park":{"basins":[{"spaces":["m10"],"animals":["crocodile-f"]},{"spaces":["k13"],"animals":["hippo-f"]}],"expansions":[["k7","j8","k8"]],"coworkers":[],"depot":[]}},{"coins":1,"zoo":null,"park":{"basins":[],"expansions":[["o10","n11","o11"],["j7","j8","k8"]],"coworkers":[],"depot":[]}},{"coins":0,"zoo":null,"park":{"basins":[{"spaces":["k13"],"animals":["polarbear-m"]}],"expansions":[["l8","m8","m9"]],"coworkers":[],"depot":[]}}],"trucks":[{"size":3,"tiles":["dolphin-m","coin"],"sort":"aqua","taken_by":null},{"size":3,"tiles":[],"sort":"aqua","taken_by":1},{"size":3,"tiles":[],"sort":"aqua","taken_by":2}],"piles":[{"sort":"aqua","species":["dolphin","orca","sealion","polarbear","crocodile","hippo"],"left":69,"in_play":true}],"manager_covers_stalls":true,"round":2,"turn":17,"mover":3,"drawn":null,"young":null,"coworkers_due":0,"unloaded":[]},"piles":[["crocodile-m","dolphin-f","crocodile-m","coin","dolphin-bolt","hippo-fish","sealion-m","crocodile-fish","orca","sealion","hippo-m","coin","crocodile-fish","dolphin","orca-bolt","dolphin","polarbear-f","coin","hippo","sealion-f","hippo-f","hippo-fish","orca-m","sealion-bolt","dolphin","orca","orca","crocodile-fish","crocodile-fish","orca-f","crocodile-fish","orca","dolphin-bolt","sealion-m","dolphin-f","hippo-m","polarbear-fish","crocodile","dolphin","hippo-fish","orca-bolt","polarbear-fish","sealion","crocodile-fish","hippo-fish","polarbear-f","crocodile-f","coin","coin","hippo-fish","dolphin","coin","orca-m","polarbear-fish","sealion-f","coin","polarbear-fish","orca-f","dolphin-m","sealion","polarbear","polarbear-m","polarbear-fish","orca","polarbear-fish","sealion","sealion-bolt","hippo-fish","sealion"]]}','[{"key":"take-1","moves":["take 1"],"proposal":["put dolphin-m i10"]}]',1767225600.0,1767268800.0);
INSERT INTO "tables" VALUES(3,1456074443980800025,1456074443980800040,'combined','playing',NULL,'{"host_id":1456074443980800029,"stints":[],"paused":false,"options":{"manager_covers_stalls":true},"language":"en","pace":"daily","hints":true,"rated":false,"imported":null,"starters":[{"id":1456074443980800029,"name":"Ann","moderator":false},{"id":1456074443980800030,"name":"Bob","moderator":false},{"id":1456074443980800031,"name":"Cleo","moderator":false}],"turn":18,"mover":1,"moment":18,"step":44,"clock":{"idle_since":1767225600.0,"started_at":1767225600.0,"set_at":1767225600.0,"runs_for":[18,1456074443980800029],"back_at":null,"halted_at":null,"deadline":1767312000.0,"overdue":false,"remind_at":1767268800.0,"reminders":0},"motions":[],"motions_raised":0,"post_number":18,"deletions":0,"occasion":"turn"}','{"players":3,"options":{"manager_covers_stalls":true},"seed":"seed 2","piles":null,"edition":null}','{"position":{"players":[{"coins":0,"zoo":{"enclosures":[{"name":"e1","animals":[],"stalls":[]},{"name":"e2","animals":["panda"],"stalls":["stall-c"]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":{"basins":[],"expansions":[],"coworkers":[],"depot":[]}},{"coins":2,"zoo":{"enclosures":[{"name":"e1","animals":[],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":{"basins":[{"spaces":["m10"],"animals":["hippo-fish"]}],"expansions":[],"coworkers":[],"depot":[]}},{"coins":1,"zoo":{"enclosures":[{"name":"e1","animals":["elephant"],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":["leopard"],"stalls":[]}],"barn":[]},"park":{"basins":[],"expansions":[["n12","m13","n13"],["h8","h9","i9"]],"coworkers":[],"depot":[]}}],"trucks":[{"size":3,"tiles":["kangaroo","panda-m"],"sort":"zoo","taken_by":null},{"size":3,"tiles":["dolphin-f"],"sort":"aqua","taken_by":null},{"size":3,"tiles":["panda","leopard-f","kangaroo-f"],"sort":"zoo","taken_by":null}],"piles":[{"sort":"zoo","species":["camel","leopard","elephant","panda","chimpanzee","kangaroo"],"left":81,"in_play":true},{"sort":"aqua","species":["dolphin","orca","sealion","polarbear","penguin","hippo"],"left":74,"in_play":true}],"manager_covers_stalls":true,"round":2,"turn":18,"mover":1,"drawn":null,"young":null,"coworkers_due":0,"unloaded":[]},"piles":[["elephant-f","kangaroo","chimpanzee","stall-b","coin","coin","panda","stall-a","coin","chimpanzee","elephant","stall-a","chimpanzee","chimpanzee","stall-d","elephant-m","coin","chimpanzee-m","coin","kangaroo-m","chimpanzee","coin","coin","camel","elephant-f","stall-c","coin","panda-m","kangaroo","leopard-m","kangaroo","camel-f","panda","panda-f","leopard","kangaroo","kangaroo-m","leopard-m","leopard","leopard","camel","chimpanzee-m","chimpanzee-f","kangaroo","stall-d","elephant","chimpanzee-f","kangaroo-f","kangaroo","chimpanzee","elephant","coin","coin","elephant","elephant-m","elephant","leopard","camel","stall-b","leopard","camel","chimpanzee","coin","camel-f","camel","camel-m","stall-c","camel","stall-d","panda","panda","panda","elephant","stall-b","leopard-f","camel-m","panda-f","stall-a","leopard","camel","coin"],["orca-bolt","orca-f","dolphin","orca-m","penguin-fish","coin","polarbear-fish","penguin-fish","polarbear-fish","polarbear-fish","dolphin","sealion-bolt","dolphin","polarbear-fish","hippo-m","polarbear-f","orca","orca","penguin-fish","polarbear","polarbear-f","orca","hippo-m","polarbear-fish","polarbear-fish","coin","coin","sealion-f","hippo","hippo-fish","coin","hippo-fish","hippo-f","sealion","coin","hippo-fish","orca-bolt","hippo-fish","polarbear-m","penguin-f","coin","penguin-m","sealion","penguin-fish","orca-m","sealion","hippo-fish","dolphin-m","coin","sealion","sealion-bolt","penguin-f","hippo-f","dolphin","penguin-m","orca-f","dolphin-f","penguin-fish","dolphin-m","orca","penguin","coin","sealion","sealion-m","dolphin-bolt","polarbear-m","dolphin-bolt","coin","orca","coin","penguin-fish","dolphin","sealion-m","sealion-f"]]}','[{"key":"take-2","moves":["take 2"],"proposal":["put dolphin-f m10"]}]',1767225600.0,1767268800.0);
INSERT INTO "tables" VALUES(4,1456074443980800025,1456074443980800041,'artdecko','playing',NULL,'{"host_id":1456074443980800029,"stints":[],"paused":false,"options":{"one_per_gallery":false,"all_bonuses":false},"language":"en","pace":"daily","hints":true,"rated":false,"imported":null,"starters":[{"id":1456074443980800029,"name":"Ann","moderator":false},{"id":1456074443980800030,"name":"Bob","moderator":false},{"id":1456074443980800031,"name":"Cleo","moderator":false}],"turn":15,"mover":3,"moment":15,"step":226,"clock":{"idle_since":1767225600.0,"started_at":1767225600.0,"set_at":1767225600.0,"runs_for":[15,1456074443980800031],"back_at":null,"halted_at":null,"deadline":1767312000.0,"overdue":false,"remind_at":1767268800.0,"reminders":0},"motions":[],"motions_raised":0,"post_number":15,"deletions":0,"occasion":"turn"}','{"players":3,"options":{"one_per_gallery":false,"all_bonuses":false},"seed":"seed 3","piles":null,"edition":{"idle_rounds":10,"market":{"pays":[0,12,26,42,58],"scores":[0,14,28,42,54,64,70],"gold":[0,5,11,18,26,36]},"galleries":{"paintings":[3,3,3],"rises":[2,3,4,5],"early_tokens":[1,2,2,3,3,3,4,4],"late_tokens":[5,5,5,6,6,6,7,7,7,8,8,8]},"bank":{"gold3_rise":3,"gold5_rise":3},"museum":{"rise":4,"h1":{"price":9,"spaces":[8,7,6]},"h2":{"price":11,"spaces":[10,8,7]},"h3":{"price":13,"spaces":[11,10,9,8]},"h4":{"price":15,"spaces":[13,12,10,9]},"h5":{"price":18,"spaces":[16,14,12,11]}},"invitations":{"nouveau":7,"pop":7,"renaissance":7,"surreal":7,"impression":7,"wild":6},"abilities":{"gold1-rumour":{"copies":1,"amount":2},"gold2-tip":{"copies":1,"amount":2},"gold3-patron":{"copies":2,"amount":8},"gold3-errand":{"copies":2,"amount":1},"gold3-research":{"copies":2,"amount":4},"gold3-review":{"copies":2,"amount":10},"gold3-critic":{"copies":2,"amount":5},"gold3-favour":{"copies":2}},"bonuses":{"most-nouveau":[6,3,1],"most-pop":[6,3,1],"most-renaissance":[6,3,1],"most-surreal":[6,3,1],"most-impression":[6,3,1],"most-gold":[6,3,1],"most-paintings":[6,3,1],"fewest-cards":[6,3,1],"most-bank-cards":[6,3,1],"most-exhibits":[6,3,1],"fewest-exhibits":[6,3,1],"most-halls":[6,3,1],"most-here":[6,3,1],"style-sets":3,"styles-exhibited":2,"largest-style":1}}}','{"position":{"edition":{"pay_steps":[0,12,26,42,58],"score_steps":[0,14,28,42,54,64,70],"gold_steps":[0,5,11,18,26,36],"gallery_sizes":[3,3,3],"gallery_rises":[2,3,4,5],"early_tokens":[1,2,2,3,3,3,4,4],"late_tokens":[5,5,5,6,6,6,7,7,7,8,8,8],"gold3_rise":3,"gold5_rise":3,"exhibit_rise":4,"halls":[{"price":9,"spaces":[8,7,6]},{"price":11,"spaces":[10,8,7]},{"price":13,"spaces":[11,10,9,8]},{"price":15,"spaces":[13,12,10,9]},{"price":18,"spaces":[16,14,12,11]}],"invitations":[7,7,7,7,7,6],"abilities":[{"card":"gold1-rumour","copies":1,"amount":2},{"card":"gold2-tip","copies":1,"amount":2},{"card":"gold3-patron","copies":2,"amount":8},{"card":"gold3-errand","copies":2,"amount":1},{"card":"gold3-research","copies":2,"amount":4},{"card":"gold3-review","copies":2,"amount":10},{"card":"gold3-critic","copies":2,"amount":5},{"card":"gold3-favour","copies":2,"amount":0}],"bonuses":[{"name":"most-nouveau","points":[6,3,1]},{"name":"most-pop","points":[6,3,1]},{"name":"most-renaissance","points":[6,3,1]},{"name":"most-surreal","points":[6,3,1]},{"name":"most-impression","points":[6,3,1]},{"name":"most-gold","points":[6,3,1]},{"name":"most-paintings","points":[6,3,1]},{"name":"fewest-cards","points":[6,3,1]},{"name":"most-bank-cards","points":[6,3,1]},{"name":"most-exhibits","points":[6,3,1]},{"name":"fewest-exhibits","points":[6,3,1]},{"name":"most-halls","points":[6,3,1]},{"name":"most-here","points":[6,3,1]},{"name":"style-sets","points":[3]},{"name":"styles-exhibited","points":[2]},{"name":"largest-style","points":[1]}],"idle_rounds":10},"one_per_gallery":false,"all_bonuses":false,"players":[{"known":["gold1","gold1","gold2","impression","impression","impression","nouveau","nouveau","pop","renaissance","renaissance","surreal","surreal","surreal"],"face_up":[],"bought":["surreal","nouveau","surreal","surreal","impression","nouveau"],"used":["gold1-rumour","gold2-tip"]},{"known":["gold1","gold1","gold2","gold2-tip","impression","impression","nouveau","nouveau","nouveau","pop","pop","renaissance","renaissance","renaissance","surreal","surreal"],"face_up":["pop","surreal"],"bought":["pop","nouveau","impression","pop","surreal","renaissance","impression","surreal"],"used":["gold1-rumour"]},{"known":["gold1","gold1","gold2","nouveau","pop","pop","renaissance","surreal","surreal"],"face_up":[],"bought":["nouveau","pop"],"used":["gold2-tip","gold1-rumour"]}],"galleries":[{"name":"g1","price":2,"rise":2,"paintings":["renaissance","impression"]},{"name":"g2","price":2,"rise":3,"paintings":["impression","impression","pop"]},{"name":"g3","price":4,"rise":4,"paintings":["impression","nouveau","pop"]},{"name":"g4","price":5,"rise":5,"paintings":["nouveau","pop","pop"]}],"reserve":[3,3,5,5,6,6,6,7,7,7,8,8,8],"threes":["gold3-research","gold3-patron"],"halls":[{"name":"h1","price":9,"spaces":[8,7,6],"invitations":["nouveau","wild"],"bonus":{"name":"style-sets","points":[3]},"hung":[{"seat":3,"style":"impression","invitation":"impression","points":8}]},{"name":"h2","price":11,"spaces":[10,8,7],"invitations":["renaissance","renaissance","surreal"],"bonus":{"name":"most-here","points":[6,3,1]},"hung":[]},{"name":"h3","price":13,"spaces":[11,10,9,8],"invitations":["nouveau","nouveau","wild","wild"],"bonus":{"name":"most-pop","points":[6,3,1]},"hung":[]},{"name":"h4","price":15,"spaces":[13,12,10,9],"invitations":["pop","pop","surreal","wild"],"bonus":{"name":"most-bank-cards","points":[6,3,1]},"hung":[]},{"name":"h5","price":18,"spaces":[16,14,12,11],"invitations":["pop","renaissance","surreal","surreal"],"bonus":{"name":"most-gold","points":[6,3,1]},"hung":[]}],"fives":10,"ratings":[16,14,5,15,18,0],"mover":3,"turn":15,"round":5,"last_deal":5,"ending":null,"actions":2,"due":null,"discount":0,"favour":false,"visited":[]},"cards":[{"hand":["impression","nouveau","pop","renaissance","surreal"],"deck":["gold1","surreal","impression","renaissance","surreal","impression","gold2","gold1","nouveau"],"discard":[]},{"hand":["gold2","nouveau","nouveau","pop","renaissance"],"deck":["impression","nouveau","surreal","pop","impression"],"discard":["gold1","gold1","gold2-tip","pop","renaissance","renaissance","surreal"]},{"hand":["gold1","gold1","gold2","pop","surreal"],"deck":["surreal","renaissance","pop","nouveau"],"discard":[]}],"paintings":["nouveau","pop","nouveau","renaissance","surreal","impression","surreal","renaissance","renaissance","pop","nouveau","surreal","impression","impression","renaissance","surreal","pop","renaissance","surreal","surreal","nouveau","surreal","surreal","nouveau","pop","renaissance","nouveau","impression","impression","renaissance","pop","renaissance","nouveau"],"threes":["gold3-favour","gold3-favour","gold3-errand","gold3-research","gold3-errand","gold3-patron","gold3-critic","gold3-critic","gold3-review","gold3-review"],"seed":"seed 3","shuffles":10}','[{"key":"acquire g2 impression","moves":["acquire g2 impression"],"proposal":["pay gold1 gold1"]}]',1767225600.0,1767268800.0);
INSERT INTO "tables" VALUES(5,1456074443980800025,1456074443980800028,'zooloretto','finished',NULL,'{"host_id":1456074443980800029,"stints":[],"paused":false,"options":{},"language":"en","pace":"daily","hints":false,"rated":true,"imported":null,"starters":[{"id":1456074443980800029,"name":"Ann","moderator":false},{"id":1456074443980800030,"name":"Bob","moderator":false}],"turn":123,"mover":null,"moment":123,"step":280,"clock":{"idle_since":1767225600.0,"started_at":0,"set_at":1767225600,"runs_for":null,"back_at":null,"halted_at":null,"deadline":null,"overdue":false,"remind_at":null,"reminders":0},"motions":[],"motions_raised":0,"post_number":123,"deletions":0,"occasion":"turn"}','{"players":2,"options":{},"seed":"seed 4","piles":null,"edition":null}','{"position":{"players":[{"coins":1,"zoo":{"enclosures":[{"name":"e1","animals":["panda","panda","panda-m"],"stalls":[]},{"name":"e2","animals":["camel","camel","camel","camel-f"],"stalls":["stall-c","stall-b"]},{"name":"e3","animals":["kangaroo","kangaroo"],"stalls":["stall-c"]}],"barn":["chimpanzee","chimpanzee","chimpanzee","chimpanzee-f","chimpanzee-m","flamingo","flamingo","panda","panda","panda-f"]},"park":null},{"coins":1,"zoo":{"enclosures":[{"name":"e1","animals":["chimpanzee","chimpanzee","chimpanzee-young","chimpanzee","chimpanzee"],"stalls":["stall-d"]},{"name":"e2","animals":["panda","panda"],"stalls":["stall-a","stall-a"]},{"name":"e3","animals":["flamingo-f","flamingo","flamingo-f","flamingo"],"stalls":["stall-d"]}],"barn":["camel-m","camel-m","flamingo-m","flamingo-m","kangaroo","kangaroo","kangaroo","kangaroo-m","stall-b"]},"park":null}],"trucks":[{"size":3,"tiles":[],"sort":null,"taken_by":null},{"size":2,"tiles":[],"sort":null,"taken_by":null},{"size":1,"tiles":[],"sort":null,"taken_by":null}],"piles":[{"sort":"zoo","species":["flamingo","camel","panda","chimpanzee","kangaroo"],"left":13,"in_play":false}],"manager_covers_stalls":true,"round":22,"turn":123,"mover":null,"drawn":null,"young":null,"coworkers_due":0,"unloaded":[]},"piles":[["coin","camel","camel","panda-f","stall-a","flamingo","kangaroo-f","panda-m","kangaroo-m","stall-b","panda","coin","camel"]]}','[]',1767225600.0,NULL);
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
INSERT INTO "sqlite_sequence" VALUES('tables',5);
COMMIT;
PRAGMA user_version = 2;
