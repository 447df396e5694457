"""The Casino with others at the table, and a counter's practice."""

from threading import Event

import pytest

from game.coach.trainer.practice import Practice, is_learnt
from game.session import odds
from game.session.counting import planning
from game.ui.table import hands
from game.ui.table.shoe import discarded
from tests.support.counting import plan
from tests.support.driver import tally
from tests.support.helpers import slow
from tests.support.tidy import assert_tidy
from tests.ui.test_access import Ears

FILL = "KS 9S 8D 7C 6H 5D 2S 3S 4S AS " * 20
FULL_SHOE = " ".join(rank + suit for rank in "A23456789TJQK" for suit in "SHDC" * 6)
# Two others: a pair of eights to split, and 11 to double. The player has 19 against a 6.
ROUND = "8S KH 5D 6C  8H 9H 6D KC  KD QS  9C  4D "
EIGHTS = "8S 8H 8D 8C 8S 6H 8H 8D 8C 8S 8H KD " + "8S 8H 3D KS 2S 9C 4D 5H KD 3S 9S " * 40


@pytest.fixture
def no_wait(monkeypatch):
    """For a plan, where its figures do not matter."""
    ready = plan()
    monkeypatch.setattr(planning, "plan_for", lambda *_: ready)


def sit(start, deck, company, **options):
    game = start(deck, "Ada", table="casino", **options)
    game.change(company=company)
    game.settle()
    return game


def test_the_others_play_the_chart_and_only_the_players_hand_is_recorded(start):
    game = sit(start, ROUND + FILL, 2)
    game.change(counting="hi-lo", show_count=True)
    game.press("Enter S")
    words = game.words()
    assert "Seat 1: Eight of Spades, King of Diamonds" in words
    assert "Seat 1: Eight of Hearts, Queen of Spades" in words
    assert "Seat 2: Five of Diamonds, Six of Diamonds, Nine of Clubs" in words
    assert "Running count: 0" in words  # 5 6 6 4 against four tens
    game.click("Finish", "Records", "Sittings")
    game.click(next(label for label in game.buttons if "stacked" in label))
    assert "19 loses to 20" in game.words() and "Six of Diamonds, Nine of Clubs" in game.words()
    assert [tally(line) for line in game.close()] == [(1, 0, 1, 0)]


def test_speech_gives_the_others_cards_briefly(start, monkeypatch):
    game = sit(start, ROUND + FILL, 2)
    ears = Ears(game, monkeypatch)
    game.settle()
    game.press("Enter")
    game.settle()
    assert "Others: 8, 5, 8, 6, 10, 10." in ears.said and "Eight of" not in ears.said
    game.press("S")
    assert "Others: 9." in ears.said


def test_no_frame_waits_for_the_chart_that_the_others_play_by(start, monkeypatch):
    go, chart_for = Event(), odds.chart_for
    monkeypatch.setattr(odds, "chart_for", lambda *table: go.wait(30) and chart_for(*table))
    game = start(ROUND + FILL, "Ada", table="casino")
    game.change(company=2)
    game.tick()
    game.press("Enter", dt=0)
    assert not game.view.in_play
    go.set()
    game.settle()
    assert game.view.in_play


@pytest.mark.parametrize(
    ("size", "seats", "said"), [(20, 0, "too short for company"), (38, 2, "enough for 2 others")]
)
def test_a_short_deck_seats_fewer_and_says_so(start, size, seats, said):
    game = sit(start, " ".join(FILL.split()[:size]), 4, shuffle=True, seed=1)
    game.press("J")
    assert said in game.words()
    game.press("Esc" + " Enter N S" * 8)
    assert len(game.view.company) == seats and game.view.tally.hands >= 8


def test_the_tray_fills_until_the_cut_card_and_the_shuffle(start):
    game, heard, piles = sit(start, None, 4, seed=1), [], []
    game.app.sounds.play, game.stage.draw = heard.append, lambda: None
    while not game.view.cut_card:
        game.press("N S Enter")
        piles.append(discarded(game.view))
    assert piles == sorted(piles) and piles[-1] > 200 and "Cut card: last round" in game.words()
    game.press("N S", dt=0)
    for _ in range(60):
        game.tick(0.1)
    assert "shuffle" in heard and discarded(game.view) == 0 and "Shuffled" in game.words()


@pytest.mark.parametrize("language", ["en", *slow("de", "es", "fr", "pt", "ru")])
def test_a_full_table_with_splits_is_tidy(start, language):
    game = sit(start, EIGHTS, 4)
    game.change(split_hands=4, coach=True, large_text=True, language=language)
    game.settle()
    for key in ("Enter", "P", "S", "S"):
        game.press(key)
        assert_tidy(game)
        paints = [item for item in game.page.items if getattr(item, "paint", None)]
        cards = [i for i in paints if getattr(i.paint, "func", None) == game.canvas.card]
        mine = game.top.lay_out(game.view).spots[0].zone
        assert max(cards, key=lambda card: card.box.h).box.y >= mine.y - 1
    assert max(map(len, game.view.company)) == 4


def test_the_true_count_is_asked_at_the_table_and_recorded(start):
    game = start("5S 6H 4D KC 2S " * 20, "Ada", table="casino")
    game.change(counting="hi-lo", ask_for="running")
    game.top._ask_at = 2
    game.press("Enter S Enter S Enter", dt=2)
    game.type("6")
    game.press("Enter")
    (done,) = game.session.people.training("Ada").days["running"].values()
    assert done == (1, 1, 0, 0)


