import gettext
import os
import re
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest

from game.__main__ import main
from game.decks.reader import DeckError, parse_deck
from game.wording import cards, decks
from game.wording.language import (
    CATALOGUES,
    DOMAIN,
    LANGUAGES,
    number,
    percent,
    signed,
    use_language,
)
from tests.support.helpers import STANDARD
from tests.support.helpers import cards as some
from tests.support.sentences import sentences

TRANSLATED = sorted(LANGUAGES.keys() - {"en"})
SENTENCES = sentences()


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_language("en")


class Missing(gettext.NullTranslations):
    def gettext(self, *words):
        pytest.fail(f"not translated: {words}")

    ngettext = pgettext = gettext


def gaps(sentence):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(sentence) if name is not None}


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_catalogue_misses_a_sentence_or_changes_its_gaps(code):
    with (CATALOGUES / code / "LC_MESSAGES" / f"{DOMAIN}.mo").open("rb") as file:
        catalogue = gettext.GNUTranslations(file)
    catalogue.add_fallback(Missing())
    assert len(SENTENCES) > 500
    for context, one, many in SENTENCES:
        if context:
            assert catalogue.pgettext(context, one)
        elif not many:
            assert gaps(catalogue.gettext(one)) == gaps(one), one
        for n in (0, 1, 2, 5, 11, 21, 22, 101, 1_000_000) if many else ():
            found = gaps(catalogue.ngettext(one, many, n))
            # Only the form for one may leave its number out, as "a card" does.
            assert found == gaps(many) or (n == 1 and found == gaps(one)), (many, n)


def translations(code):
    """Each English sentence, with each form of its translation."""
    catalogue = gettext.translation(DOMAIN, CATALOGUES, [code])
    for context, one, many in SENTENCES:
        if many:
            yield from ((many, catalogue.ngettext(one, many, n)) for n in (1, 2, 5, 1_000_000))
        else:
            yield one, catalogue.pgettext(context, one) if context else catalogue.gettext(one)


@pytest.mark.parametrize(
    ("code", "word", "others"),
    [
        ("de", "remis", "unentschieden|gleichstand|patt"),
        ("es", "empat", "tablas|nul[oa]"),
        ("fr", r"égalité|\} é$", "nul"),  # where there is no room, by its first letter
        ("pt", "empat", "nul[oa]"),
        ("ru", "ничь", "пуш|ровно$"),
    ],
)
def test_a_tie_has_one_word(code, word, others):
    ties = [text for english, text in translations(code) if re.search(r"(?i)\btie[sd]?\b", english)]
    assert len(ties) > 5 and not [text for text in ties if not re.search(word, text.lower())]
    assert not [text for _, text in translations(code) if re.search(rf"(?i)\b({others})", text)]


@pytest.mark.parametrize("code", TRANSLATED)
def test_nobody_is_told_to_write_cards_in_english(code):
    for english, text in translations(code):
        assert not re.search("of (Spades|Clubs|Diamonds|Hearts)", text)
        if "KH" not in english:  # single letters are English
            assert not re.search("(?i)englisch|ingl[eéê]s|anglais|английск", text)


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_cards_that_messages_spell_can_be_read(code):
    def read(text):
        return [card.name for card in parse_deck(Path("deck.txt"), text).cards]

    use_language(code)
    assert read("\n".join(map(cards.name, STANDARD))) == [card.name for card in STANDARD]
    for message in (decks.File.no_cards, decks.File.markup, decks.Line.not_a_card):
        assert read(re.findall('["„](.+?)["“]', message)[0]) == ["Ace of Spades"]


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize(
    ("line", "meant"), [("Quen H", "QH"), ("King", "KS"), ("3,H,7", "3H 7H"), ("AS,SA", "AS")]
)
def test_a_refusal_names_cards_in_the_players_language(code, line, meant):
    use_language(code)
    with pytest.raises(DeckError) as refusal:
        parse_deck(Path("deck.txt"), f"2C\n{line}")
    assert all(cards.name(card) in refusal.value.cause for card in some(meant))


@pytest.mark.parametrize(
    ("code", "card", "figures"),
    [
        ("en", "Queen of Hearts", "12,345.5 +7 −0.5 12%"),
        ("de", "Herz-Dame", "12.345,5 +7 −0,5 12 %"),
        ("es", "Reina de corazones", "12 345,5 +7 −0,5 12 %"),
        ("fr", "Dame de cœur", "12 345,5 +7 −0,5 12 %"),
        ("pt", "Dama de copas", "12.345,5 +7 −0,5 12%"),
        ("ru", "Дама червей", "12 345,5 +7 −0,5 12 %"),
    ],
)
def test_cards_and_numbers(code, card, figures):
    use_language(code)
    (queen,) = some("QH")
    assert (cards.name(queen), queen.name) == (card, "Queen of Hearts")
    written = [number(12345.5, 1), signed(7), signed(-0.5, 1), percent(0.12)]
    assert " ".join(written).split() == figures.split()
    assert " " not in "".join(written), "a number must not break across lines"


@pytest.mark.parametrize(
    ("code", "forms"),
    [
        ("de", {0: "Karten", 1: "Karte", 21: "Karten"}),
        ("fr", {0: "carte", 1: "carte", 2: "cartes"}),
        ("ru", {1: "карта", 2: "карты", 5: "карт", 11: "карт", 21: "карта", 52: "карты"}),
    ],
)
def test_plurals(code, forms):
    use_language(code)
    assert {n: decks.describe(n, True).split()[1].strip(",") for n in forms} == forms


@pytest.mark.parametrize(
    ("environment", "choice", "system", "name"),
    [
        ({"LANG": "de_AT.UTF-8"}, "", ["fr"], "Herz-Dame"),
        ({"LANG": "de_AT.UTF-8"}, "en", [], "Queen of Hearts"),
        ({"LANG": "de_AT.UTF-8", "LANGUAGE": "nl:fr"}, "", [], "Dame de cœur"),
        ({"LANG": "ja_JP.UTF-8"}, "", [], "Queen of Hearts"),
        ({}, "", ["ja", "pt", "de"], "Dama de copas"),  # Windows and macOS set no variable
    ],
)
def test_which_language(monkeypatch, environment, choice, system, name):
    monkeypatch.setattr(os, "environ", environment)
    use_language(choice, system)
    assert cards.name(*some("QH")) == name


def test_help_explains_every_flag_in_the_players_language(monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "ru")
    with pytest.raises(SystemExit):
        main(["--help"])
    _usage, *explained = capsys.readouterr().out.split("\n\n")
    without_flags = re.sub(r"-[-a-z]+|\{.*\}", "", "".join(explained))
    assert "--version" in explained[-1] and not re.findall("[a-z]+", without_flags)


def test_what_programs_read_is_the_same_in_any_language(tmp_path):
    def russian(*arguments):
        environment = os.environ | {"LANGUAGE": "ru", "PYTHONUTF8": "1"}
        command = [sys.executable, *arguments]
        return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")

    (tmp_path / "deck.txt").write_text("AS joker 10h")
    done = russian("-m", "game", "--check-deck", tmp_path / "deck.txt")
    assert done.stdout == "Ace of Spades\nTen of Hearts\n" and "джокер" in done.stderr
    done = russian("-c", "import game; print(game.Card(4, 12).name); game.load_deck('nowhere')")
    assert done.stdout == "Queen of Hearts\n" and "DeckError" in done.stderr
    assert done.stderr.isascii()
