from collections import Counter
from random import Random

from game import draw_card
from game.rules.shoe import Shoe
from tests.support.helpers import STANDARD, cards, names


def deal(shoe, count):
    return names(shoe.deal() for _ in range(count))


def test_draw_card_starts_over_after_the_last_card():
    deck = cards("AH 2 3")
    drawn = [draw_card(deck, position) for position in range(3)]
    assert [(card.name, then) for card, then in drawn] == list(
        zip(names(deck), (1, 2, 0), strict=True)
    )


def test_the_sixth_card_of_five_is_the_first_again():
    deck = cards("2H 3 4 5 6")
    shoe = Shoe(deck)
    assert deal(shoe, 5) == names(deck) and not shoe.left
    assert deal(shoe, 1) == ["Two of Hearts"] and shoe.left == 4


def test_one_seed_gives_one_deal_of_every_card():
    first, again, other = (deal(Shoe(STANDARD, Random(seed)), 52) for seed in (1, 1, 2))
    assert first == again != other
    assert sorted(first) == sorted(names(STANDARD))


def test_a_shuffle_is_fair():
    rng = Random(0)
    orders = Counter(tuple(deal(Shoe(cards("2 3 4"), rng), 3)) for _ in range(6000))
    assert len(orders) == 6 and all(880 < n < 1120 for n in orders.values())  # four sigma


def test_a_reshuffle_leaves_out_the_cards_on_the_table():
    for seed in range(30):
        shoe = Shoe(cards("KS KC KD KH 2"), Random(seed))
        discards = deal(shoe, 3)
        shoe.clear_table()
        deal(shoe, 2)
        assert sorted(deal(shoe, 3)) == sorted(discards)


def test_with_every_card_on_the_table_the_whole_deck_comes_back():
    assert Counter(deal(Shoe(cards("2 3"), Random(1)), 6)) == {
        "Two of Spades": 3,
        "Three of Spades": 3,
    }
