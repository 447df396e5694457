BEGIN TRANSACTION;
CREATE TABLE bookmarks (  -- how far each results file has been read
            file TEXT PRIMARY KEY, size INTEGER NOT NULL, checksum INTEGER NOT NULL
        );
INSERT INTO "bookmarks" VALUES('',1086,1143129126);
CREATE TABLE cells (
            player TEXT NOT NULL, cell TEXT NOT NULL, answers TEXT NOT NULL, cost REAL NOT NULL,
            PRIMARY KEY (player, cell)
        );
INSERT INTO "cells" VALUES('Gus','soft 13 9 H','0',0.46711468505031);
INSERT INTO "cells" VALUES('Gus','hard 14 3 S','1',0.0);
INSERT INTO "cells" VALUES('Gus','hard 15 8 H','0',7.17330113222730270106e-02);
INSERT INTO "cells" VALUES('Gus','hard 18 10 S','1',0.0);
INSERT INTO "cells" VALUES('Gus','index hard 12 3 hit stand','1',0.0);
INSERT INTO "cells" VALUES('Gus','hard 19 10 S','1',0.0);
INSERT INTO "cells" VALUES('Gus','pair 10 9 S','00',5.00490554030173728783e-01);
INSERT INTO "cells" VALUES('Gus','hard 18 9 S','1',0.0);
INSERT INTO "cells" VALUES('Gus','hard 14 9 H','0',9.25096715844198891343e-02);
INSERT INTO "cells" VALUES('Gus','hard 10 10 H','00',5.69789176906363881159e-01);
INSERT INTO "cells" VALUES('Gus','hard 14 7 H','0',0.181100121148069);
CREATE TABLE days (
            player TEXT NOT NULL, skill TEXT NOT NULL, day TEXT NOT NULL, correct INTEGER NOT NULL,
            asked INTEGER NOT NULL, timed INTEGER NOT NULL, seconds REAL NOT NULL,
            PRIMARY KEY (player, skill, day)
        );
INSERT INTO "days" VALUES('Gus','chart','2027-01-01',4,12,0,0.0);
INSERT INTO "days" VALUES('Gus','indices','2027-01-01',1,1,0,0.0);
CREATE TABLE hands (
            sitting TEXT, number INTEGER, rules TEXT NOT NULL, bet INTEGER NOT NULL,
            cards TEXT NOT NULL, moves TEXT NOT NULL, bankroll INTEGER NOT NULL DEFAULT 1000000, company TEXT NOT NULL DEFAULT '',
            PRIMARY KEY (sitting, number)
        ) WITHOUT ROWID;
