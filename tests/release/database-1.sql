BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE devices (
	token_hash VARCHAR(64) NOT NULL, 
	guest_id VARCHAR(32) NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "devices" VALUES('00ee65d16858d9c7ca6aeef1cc17ebfc4b30e6abb828ba1eed078281aba9e6d1','ea0dff130a534a24e9131c72d1b5a353');
INSERT INTO "devices" VALUES('d7f1960c8f8154ad7402a9084be364d307c894ce5affd8a43ca31cb679e6ecdb','2b54ca4da8a8a97b3a85ba996d9e1725');
CREATE TABLE events (
	table_id VARCHAR(32) NOT NULL, 
	ply INTEGER NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (table_id, ply), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('37HW3XQA',0,'{"kind": "seat", "at": 1798183618.3, "seat": 0, "now": {"name": "Guest"}}');
INSERT INTO "events" VALUES('37HW3XQA',1,'{"kind": "seat", "at": 1798183618.3, "seat": 1, "now": {"name": "Beginner", "bot": "beginner"}}');
INSERT INTO "events" VALUES('37HW3XQA',2,'{"kind": "seal", "at": 1798183618.3, "players": [0, 1], "seed": "9f37c192765995eb24ba596b57a10e9251cb37180ab96cca9b3051dbc2f20cd4"}');
INSERT INTO "events" VALUES('37HW3XQA',3,'{"kind": "ready", "at": 1798183618.5, "seat": 0, "seed": "abababababababababababababababab"}');
INSERT INTO "events" VALUES('37HW3XQA',4,'{"kind": "deal", "at": 1798183618.5, "number": 0, "deck": "KS 4H 9D AH 4S 6D AD 6H 9H 6C 5D 5H 8D 2H TD JC KC 3D 7D 2S 3S JH KH JD 2C AC 7H 8H TC 9C 3C JS 7S TH 2D 4C 9S 8S QC 5S 6S TS KD 8C QS 7C QH 3H 5C AS 4D QD"}');
INSERT INTO "events" VALUES('37HW3XQA',5,'{"kind": "move", "at": 1798183618.5, "seat": 0, "actions": ["pass"]}');
INSERT INTO "events" VALUES('37HW3XQA',6,'{"kind": "move", "at": 1798183618.5, "seat": 1, "actions": ["pass"]}');
INSERT INTO "events" VALUES('37HW3XQA',7,'{"kind": "undo", "at": 1798183618.6, "seat": 0}');
INSERT INTO "events" VALUES('37HW3XQA',8,'{"kind": "move", "at": 1798183618.6, "seat": 0, "actions": ["pass"]}');
INSERT INTO "events" VALUES('37HW3XQA',9,'{"kind": "move", "at": 1798183618.6, "seat": 1, "actions": ["pass"]}');
INSERT INTO "events" VALUES('37HW3XQA',10,'{"kind": "move", "at": 1798183618.6, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',11,'{"kind": "move", "at": 1798183618.6, "seat": 0, "actions": ["discard KS"]}');
INSERT INTO "events" VALUES('37HW3XQA',12,'{"kind": "move", "at": 1798183618.6, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',13,'{"kind": "move", "at": 1798183618.7, "seat": 1, "actions": ["discard 7D"]}');
INSERT INTO "events" VALUES('37HW3XQA',14,'{"kind": "move", "at": 1798183618.7, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',15,'{"kind": "move", "at": 1798183618.7, "seat": 0, "actions": ["discard JD"]}');
INSERT INTO "events" VALUES('37HW3XQA',16,'{"kind": "move", "at": 1798183618.7, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',17,'{"kind": "move", "at": 1798183618.7, "seat": 1, "actions": ["discard JC"]}');
INSERT INTO "events" VALUES('37HW3XQA',18,'{"kind": "move", "at": 1798183618.7, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',19,'{"kind": "move", "at": 1798183618.7, "seat": 0, "actions": ["discard JH"]}');
INSERT INTO "events" VALUES('37HW3XQA',20,'{"kind": "move", "at": 1798183618.7, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',21,'{"kind": "move", "at": 1798183618.8, "seat": 1, "actions": ["discard KC"]}');
INSERT INTO "events" VALUES('37HW3XQA',22,'{"kind": "move", "at": 1798183618.8, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',23,'{"kind": "move", "at": 1798183618.8, "seat": 0, "actions": ["discard 9D"]}');
INSERT INTO "events" VALUES('37HW3XQA',24,'{"kind": "move", "at": 1798183618.8, "seat": 1, "actions": ["take"]}');
INSERT INTO "events" VALUES('37HW3XQA',25,'{"kind": "move", "at": 1798183618.8, "seat": 1, "actions": ["discard KH"]}');
INSERT INTO "events" VALUES('37HW3XQA',26,'{"kind": "move", "at": 1798183618.8, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',27,'{"kind": "move", "at": 1798183618.9, "seat": 0, "actions": ["discard TC"]}');
INSERT INTO "events" VALUES('37HW3XQA',28,'{"kind": "move", "at": 1798183618.9, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',29,'{"kind": "move", "at": 1798183618.9, "seat": 1, "actions": ["discard 9C"]}');
INSERT INTO "events" VALUES('37HW3XQA',30,'{"kind": "move", "at": 1798183618.9, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',31,'{"kind": "move", "at": 1798183618.9, "seat": 0, "actions": ["discard 9H"]}');
INSERT INTO "events" VALUES('37HW3XQA',32,'{"kind": "move", "at": 1798183618.9, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',33,'{"kind": "move", "at": 1798183619.0, "seat": 1, "actions": ["discard 5D"]}');
INSERT INTO "events" VALUES('37HW3XQA',34,'{"kind": "move", "at": 1798183619.0, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',35,'{"kind": "move", "at": 1798183619.0, "seat": 0, "actions": ["discard 8H"]}');
INSERT INTO "events" VALUES('37HW3XQA',36,'{"kind": "move", "at": 1798183619.0, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',37,'{"kind": "move", "at": 1798183619.0, "seat": 1, "actions": ["discard JS"]}');
INSERT INTO "events" VALUES('37HW3XQA',38,'{"kind": "move", "at": 1798183619.0, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',39,'{"kind": "move", "at": 1798183619.1, "seat": 0, "actions": ["discard 7S"]}');
INSERT INTO "events" VALUES('37HW3XQA',40,'{"kind": "move", "at": 1798183619.1, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',41,'{"kind": "move", "at": 1798183619.1, "seat": 1, "actions": ["discard TH"]}');
INSERT INTO "events" VALUES('37HW3XQA',42,'{"kind": "move", "at": 1798183619.1, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',43,'{"kind": "move", "at": 1798183619.1, "seat": 0, "actions": ["discard 9S"]}');
INSERT INTO "events" VALUES('37HW3XQA',44,'{"kind": "move", "at": 1798183619.1, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',45,'{"kind": "move", "at": 1798183619.1, "seat": 1, "actions": ["discard 5H"]}');
INSERT INTO "events" VALUES('37HW3XQA',46,'{"kind": "move", "at": 1798183619.2, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',47,'{"kind": "move", "at": 1798183619.2, "seat": 0, "actions": ["discard QC"]}');
INSERT INTO "events" VALUES('37HW3XQA',48,'{"kind": "move", "at": 1798183619.2, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',49,'{"kind": "move", "at": 1798183619.2, "seat": 1, "actions": ["discard 8S"]}');
INSERT INTO "events" VALUES('37HW3XQA',50,'{"kind": "move", "at": 1798183619.2, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',51,'{"kind": "move", "at": 1798183619.2, "seat": 0, "actions": ["knock 4H"]}');
INSERT INTO "events" VALUES('37HW3XQA',52,'{"kind": "seal", "at": 1798183619.3, "players": [0, 1], "seed": "3401473c901eb677128ac6d516a7ff083074a252154a5ae78a71e2c682be72c9"}');
INSERT INTO "events" VALUES('37HW3XQA',53,'{"kind": "ready", "at": 1798183619.3, "seat": 0, "seed": "abababababababababababababababab"}');
INSERT INTO "events" VALUES('37HW3XQA',54,'{"kind": "deal", "at": 1798183619.3, "number": 1, "deck": "QD AD AC 5C 9S 3D 4D 4H 2C 5D 2H QH 6S 6D JH KC 7H 2D 3S JC 9D JD TH TC 9C 8H 9H TD 7C 3H JS 5S QC 4S 7S KS 8D QS 8S 6C 6H AS KD 8C TS AH 2S KH 7D 3C 4C 5H"}');
INSERT INTO "events" VALUES('37HW3XQA',55,'{"kind": "move", "at": 1798183619.3, "seat": 1, "actions": ["pass"]}');
INSERT INTO "events" VALUES('37HW3XQA',56,'{"kind": "move", "at": 1798183619.3, "seat": 0, "actions": ["pass"]}');
INSERT INTO "events" VALUES('37HW3XQA',57,'{"kind": "move", "at": 1798183619.3, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',58,'{"kind": "move", "at": 1798183619.3, "seat": 1, "actions": ["discard QD"]}');
INSERT INTO "events" VALUES('37HW3XQA',59,'{"kind": "move", "at": 1798183619.3, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',60,'{"kind": "move", "at": 1798183619.4, "seat": 0, "actions": ["discard KC"]}');
INSERT INTO "events" VALUES('37HW3XQA',61,'{"kind": "move", "at": 1798183619.4, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',62,'{"kind": "move", "at": 1798183619.4, "seat": 1, "actions": ["discard TC"]}');
INSERT INTO "events" VALUES('37HW3XQA',63,'{"kind": "move", "at": 1798183619.4, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',64,'{"kind": "move", "at": 1798183619.4, "seat": 0, "actions": ["discard JC"]}');
INSERT INTO "events" VALUES('37HW3XQA',65,'{"kind": "move", "at": 1798183619.5, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',66,'{"kind": "move", "at": 1798183619.5, "seat": 1, "actions": ["discard JD"]}');
INSERT INTO "events" VALUES('37HW3XQA',67,'{"kind": "move", "at": 1798183619.5, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',68,'{"kind": "move", "at": 1798183619.5, "seat": 0, "actions": ["discard 9C"]}');
INSERT INTO "events" VALUES('37HW3XQA',69,'{"kind": "move", "at": 1798183619.5, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',70,'{"kind": "move", "at": 1798183619.5, "seat": 1, "actions": ["discard TD"]}');
INSERT INTO "events" VALUES('37HW3XQA',71,'{"kind": "move", "at": 1798183619.5, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',72,'{"kind": "move", "at": 1798183619.6, "seat": 0, "actions": ["discard 7C"]}');
INSERT INTO "events" VALUES('37HW3XQA',73,'{"kind": "move", "at": 1798183619.6, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',74,'{"kind": "move", "at": 1798183619.6, "seat": 1, "actions": ["discard 9S"]}');
INSERT INTO "events" VALUES('37HW3XQA',75,'{"kind": "move", "at": 1798183619.6, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',76,'{"kind": "move", "at": 1798183619.6, "seat": 0, "actions": ["discard JS"]}');
INSERT INTO "events" VALUES('37HW3XQA',77,'{"kind": "move", "at": 1798183619.6, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',78,'{"kind": "move", "at": 1798183619.6, "seat": 1, "actions": ["discard 8H"]}');
INSERT INTO "events" VALUES('37HW3XQA',79,'{"kind": "move", "at": 1798183619.7, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',80,'{"kind": "move", "at": 1798183619.7, "seat": 0, "actions": ["discard QC"]}');
INSERT INTO "events" VALUES('37HW3XQA',81,'{"kind": "move", "at": 1798183619.7, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',82,'{"kind": "move", "at": 1798183619.7, "seat": 1, "actions": ["knock 3D"]}');
INSERT INTO "events" VALUES('37HW3XQA',83,'{"kind": "seal", "at": 1798183619.7, "players": [0, 1], "seed": "4c719933f28194c33d8f50cb751422e0eccb0fff5d131958a20d8ace757754b5"}');
INSERT INTO "events" VALUES('37HW3XQA',84,'{"kind": "ready", "at": 1798183619.7, "seat": 0, "seed": "abababababababababababababababab"}');
INSERT INTO "events" VALUES('37HW3XQA',85,'{"kind": "deal", "at": 1798183619.7, "number": 2, "deck": "KD 2S 4S 8C 4H TS TH 3H 3D 4C 5S 6S KH QH JD AS AD KC QD 3C 3S QS TC 6H 2D 5D TD AH AC 5C JC 7C 9C 9D QC 8H 9H 7D 2C KS 7S 8D 7H 5H 8S 6C JH JS 2H 9S 4D 6D"}');
INSERT INTO "events" VALUES('37HW3XQA',86,'{"kind": "move", "at": 1798183619.7, "seat": 0, "actions": ["pass"]}');
INSERT INTO "events" VALUES('37HW3XQA',87,'{"kind": "move", "at": 1798183619.8, "seat": 1, "actions": ["pass"]}');
INSERT INTO "events" VALUES('37HW3XQA',88,'{"kind": "move", "at": 1798183619.8, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',89,'{"kind": "move", "at": 1798183619.8, "seat": 0, "actions": ["discard KD"]}');
INSERT INTO "events" VALUES('37HW3XQA',90,'{"kind": "move", "at": 1798183619.8, "seat": 1, "actions": ["take"]}');
INSERT INTO "events" VALUES('37HW3XQA',91,'{"kind": "move", "at": 1798183619.8, "seat": 1, "actions": ["discard KC"]}');
INSERT INTO "events" VALUES('37HW3XQA',92,'{"kind": "move", "at": 1798183619.8, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',93,'{"kind": "move", "at": 1798183619.8, "seat": 0, "actions": ["discard QS"]}');
INSERT INTO "events" VALUES('37HW3XQA',94,'{"kind": "move", "at": 1798183619.8, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',95,'{"kind": "move", "at": 1798183619.9, "seat": 1, "actions": ["discard KH"]}');
INSERT INTO "events" VALUES('37HW3XQA',96,'{"kind": "move", "at": 1798183619.9, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',97,'{"kind": "move", "at": 1798183619.9, "seat": 0, "actions": ["knock 8C"]}');
INSERT INTO "events" VALUES('37HW3XQA',98,'{"kind": "seal", "at": 1798183619.9, "players": [0, 1], "seed": "9af04e8c5114f3d799387bb990bda386715053dd6bd2b097217135be6670c8ef"}');
INSERT INTO "events" VALUES('37HW3XQA',99,'{"kind": "ready", "at": 1798183619.9, "seat": 0, "seed": "abababababababababababababababab"}');
INSERT INTO "events" VALUES('37HW3XQA',100,'{"kind": "deal", "at": 1798183619.9, "number": 3, "deck": "3H TH 9S TS 6H KH JH TC 8S AH 9D 5H JD QH 2C 2D JC 4C 8H 4S 7D AD 9C KS TD 8C 6C 6S 6D KD QC 5C 3S QD 4H 7S 3C QS JS 3D 7H AS 5D KC 7C 5S 4D 9H AC 2S 8D 2H"}');
INSERT INTO "events" VALUES('37HW3XQA',101,'{"kind": "move", "at": 1798183619.9, "seat": 1, "actions": ["pass"]}');
INSERT INTO "events" VALUES('37HW3XQA',102,'{"kind": "move", "at": 1798183620.0, "seat": 0, "actions": ["pass"]}');
INSERT INTO "events" VALUES('37HW3XQA',103,'{"kind": "move", "at": 1798183620.0, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',104,'{"kind": "move", "at": 1798183620.0, "seat": 1, "actions": ["discard KH"]}');
INSERT INTO "events" VALUES('37HW3XQA',105,'{"kind": "move", "at": 1798183620.0, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',106,'{"kind": "move", "at": 1798183620.0, "seat": 0, "actions": ["discard QH"]}');
INSERT INTO "events" VALUES('37HW3XQA',107,'{"kind": "move", "at": 1798183620.0, "seat": 1, "actions": ["take"]}');
INSERT INTO "events" VALUES('37HW3XQA',108,'{"kind": "move", "at": 1798183620.0, "seat": 1, "actions": ["discard TC"]}');
INSERT INTO "events" VALUES('37HW3XQA',109,'{"kind": "move", "at": 1798183620.0, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',110,'{"kind": "move", "at": 1798183620.0, "seat": 0, "actions": ["discard KS"]}');
INSERT INTO "events" VALUES('37HW3XQA',111,'{"kind": "move", "at": 1798183620.1, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',112,'{"kind": "move", "at": 1798183620.1, "seat": 1, "actions": ["discard TD"]}');
INSERT INTO "events" VALUES('37HW3XQA',113,'{"kind": "move", "at": 1798183620.1, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',114,'{"kind": "move", "at": 1798183620.1, "seat": 0, "actions": ["discard JC"]}');
INSERT INTO "events" VALUES('37HW3XQA',115,'{"kind": "move", "at": 1798183620.1, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',116,'{"kind": "move", "at": 1798183620.2, "seat": 1, "actions": ["discard 6C"]}');
INSERT INTO "events" VALUES('37HW3XQA',117,'{"kind": "move", "at": 1798183620.2, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',118,'{"kind": "move", "at": 1798183620.2, "seat": 0, "actions": ["discard JD"]}');
INSERT INTO "events" VALUES('37HW3XQA',119,'{"kind": "move", "at": 1798183620.2, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',120,'{"kind": "move", "at": 1798183620.2, "seat": 1, "actions": ["discard AH"]}');
INSERT INTO "events" VALUES('37HW3XQA',121,'{"kind": "move", "at": 1798183620.2, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',122,'{"kind": "move", "at": 1798183620.3, "seat": 0, "actions": ["discard KD"]}');
INSERT INTO "events" VALUES('37HW3XQA',123,'{"kind": "move", "at": 1798183620.3, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',124,'{"kind": "move", "at": 1798183620.3, "seat": 1, "actions": ["discard QC"]}');
INSERT INTO "events" VALUES('37HW3XQA',125,'{"kind": "move", "at": 1798183620.3, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',126,'{"kind": "move", "at": 1798183620.3, "seat": 0, "actions": ["discard 9C"]}');
INSERT INTO "events" VALUES('37HW3XQA',127,'{"kind": "move", "at": 1798183620.3, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',128,'{"kind": "move", "at": 1798183620.3, "seat": 1, "actions": ["discard 6D"]}');
INSERT INTO "events" VALUES('37HW3XQA',129,'{"kind": "move", "at": 1798183620.4, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',130,'{"kind": "move", "at": 1798183620.4, "seat": 0, "actions": ["discard QD"]}');
INSERT INTO "events" VALUES('37HW3XQA',131,'{"kind": "move", "at": 1798183620.4, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',132,'{"kind": "move", "at": 1798183620.4, "seat": 1, "actions": ["discard 6H"]}');
INSERT INTO "events" VALUES('37HW3XQA',133,'{"kind": "move", "at": 1798183620.4, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',134,'{"kind": "move", "at": 1798183620.4, "seat": 0, "actions": ["discard 9D"]}');
INSERT INTO "events" VALUES('37HW3XQA',135,'{"kind": "move", "at": 1798183620.4, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('37HW3XQA',136,'{"kind": "move", "at": 1798183620.5, "seat": 1, "actions": ["knock 4H"]}');
INSERT INTO "events" VALUES('37HW3XQA',137,'{"kind": "move", "at": 1798183620.5, "seat": 0, "actions": ["layoff 6S on 8S"]}');
INSERT INTO "events" VALUES('37HW3XQA',138,'{"kind": "move", "at": 1798183620.5, "seat": 0, "actions": ["done"]}');
INSERT INTO "events" VALUES('VKE65RVM',0,'{"kind": "seat", "at": 1798183650.3, "seat": 0, "now": {"name": "Zo\u00eb"}}');
INSERT INTO "events" VALUES('VKE65RVM',1,'{"kind": "seat", "at": 1798183650.3, "seat": 2, "now": {"name": "Simple", "bot": "simple"}}');
INSERT INTO "events" VALUES('VKE65RVM',2,'{"kind": "seat", "at": 1798183650.3, "seat": 3, "now": {"name": "Simple 2", "bot": "simple"}}');
INSERT INTO "events" VALUES('VKE65RVM',3,'{"kind": "seat", "at": 1798183650.5, "seat": 1, "now": {"name": "Bo"}}');
INSERT INTO "events" VALUES('VKE65RVM',4,'{"kind": "seal", "at": 1798183650.5, "players": [0, 1], "seed": "9f37c192765995eb24ba596b57a10e9251cb37180ab96cca9b3051dbc2f20cd4"}');
INSERT INTO "events" VALUES('VKE65RVM',5,'{"kind": "seal", "at": 1798183650.5, "players": [2, 3], "seed": "3401473c901eb677128ac6d516a7ff083074a252154a5ae78a71e2c682be72c9"}');
INSERT INTO "events" VALUES('VKE65RVM',6,'{"kind": "say", "at": 1798183650.5, "seat": 0, "phrase": "Good luck!"}');
INSERT INTO "events" VALUES('VKE65RVM',7,'{"kind": "ready", "at": 1798183650.5, "seat": 0, "seed": "abababababababababababababababab"}');
INSERT INTO "events" VALUES('VKE65RVM',8,'{"kind": "ready", "at": 1798183650.5, "seat": 1, "seed": "abababababababababababababababab"}');
INSERT INTO "events" VALUES('VKE65RVM',9,'{"kind": "deal", "at": 1798183650.5, "number": 0, "deck": "KC 9C 2S AD TS TH AH TD 3S 9S 2H 2D QD QH 9H 3C 5D JD 6D 5H 3H QC 8C 6H 4C JC JH 6S 7D 6C 2C 7C 5C KH 9D TC 8D 4D 3D JS 8S 4S KD 8H 5S AS QS 4H 7H KS 7S AC"}');
INSERT INTO "events" VALUES('VKE65RVM',10,'{"kind": "deal", "at": 1798183650.5, "number": 1, "deck": "3S 5S AD 3D 8S 6D 7D 4S KD 8D 8H QC 7H 5C AS TS JS AC QS 3H 9S 4C 8C 2S JC 4D 2C AH 4H JD 6C 6S 3C KC TC TD 5H 9D QD KH KS 2H 6H JH TH 9H QH 9C 7S 2D 7C 5D"}');
INSERT INTO "events" VALUES('VKE65RVM',11,'{"kind": "move", "at": 1798183650.5, "seat": 2, "actions": ["pass"]}');
INSERT INTO "events" VALUES('VKE65RVM',12,'{"kind": "move", "at": 1798183650.5, "seat": 0, "actions": ["pass"]}');
INSERT INTO "events" VALUES('VKE65RVM',13,'{"kind": "move", "at": 1798183650.5, "seat": 3, "actions": ["take"]}');
INSERT INTO "events" VALUES('VKE65RVM',14,'{"kind": "move", "at": 1798183650.5, "seat": 1, "actions": ["pass"]}');
INSERT INTO "events" VALUES('VKE65RVM',15,'{"kind": "move", "at": 1798183650.5, "seat": 3, "actions": ["discard QC"]}');
INSERT INTO "events" VALUES('VKE65RVM',16,'{"kind": "move", "at": 1798183650.5, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',17,'{"kind": "move", "at": 1798183650.5, "seat": 2, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',18,'{"kind": "move", "at": 1798183650.5, "seat": 0, "actions": ["discard KC"]}');
INSERT INTO "events" VALUES('VKE65RVM',19,'{"kind": "move", "at": 1798183650.6, "seat": 2, "actions": ["discard KD"]}');
INSERT INTO "events" VALUES('VKE65RVM',20,'{"kind": "move", "at": 1798183650.6, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',21,'{"kind": "move", "at": 1798183650.6, "seat": 3, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',22,'{"kind": "move", "at": 1798183650.6, "seat": 1, "actions": ["discard QD"]}');
INSERT INTO "events" VALUES('VKE65RVM',23,'{"kind": "move", "at": 1798183650.6, "seat": 3, "actions": ["discard 8H"]}');
INSERT INTO "events" VALUES('VKE65RVM',24,'{"kind": "move", "at": 1798183650.6, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',25,'{"kind": "move", "at": 1798183650.6, "seat": 2, "actions": ["take"]}');
INSERT INTO "events" VALUES('VKE65RVM',26,'{"kind": "move", "at": 1798183650.6, "seat": 0, "actions": ["discard QC"]}');
INSERT INTO "events" VALUES('VKE65RVM',27,'{"kind": "move", "at": 1798183650.6, "seat": 2, "actions": ["discard 7D"]}');
INSERT INTO "events" VALUES('VKE65RVM',28,'{"kind": "move", "at": 1798183650.6, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',29,'{"kind": "move", "at": 1798183650.6, "seat": 3, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',30,'{"kind": "move", "at": 1798183650.6, "seat": 3, "actions": ["discard 8C"]}');
INSERT INTO "events" VALUES('VKE65RVM',31,'{"kind": "move", "at": 1798183650.6, "seat": 1, "actions": ["discard QH"]}');
INSERT INTO "events" VALUES('VKE65RVM',32,'{"kind": "move", "at": 1798183650.6, "seat": 2, "actions": ["take"]}');
INSERT INTO "events" VALUES('VKE65RVM',33,'{"kind": "move", "at": 1798183650.7, "seat": 2, "actions": ["knock 6D"]}');
INSERT INTO "events" VALUES('VKE65RVM',34,'{"kind": "move", "at": 1798183650.7, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',35,'{"kind": "move", "at": 1798183650.7, "seat": 3, "actions": ["layoff 2S on 3S", "layoff AS on 3S", "done"]}');
INSERT INTO "events" VALUES('VKE65RVM',36,'{"kind": "move", "at": 1798183650.7, "seat": 0, "actions": ["discard JC"]}');
INSERT INTO "events" VALUES('VKE65RVM',37,'{"kind": "move", "at": 1798183650.7, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',38,'{"kind": "move", "at": 1798183650.7, "seat": 1, "actions": ["discard JD"]}');
INSERT INTO "events" VALUES('VKE65RVM',39,'{"kind": "move", "at": 1798183650.7, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',40,'{"kind": "move", "at": 1798183650.7, "seat": 0, "actions": ["discard 9C"]}');
INSERT INTO "events" VALUES('VKE65RVM',41,'{"kind": "move", "at": 1798183650.7, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',42,'{"kind": "move", "at": 1798183650.8, "seat": 1, "actions": ["discard JH"]}');
INSERT INTO "events" VALUES('VKE65RVM',43,'{"kind": "move", "at": 1798183650.8, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',44,'{"kind": "move", "at": 1798183650.8, "seat": 0, "actions": ["discard 9S"]}');
INSERT INTO "events" VALUES('VKE65RVM',45,'{"kind": "move", "at": 1798183650.8, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',46,'{"kind": "move", "at": 1798183650.8, "seat": 1, "actions": ["discard 9H"]}');
INSERT INTO "events" VALUES('VKE65RVM',47,'{"kind": "move", "at": 1798183650.8, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',48,'{"kind": "move", "at": 1798183650.8, "seat": 0, "actions": ["discard 7C"]}');
INSERT INTO "events" VALUES('VKE65RVM',49,'{"kind": "move", "at": 1798183650.8, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',50,'{"kind": "move", "at": 1798183650.9, "seat": 1, "actions": ["discard 8C"]}');
INSERT INTO "events" VALUES('VKE65RVM',51,'{"kind": "move", "at": 1798183650.9, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',52,'{"kind": "move", "at": 1798183650.9, "seat": 0, "actions": ["discard KH"]}');
INSERT INTO "events" VALUES('VKE65RVM',53,'{"kind": "move", "at": 1798183650.9, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',54,'{"kind": "move", "at": 1798183650.9, "seat": 1, "actions": ["discard 9D"]}');
INSERT INTO "events" VALUES('VKE65RVM',55,'{"kind": "move", "at": 1798183650.9, "seat": 0, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',56,'{"kind": "move", "at": 1798183650.9, "seat": 0, "actions": ["discard 3S"]}');
INSERT INTO "events" VALUES('VKE65RVM',57,'{"kind": "move", "at": 1798183650.9, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',58,'{"kind": "move", "at": 1798183651.0, "seat": 1, "actions": ["knock 5H"]}');
INSERT INTO "events" VALUES('VKE65RVM',59,'{"kind": "seal", "at": 1798183651.0, "players": [0, 3], "seed": "4c719933f28194c33d8f50cb751422e0eccb0fff5d131958a20d8ace757754b5"}');
INSERT INTO "events" VALUES('VKE65RVM',60,'{"kind": "seal", "at": 1798183651.0, "players": [2, 1], "seed": "9af04e8c5114f3d799387bb990bda386715053dd6bd2b097217135be6670c8ef"}');
INSERT INTO "events" VALUES('VKE65RVM',61,'{"kind": "ready", "at": 1798183651.0, "seat": 1, "seed": "abababababababababababababababab"}');
INSERT INTO "events" VALUES('VKE65RVM',62,'{"kind": "ready", "at": 1798183651.0, "seat": 0, "seed": "abababababababababababababababab"}');
INSERT INTO "events" VALUES('VKE65RVM',63,'{"kind": "deal", "at": 1798183651.0, "number": 2, "deck": "9C JH QD TD 2S TS KD 5D JC KH 7S TC QH JD 7H 6S 7C 2C 5H QS 6H 3D 9H 6C QC 7D 9D JS 5S 4S 3C AS 8C TH 8D 3H 3S AD 9S 2H AC 5C KC 8S 4C 4H 4D AH KS 6D 2D 8H"}');
INSERT INTO "events" VALUES('VKE65RVM',64,'{"kind": "deal", "at": 1798183651.0, "number": 3, "deck": "7D AS JC 3H 6S 5H 8S JH QS KH JD 5C KS KC 3C 2S 8D 4S 3S AD 9H 7C JS TD AC 6D 6H 7H 2D AH 9D 2H 5D TH QD 3D 6C 9C 4D 7S 5S KD QH 4H 8H 2C QC TS 8C TC 9S 4C"}');
INSERT INTO "events" VALUES('VKE65RVM',65,'{"kind": "move", "at": 1798183651.0, "seat": 3, "actions": ["pass"]}');
INSERT INTO "events" VALUES('VKE65RVM',66,'{"kind": "move", "at": 1798183651.0, "seat": 1, "actions": ["pass"]}');
INSERT INTO "events" VALUES('VKE65RVM',67,'{"kind": "move", "at": 1798183651.0, "seat": 2, "actions": ["pass"]}');
INSERT INTO "events" VALUES('VKE65RVM',68,'{"kind": "move", "at": 1798183651.0, "seat": 0, "actions": ["pass"]}');
INSERT INTO "events" VALUES('VKE65RVM',69,'{"kind": "move", "at": 1798183651.0, "seat": 3, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',70,'{"kind": "move", "at": 1798183651.0, "seat": 1, "actions": ["draw"]}');
INSERT INTO "events" VALUES('VKE65RVM',71,'{"kind": "move", "at": 1798183651.0, "seat": 3, "actions": ["discard KD"]}');
INSERT INTO "events" VALUES('VKE65RVM',72,'{"kind": "move", "at": 1798183651.0, "seat": 1, "actions": ["discard KH"]}');
INSERT INTO "events" VALUES('VKE65RVM',73,'{"kind": "move", "at": 1798183651.0, "seat": 2, "actions": ["take"]}');
INSERT INTO "events" VALUES('VKE65RVM',74,'{"kind": "move", "at": 1798183651.1, "seat": 2, "actions": ["discard JD"]}');
CREATE TABLE members (
	table_id VARCHAR(32) NOT NULL, 
	guest_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	PRIMARY KEY (table_id, guest_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('37HW3XQA','ea0dff130a534a24e9131c72d1b5a353',0);
INSERT INTO "members" VALUES('VKE65RVM','ea0dff130a534a24e9131c72d1b5a353',0);
INSERT INTO "members" VALUES('VKE65RVM','2b54ca4da8a8a97b3a85ba996d9e1725',1);
CREATE TABLE reviews (
	table_id VARCHAR(32) NOT NULL, 
	deal INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	findings JSON NOT NULL, 
	PRIMARY KEY (table_id, deal, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('37HW3XQA',0,0,'{"version": 1, "pointsLost": 11.546734315506612, "habits": {"knocking": 7.410714444615447, "pile": 1.7969722523423188}, "mistakes": [{"deck": "KS4H9DAH4S6DAD6H9H6C5D5H8D2HTDJCKC3D7D2S3SJHKHJD2CAC7H8HTC9C3CJS7STH2D4C9S8SQC5S6STSKD8CQS7CQH3H5CAS4DQD", "dealer": 1, "rules": "modern,target=40", "scores": [0, 0], "actions": ["pass", "pass", "draw", "discard KS", "draw", "discard 7D", "draw", "discard JD", "draw", "discard JC", "draw", "discard JH", "draw", "discard KC", "draw", "discard 9D", "take", "discard KH", "draw", "discard TC", "draw", "discard 9C", "draw", "discard 9H", "draw", "discard 5D", "draw", "discard 8H", "draw", "discard JS", "draw", "discard 7S", "draw", "discard TH", "draw", "discard 9S", "draw", "discard 5H", "draw", "discard QC", "draw", "discard 8S", "draw"], "opponent": "quick"}]}');
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	settings JSON NOT NULL, 
	created_at FLOAT NOT NULL, 
	updated_at FLOAT NOT NULL, 
	finished BOOLEAN NOT NULL, 
	summary JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('37HW3XQA','{"version": 1, "rules": {"target": 40, "knock_limit": 10, "gin_bonus": 25, "undercut_bonus": 25, "big_gin": true, "big_gin_bonus": 31, "tie_undercuts": true, "oklahoma": false, "oklahoma_ace_limit": 0, "spade_doubles": false, "next_dealer": "alternate", "game_bonus": 100, "box_bonus": 25, "shutout_doubles": true, "hollywood": false, "single_round": false, "open_pile": true}, "format": "duel", "players": 2, "clock": null, "dealer": 1}',1.79818361833544659617e+09,1.79818362049174451829e+09,1,'{"names": ["Guest", "Beginner"], "bots": [null, "beginner"], "scores": [[[0], 32], [[1], 56]], "deals": [[0, 1, 2, 3], [0, 1, 2, 3]], "winners": [1], "resigned": [], "practice": true}');
INSERT INTO "tables" VALUES('VKE65RVM','{"version": 1, "rules": {"target": 150, "knock_limit": 10, "gin_bonus": 25, "undercut_bonus": 25, "big_gin": true, "big_gin_bonus": 31, "tie_undercuts": true, "oklahoma": true, "oklahoma_ace_limit": 0, "spade_doubles": true, "next_dealer": "alternate", "game_bonus": 0, "box_bonus": 0, "shutout_doubles": false, "hollywood": false, "single_round": false, "open_pile": true}, "format": "partnership", "players": 4, "clock": null, "dealer": 1}',1.79818365034164285654e+09,1.79818365106697702405e+09,0,'{"names": ["Zo\u00eb", "Bo", "Simple", "Simple 2"], "bots": [null, null, "simple", "simple"], "scores": [[[0, 2], 0], [[1, 3], 13]], "deals": [[0], [0], [1], [1]], "winners": [], "resigned": [], "practice": false}');
CREATE TABLE transfers (
	guest_id VARCHAR(32) NOT NULL, 
	token_hash VARCHAR(64) NOT NULL, 
	expires_at FLOAT NOT NULL, 
	PRIMARY KEY (guest_id), 
	UNIQUE (token_hash)
);
CREATE INDEX ix_devices_guest_id ON devices (guest_id);
CREATE INDEX ix_members_guest_id ON members (guest_id);
COMMIT;
