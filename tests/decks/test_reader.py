import json
import os
from collections import Counter
from random import Random

import pytest

from game import DeckError, load_deck
from game.decks.reader import read_deck
from game.storage.folders import shipped_decks
from tests.support.helpers import RANK_WORDS, RANKS, STANDARD, SUIT_WORDS, SUITS, cards, names


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "deck.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_deck(path)

    return read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ace of spades\n7 of Hearts\nTwo Clubs\nThe Ace of Heart", "AS 7H 2C AH"),
        ("AS\n10h\nTd\nH10\nCA\nQ♦\n♠A\n♡3\n4♣️", "AS TH TD TH AC QD AS 3H 4C"),
        (
            'A,Diamonds\nspades-9\n10 H\n"King";"Clubs"\n5\tH\nSix\u00a0of\u00a0Clubs',
            "AD 9S TH KC 5H 6C",
        ),
        ("13 D\n1 h\n14 s", "KD AH AS"),
        ("AC 2C 3C\nCA, D5, H9\n2 H 3 D\nAS AS", "AC 2C 3C AC 5D 9H 2H 3D AS AS"),
        ('Hearts,Ace,11\nJack, Clubs, 11\n2,Hearts,2\n"ace of spades",13', "AH JC 2H AS"),
        ("1,Hearts,11\n13,Hearts,10\n7H,3\nClubs,4,9", "AH KH 7H 4C"),
        ("1. Ace of Spades\n2. 7 of Hearts", "AS 7H"),
        ("Ace,Spades,ace_of_spades.png", "AS"),
        ("AceOfSpades\nking_of_hearts  # last", "AS KH"),
        ("sep=;\nExported 2026-03-04\nrank;suit\n12;4\n;\n", "QH"),
        ("suit rank\n4 12", "QH"),
        ("suit,rank\n4 12", "QH"),
        ("suit:rank\n4:12", "QH"),
        ("suit_id,rank_id\n4,12", "QH"),
        ("Rank Suit\nAce of Hearts", "AH"),
        ("Rank,Suit\nAce,Hearts,11", "AH"),
        ("#,Suit,Rank\n1,Hearts,7\n2,Hearts,King", "7H KH"),
        ("Card #,Suit,Rank\n1,Hearts,7", "7H"),
        ("Suit,Type,Value\nHearts,Ace,11\nHearts,King,10", "AH KH"),
        ("Suit,Face Value,Value\nHearts,Ace,11", "AH"),
        ("Suit,Number,Value\nHearts,1,11", "AH"),
        ("Suit,Card,Rank\nHearts,2,1\nHearts,Ace,13", "2H AH"),
        ("Card,Suit,Value\n1,Hearts,King\n2,Hearts,5", "KH 5H"),
        ("Name,Code\nAce of Hearts,AH", "AH"),
        ("Cards,,\nAS,KH,QD", "AS KH QD"),
        ("Ace,Hearts,1 or 11", "AH"),
        ("an ace of hearts\n10ofhearts\n3) 5C", "AH TH 5C"),
        ("1. AS\n2. 10H", "AS TH"),
        ("JackHearts\nSpadeA\nSpade2", "JH AS 2S"),
        ("Points,Suit,Rank\n11,Spades,Ace\n10,Hearts,12.0", "AS QH"),
        ("id,name,suit,value\n3,Seven of Clubs,Clubs,7", "7C"),
        ("Card,Code\nAce of Spades,AS", "AS"),
        ('Note,Rank,Suit\n"red, worn",K,H', "KH"),
        ("\ufeffAS\r\nKH\r2C\n\ufeff3D", "AS KH 2C 3D"),
        ("1 Ace of Spades\n2 Ace of Clubs\n3 KH", "AS AC KH"),
        ("# copies: 2\nAS KH", "AS KH AS KH"),
        ("🂡🂪\n◆ K", "AS TS KD"),
        ("As de Coeur\nHerz As\nÁs de Paus\nAS", "AH AH AC AS"),
        ("Пиковая дама\nтуз червей\nKaro Fünf\nSiete de Tréboles", "QS AH 5D 7C"),
        ('{"hearts": ["A", 10], "spades": ["K"]}', "AH TH KS"),
        (
            '[{"code": "0S", "value": "10", "suit": "SPADES"},'
            '{"code": "AH", "value": "ACE", "suit": "HEARTS"}]',
            "TS AH",
        ),
        ('[{"rank": "As", "suit": "Coeur"}]', "AH"),
        ('// mine\n# copies: 2\n```json\n["AS"]\n```', "AS AS"),
        ("\x1b[32mAce of Spades\x1b[0m\nKH", "AS KH"),
        ('{"cards":[{"nombre":"rey de corazones","valor":10}]}', "KH"),
        ('{"nombre": "rey de corazones"}', "KH"),
        ('[{"figura": "As", "palo": "corazones", "valor": 11}]', "AH"),
        ("['AS', 'KH']", "AS KH"),
        ("Saved as CSV\nMy Hearts deck\n6 decks\nAS", "AS"),
    ],
)
def test_a_form(read, text, expected):
    assert names(read(text).cards) == names(cards(expected))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            "AS\nKH\nQuen of Hearts",
            'line 3: "Quen of Hearts" is not a card. Did you mean "Queen of Hearts"?',
        ),
        (
            "Ace of Spdaes\nKH",
            'line 1: "Ace of Spdaes" is not a card. Did you mean "Ace of Spades"?',
        ),
        ("Kng of Herts\nKH", 'Did you mean "King of Hearts"?'),
        ("7 of Cups\nKH", "line 1"),
        ("AX\nKH", "line 1"),
        ("KHH\nAH", "line 1"),
        ("Cards: AS, KH\n2H", "line 1"),
        ("Suit,Type,Value\nHearts,Ace,11\nHearts,Kng,10\nHearts,Jack,10", "line 3"),
        ("suit,rank\n4,12,3,2", "more than one card"),
        ("Ace of Spades is my first one\nKH", "line 1"),
        ("suit,rank\n#N/A,1\n2,2", "line 2"),
        ("Suit,Points\nSpades,11", "no rank column"),
        ("1O H\nKH", "line 1"),
        ("15 of Hearts\nKH", "line 1"),
        ("AS, KX", "line 1"),
        ("AS, Quen of Hearts", 'Did you mean "Queen of Hearts"?'),
        ("AS, KH, 10", "line 1"),
        ("AS\n4x King of Hearts", "line 2"),
        ("4 12\n1 1", '"suit,rank"'),
        ("AS\nKing", "has no suit"),
        ("3,Hearts,7", "could be the Three of Hearts or the Seven of Hearts"),
        ("Hearts 2 3 4", "could be"),
        ("Ace of Spades,AS", "could be one Ace of Spades named twice"),
        ("suit,rank\n5,1", "Suits run from 1 to 4"),
        ("Rank,Suit\nblah,Hearts\nA,S", "line 2"),
        ("# shuffle: maybe\nAS", "shuffle: yes"),
        ("AS\nKH".encode("utf-16"), "save it as UTF-8"),
        ("AS\nKH".encode("utf-16-le"), "save it as UTF-8"),
        ("AS\n# café".encode("latin-1"), "line 2: this is not UTF-8"),
        ("Nine of Clubs,9C,King of Hearts,KH", "named twice"),
        ("Nien fo Culbs\nKH", "line 1"),
        ("4 Ace of Spades", "a count or a row number"),
        ("5\n38\n51", 'line 1: "5" is only a number, and codes cannot be read'),
        ("class Deck", 'line 1: "class Deck" is not a card. Write'),
        ("some words here\n" * 52, "deck.txt: line 1: "),
        ("# copies: 0\nAS", "from 1 up"),
        ("# copies: 99999999999999\nAS", "over 1,000,000 cards"),
        ('[{"rank": "9", "suit": "clubs"},\n{"rank": "K" "suit": "hearts"}]', "line 2: this JSON"),
        ('["9C", "Kng of Hearts"]', 'card 2: "Kng of Hearts" is not a card. Did you mean'),
        ('["9C", "", "KH"]', "card 2"),
        ('["9C", "banana"]', 'is not a card. Write it like "Ace of Spades".'),  # JSON has no #
        ('{"suits": ["Hearts"], "ranks": ["A"]}', "no one list of cards"),
        ('{"9 of Clubs": 9, "Kng of Hearts": 10}', "card 2"),
        ('{"cards": [{"nombre": "el jefe", "valor": 10}]}', 'card 1: "el jefe, 10" names no card'),
        ('[{"palo": "corazones", "puntos": 10}]', "names no card"),
        ('[{"nombre": "rey de picas"}, {"nombre": "rey de corazons"}]', "card 2"),
        ('[{"mine": "KS", "yours": "KH"}]', "more than one card"),
        ("<cards><card><value>9</value><suit>Club</suit></card></cards>", "XML or HTML"),
        ('<?xml version="1.0"?>\n<deck>\n<card rank="9" suit="C"/>\n</deck>', "XML or HTML"),
        ("<!DOCTYPE html>\n<ul>\n<li>Ace of Spades</li>\n</ul>", "XML or HTML"),
        ("<Ace of Spades>", "line 1"),
        pytest.param("[" * 100_000, "no cards", id="deep"),
        pytest.param("\ufdfa" * 200_000, "line 1", id="a sentence a character"),
        ("", "empty"),
        ("# nothing\n", "no cards"),
        pytest.param("AS\n" * 1_400_000, "over 4 MB", id="too big"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(read, content, cause):
    with pytest.raises(DeckError) as refusal:
        read(content)
    assert cause in str(refusal.value) and "deck.txt" in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("gone.txt", "no such file"), ("", "folder"), ("x" * 999, "cannot be read|no such")],
)
def test_a_path_that_cannot_be_read(tmp_path, name, cause):
    with pytest.raises(DeckError, match=cause):
        load_deck(str(tmp_path / name))


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("Games night\nAS", 'Skipped 1 line above the cards: "Games night".'),
        ("Joker\nAS Red Joker\nJoker,Black,0", "Left out 3 jokers."),
        ("# copies: 6, a shoe\nAS", "“# copies: 6” has more words after it, so it does nothing."),
        (
            "# shuffle: yes please\nAS",
            "“# shuffle: yes” has more words after it, so it does nothing.",
        ),
        ("A,Spades,worn", 'Text beside the cards was not read: "worn" on line 1.'),
        (
            '[{"carta": "AS", "cantidad": 4}]',
            "The count column was not read: each row is one card.",
        ),
        ("rank,suit,count\nA,S,4", "The count column was not read: each row is one card."),
    ],
)
def test_what_is_passed_over_gets_a_notice(read, text, notice):
    deck = read(text)
    assert names(deck.cards) == ["Ace of Spades"] and notice in deck.notices