INSERT INTO "hands" VALUES('664180dbfb3d7b5de',1,'{}',0,'7H4SKD','low hit',0,'');
INSERT INTO "hands" VALUES('664180dbfb3d7b5de',2,'{}',0,'9C8H','low stand',0,'');
INSERT INTO "hands" VALUES('664180dc064108da2',1,'{}',0,'ACJS','high',0,'');
INSERT INTO "hands" VALUES('664180dc064108da2',2,'{}',0,'JD5S6D','low hit',0,'');
INSERT INTO "hands" VALUES('664180dc064108da2',3,'{}',0,'4D6C9D','low hit stand',0,'');
INSERT INTO "hands" VALUES('664180dc064108da2',4,'{}',0,'8CKS3D','low hit',0,'');
INSERT INTO "hands" VALUES('664180dc064108da2',5,'{}',0,'4C8D9H','low hit',0,'');
INSERT INTO "hands" VALUES('664180dc064108da2',6,'{}',0,'QDQS','low stand',0,'');
INSERT INTO "hands" VALUES('664180dc064108da2',7,'{}',0,'QC2S7H','low hit stand',0,'');
INSERT INTO "hands" VALUES('664180dc064108da2',8,'{}',0,'4S9S','low stand',0,'');
INSERT INTO "hands" VALUES('664180dc064108da2',9,'{}',0,'5HTDAH5D','low hit hit',0,'');
INSERT INTO "hands" VALUES('664180dc064108da2',10,'{}',0,'KCAD','high',0,'');
INSERT INTO "hands" VALUES('664180dc064108da2',11,'{}',0,'8STC','low stand',0,'');
INSERT INTO "hands" VALUES('664180dc064108da2',12,'{}',0,'JC6H5C','low hit',0,'');
INSERT INTO "hands" VALUES('664180dc20438f282',1,'{}',0,'ASTDKC','low hit',0,'');
INSERT INTO "hands" VALUES('664180dc20438f282',2,'{}',0,'9D2HTC','low hit',0,'');
INSERT INTO "hands" VALUES('664180dc20438f282',3,'{}',0,'5D9S7C','low hit',0,'');
INSERT INTO "hands" VALUES('664180dc20438f282',4,'{}',0,'3S8H4C','low hit stand',0,'');
INSERT INTO "hands" VALUES('664180dc2be732e3f',1,'{}',0,'3CTH','low stand',0,'');
INSERT INTO "hands" VALUES('664180dc2be732e3f',2,'{}',0,'JC9H2H','low hit',0,'');
INSERT INTO "hands" VALUES('664180dc2be732e3f',3,'{}',0,'7H7S7D','low hit',0,'');
INSERT INTO "hands" VALUES('664180dc2be732e3f',4,'{}',0,'QH5C','low stand',0,'');
INSERT INTO "hands" VALUES('664180dc2be732e3f',5,'{}',0,'KDTDAD','low hit',0,'');
INSERT INTO "hands" VALUES('664180dc2be732e3f',6,'{}',0,'9D6S','low stand',0,'');
INSERT INTO "hands" VALUES('664180dc366430d10',1,'{}',0,'QS3S','low stand',0,'');
INSERT INTO "hands" VALUES('664180dc366430d10',2,'{}',0,'KHADJD','low hit',0,'');
INSERT INTO "hands" VALUES('664180dc366430d10',3,'{}',0,'3CAC2H7C','low hit hit stand',0,'');
INSERT INTO "hands" VALUES('664180dc4c3bf335a',1,'{"split_hands": 4, "company": 3}',10,'5C6H8C5CQDAH5H2H2C3HKD8D2D8S8H6D','stand:5.706:hit',1000,'hit hit double hit hit');
INSERT INTO "hands" VALUES('664180dc4c3bf335a',2,'{"split_hands": 4, "company": 3}',10,'QDASAC6H9D8H4D2C6D6S4STHAD6H','stand:4.671:hit',990,'stand hit stand hit');
INSERT INTO "hands" VALUES('664180dc4c3bf335a',3,'{"split_hands": 4, "company": 3}',10,'QSACTC5H3D3SAS4CTDKC6S9DJH','stand:0',1000,'stand split stand');
INSERT INTO "hands" VALUES('664180dc4c3bf335a',4,'{"split_hands": 4, "company": 3}',10,'7C8S5H2S8HQD8CQHACQD3C3H8C3C7S2H5DQH9S','stand:0.7173:hit',1010,'stand split double split double double hit hit');
INSERT INTO "hands" VALUES('664180dc4c3bf335a',5,'{"split_hands": 4, "company": 3}',10,'JD2DJC3CJH7C7S8DJSQHJS7S','stand:0',1000,'stand hit stand hit stand');
INSERT INTO "hands" VALUES('664180dc4c3bf335a',6,'{"split_hands": 4, "company": 3}',10,'7D5D7H9HJSJC7H5DKHAS','',990,'');
INSERT INTO "hands" VALUES('664180dc4c3bf335a',7,'{"split_hands": 4, "company": 3}',10,'QD5SAH2DKDACJHQSTS2D2STD','',980,'surrender hit hit');
INSERT INTO "hands" VALUES('664180dc4c3bf335a',8,'{"split_hands": 4, "company": 3}',10,'2S6S3D7D3C7D7S9S2D3S9C5D8HKD','stand:0',995,'double stand double');
INSERT INTO "hands" VALUES('664180dc4c3bf335a',9,'{"split_hands": 4, "company": 3}',10,'2C6S9S6DJS9CKHQSQCJH6H','stand:0',1005,'double surrender surrender');
INSERT INTO "hands" VALUES('664180dc4c3bf335a',10,'{"split_hands": 4, "company": 3}',10,'6S2SQSKS9DKH5CTC9C2S2C3S3C4STH8SAH4HKH','split:4.975:stand split:5.005:stand stand:0 stand:0.9251:hit',995,'surrender hit hit hit hit stand stand');
INSERT INTO "hands" VALUES('664180dc4c3bf335a',11,'{"split_hands": 4, "company": 3}',10,'8DKH3C8CQCKS6H7HJD9C','stand:5.698:hit',975,'stand surrender stand');
INSERT INTO "hands" VALUES('664180dc4c3bf335a',12,'{"split_hands": 4, "company": 3}',10,'KS3DJHAH7D2C8D4C2H2H3HAD5DTCKHTCKD','stand:1.811:hit',965,'hit hit hit double hit hit');
INSERT INTO "hands" VALUES('664180dff92fe8d2f',1,'{}',500,'KSAH9D7C','decline:0 stand',1000,'');
INSERT INTO "hands" VALUES('664180dff92fe8d2f',2,'{}',500,'KSAH9D7C','decline:0 stand',1500,'');
CREATE TABLE players (
            name TEXT PRIMARY KEY NOT NULL,
            start INTEGER NOT NULL DEFAULT 1000  -- the bankroll is this, plus what sittings banked
        , carried INTEGER NOT NULL DEFAULT 0);
