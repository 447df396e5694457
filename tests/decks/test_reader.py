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
        ("A,Spades,worn", 'Text beside the cards was not read: "worn" on line 1.'),
        ("rank,suit,count\nA,S,4", "The count column was not read: each row is one card."),
    ],
)
def test_what_is_passed_over_gets_a_notice(read, text, notice):
    deck = read(text)
    assert names(deck.cards) == ["Ace of Spades"] and notice in deck.notices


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
    assert all(deck.about and not deck.notices for deck in decks.values())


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