@pytest.mark.parametrize(
    "text",
    [
        '{"9 of Clubs": [9, "Clubs"], "King of Hearts": [13, "Hearts"]}',
        'cards=["9C","KH"]',
        '[{"rank": "9", "suit": "clubs"}, {"rank": "K", "suit": "hearts"}]',
        '{"cards": [\n{"id": 1, "value": "9", "suit": "clubs", "image": "a/9C.png"},\n'
        '{"id": 2, "value": "King", "suit": "hearts", "images": {"png": "KH.png"}}\n]}',
        '[{"symbol": "9", "suit": "♣", "value": 9}, {"symbol": "K", "suit": "♥", "value": 10}]',
        '{"name": "Mine", "deck": {"cards": [{"code": "9C", "points": 9}, {"code": "KH"}]}}',
        '{"rank": 9, "suit": "C"}\n{"rank": 13, "suit": "H"}',
        '[[9, "Clubs"], ["K", "Hearts"]]',
        "The Nine of Clubs, Nine, 9\nThe King of Hearts, King, 10",
        '["9C", "JOKER_A", "KH"]',
        '{"cards":[{"nombre":"9 de tréboles","valor":9},{"nombre":"rey de corazones","valor":10}]}',
        '[{"Farbe": "Kreuz", "Wert": 9}, {"Farbe": "Herz", "Wert": 13}]',
        '[{"s": "C", "r": "9", "p": 9}, {"s": "H", "r": "K", "p": 10}]',
        '[{"name": "Nueve", "palo": "tréboles"}, {"name": "Rey", "palo": "corazones"}]',
        '{"карты": [{"карта": "9C", "вид": {"png": "a.png"}}, {"карта": "KH"}]}',
        '{"a": {"carte": "9 de trèfle"}, "b": {"carte": "roi de cœur"}}',
        '{"cards": "9C KH"}',
        "🃙\n🂾",
        "Kreuz 9\nHerz König",
        "9 de Trèfle\nRoi de Coeur",
        "Nueve de tréboles\nRey de corazones",
        "Nove de Paus\nRei de Copas",
        "♣ Девятка\n♥ Король",
    ],
)
def test_the_nine_of_clubs_and_the_king_of_hearts(read, text):
    deck = read(text)
    assert names(deck.cards) == ["Nine of Clubs", "King of Hearts"]
    assert deck.notices == ("Left out 1 joker.",) * ("JOKER" in text)