@pytest.mark.parametrize(("given", "right"), [(3, True), (4, True), (6, False)])
def test_a_true_count_may_be_half_a_deck_out(start, no_wait, given, right):
    game = start(
        "5S 6H 4D 3C 2S " * 2 + "7S 8S 9S KS 2S " * 25 + "KS " * 10 + "7S " * 20,
        "Ada",
        table="casino",
    )
    game.change(counting="hi-lo", ask_for="true")
    game.top._ask_at = 2
    game.press("Enter S Enter S Enter")
    seen = sum(game.view.full) - game.view.left
    assert "What is the true count?" in game.words() and seen == 12  # +10 for 2.9 decks
    game.type(f"{given}")
    game.press("Enter")
    assert ("Not quite" not in game.words()) == right and "+10 ÷ 2.9 decks left" in game.words()


@pytest.mark.parametrize(("group", "sizes"), [("Two at once", {2}), ("Whole hands", {2, 3, 4, 5})])
def test_the_running_count_comes_in_pairs_and_hands_of_the_chosen_count(
    start, no_wait, group, sizes
):
    game, count, shown = start(name="Ada", table="trainer", seed=2), 0, []
    game.change(counting="zen")
    game.press("R")
    game.click("My own pace", group, "Start")
    tags = dict.fromkeys(["Two", "Three", "Seven"], 1) | dict.fromkeys(["Four", "Five", "Six"], 2)
    tags |= {"Eight": 0, "Nine": 0, "Ace": -1}
    while "What is the running count?" not in game.shown():
        shown.append(game.shown()[0].split(", "))
        count += sum(tags.get(name.split()[0], -2) for name in shown[-1])
        game.press("Enter", dt=1)
    game.type(f"{count}")
    game.press("Enter")
    assert "Right: the count" in game.words() and sum(map(len, shown)) == 46
    assert set(map(len, shown[:-1])) == sizes
    game.press("Esc")
    game.click("Running count")
    assert "Right answers: 100% | Seconds for a deck: " in game.words()


def test_a_skill_is_learnt_once_it_is_practised_enough_rightly_and_briskly():
    good = {"2027-01-01": Practice(18, 20, 20, 500.0)}
    assert is_learnt("chart", good) and is_learnt("running", good)
    assert not is_learnt("chart", {"2027-01-01": Practice(5, 5)})
    assert not is_learnt("running", {"2027-01-01": Practice(9, 9, 9, 360.0)})
    assert not is_learnt("true", good | {"2027-01-02": Practice(5, 10)})


def test_company_is_found_at_the_table_and_an_empty_seat_is_its_own_button(start):
    game = start(name="Ada", table="casino", seed=1)
    game.click("Add company", "Add a player", "Add a player", "Add a player")
    assert game.view.rules.company == 4 and "Add a player" not in game.buttons
    game.click("Deal")
    assert not {"Add a player", "One player fewer"} & set(game.buttons)
    game.press("N S L L")
    assert "Seat 1" not in game.words() and "Seat 2" in game.words()  # The outer two have left.
    game.press("L L T")
    assert game.view.rules.company == 0 and "Others" not in game.words()


def places(game):
    return hands._at_rest(game.page, game.view, game.top.lay_out(game.view))


@pytest.mark.parametrize("company", [1, 2, 3, 4])
def test_play_runs_from_the_right(start, company):
    game = sit(start, "KS 9H " * 40, company)
    game.press("Enter")
    poses = places(game)
    first_cards = [poses[serial].box.cx for serial in sorted(poses)[: company + 1]]
    assert first_cards == sorted(first_cards, reverse=True)


def test_nobody_moves_for_a_split_and_the_others_cards_keep_one_size(start):
    game = sit(start, EIGHTS, 4)
    game.change(split_hands=4)
    game.settle()
    game.press("Enter")
    theirs = [s for spot, hand in game.view.spots.items() if spot < -1 for s, _ in hand.dealt]
    before = places(game)
    game.press("P")
    after = places(game)
    assert len(game.view.hands) == 2 and all(before[s].box == after[s].box for s in theirs)
    assert len({after[serial].box.h for serial in theirs}) == 1


def test_each_seat_shows_its_total_and_outcome(start):
    game = sit(start, ROUND + FILL, 2)
    game.press("Enter S")
    assert "Eight of Spades, King of Diamonds, 18, Lost" in game.words()
    assert "Nine of Clubs, 20, Tied" in game.words()


def test_a_counter_sits_out_by_the_plan_and_goes_on_counting(start, no_wait):
    game = sit(start, "KS QH JS TC " * 12 + "2S 3S 4S 5S 6S 7S " * 10 + "AS AH " + "8S " * 60, 2)
    assert "Sit out" not in game.buttons
    game.change(counting="hi-lo", show_count=True, sit_out_below=-1, bet_bankroll=5000)
    game.session.sitting.fund(5000)
    game.press("Enter S")
    assert "Running count: −8" in game.words() and "sits this round out" in game.words()
    game.press("P")
    assert "Running count: −14" in game.words() and "You sat this round out" in game.words()
    assert game.session.sitting.review.scores["bets"] == (1, 1) and game.view.bankroll == 5000
    game.click("Finish", "Records", "Sittings")
    game.click(next(label for label in game.buttons if "stacked" in label))
    assert "Round 1" in game.words() and "Round 2" not in game.words()
    assert [tally(line) for line in game.close()] == [(1, 0, 0, 1)]


@pytest.mark.parametrize(("hits_soft_17", "held"), [(False, ""), (True, ", Two of Diamonds")])
def test_the_others_chart_follows_the_rules(start, hits_soft_17, held):
    """Soft 19 doubles against a 6 only where the dealer hits soft 17."""
    game = start("AS KH 6C  8S QH KC  2D " + FULL_SHOE, "Ada", table="casino")
    game.change(company=1, hits_soft_17=hits_soft_17)
    game.settle()
    game.press("Enter S")
    assert f"Seat 1: Ace of Spades, Eight of Spades{held}, " in game.words()
