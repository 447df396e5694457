"""Cards are named here in German, Spanish, French, Portuguese and Russian, without accents.

Only whole words are listed, as a single letter means different suits in different languages.
"""

import unicodedata

from game.rules.card import Rank, Suit

_SUITS = {
    Suit.SPADES: "pik picas pica pique piques espadas пик пики пика пиковыи пиковая",
    Suit.CLUBS: "kreuz treff treboles trebol trefle trefles paus треф трефы трефа крести крестеи "
    "трефовыи трефовая крестовыи крестовая",
    Suit.DIAMONDS: "karo diamantes diamante carreau carreaux ouros бубен бубны бубна буби бубеи "
    "бубновыи бубновая",
    Suit.HEARTS: "herz corazones corazon coeur coeurs cœur cœurs copas червеи червы черви черва "
    "червовыи червовая червонныи червонная",
}
_RANKS = (
    # "As" is left out, because it is the Ace of Spades unless a foreign suit stands beside it.
    "ass туз",
    "zwei dos deux dois двоика",
    "drei tres trois троика",
    "vier cuatro quatre quatro четверка",
    "funf fuenf cinco cinq пятерка",
    "sechs seis шестерка",
    "sieben siete sept sete семерка",
    "acht ocho huit oito восьмерка",
    "neun nueve neuf nove девятка",
    "zehn diez dix dez десятка",
    "bube jota sota valet valete валет",
    "dame dama reina reine rainha konigin дама",
    "konig koenig rey roi rei король",
)
SUITS = {word: suit for suit, words in _SUITS.items() for word in words.split()}
RANKS = {word: Rank(n) for n, words in enumerate(_RANKS, 1) for word in words.split()}
FILLERS = {"de", "le", "la", "el", "der", "die"}
# These are foreign names for JSON fields that hold numbers, which say nothing by themselves.
_FIELDS = {
    "rank": "rang rango достоинство ранг",
    "value": "wert valor valeur значение",
    "number": "numero nummer",
    "count": "anzahl cantidad quantite quantidade количество",
}
FIELDS = {word: name for name, words in _FIELDS.items() for word in words.split()}
JOKERS = "joker|comod[ií]n|c[ou]ringa|джокер"


def bare(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
