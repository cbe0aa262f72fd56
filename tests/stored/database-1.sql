BEGIN TRANSACTION;
CREATE TABLE facts (
    name   TEXT PRIMARY KEY,
    value  TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "facts" VALUES('alive at','1767225600');
INSERT INTO "facts" VALUES('commands of 1456074443980800000','a807aadba235b0741b6d5df738ba50847fa1cfb944e6e813e297a119769f76b5');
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
INSERT INTO "moves" VALUES(1,28,15,36,1,'take 1','[{"type":"Took","seat":1,"truck":1,"tiles":["leopard"]}]',1767225600.0);
INSERT INTO "moves" VALUES(1,29,15,36,1,'put leopard e3','[{"type":"Placed","seat":1,"tile":"leopard","place":"e3"},{"type":"RoundEnded","round":2,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(1,30,16,37,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"stall-c","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,31,16,38,1,'load 2','[{"type":"Loaded","seat":1,"tile":"stall-c","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(1,32,17,39,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"elephant-m","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,33,17,40,2,'load 3','[{"type":"Loaded","seat":2,"tile":"elephant-m","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(1,34,18,42,3,'take 2','[{"type":"Took","seat":3,"truck":2,"tiles":["stall-c"]}]',1767225600.0);
INSERT INTO "moves" VALUES(1,35,18,42,3,'put stall-c e3','[{"type":"Placed","seat":3,"tile":"stall-c","place":"e3"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,36,19,43,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"zebra","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,37,19,44,1,'load 1','[{"type":"Loaded","seat":1,"tile":"zebra","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(1,38,20,46,2,'take 1','[{"type":"Took","seat":2,"truck":1,"tiles":["zebra"]}]',1767225600.0);
INSERT INTO "moves" VALUES(1,39,20,46,2,'put zebra e2','[{"type":"Placed","seat":2,"tile":"zebra","place":"e2"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,40,21,48,1,'take 3','[{"type":"Took","seat":1,"truck":3,"tiles":["elephant-m"]}]',1767225600.0);
INSERT INTO "moves" VALUES(1,41,21,48,1,'put elephant-m barn','[{"type":"Placed","seat":1,"tile":"elephant-m","place":"barn"},{"type":"RoundEnded","round":3,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(1,42,22,49,1,'draw zoo','[{"type":"Drew","seat":1,"tile":"leopard","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,43,22,50,1,'load 2','[{"type":"Loaded","seat":1,"tile":"leopard","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(1,44,23,52,2,'buy 1 elephant-m e3','[{"type":"Spent","seat":2,"coins":2},{"type":"Bought","seat":2,"seller":1,"tile":"elephant-m","place":"e3"},{"type":"Earned","seat":1,"coins":1,"source":"sale"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,45,24,53,3,'draw zoo','[{"type":"Drew","seat":3,"tile":"leopard","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(1,46,24,54,3,'load 2','[{"type":"Loaded","seat":3,"tile":"leopard","truck":2}]',1767225600.0);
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
INSERT INTO "moves" VALUES(2,25,16,41,3,'take 1','[{"type":"Took","seat":3,"truck":1,"tiles":["dolphin-m"]}]',1767225600.0);
INSERT INTO "moves" VALUES(2,26,16,41,3,'put dolphin-m i10','[{"type":"Placed","seat":3,"tile":"dolphin-m","place":"i10"},{"type":"RoundEnded","round":2,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(2,27,17,42,3,'draw aqua','[{"type":"Drew","seat":3,"tile":"coin","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,28,17,43,3,'load 3','[{"type":"Loaded","seat":3,"tile":"coin","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(2,29,18,44,1,'draw aqua','[{"type":"Drew","seat":1,"tile":"crocodile-m","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,30,18,45,1,'load 1','[{"type":"Loaded","seat":1,"tile":"crocodile-m","truck":1}]',1767225600.0);
INSERT INTO "moves" VALUES(2,31,19,46,2,'draw aqua','[{"type":"Drew","seat":2,"tile":"dolphin-f","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,32,19,47,2,'load 3','[{"type":"Loaded","seat":2,"tile":"dolphin-f","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(2,33,20,49,3,'take 1','[{"type":"Took","seat":3,"truck":1,"tiles":["crocodile-m"]}]',1767225600.0);
INSERT INTO "moves" VALUES(2,34,20,49,3,'put crocodile-m l8','[{"type":"Placed","seat":3,"tile":"crocodile-m","place":"l8"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,35,21,50,1,'draw aqua','[{"type":"Drew","seat":1,"tile":"crocodile-m","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,36,21,51,1,'load 3','[{"type":"Loaded","seat":1,"tile":"crocodile-m","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(2,37,22,53,2,'take 3','[{"type":"Took","seat":2,"truck":3,"tiles":["coin","dolphin-f","crocodile-m"]},{"type":"Earned","seat":2,"coins":1,"source":"truck"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,38,22,53,2,'put dolphin-f o10','[{"type":"Placed","seat":2,"tile":"dolphin-f","place":"o10"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,39,22,53,2,'put crocodile-m j7','[{"type":"Placed","seat":2,"tile":"crocodile-m","place":"j7"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,40,23,54,1,'draw aqua','[{"type":"Drew","seat":1,"tile":"coin","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,41,23,54,1,'load 2','[{"type":"Loaded","seat":1,"tile":"coin","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(2,42,24,56,1,'take 2','[{"type":"Took","seat":1,"truck":2,"tiles":["coin"]},{"type":"Earned","seat":1,"coins":1,"source":"truck"},{"type":"RoundEnded","round":3,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(2,43,25,60,1,'build l5 k6 l6','[{"type":"Spent","seat":1,"coins":1},{"type":"Built","seat":1,"spaces":["l5","k6","l6"]}]',1767225600.0);
INSERT INTO "moves" VALUES(2,44,26,63,2,'build p10 q10 p11 q11','[{"type":"Spent","seat":2,"coins":2},{"type":"Built","seat":2,"spaces":["p10","q10","p11","q11"]}]',1767225600.0);
INSERT INTO "moves" VALUES(2,45,27,64,3,'draw aqua','[{"type":"Drew","seat":3,"tile":"dolphin-bolt","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(2,46,27,64,3,'load 2','[{"type":"Loaded","seat":3,"tile":"dolphin-bolt","truck":2}]',1767225600.0);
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
INSERT INTO "moves" VALUES(3,28,15,38,1,'draw aqua','[{"type":"Drew","seat":1,"tile":"dolphin-f","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,29,15,38,1,'load 2','[{"type":"Loaded","seat":1,"tile":"dolphin-f","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(3,30,16,42,2,'build l14 m14 l15','[{"type":"Spent","seat":2,"coins":1},{"type":"Built","seat":2,"spaces":["l14","m14","l15"]}]',1767225600.0);
INSERT INTO "moves" VALUES(3,31,17,43,3,'draw aqua','[{"type":"Drew","seat":3,"tile":"orca-bolt","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,32,17,43,3,'load 2','[{"type":"Loaded","seat":3,"tile":"orca-bolt","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(3,33,18,45,1,'take 1','[{"type":"Took","seat":1,"truck":1,"tiles":["kangaroo"]}]',1767225600.0);
INSERT INTO "moves" VALUES(3,34,18,45,1,'put kangaroo e1','[{"type":"Placed","seat":1,"tile":"kangaroo","place":"e1"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,35,19,46,2,'draw aqua','[{"type":"Drew","seat":2,"tile":"orca-f","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,36,19,46,2,'load 2','[{"type":"Loaded","seat":2,"tile":"orca-f","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(3,37,20,48,3,'take 2','[{"type":"Took","seat":3,"truck":2,"tiles":["dolphin-f","orca-bolt","orca-f"]}]',1767225600.0);
INSERT INTO "moves" VALUES(3,38,20,48,3,'put orca-f h8','[{"type":"Placed","seat":3,"tile":"orca-f","place":"h8"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,39,20,48,3,'put dolphin-f l9','[{"type":"Placed","seat":3,"tile":"dolphin-f","place":"l9"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,40,20,48,3,'put orca-bolt h9','[{"type":"Placed","seat":3,"tile":"orca-bolt","place":"h9"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,41,21,49,2,'draw zoo','[{"type":"Drew","seat":2,"tile":"panda-m","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,42,21,49,2,'load 3','[{"type":"Loaded","seat":2,"tile":"panda-m","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(3,43,22,53,2,'build l7 m7 l8','[{"type":"Spent","seat":2,"coins":1},{"type":"Built","seat":2,"spaces":["l7","m7","l8"]}]',1767225600.0);
INSERT INTO "moves" VALUES(3,44,23,55,2,'take 3','[{"type":"Took","seat":2,"truck":3,"tiles":["panda","leopard-f","panda-m"]}]',1767225600.0);
INSERT INTO "moves" VALUES(3,45,23,55,2,'put panda-m e3','[{"type":"Placed","seat":2,"tile":"panda-m","place":"e3"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,46,23,55,2,'put panda e3','[{"type":"Placed","seat":2,"tile":"panda","place":"e3"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,47,23,55,2,'put leopard-f e1','[{"type":"Placed","seat":2,"tile":"leopard-f","place":"e1"},{"type":"RoundEnded","round":2,"left_behind":[]}]',1767225600.0);
INSERT INTO "moves" VALUES(3,48,24,56,2,'draw aqua','[{"type":"Drew","seat":2,"tile":"dolphin","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,49,24,57,2,'load 3','[{"type":"Loaded","seat":2,"tile":"dolphin","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(3,50,25,59,3,'draw aqua','[{"type":"Drew","seat":3,"tile":"orca-m","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,51,25,59,3,'load 2','[{"type":"Loaded","seat":3,"tile":"orca-m","truck":2}]',1767225600.0);
INSERT INTO "moves" VALUES(3,52,26,60,1,'draw aqua','[{"type":"Drew","seat":1,"tile":"penguin-fish","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,53,26,61,1,'load 3','[{"type":"Loaded","seat":1,"tile":"penguin-fish","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(3,54,27,62,2,'draw aqua','[{"type":"Drew","seat":2,"tile":"coin","sort":"aqua"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,55,27,63,2,'load 3','[{"type":"Loaded","seat":2,"tile":"coin","truck":3}]',1767225600.0);
INSERT INTO "moves" VALUES(3,56,28,64,3,'draw zoo','[{"type":"Drew","seat":3,"tile":"kangaroo-f","sort":"zoo"}]',1767225600.0);
INSERT INTO "moves" VALUES(3,57,28,64,3,'load 1','[{"type":"Loaded","seat":3,"tile":"kangaroo-f","truck":1}]',1767225600.0);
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
CREATE TABLE notes (
    user_id   INTEGER NOT NULL,
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    text      TEXT NOT NULL,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
INSERT INTO "notes" VALUES(1456074443980800026,1,'a note');
INSERT INTO "notes" VALUES(1456074443980800026,2,'a note');
INSERT INTO "notes" VALUES(1456074443980800026,3,'a note');
INSERT INTO "notes" VALUES(1456074443980800026,4,'a note');
CREATE TABLE outages (
    ended_at  REAL PRIMARY KEY,
    began_at  REAL NOT NULL
) WITHOUT ROWID;
CREATE TABLE people (
    id        INTEGER PRIMARY KEY,
    settings  TEXT NOT NULL  -- JSON
);
INSERT INTO "people" VALUES(1456074443980800026,'{"time_zone":"Europe/Berlin","quiet_hours":["22:00:00","08:00:00"],"away_until":null,"reminders_by_dm":false}');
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
INSERT INTO "posts" VALUES(1,0,1456074443980800028,25,1767225600.0,1456074443980800031,1456074443980800181,25,25,'<@1456074443980800026>, your turn in Zooloretto: Cleo loaded a leopard on truck 2');
INSERT INTO "posts" VALUES(2,0,1456074443980800027,28,1767225600.0,1456074443980800198,1456074443980800380,28,28,'<@1456074443980800026>, your turn in Aquaretto: 🤖 Gizmo loaded a bolt-marked dolphin on truck 2');
INSERT INTO "posts" VALUES(3,0,1456074443980800027,30,1767225600.0,1456074443980800390,1456074443980800565,30,29,'<@1456074443980800026>, your turn in Zooloretto + Aquaretto: 🤖 Gizmo loaded a female kangaroo on truck 1');
INSERT INTO "posts" VALUES(4,0,1456074443980800028,8,1767225600.0,1456074443980800575,1456074443980800837,8,8,'<@1456074443980800027>, your turn in Art Decko: Ann haggled twice');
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
INSERT INTO "seats" VALUES(1,1,1456074443980800026,'{"name":"Ann","user_id":1456074443980800026,"level":null,"missed":0,"is_open":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(1,2,1456074443980800027,'{"name":"Bob","user_id":1456074443980800027,"level":null,"missed":0,"is_open":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(1,3,NULL,'{"name":"Gizmo","user_id":null,"level":"normal","missed":0,"is_open":true,"offered_to":null,"former":[1456074443980800028]}');
INSERT INTO "seats" VALUES(2,1,1456074443980800026,'{"name":"Ann","user_id":1456074443980800026,"level":null,"missed":0,"is_open":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(2,2,1456074443980800027,'{"name":"Bob","user_id":1456074443980800027,"level":null,"missed":0,"is_open":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(2,3,NULL,'{"name":"Gizmo","user_id":null,"level":"normal","missed":0,"is_open":true,"offered_to":null,"former":[1456074443980800028]}');
INSERT INTO "seats" VALUES(3,1,1456074443980800026,'{"name":"Ann","user_id":1456074443980800026,"level":null,"missed":0,"is_open":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(3,2,1456074443980800027,'{"name":"Bob","user_id":1456074443980800027,"level":null,"missed":0,"is_open":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(3,3,NULL,'{"name":"Gizmo","user_id":null,"level":"normal","missed":0,"is_open":true,"offered_to":null,"former":[1456074443980800028]}');
INSERT INTO "seats" VALUES(4,1,1456074443980800026,'{"name":"Ann","user_id":1456074443980800026,"level":null,"missed":0,"is_open":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(4,2,1456074443980800027,'{"name":"Bob","user_id":1456074443980800027,"level":null,"missed":0,"is_open":false,"offered_to":null,"former":[]}');
INSERT INTO "seats" VALUES(4,3,NULL,'{"name":"Gizmo","user_id":null,"level":"normal","missed":0,"is_open":true,"offered_to":null,"former":[1456074443980800028]}');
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
INSERT INTO "tables" VALUES(1,1456074443980800022,1456074443980800031,'zooloretto','playing',NULL,'{"host_id":1456074443980800026,"stints":[{"seat":3,"first_turn":1,"last_turn":24,"player":{"name":"Cleo","user_id":1456074443980800028,"level":null,"missed":0,"is_open":false,"offered_to":null,"former":[]}}],"paused":false,"options":{},"pace":"daily","hints":true,"rated":false,"imported":null,"starters":[{"id":1456074443980800026,"name":"Ann","moderator":false},{"id":1456074443980800027,"name":"Bob","moderator":false},{"id":1456074443980800028,"name":"Cleo","moderator":false}],"turn":25,"mover":1,"moment":25,"step":56,"clock":{"idle_since":1767225600.0,"started_at":1767225600.0,"set_at":1767225600.0,"runs_for":[25,1456074443980800026],"back_at":null,"halted_at":null,"deadline":1767312000.0,"overdue":false,"remind_at":1767268800.0,"reminders":0},"motions":[{"question":"end","number":1,"agreed":[2]}],"motions_raised":1,"post_number":25,"deletions":0,"occasion":"turn"}','{"players":3,"options":{},"seed":"seed 0","piles":null,"edition":null}','{"position":{"players":[{"coins":1,"zoo":{"enclosures":[{"name":"e1","animals":["camel-m"],"stalls":[]},{"name":"e2","animals":["zebra"],"stalls":[]},{"name":"e3","animals":["leopard"],"stalls":[]}],"barn":[]},"park":null},{"coins":0,"zoo":{"enclosures":[{"name":"e1","animals":["flamingo"],"stalls":[]},{"name":"e2","animals":["zebra"],"stalls":[]},{"name":"e3","animals":["elephant-m"],"stalls":["stall-c"]}],"barn":[]},"park":null},{"coins":0,"zoo":{"enclosures":[{"name":"e1","animals":["flamingo-m"],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":["zebra-m"],"stalls":["stall-c"]},{"name":"e4","animals":[],"stalls":[]}],"barn":[]},"park":null}],"trucks":[{"size":3,"tiles":[],"sort":null,"taken_by":null},{"size":3,"tiles":["leopard","leopard"],"sort":"zoo","taken_by":null},{"size":3,"tiles":[],"sort":null,"taken_by":null}],"piles":[{"sort":"zoo","species":["flamingo","camel","leopard","elephant","panda","zebra"],"left":78,"in_play":true}],"manager_covers_stalls":true,"round":4,"turn":25,"mover":1,"drawn":null,"young":null,"coworkers_due":0,"unloaded":[]},"piles":[["panda-f","leopard","leopard","elephant-f","coin","panda-m","coin","zebra-f","flamingo-m","flamingo","zebra-f","elephant","leopard-f","coin","panda","panda","leopard-m","stall-b","panda-m","camel","panda","stall-a","coin","zebra","leopard","leopard","elephant","coin","coin","flamingo","camel","flamingo","flamingo-f","stall-d","zebra-m","stall-d","camel","stall-b","stall-d","flamingo","flamingo","camel","camel","elephant-f","stall-a","camel-f","elephant","panda","panda","camel-m","coin","stall-a","panda-f","elephant","leopard-m","leopard-f","coin","elephant","coin","zebra","stall-b","stall-c","elephant","camel","zebra","elephant","flamingo-f","panda","zebra","zebra","coin","camel-f","coin","elephant-m","flamingo","camel","coin","panda"]]}','[{"moves":["take 2"],"proposal":["put leopard e3","put leopard e3"]}]',1767225600.0,1767268800.0);
INSERT INTO "tables" VALUES(2,1456074443980800022,1456074443980800198,'aquaretto','playing',NULL,'{"host_id":1456074443980800026,"stints":[{"seat":3,"first_turn":1,"last_turn":24,"player":{"name":"Cleo","user_id":1456074443980800028,"level":null,"missed":0,"is_open":false,"offered_to":null,"former":[]}}],"paused":false,"options":{},"pace":"daily","hints":true,"rated":false,"imported":null,"starters":[{"id":1456074443980800026,"name":"Ann","moderator":false},{"id":1456074443980800027,"name":"Bob","moderator":false},{"id":1456074443980800028,"name":"Cleo","moderator":false}],"turn":28,"mover":1,"moment":28,"step":66,"clock":{"idle_since":1767225600.0,"started_at":1767225600.0,"set_at":1767225600.0,"runs_for":[28,1456074443980800026],"back_at":null,"halted_at":null,"deadline":1767312000.0,"overdue":false,"remind_at":1767268800.0,"reminders":0},"motions":[{"question":"end","number":1,"agreed":[2]}],"motions_raised":1,"post_number":28,"deletions":0,"occasion":"turn"}','{"players":3,"options":{},"seed":"seed 1","piles":null,"edition":null}','{"position":{"players":[{"coins":0,"zoo":null,"park":{"basins":[{"spaces":["m10"],"animals":["crocodile-f"]},{"spaces":["k13"],"animals":["hippo-f"]}],"expansions":[["k7","j8","k8"],["l5","k6","l6"]],"coworkers":[],"depot":[]}},{"coins":0,"zoo":null,"park":{"basins":[{"spaces":["o10"],"animals":["dolphin-f"]},{"spaces":["j7"],"animals":["crocodile-m"]}],"expansions":[["o10","n11","o11"],["j7","j8","k8"],["p10","q10","p11","q11"]],"coworkers":[],"depot":[]}},{"coins":0,"zoo":null,"park":{"basins":[{"spaces":["k13"],"animals":["polarbear-m"]},{"spaces":["i10"],"animals":["dolphin-m"]},{"spaces":["l8"],"animals":["crocodile-m"]}],"expansions":[["l8","m8","m9"]],"coworkers":[],"depot":[]}}],"trucks":[{"size":3,"tiles":[],"sort":null,"taken_by":null},{"size":3,"tiles":["dolphin-bolt"],"sort":"aqua","taken_by":null},{"size":3,"tiles":[],"sort":null,"taken_by":null}],"piles":[{"sort":"aqua","species":["dolphin","orca","sealion","polarbear","crocodile","hippo"],"left":64,"in_play":true}],"manager_covers_stalls":true,"round":4,"turn":28,"mover":1,"drawn":null,"young":null,"coworkers_due":0,"unloaded":[]},"piles":[["hippo-fish","sealion-m","crocodile-fish","orca","sealion","hippo-m","coin","crocodile-fish","dolphin","orca-bolt","dolphin","polarbear-f","coin","hippo","sealion-f","hippo-f","hippo-fish","orca-m","sealion-bolt","dolphin","orca","orca","crocodile-fish","crocodile-fish","orca-f","crocodile-fish","orca","dolphin-bolt","sealion-m","dolphin-f","hippo-m","polarbear-fish","crocodile","dolphin","hippo-fish","orca-bolt","polarbear-fish","sealion","crocodile-fish","hippo-fish","polarbear-f","crocodile-f","coin","coin","hippo-fish","dolphin","coin","orca-m","polarbear-fish","sealion-f","coin","polarbear-fish","orca-f","dolphin-m","sealion","polarbear","polarbear-m","polarbear-fish","orca","polarbear-fish","sealion","sealion-bolt","hippo-fish","sealion"]]}','[{"moves":["take 2"],"proposal":["put dolphin-bolt l5"]}]',1767225600.0,1767268800.0);
INSERT INTO "tables" VALUES(3,1456074443980800022,1456074443980800390,'combined','playing',NULL,'{"host_id":1456074443980800026,"stints":[{"seat":3,"first_turn":1,"last_turn":24,"player":{"name":"Cleo","user_id":1456074443980800028,"level":null,"missed":0,"is_open":false,"offered_to":null,"former":[]}}],"paused":false,"options":{"manager_covers_stalls":true},"pace":"daily","hints":true,"rated":false,"imported":null,"starters":[{"id":1456074443980800026,"name":"Ann","moderator":false},{"id":1456074443980800027,"name":"Bob","moderator":false},{"id":1456074443980800028,"name":"Cleo","moderator":false}],"turn":29,"mover":1,"moment":29,"step":66,"clock":{"idle_since":1767225600.0,"started_at":1767225600.0,"set_at":1767225600.0,"runs_for":[29,1456074443980800026],"back_at":null,"halted_at":null,"deadline":1767312000.0,"overdue":false,"remind_at":1767268800.0,"reminders":0},"motions":[{"question":"end","number":1,"agreed":[2]}],"motions_raised":1,"post_number":30,"deletions":0,"occasion":"turn"}','{"players":3,"options":{"manager_covers_stalls":true},"seed":"seed 2","piles":null,"edition":null}','{"position":{"players":[{"coins":0,"zoo":{"enclosures":[{"name":"e1","animals":["kangaroo"],"stalls":[]},{"name":"e2","animals":["panda"],"stalls":["stall-c"]},{"name":"e3","animals":[],"stalls":[]}],"barn":[]},"park":{"basins":[],"expansions":[],"coworkers":[],"depot":[]}},{"coins":0,"zoo":{"enclosures":[{"name":"e1","animals":["leopard-f"],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":["panda-m","panda"],"stalls":[]}],"barn":[]},"park":{"basins":[{"spaces":["m10"],"animals":["hippo-fish"]}],"expansions":[["l14","m14","l15"],["l7","m7","l8"]],"coworkers":[],"depot":[]}},{"coins":1,"zoo":{"enclosures":[{"name":"e1","animals":["elephant"],"stalls":[]},{"name":"e2","animals":[],"stalls":[]},{"name":"e3","animals":["leopard"],"stalls":[]}],"barn":[]},"park":{"basins":[{"spaces":["h8","h9"],"animals":["orca-f","orca-bolt"]},{"spaces":["l9"],"animals":["dolphin-f"]}],"expansions":[["n12","m13","n13"],["h8","h9","i9"]],"coworkers":[],"depot":[]}}],"trucks":[{"size":3,"tiles":["kangaroo-f"],"sort":"zoo","taken_by":null},{"size":3,"tiles":["orca-m"],"sort":"aqua","taken_by":null},{"size":3,"tiles":["dolphin","penguin-fish","coin"],"sort":"aqua","taken_by":null}],"piles":[{"sort":"zoo","species":["camel","leopard","elephant","panda","chimpanzee","kangaroo"],"left":81,"in_play":true},{"sort":"aqua","species":["dolphin","orca","sealion","polarbear","penguin","hippo"],"left":68,"in_play":true}],"manager_covers_stalls":true,"round":3,"turn":29,"mover":1,"drawn":null,"young":null,"coworkers_due":0,"unloaded":[]},"piles":[["elephant-f","kangaroo","chimpanzee","stall-b","coin","coin","panda","stall-a","coin","chimpanzee","elephant","stall-a","chimpanzee","chimpanzee","stall-d","elephant-m","coin","chimpanzee-m","coin","kangaroo-m","chimpanzee","coin","coin","camel","elephant-f","stall-c","coin","panda-m","kangaroo","leopard-m","kangaroo","camel-f","panda","panda-f","leopard","kangaroo","kangaroo-m","leopard-m","leopard","leopard","camel","chimpanzee-m","chimpanzee-f","kangaroo","stall-d","elephant","chimpanzee-f","kangaroo-f","kangaroo","chimpanzee","elephant","coin","coin","elephant","elephant-m","elephant","leopard","camel","stall-b","leopard","camel","chimpanzee","coin","camel-f","camel","camel-m","stall-c","camel","stall-d","panda","panda","panda","elephant","stall-b","leopard-f","camel-m","panda-f","stall-a","leopard","camel","coin"],["polarbear-fish","penguin-fish","polarbear-fish","polarbear-fish","dolphin","sealion-bolt","dolphin","polarbear-fish","hippo-m","polarbear-f","orca","orca","penguin-fish","polarbear","polarbear-f","orca","hippo-m","polarbear-fish","polarbear-fish","coin","coin","sealion-f","hippo","hippo-fish","coin","hippo-fish","hippo-f","sealion","coin","hippo-fish","orca-bolt","hippo-fish","polarbear-m","penguin-f","coin","penguin-m","sealion","penguin-fish","orca-m","sealion","hippo-fish","dolphin-m","coin","sealion","sealion-bolt","penguin-f","hippo-f","dolphin","penguin-m","orca-f","dolphin-f","penguin-fish","dolphin-m","orca","penguin","coin","sealion","sealion-m","dolphin-bolt","polarbear-m","dolphin-bolt","coin","orca","coin","penguin-fish","dolphin","sealion-m","sealion-f"]]}','[{"moves":["take 1"],"proposal":["put kangaroo-f e1"]}]',1767225600.0,1767268800.0);
INSERT INTO "tables" VALUES(4,1456074443980800022,1456074443980800575,'artdecko','playing',NULL,'{"host_id":1456074443980800026,"stints":[{"seat":3,"first_turn":1,"last_turn":7,"player":{"name":"Cleo","user_id":1456074443980800028,"level":null,"missed":0,"is_open":false,"offered_to":null,"former":[]}}],"paused":false,"options":{"one_per_gallery":false,"all_bonuses":false},"pace":"daily","hints":true,"rated":false,"imported":null,"starters":[{"id":1456074443980800026,"name":"Ann","moderator":false},{"id":1456074443980800027,"name":"Bob","moderator":false},{"id":1456074443980800028,"name":"Cleo","moderator":false}],"turn":8,"mover":2,"moment":8,"step":108,"clock":{"idle_since":1767225600.0,"started_at":1767225600.0,"set_at":1767225600.0,"runs_for":[8,1456074443980800027],"back_at":null,"halted_at":null,"deadline":1767312000.0,"overdue":false,"remind_at":1767268800.0,"reminders":0},"motions":[{"question":"end","number":1,"agreed":[2]}],"motions_raised":1,"post_number":8,"deletions":0,"occasion":"turn"}','{"players":3,"options":{"one_per_gallery":false,"all_bonuses":false},"seed":"seed 3","piles":null,"edition":{"idle_rounds":10,"market":{"pays":[0,12,26,42,58],"scores":[0,14,28,42,54,64,70],"gold":[0,5,11,18,26,36]},"galleries":{"paintings":[3,3,3],"rises":[2,3,4,5],"early_tokens":[1,2,2,3,3,3,4,4],"late_tokens":[5,5,5,6,6,6,7,7,7,8,8,8]},"bank":{"gold3_rise":3,"gold5_rise":3},"museum":{"rise":4,"h1":{"price":9,"spaces":[8,7,6]},"h2":{"price":11,"spaces":[10,8,7]},"h3":{"price":13,"spaces":[11,10,9,8]},"h4":{"price":15,"spaces":[13,12,10,9]},"h5":{"price":18,"spaces":[16,14,12,11]}},"invitations":{"nouveau":7,"pop":7,"renaissance":7,"surreal":7,"impression":7,"wild":6},"abilities":{"gold1-rumour":{"copies":1,"amount":2},"gold2-tip":{"copies":1,"amount":2},"gold3-patron":{"copies":2,"amount":8},"gold3-errand":{"copies":2,"amount":1},"gold3-research":{"copies":2,"amount":4},"gold3-review":{"copies":2,"amount":10},"gold3-critic":{"copies":2,"amount":5},"gold3-favour":{"copies":2}},"bonuses":{"most-nouveau":[6,3,1],"most-pop":[6,3,1],"most-renaissance":[6,3,1],"most-surreal":[6,3,1],"most-impression":[6,3,1],"most-gold":[6,3,1],"most-paintings":[6,3,1],"fewest-cards":[6,3,1],"most-bank-cards":[6,3,1],"most-exhibits":[6,3,1],"fewest-exhibits":[6,3,1],"most-halls":[6,3,1],"most-here":[6,3,1],"style-sets":3,"styles-exhibited":2,"largest-style":1}}}','{"position":{"edition":{"pay_steps":[0,12,26,42,58],"score_steps":[0,14,28,42,54,64,70],"gold_steps":[0,5,11,18,26,36],"gallery_sizes":[3,3,3],"gallery_rises":[2,3,4,5],"early_tokens":[1,2,2,3,3,3,4,4],"late_tokens":[5,5,5,6,6,6,7,7,7,8,8,8],"gold3_rise":3,"gold5_rise":3,"exhibit_rise":4,"halls":[{"price":9,"spaces":[8,7,6]},{"price":11,"spaces":[10,8,7]},{"price":13,"spaces":[11,10,9,8]},{"price":15,"spaces":[13,12,10,9]},{"price":18,"spaces":[16,14,12,11]}],"invitations":[7,7,7,7,7,6],"abilities":[{"card":"gold1-rumour","copies":1,"amount":2},{"card":"gold2-tip","copies":1,"amount":2},{"card":"gold3-patron","copies":2,"amount":8},{"card":"gold3-errand","copies":2,"amount":1},{"card":"gold3-research","copies":2,"amount":4},{"card":"gold3-review","copies":2,"amount":10},{"card":"gold3-critic","copies":2,"amount":5},{"card":"gold3-favour","copies":2,"amount":0}],"bonuses":[{"name":"most-nouveau","points":[6,3,1]},{"name":"most-pop","points":[6,3,1]},{"name":"most-renaissance","points":[6,3,1]},{"name":"most-surreal","points":[6,3,1]},{"name":"most-impression","points":[6,3,1]},{"name":"most-gold","points":[6,3,1]},{"name":"most-paintings","points":[6,3,1]},{"name":"fewest-cards","points":[6,3,1]},{"name":"most-bank-cards","points":[6,3,1]},{"name":"most-exhibits","points":[6,3,1]},{"name":"fewest-exhibits","points":[6,3,1]},{"name":"most-halls","points":[6,3,1]},{"name":"most-here","points":[6,3,1]},{"name":"style-sets","points":[3]},{"name":"styles-exhibited","points":[2]},{"name":"largest-style","points":[1]}],"idle_rounds":10},"one_per_gallery":false,"all_bonuses":false,"players":[{"known":["gold1","gold1","gold2","impression","impression","nouveau","renaissance","renaissance","surreal"],"face_up":[],"bought":["surreal","nouveau"],"used":["gold1-rumour","gold2-tip"]},{"known":["gold1","gold1","gold2","gold2-tip","impression","nouveau","nouveau","nouveau","pop","pop","renaissance","renaissance"],"face_up":[],"bought":["pop","nouveau","impression","pop"],"used":["gold1-rumour"]},{"known":["gold1","gold1","gold2","nouveau","renaissance","surreal","surreal"],"face_up":[],"bought":["nouveau"],"used":["gold2-tip","gold1-rumour"]}],"galleries":[{"name":"g1","price":1,"rise":2,"paintings":["surreal"]},{"name":"g2","price":2,"rise":3,"paintings":["impression","impression"]},{"name":"g3","price":3,"rise":4,"paintings":["nouveau"]},{"name":"g4","price":4,"rise":5,"paintings":["renaissance"]}],"reserve":[2,3,3,4,5,5,5,6,6,6,7,7,7,8,8,8],"threes":["gold3-research","gold3-patron"],"halls":[{"name":"h1","price":9,"spaces":[8,7,6],"invitations":["impression","nouveau","wild"],"bonus":{"name":"style-sets","points":[3]},"hung":[]},{"name":"h2","price":11,"spaces":[10,8,7],"invitations":["renaissance","renaissance","surreal"],"bonus":{"name":"most-here","points":[6,3,1]},"hung":[]},{"name":"h3","price":13,"spaces":[11,10,9,8],"invitations":["nouveau","nouveau","wild","wild"],"bonus":{"name":"most-pop","points":[6,3,1]},"hung":[]},{"name":"h4","price":15,"spaces":[13,12,10,9],"invitations":["pop","pop","surreal","wild"],"bonus":{"name":"most-bank-cards","points":[6,3,1]},"hung":[]},{"name":"h5","price":18,"spaces":[16,14,12,11],"invitations":["pop","renaissance","surreal","surreal"],"bonus":{"name":"most-gold","points":[6,3,1]},"hung":[]}],"fives":10,"ratings":[12,9,0,5,5,0],"mover":2,"turn":8,"round":3,"last_deal":2,"ending":null,"actions":2,"due":null,"discount":0,"favour":false,"visited":[]},"cards":[{"hand":["gold1","gold2","impression","renaissance","surreal"],"deck":["renaissance","pop","impression","nouveau","gold1"],"discard":[]},{"hand":["gold1","gold2","nouveau","pop","pop"],"deck":["impression","nouveau","renaissance","nouveau","gold1","gold2-tip","renaissance","pop"],"discard":[]},{"hand":["gold1","impression","nouveau","surreal","surreal"],"deck":["renaissance","gold2","gold1","pop"],"discard":[]}],"paintings":["surreal","renaissance","surreal","pop","surreal","impression","impression","nouveau","pop","impression","impression","nouveau","pop","pop","pop","nouveau","pop","nouveau","renaissance","surreal","impression","surreal","renaissance","renaissance","pop","nouveau","surreal","impression","impression","renaissance","surreal","pop","renaissance","surreal","surreal","nouveau","surreal","surreal","nouveau","pop","renaissance","nouveau","impression","impression","renaissance","pop","renaissance","nouveau"],"threes":["gold3-favour","gold3-favour","gold3-errand","gold3-research","gold3-errand","gold3-patron","gold3-critic","gold3-critic","gold3-review","gold3-review"],"seed":"seed 3","shuffles":6}','[{"moves":["acquire g1 surreal"],"proposal":["pay pop"]}]',1767225600.0,1767268800.0);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',4);
COMMIT;
PRAGMA user_version = 1;
