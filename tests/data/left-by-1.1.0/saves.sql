-- A dump of the saves.db that this release left. Every later release must open it whole.
BEGIN TRANSACTION;
CREATE TABLE bookmarks (  -- how far each results file has been read
            file TEXT PRIMARY KEY, size INTEGER NOT NULL, tail BLOB NOT NULL
        );
INSERT INTO "bookmarks" VALUES('',1415,X'323032372D30312D30325430393A31353A34302B30303A3030095061723A20320953697474696E673A2036363431326233346237356537353030330A4E616D653A204576650948616E64733A20320957696E733A2031094C6F737365733A20300944726177733A2031095461626C653A2050757A7A6C65094465636B3A206465616C203709456E6465643A20323032372D30312D30325430393A31353A34302B30303A3030095061723A20360953697474696E673A2036363431326233346237653039633931620A');
CREATE TABLE cells (
            player TEXT NOT NULL, cell TEXT NOT NULL, answers TEXT NOT NULL, cost REAL NOT NULL,
            PRIMARY KEY (player, cell)
        );
INSERT INTO "cells" VALUES('Eve','pair 1 6 Rh','0',1.04321200621010867771e+00);
INSERT INTO "cells" VALUES('Eve','hard 12 10 H','1',0.0);
INSERT INTO "cells" VALUES('Eve','hard 13 10 H','0',1.16951346923159227309e-01);
CREATE TABLE charts (name TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE days (
            player TEXT NOT NULL, day TEXT NOT NULL,
            correct INTEGER NOT NULL, asked INTEGER NOT NULL,
            PRIMARY KEY (player, day)
        );
INSERT INTO "days" VALUES('Eve','2027-01-02',1,3);
CREATE TABLE hands (
            sitting TEXT, number INTEGER, rules TEXT NOT NULL, bet INTEGER NOT NULL,
            cards TEXT NOT NULL, moves TEXT NOT NULL,
            PRIMARY KEY (sitting, number)
        ) WITHOUT ROWID;
INSERT INTO "hands" VALUES('66412b34525b21bf2',1,'{}',500,'KSKC8S9C','stand');
INSERT INTO "hands" VALUES('66412b34525b21bf2',2,'{}',500,'KSKC8S9C','stand');
INSERT INTO "hands" VALUES('66412b34525b21bf2',3,'{}',500,'KSKC8S9C','stand');
INSERT INTO "hands" VALUES('66412b3485533d107',1,'{"split_hands": 4, "resplit_aces": true}',500,'AS6HADTCAH9STD','split:521.6:surrender');
INSERT INTO "hands" VALUES('66412b34aaae77a79',1,'{}',0,'7H4SKD','low hit:0');
INSERT INTO "hands" VALUES('66412b34aaae77a79',2,'{}',0,'9C8H','low stand');
INSERT INTO "hands" VALUES('66412b34b4dc72a92',1,'{}',0,'6CJC','low stand:0');
INSERT INTO "hands" VALUES('66412b34b4dc72a92',2,'{}',0,'4D2S','low stand:0');
INSERT INTO "hands" VALUES('66412b34b4dc72a92',3,'{}',0,'2CQS','low stand:0');
INSERT INTO "hands" VALUES('66412b34b4dc72a92',4,'{}',0,'8STD','low stand:0');
INSERT INTO "hands" VALUES('66412b34b4dc72a92',5,'{}',0,'5S4C','low stand:0');
INSERT INTO "hands" VALUES('66412b34b4dc72a92',6,'{}',0,'5HQH3D','low hit:0 stand:0');
INSERT INTO "hands" VALUES('66412b34b4dc72a92',7,'{}',0,'TS4H7H','low hit:0');
INSERT INTO "hands" VALUES('66412b34b4dc72a92',8,'{}',0,'KSAH','high:0');
INSERT INTO "hands" VALUES('66412b34b4dc72a92',9,'{}',0,'TC6H','low stand:0');
INSERT INTO "hands" VALUES('66412b34b4dc72a92',10,'{}',0,'9S7D','low stand:0');
INSERT INTO "hands" VALUES('66412b34b4dc72a92',11,'{}',0,'KCAS','high:0');
INSERT INTO "hands" VALUES('66412b34b4dc72a92',12,'{}',0,'7SAC','low:0 stand');
INSERT INTO "hands" VALUES('66412b34b64c26008',1,'{}',0,'4S7D3H','low hit:0 stand:0');
INSERT INTO "hands" VALUES('66412b34b64c26008',2,'{}',0,'3S8DTD','low hit:0');
INSERT INTO "hands" VALUES('66412b34b64c26008',3,'{}',0,'KSJC','low stand:0');
INSERT INTO "hands" VALUES('66412b34b64c26008',4,'{}',0,'7C6H8S','low hit:0');
INSERT INTO "hands" VALUES('66412b34b64c26008',5,'{}',0,'5S7H','low stand:0');
INSERT INTO "hands" VALUES('66412b34b64c26008',6,'{}',0,'QSTH','low stand:0');
INSERT INTO "hands" VALUES('66412b34b64c26008',7,'{}',0,'4CAD3C3D','high:0 hit:0 hit:0');
INSERT INTO "hands" VALUES('66412b34b64c26008',8,'{}',0,'6S2C','low stand:0');
INSERT INTO "hands" VALUES('66412b34b64c26008',9,'{}',0,'4DQH','low stand:0');
INSERT INTO "hands" VALUES('66412b34b64c26008',10,'{}',0,'9DQC2H','low hit:0');
INSERT INTO "hands" VALUES('66412b34b75e75003',1,'{}',0,'QHQD','low stand:0');
INSERT INTO "hands" VALUES('66412b34b75e75003',2,'{}',0,'4DAD8S','low:0 hit:0 stand:0');
INSERT INTO "hands" VALUES('66412b34b7e09c91b',1,'{}',0,'QS3S','low stand:0');
INSERT INTO "hands" VALUES('66412b34b7e09c91b',2,'{}',0,'KHADJD','low:0 hit:0');
INSERT INTO "hands" VALUES('66412b39b1f7f10a3',1,'{}',10,'KSKCQS9C','stand');
INSERT INTO "hands" VALUES('66412b39b1f7f10a3',2,'{}',10,'KSKCQS9C','stand');
CREATE TABLE players (
            name TEXT PRIMARY KEY NOT NULL,
            start INTEGER NOT NULL DEFAULT 1000  -- the bankroll is this, plus what sittings banked
        );
INSERT INTO "players" VALUES('Eve',2500);
INSERT INTO "players" VALUES('Bo',990);
INSERT INTO "players" VALUES('José',1000);
CREATE TABLE puzzles (
            player TEXT NOT NULL, cards TEXT NOT NULL, name TEXT NOT NULL, title TEXT NOT NULL,
            stars INTEGER NOT NULL, day TEXT NOT NULL, moves TEXT NOT NULL, helped INTEGER NOT NULL,
            PRIMARY KEY (player, cards)
        );
INSERT INTO "puzzles" VALUES('Eve','7H4SKD9C8H','01_exactly_twenty_one.txt','Exactly twenty-one',7,'','',0);
INSERT INTO "puzzles" VALUES('Eve','6CJC4D2S2CQS8STD5S4C5HQH3DTS4H7HKSAHTC6H9S7DKCAS7SAC','daily 2026-12-31','',7,'2026-12-31','',0);
INSERT INTO "puzzles" VALUES('Eve','4S7D3H3S8DTDKSJC7C6H8S5S7HQSTH4CAD3C3D6S2C4DQH9DQC2H','daily 2027-01-01','',7,'2027-01-01','',0);
INSERT INTO "puzzles" VALUES('Eve','QHQD4DAD8S9DTC2HTSKD3CJH2D4C8C7D5SJSQS6D9C9STD3D7S3H','daily 2027-01-02','',0,'','stand low hit stand',0);
INSERT INTO "puzzles" VALUES('Eve','QS3SKHADJD3CAC2H7C4CJS2SKSAH9DTS4D9SQC8D2D5H3H9C7SJCQD6D5SJH8HKC6HQH3D4H7D6CTDTC4S7HTHAS9HKD6S8S2C5D8C5C','deal 7','',0,'','stand low hit',0);
CREATE TABLE settings (
            player TEXT NOT NULL,  -- '' for the window, and for what a new player starts with
            name TEXT NOT NULL, json TEXT NOT NULL,
            PRIMARY KEY (player, name)
        );
INSERT INTO "settings" VALUES('','coach','true');
INSERT INTO "settings" VALUES('','show_count','true');
INSERT INTO "settings" VALUES('Eve','coach','true');
INSERT INTO "settings" VALUES('Bo','coach','true');
INSERT INTO "settings" VALUES('Eve','name','"Bo"');
INSERT INTO "settings" VALUES('Bo','name','"Bo"');
INSERT INTO "settings" VALUES('Eve','show_count','true');
INSERT INTO "settings" VALUES('Bo','show_count','true');
INSERT INTO "settings" VALUES('Eve','twenty_one_deck','"input_deck.txt"');
INSERT INTO "settings" VALUES('Eve','casino_deck','"six_deck_shoe.txt"');
INSERT INTO "settings" VALUES('Eve','other_decks','""');
INSERT INTO "settings" VALUES('Eve','automatic_aces','false');
INSERT INTO "settings" VALUES('Eve','hits_soft_17','false');
INSERT INTO "settings" VALUES('Eve','blackjack_pays','1.5');
INSERT INTO "settings" VALUES('Eve','double','"any"');
INSERT INTO "settings" VALUES('Eve','double_after_split','true');
INSERT INTO "settings" VALUES('Eve','surrender','true');
INSERT INTO "settings" VALUES('Eve','hole_card','true');
INSERT INTO "settings" VALUES('Eve','dealt_share','0.75');
INSERT INTO "settings" VALUES('Eve','coach_after','false');
INSERT INTO "settings" VALUES('Eve','ask_count','false');
INSERT INTO "settings" VALUES('Eve','best_count','0.0');
INSERT INTO "settings" VALUES('Eve','language','""');
INSERT INTO "settings" VALUES('Eve','sound','true');
INSERT INTO "settings" VALUES('Eve','motion','true');
INSERT INTO "settings" VALUES('Eve','speed','"normal"');
INSERT INTO "settings" VALUES('Eve','back','"wine"');
INSERT INTO "settings" VALUES('Eve','four_colours','false');
INSERT INTO "settings" VALUES('Eve','large_print','false');
INSERT INTO "settings" VALUES('Eve','large_text','false');
INSERT INTO "settings" VALUES('','window','"800x600+0+0"');
INSERT INTO "settings" VALUES('Eve','bet','500');
INSERT INTO "settings" VALUES('Eve','split_hands','4');
INSERT INTO "settings" VALUES('Eve','resplit_aces','true');
INSERT INTO "settings" VALUES('Eve','cloth','"blue"');
INSERT INTO "settings" VALUES('Eve','table','"trainer"');
INSERT INTO "settings" VALUES('Bo','twenty_one_deck','"input_deck.txt"');
INSERT INTO "settings" VALUES('Bo','casino_deck','"six_deck_shoe.txt"');
INSERT INTO "settings" VALUES('Bo','other_decks','""');
INSERT INTO "settings" VALUES('Bo','bet','10');
INSERT INTO "settings" VALUES('Bo','automatic_aces','false');
INSERT INTO "settings" VALUES('Bo','hits_soft_17','false');
INSERT INTO "settings" VALUES('Bo','blackjack_pays','1.5');
INSERT INTO "settings" VALUES('Bo','double','"any"');
INSERT INTO "settings" VALUES('Bo','double_after_split','true');
INSERT INTO "settings" VALUES('Bo','split_hands','2');
INSERT INTO "settings" VALUES('Bo','resplit_aces','false');
INSERT INTO "settings" VALUES('Bo','surrender','true');
INSERT INTO "settings" VALUES('Bo','hole_card','true');
INSERT INTO "settings" VALUES('Bo','dealt_share','0.75');
INSERT INTO "settings" VALUES('Bo','coach_after','false');
INSERT INTO "settings" VALUES('Bo','ask_count','false');
INSERT INTO "settings" VALUES('Bo','best_count','0.0');
INSERT INTO "settings" VALUES('Bo','language','""');
INSERT INTO "settings" VALUES('Bo','sound','true');
INSERT INTO "settings" VALUES('Bo','motion','true');
INSERT INTO "settings" VALUES('Bo','speed','"normal"');
INSERT INTO "settings" VALUES('Bo','cloth','"green"');
INSERT INTO "settings" VALUES('Bo','back','"wine"');
INSERT INTO "settings" VALUES('Bo','four_colours','false');
INSERT INTO "settings" VALUES('Bo','large_print','false');
INSERT INTO "settings" VALUES('Bo','large_text','false');
INSERT INTO "settings" VALUES('','name','"Bo"');
INSERT INTO "settings" VALUES('Bo','table','"casino"');
CREATE TABLE sittings (
            id TEXT PRIMARY KEY NOT NULL,
            player TEXT,  -- NULL once removed, so that reading results.txt does not bring it back
            game TEXT NOT NULL DEFAULT '', deck TEXT NOT NULL DEFAULT '',
            ended TEXT NOT NULL DEFAULT '', wins INTEGER NOT NULL DEFAULT 0,
            losses INTEGER NOT NULL DEFAULT 0, draws INTEGER NOT NULL DEFAULT 0,
            chips INTEGER CHECK (chips = round(chips)),  -- which no text is
            banked INTEGER NOT NULL DEFAULT 0 CHECK (banked = round(banked)), par INTEGER,
            streak INTEGER NOT NULL DEFAULT 0 CHECK (streak = round(streak)),
            peak INTEGER CHECK (peak = round(peak))
        );
INSERT INTO "sittings" VALUES('2027-01-02T09:15:39+00:00/d30600c7/1','Eve','casino','stacked.txt','2027-01-02T09:15:39+00:00',3,0,0,1500,0,NULL,1,NULL);
INSERT INTO "sittings" VALUES('2027-01-02T09:15:39+00:00/5e64012/1','José','twenty-one','stacked.txt','2027-01-02T09:15:39+00:00',5,0,0,NULL,0,NULL,1,NULL);
INSERT INTO "sittings" VALUES('2027-01-02T09:15:39+00:00/ced5d183/1','Bo','casino','stacked.txt','2027-01-02T09:15:39+00:00',1,2,0,-10,0,NULL,1,NULL);
INSERT INTO "sittings" VALUES('66412b34525b21bf2','Eve','casino','stacked.txt','2027-01-02T09:15:40+00:00',0,3,0,-1500,-1500,NULL,0,2500);
INSERT INTO "sittings" VALUES('66412b3485533d107','Eve','casino','stacked.txt','2027-01-02T09:15:40+00:00',2,0,0,1000,1000,NULL,2,2000);
INSERT INTO "sittings" VALUES('66412b34aaae77a79','Eve','puzzle','01_exactly_twenty_one.txt','2027-01-02T09:15:40+00:00',1,0,1,NULL,0,1,1,NULL);
INSERT INTO "sittings" VALUES('66412b34b4dc72a92','Eve','puzzle','daily 2026-12-31','2027-01-02T09:15:40+00:00',3,0,9,NULL,0,3,3,NULL);
INSERT INTO "sittings" VALUES('66412b34b64c26008','Eve','puzzle','daily 2027-01-01','2027-01-02T09:15:40+00:00',4,0,6,NULL,0,4,4,NULL);
INSERT INTO "sittings" VALUES('66412b34b75e75003','Eve','puzzle','daily 2027-01-02','2027-01-02T09:15:40+00:00',0,0,2,NULL,0,2,0,NULL);
INSERT INTO "sittings" VALUES('66412b34b7e09c91b','Eve','puzzle','deal 7','2027-01-02T09:15:40+00:00',1,0,1,NULL,0,6,1,NULL);
INSERT INTO "sittings" VALUES('66412b39b1f7f10a3','Bo','casino','stacked.txt','2027-01-02T09:15:45+00:00',2,0,0,20,20,NULL,2,1000);
CREATE INDEX sittings_of ON sittings (player, game, ended);
COMMIT;
PRAGMA user_version = 2;
