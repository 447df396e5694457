"""Other text beside the cards, which is judged a column at a time."""

from pathlib import Path
from random import Random

import pytest

from game.decks.reader import DeckError, parse_deck
from tests.support.helpers import RANK_WORDS, STANDARD, SUIT_WORDS, cards, names

WORDS = (
    "Black/Red Red/Black Blue/Green Grey/Gold True/False FALSE/TRUE Yes/No Y/N B/R T/F on/off "
    "Schwarz/Rot Noir/Rouge ja/nein sí/no Pip/Face None/Wild old/new up/down Low/High"
)


def read(text):
    return parse_deck(Path("deck.txt"), text.replace(" / ", "\n"))


def assert_read_with_notice(text, expected):
    deck = read(text)
    assert names(deck.cards) == names(expected), text
    assert deck.notices[-1].startswith("Text beside the cards was not read"), text


@pytest.mark.parametrize("delimiter", [",", ", ", ";", "\t", " | ", '","', " ", ":", " - "])
@pytest.mark.parametrize(
    "form", ["9,Clubs,{} / King,Hearts,{}", "Clubs,9,9,{} / Hearts,King,10,{}", "9C,{} / KH,{}"]
)
def test_a_column_of_any_words(form, delimiter):
    for pair in WORDS.split():
        text = form.replace(",", delimiter).format(*pair.split("/"))
        assert_read_with_notice(text, cards("9C KH"))


@pytest.mark.parametrize(
    "word", ["Black", "Red", "Blue", "Grey", "True", "False", "No", "Y", "Rot"]
)
@pytest.mark.parametrize("row", ["9,Clubs,{}", "Clubs, 9, 9, {}", "{};9 of Clubs", "9C\t{}"])
def test_one_row(row, word):
    assert_read_with_notice(row.format(word), cards("9C"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("9,Clubs,Black,True / King,Hearts,Red,False", "9C KH"),
        ("C,9,Red,True / H,K,Crimson,False", "9C KH"),  # the first row is not a title
        ("Games night / Valor,Palo,Color / 9,Tréboles,Negro / Rey,Corazones,Rojo", "9C KH"),
        ("9,Clubs,Black / Joker,,Red / King,Hearts,Red  # last", "9C KH"),
        ("9,Clubs / King,Hearts,Red", "9C KH"),
        ("9 of Clubs,Pip / Ace of Spades,Ace / King of Hearts,Face", "9C AS KH"),
        ("9,Clubs,Red deck / King,Hearts,the one with the sword", "9C KH"),
        ('[[9, "Clubs", "Black"], ["King", "Hearts", true]]', "9C KH"),
        pytest.param("9,C,Crimson / " * 9000 + "K,H,Red", "9C " * 9000 + "KH", id="far down"),
    ],
)
def test_other_shapes(text, expected):
    assert_read_with_notice(text, cards(expected))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("9,Clubs,Black / Kng,Hearts,Red", 2),
        ("9,Clubs,Black / King,Herts,Red", 2),
        ("Kng,Hearts,Red / 9,Clubs,Black", 1),
        ("Clubs,9,9,True / Hearts,Kng,10,True", 2),
        ("Hearts,Kng,10,True", 1),
        ("Aie,Clubs,11", 1),
        ("Hearts,A,11 / Hearts,B,10 / Hearts,D,10", 2),
        ("AS,KH / 2C,Red", 2),
        ("AS,KH,Red / 2C,QX,Red", 2),
        ("AS,KX / 2C,QX", 1),
        ("AS,7 of Cups", 1),
        ("J,H,7,X", 1),
        ("Clubs,9,Herts,King", 1),
        ("AS,Red / 2C,Red / 3C,Quen of Hearts", 3),
        ("AS / King of Hearts twice", 2),
    ],
)
def test_a_misspelt_card_is_still_refused(text, line):
    with pytest.raises(DeckError, match=f"line {line}: "):
        read(text)


@pytest.mark.parametrize("colour", ["Red", "Crimson"])
def test_a_misspelt_first_row_is_no_title_and_gets_its_spelling(colour):
    with pytest.raises(DeckError, match=r'line 1: .* Did you mean "King of Hearts"'):
        read(f"Kng,Hearts,{colour} / 9,Diamonds,{colour}")


def test_a_slip_beside_a_column_of_text_loses_no_card():
    rng = Random(8)
    pairs = [pair for pair in WORDS.split() if pair != "T/F"]  # with no F in sight, T is a ten
    for _ in range(500):
        deck, words = rng.choices(STANDARD, k=rng.randint(1, 5)), rng.choice(pairs)
        rows = [
            [RANK_WORDS[card.rank - 1], SUIT_WORDS[card.suit - 1], rng.choice(words.split("/"))]
            for card in deck
        ]
        row, cell = rng.choice(rows), rng.randrange(2)
        at = rng.randrange(len(row[cell]))
        row[cell] = row[cell][:at] + rng.choice(["", "x", "e"]) + row[cell][at + 1 :]
        text = "\n".join(map(",".join, rows))
        try:
            found = read(text)
        except DeckError:
            continue
        assert names(found.cards) == names(deck), text


@pytest.mark.parametrize(
    "text",
    [
        "Index,Rank,Color\n0,A,Clubs\n1,2,Clubs",
        "Index;Kind;Value\n0;Clubs;1\n1;Clubs;2",
        "Id,Card,Colour\n5,Ace,C\n9,Two,C",
        "Index,Suit,Pip\n0,Clubs,A\n1,Clubs,2",
    ],
)
def test_a_column_that_the_header_names_is_settled(text):
    assert names(read(text).cards) == ["Ace of Clubs", "Two of Clubs"]