INSERT INTO "players" VALUES('Fay',1000,0);
INSERT INTO "players" VALUES('Gus',1000,0);
INSERT INTO "players" VALUES('Hal',1000,0);
CREATE TABLE puzzles (
            player TEXT NOT NULL, cards TEXT NOT NULL, name TEXT NOT NULL, title TEXT NOT NULL,
            stars INTEGER NOT NULL, day TEXT NOT NULL, moves TEXT NOT NULL, helped INTEGER NOT NULL, counted TEXT NOT NULL DEFAULT '', begun TEXT NOT NULL DEFAULT '', daily TEXT NOT NULL DEFAULT '', number TEXT NOT NULL DEFAULT '',
            PRIMARY KEY (player, cards)
        );
INSERT INTO "puzzles" VALUES('Fay','7H4SKD9C8H','01_exactly_twenty_one.txt','Exactly twenty-one',7,'','',0,'0 0 0','2026-12-31','','');
INSERT INTO "puzzles" VALUES('Fay','ACJSJD5S6D4D6C9D8CKS3D4C8D9HQDQSQC2S7H4S9S5HTDAH5DKCAD8STCJC6H5C','daily 2026-12-31','',5,'2026-12-31','',2,'0 0 0','2026-12-31','2026-12-31','');
INSERT INTO "puzzles" VALUES('Fay','AS9SKC9D2HTC5DTD7C3S8H4C swap','daily 2027-01-01','',5,'2027-01-01','',2,'0 0 0','2027-01-01','2027-01-01','');
INSERT INTO "puzzles" VALUES('Fay','3CTHJC9H2H7HAD7DQH5CKDTD7S9D6S swap','daily 2027-01-02','',5,'','',2,'0 0 0','2027-01-01','2027-01-02','');
INSERT INTO "puzzles" VALUES('Fay','QS3SKHADJD3CAC2H7C4CJS2SKSAH9DTS4D9SQC8D2D5H3H9C7SJCQD6D5SJH8HKC6HQH3D4H7D6CTDTC4S7HTHAS9HKD6S8S2C5D8C5C','deal 7','',0,'','stand low hit 9',0,'1 0 2','2027-01-01','','7');
INSERT INTO "puzzles" VALUES('Fay','5C9HAC7CKS swap','33_next_door.txt','Next door',0,'','2-3',0,'0 0 0','2027-01-01','','');
CREATE TABLE settings (
            player TEXT NOT NULL,  -- '' for the window, and for what a new player starts with
            name TEXT NOT NULL, json TEXT NOT NULL,
            PRIMARY KEY (player, name)
        );