@pytest.mark.parametrize("comment", ["#shuffle yes", "# shuffled: yes", "# shufle: yes"])
def test_a_shuffle_line_that_is_nearly_right_shuffles(read, comment):
    assert read(f"{comment}\nAS").shuffle and "shuffle: yes" in read("# shuffle\nAS").notices[0]


def test_all_faults_are_reported_up_to_a_screenful(read):
    with pytest.raises(DeckError, match=r"(?s)line 2: .*line 4: .*line 5: "):
        read("AS\nQuen of Hearts\nKH\nKing\n7 of Cups")
    with pytest.raises(DeckError, match="more faults") as refusal:
        read("AS\n" + "King\n" * 500)
    assert len(str(refusal.value).splitlines()) == 8


@pytest.mark.skipif(os.name != "posix", reason="needs a FIFO")
def test_a_pipe_is_refused_at_once(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(DeckError, match="pipe"):
        load_deck(tmp_path / "pipe")


def test_lines_keep_their_numbers_in_a_long_file(read):
    with pytest.raises(DeckError, match="line 60001: "):
        read("AS\r\n10H\r\n" * 30_000 + "King")


def test_values_that_look_like_points_get_a_notice(read):
    assert "11 is a jack" in read("suit,value\nHearts,10\nHearts,11").notices[-1]


def test_only_the_shuffle_line_shuffles(read):
    assert read("# Shuffle: YES\nAS").shuffle and read('"# shuffle: yes",,\nA,S,11').shuffle
    assert read("## shuffle: yes  # for a change\nAS").shuffle
    assert not read("AS").shuffle and not read("# shuffle: no\nAS").shuffle


def test_the_shipped_decks():
    decks = {path.name: read_deck(path) for path in shipped_decks().glob("*.txt")}
    assert Counter(names(decks["input_deck.txt"].cards)) == Counter(names(STANDARD))
    assert Counter(names(decks["six_deck_shoe.txt"].cards)) == Counter(names(STANDARD * 6))
    assert names(decks["spanish_48.txt"].cards) == names(c for c in STANDARD if c.rank != 10)
    assert [name for name, deck in decks.items() if not deck.shuffle] == ["ace_lesson.txt"]
    assert all(deck.title and not deck.notices for deck in decks.values())


def write(deck, rng):
    """The deck in a random one of the documented forms."""
    ranks = rng.choice(
        [RANK_WORDS, RANKS, [*range(1, 14)], [14, *range(2, 14)], ["A", *range(2, 11), *"JQK"]]
    )
    suits = rng.choice([SUIT_WORDS, [word[:-1] for word in SUIT_WORDS], SUITS, "♠♣♦♥", "♤♧♢♡"])
    compact = ranks is not RANK_WORDS and isinstance(suits, str)
    between = rng.choice([" ", ",", ";", "\t", "-", ", ", "\u00a0", '";"'] + [""] * 4 * compact)
    suit_first, above = rng.random() < 0.4, rng.choice([[], ["Tuesday game", ""], ["sep=;"]])
    if rng.random() < 0.2:
        suits, between = "1234", ","
        above = [*above, "suit,rank" if suit_first else "Rank,Suit"]
    elif not suit_first and rng.random() < 0.3:
        between = " of "
    pairs = [(f"{ranks[card.rank - 1]}", suits[card.suit - 1]) for card in deck]
    rows = [between.join(pair[::-1] if suit_first else pair) for pair in pairs]
    rows = [f'"{row}"' for row in rows] if '"' in between else rows
    if rng.random() < 0.3:
        rows = [f"{row},{card.points()}" for row, card in zip(rows, deck, strict=True)]
    elif suits != "1234" and rng.random() < 0.4:
        rows = [rng.choice([" ", ", "]).join(rows[at : at + 5]) for at in range(0, len(rows), 5)]
    text = rng.choice(["\n", "\r\n", "\r"]).join([*above, *rows, *rng.choice([[], [""], [";;"]])])
    return rng.choice([str, str.lower, str.upper])(text).encode(rng.choice(["utf-8", "utf-8-sig"]))


def test_any_deck_in_any_form_reads_back_the_same(read):
    rng = Random(4)
    for _ in range(800):
        deck = rng.choices(STANDARD, k=rng.randint(1, 20))
        written = write(deck, rng)
        assert names(read(written).cards) == names(deck), written


def test_any_deck_as_json_reads_back_the_same(read):
    rng = Random(6)
    for _ in range(150):
        deck, key = (
            rng.choices(STANDARD, k=rng.randint(1, 20)),
            rng.choice(["rank", "value", "symbol"]),
        )
        ranks = rng.choice([RANK_WORDS, RANKS, range(1, 14)])
        form = rng.choice(
            [
                lambda card, **_: card.name,
                lambda card, rank, suit, **_: [rank, suit],
                lambda card, rank, suit, key: {"id": 7, key: rank, "suit": suit},
                lambda card, **_: {
                    "code": RANKS[card.rank - 1] + SUITS[card.suit - 1],
                    "points": 3,
                },
            ]
        )
        entries = [
            form(c, rank=ranks[c.rank - 1], suit=SUIT_WORDS[c.suit - 1], key=key) for c in deck
        ]
        text = json.dumps(rng.choice([entries, {"cards": entries}]), indent=rng.choice([None, 2]))
        assert names(read(text).cards) == names(deck), text


def test_a_misspelt_card_is_never_lost(read):
    rng = Random(7)
    for _ in range(1500):
        deck = rng.choices(STANDARD, k=rng.randint(1, 4))
        text = write(deck, rng).decode("utf-8-sig")
        if text[:3].lower() in ("tue", "sep", "sui", "ran"):
            continue  # the first line is to be a card
        spots = [at for at, c in enumerate(text) if c.isalnum() or c in "♠♣♦♥♤♧♢♡"]
        at, letter = rng.choice(spots[: rng.choice([8, 99])]), rng.choice("abeinoqxz")
        typo = rng.choice([letter, letter + text[at], text[at] + letter])
        if text[max(0, at - 1) : at + 2].isalpha() and rng.random() < 0.3:
            typo = ""
        try:
            found = read(text[:at] + typo + text[at + 1 :])
        except DeckError:
            continue
        assert len(found.cards) >= len(deck), (text[:at] + typo + text[at + 1 :], found.notices)


def test_any_bytes_give_cards_or_a_refusal(read):
    rng, outcomes = Random(5), Counter()
    pieces = [
        *'AKSH♠0179,;#"\n\n\t .e+²٣',
        "joker",
        "suit,rank\n",
        "card",
        " of ",
        "1e+999",
        "9" * 400,
    ]
    for _ in range(3000):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 9)))
        try:
            outcomes[bool(read(rng.choice([text, text, rng.randbytes(6)])).cards)] += 1
        except DeckError:
            outcomes["refused"] += 1
    assert set(outcomes) == {True, "refused"}