INSERT INTO "settings" VALUES('Fay','twenty_one_deck','"input_deck.txt"');
INSERT INTO "settings" VALUES('Fay','casino_deck','"six_deck_shoe.txt"');
INSERT INTO "settings" VALUES('Fay','other_decks','""');
INSERT INTO "settings" VALUES('Fay','bet','10');
INSERT INTO "settings" VALUES('Fay','coach','false');
INSERT INTO "settings" VALUES('Fay','coach_after','false');
INSERT INTO "settings" VALUES('Fay','counting','""');
INSERT INTO "settings" VALUES('Fay','show_count','false');
INSERT INTO "settings" VALUES('Fay','ask_for','""');
INSERT INTO "settings" VALUES('Fay','bet_bankroll','1000');
INSERT INTO "settings" VALUES('Fay','least_bet','10');
INSERT INTO "settings" VALUES('Fay','most_bet','120');
INSERT INTO "settings" VALUES('Fay','own_bets','""');
INSERT INTO "settings" VALUES('Fay','best_count','0.0');
INSERT INTO "settings" VALUES('Fay','language','""');
INSERT INTO "settings" VALUES('Fay','sound','true');
INSERT INTO "settings" VALUES('Fay','motion','true');
INSERT INTO "settings" VALUES('Fay','speed','"normal"');
INSERT INTO "settings" VALUES('Fay','cloth','"green"');
INSERT INTO "settings" VALUES('Fay','back','"wine"');
INSERT INTO "settings" VALUES('Fay','four_colours','false');
INSERT INTO "settings" VALUES('Fay','large_print','false');
INSERT INTO "settings" VALUES('Fay','large_text','false');
INSERT INTO "settings" VALUES('Fay','automatic_aces','false');
INSERT INTO "settings" VALUES('Fay','hits_soft_17','false');
INSERT INTO "settings" VALUES('Fay','blackjack_pays','1.5');
INSERT INTO "settings" VALUES('Fay','double','"any"');
INSERT INTO "settings" VALUES('Fay','double_after_split','true');
INSERT INTO "settings" VALUES('Fay','split_hands','2');
INSERT INTO "settings" VALUES('Fay','resplit_aces','false');
INSERT INTO "settings" VALUES('Fay','surrender','true');
INSERT INTO "settings" VALUES('Fay','hole_card','true');
INSERT INTO "settings" VALUES('Fay','original_bets_only','false');
INSERT INTO "settings" VALUES('Fay','early_surrender','false');
INSERT INTO "settings" VALUES('Fay','dealt_share','0.75');
INSERT INTO "settings" VALUES('Fay','company','0');
INSERT INTO "settings" VALUES('Fay','table','"puzzle"');
INSERT INTO "settings" VALUES('','window','"800x600+0+0"');
INSERT INTO "settings" VALUES('Gus','twenty_one_deck','"input_deck.txt"');
INSERT INTO "settings" VALUES('Gus','casino_deck','"six_deck_shoe.txt"');
INSERT INTO "settings" VALUES('Gus','other_decks','""');
INSERT INTO "settings" VALUES('Gus','bet','10');
INSERT INTO "settings" VALUES('Gus','coach','false');
INSERT INTO "settings" VALUES('Gus','coach_after','false');
INSERT INTO "settings" VALUES('Gus','show_count','false');
INSERT INTO "settings" VALUES('Gus','ask_for','""');
INSERT INTO "settings" VALUES('Gus','least_bet','10');
INSERT INTO "settings" VALUES('Gus','most_bet','120');
INSERT INTO "settings" VALUES('Gus','best_count','0.0');
INSERT INTO "settings" VALUES('Gus','language','""');
INSERT INTO "settings" VALUES('Gus','sound','true');
INSERT INTO "settings" VALUES('Gus','motion','true');
INSERT INTO "settings" VALUES('Gus','speed','"normal"');
INSERT INTO "settings" VALUES('Gus','cloth','"green"');
INSERT INTO "settings" VALUES('Gus','four_colours','false');
INSERT INTO "settings" VALUES('Gus','large_print','false');
INSERT INTO "settings" VALUES('Gus','large_text','false');
INSERT INTO "settings" VALUES('Gus','automatic_aces','false');
INSERT INTO "settings" VALUES('Gus','hits_soft_17','false');
INSERT INTO "settings" VALUES('Gus','blackjack_pays','1.5');
INSERT INTO "settings" VALUES('Gus','double','"any"');
INSERT INTO "settings" VALUES('Gus','double_after_split','true');
INSERT INTO "settings" VALUES('Gus','resplit_aces','false');
INSERT INTO "settings" VALUES('Gus','surrender','true');
INSERT INTO "settings" VALUES('Gus','hole_card','true');
INSERT INTO "settings" VALUES('Gus','original_bets_only','false');
INSERT INTO "settings" VALUES('Gus','early_surrender','false');
INSERT INTO "settings" VALUES('Gus','dealt_share','0.75');
INSERT INTO "settings" VALUES('Gus','table','"casino"');
INSERT INTO "settings" VALUES('Gus','company','3');
INSERT INTO "settings" VALUES('Gus','counting','"hi-lo"');
INSERT INTO "settings" VALUES('Gus','own_bets','"10 20 30 40 50 60 70"');
INSERT INTO "settings" VALUES('Gus','bet_bankroll','5000');
INSERT INTO "settings" VALUES('Gus','back','"navy"');
INSERT INTO "settings" VALUES('Gus','split_hands','4');
INSERT INTO "settings" VALUES('Hal','twenty_one_deck','"input_deck.txt"');
INSERT INTO "settings" VALUES('Hal','casino_deck','"six_deck_shoe.txt"');
INSERT INTO "settings" VALUES('Hal','other_decks','""');
INSERT INTO "settings" VALUES('Hal','bet','10');
INSERT INTO "settings" VALUES('Hal','coach','false');
INSERT INTO "settings" VALUES('Hal','coach_after','false');
INSERT INTO "settings" VALUES('Hal','counting','""');
INSERT INTO "settings" VALUES('Hal','show_count','false');
INSERT INTO "settings" VALUES('Hal','ask_for','""');
INSERT INTO "settings" VALUES('Hal','bet_bankroll','1000');
INSERT INTO "settings" VALUES('Hal','least_bet','10');
INSERT INTO "settings" VALUES('Hal','most_bet','120');
INSERT INTO "settings" VALUES('Hal','own_bets','""');
INSERT INTO "settings" VALUES('Hal','best_count','0.0');
INSERT INTO "settings" VALUES('Hal','language','""');
INSERT INTO "settings" VALUES('Hal','sound','true');
INSERT INTO "settings" VALUES('Hal','motion','true');
INSERT INTO "settings" VALUES('Hal','speed','"normal"');
INSERT INTO "settings" VALUES('Hal','cloth','"green"');
INSERT INTO "settings" VALUES('Hal','back','"wine"');
INSERT INTO "settings" VALUES('Hal','four_colours','false');
INSERT INTO "settings" VALUES('Hal','large_print','false');
INSERT INTO "settings" VALUES('Hal','large_text','false');
INSERT INTO "settings" VALUES('Hal','automatic_aces','false');
INSERT INTO "settings" VALUES('Hal','hits_soft_17','false');
INSERT INTO "settings" VALUES('Hal','blackjack_pays','1.5');
INSERT INTO "settings" VALUES('Hal','double','"any"');
INSERT INTO "settings" VALUES('Hal','double_after_split','true');
INSERT INTO "settings" VALUES('Hal','split_hands','2');
INSERT INTO "settings" VALUES('Hal','resplit_aces','false');
INSERT INTO "settings" VALUES('Hal','surrender','true');
INSERT INTO "settings" VALUES('Hal','hole_card','true');
INSERT INTO "settings" VALUES('Hal','original_bets_only','false');
INSERT INTO "settings" VALUES('Hal','early_surrender','false');
INSERT INTO "settings" VALUES('Hal','dealt_share','0.75');
INSERT INTO "settings" VALUES('Hal','company','0');
INSERT INTO "settings" VALUES('','name','"Hal"');
INSERT INTO "settings" VALUES('Hal','table','"casino"');
CREATE TABLE sittings (
            id TEXT PRIMARY KEY NOT NULL,
            player TEXT,  -- NULL once removed, so that reading results.txt does not bring it back
            game TEXT NOT NULL DEFAULT '', deck TEXT NOT NULL DEFAULT '',
            ended TEXT NOT NULL DEFAULT '', moment REAL NOT NULL DEFAULT 0,
            wins INTEGER NOT NULL DEFAULT 0, losses INTEGER NOT NULL DEFAULT 0,
            draws INTEGER NOT NULL DEFAULT 0, chips INTEGER CHECK (chips = round(chips)),
            banked INTEGER NOT NULL DEFAULT 0 CHECK (banked = round(banked)),  -- with fresh chips
            bankroll INTEGER CHECK (bankroll = round(bankroll)), par INTEGER,
            streak INTEGER CHECK (streak = round(streak)),  -- NULL where it is not known
            peak INTEGER CHECK (peak = round(peak)),  -- and so is this
            listed INTEGER NOT NULL DEFAULT 0  -- whether its line has been read from a results file
        );
INSERT INTO "sittings" VALUES('664180dbfb3d7b5de','Fay','puzzle','01_exactly_twenty_one.txt','2027-01-02T15:38:52+00:00',1798904332.0,1,0,1,NULL,0,NULL,1,1,NULL,1);
INSERT INTO "sittings" VALUES('664180dc064108da2','Fay','puzzle','daily 2026-12-31','2027-01-02T15:38:53+00:00',1798904333.0,7,0,5,NULL,0,NULL,7,7,NULL,1);
INSERT INTO "sittings" VALUES('664180dc20438f282','Fay','puzzle','daily 2027-01-01','2027-01-02T15:38:53+00:00',1798904333.0,3,0,1,NULL,0,NULL,3,3,NULL,1);
INSERT INTO "sittings" VALUES('664180dc2be732e3f','Fay','puzzle','daily 2027-01-02','2027-01-02T15:38:53+00:00',1798904333.0,3,0,3,NULL,0,NULL,3,3,NULL,1);
INSERT INTO "sittings" VALUES('664180dc366430d10','Fay','puzzle','deal 7','2027-01-02T15:38:53+00:00',1798904333.0,1,0,2,NULL,0,NULL,6,1,NULL,1);
INSERT INTO "sittings" VALUES('664180dc4c3bf335a','Gus','casino','six_deck_shoe.txt','2027-01-02T15:38:57+00:00',1798904337.0,4,9,1,-45,-45,955,NULL,2,1010,1);
INSERT INTO "sittings" VALUES('664180dff92fe8d2f','Hal','casino','stacked.txt','2027-01-02T15:38:57+00:00',1798904337.0,2,0,0,1000,1000,2000,NULL,2,2000,1);
CREATE INDEX sittings_of ON sittings (player, game, moment);
CREATE INDEX sittings_by_time ON sittings (player, moment);
COMMIT;
PRAGMA user_version = 3;
