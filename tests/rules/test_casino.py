from itertools import takewhile
from random import Random

import pytest

from game.rules.actions import Action
from game.rules.casino import Casino
from game.rules.events import DEALER, ChipPlace, ChipsMoved, CutCardOut, Dealt
from game.rules.history import Played, PlayedHand
from game.rules.house import Rules
from tests.support.helpers import (
    STANDARD,
    best_total,
    cards,
    casino,
    maybe_shuffled,
    play,
    random_action,
    random_deck,
)
from tests.support.tables import random_rules


def ranks(hand):
    return [card.rank for card in hand.cards]


@pytest.mark.parametrize(
    ("deck", "bet", "moves", "net", "tally"),
    [
        pytest.param(
            "8 T 8 9 5 K A", 10, "split hit stand", -10, (0, 1, 1), id="split: bust and push"
        ),
        pytest.param("A T A T K 9", 10, "split", 10, (1, 0, 1), id="split ace and king pay evens"),
        pytest.param("5 6 6 5 T T", 10, "double", 0, (0, 0, 1), id="doubled 21 against 21"),
        pytest.param("5 T 6 7 9", 10, "double", 20, (1, 0, 0), id="a double wins twice"),
        pytest.param(
            "5 T 5 7 6 K 9", 10, "split double stand", 10, (1, 1, 0), id="double after split"
        ),
        pytest.param("K 9 Q 9 A A", 10, "split", 20, (2, 0, 0), id="split equal points"),
        pytest.param("A 9 K 9", 100, "", 150, (1, 0, 0), id="blackjack"),
        pytest.param("A K K A", 100, "", 0, (0, 0, 1), id="two blackjacks"),
        pytest.param("5 K 6 A", 10, "", -10, (0, 1, 0), id="the peek ends the round"),
        pytest.param("T A 9 K", 10, "insure", 0, (0, 1, 0), id="insured against blackjack"),
        pytest.param("T A 9 7", 10, "insure stand", 5, (1, 0, 0), id="insured, and the hand wins"),
        pytest.param("A A K K", 10, "insure", 10, (1, 0, 0), id="even money"),
        pytest.param("T T 6 9", 30, "surrender", -15, (0, 1, 0), id="surrender"),
        pytest.param("T 5 6 T 5 K", 10, "hit", 10, (1, 0, 0), id="21 stands by itself"),
    ],
)
def test_payout(deck, bet, moves, net, tally):
    table = play(casino(deck, bet), f"deal {moves}")
    assert not table.view.in_play
    assert (table.view.net, table.view.bankroll, table.view.tally) == (net, 1000 + net, tally)


@pytest.mark.parametrize(
    ("dealer", "standing", "hitting"),
    [
        ("A 4 7 5", 4, 4),
        ("A 6 2", 2, 3),
        ("A A 5 2", 3, 4),
        ("T 7 2", 2, 2),
        ("6 A T 2", 2, 3),
        ("A 5 A T 2", 3, 4),
        ("6 T A 2", 3, 3),
    ],
)
def test_how_many_cards_the_dealer_takes(dealer, standing, hitting):
    up, hole, *draws = dealer.split()
    for rule, expected in ((False, standing), (True, hitting)):
        table = play(casino(f"T {up} T {hole} {' '.join(draws)}", hits_soft_17=rule), "deal")
        table.leave()
        assert len(table.view.dealer.cards) == expected


def test_split_aces_get_one_card_each():
    view = play(casino("A 9 A 9 K 5"), "deal split").view
    assert [ranks(hand) for hand in view.hands] == [[1, 13], [1, 5]]
    assert not view.in_play


def test_the_second_split_hand_waits_for_its_card_and_neither_splits_again():
    table = play(casino("8 9 8 9 8 2"), "deal split")
    assert [ranks(hand) for hand in table.view.hands] == [[8, 8], [8]]
    assert table.view.legal == {Action.HIT, Action.STAND, Action.DOUBLE}


def test_a_third_card_rules_out_all_but_hit_and_stand():
    assert play(casino("6 9 6 9 2"), "deal hit").view.legal == {Action.HIT, Action.STAND}


@pytest.mark.parametrize(
    ("deck", "moves"), [("T 2 6 2 K", "hit"), ("T 2 6 2", "surrender"), ("A 2 K 2", "")]
)
def test_the_dealer_draws_only_against_a_live_hand(deck, moves):
    assert len(play(casino(deck), f"deal {moves}").view.dealer.cards) == 2


def test_a_bankroll_of_100_all_bet():
    lost = play(casino("T T 8 9", 100, 100), "deal stand")
    assert (lost.view.bankroll, lost.view.legal) == (0, {Action.REBUY})
    assert play(lost, "rebuy").view.bankroll == 1000
    assert play(casino("T T 9 9", 100, 100), "deal stand").view.bankroll == 100
    assert play(casino("5 T 5 9", 100, 100), "deal").view.legal.isdisjoint(
        {Action.DOUBLE, Action.SPLIT}
    )


def test_insurance_is_offered_only_to_someone_who_can_take_it():
    assert Action.DECLINE not in play(casino("5 A 5 9", 100, 140), "deal").view.legal
    assert play(casino("5 A 5 K", 100, 140), "deal").view.bankroll == 40
    for deck, bankroll in (("5 A 5 9", 150), ("A A K 9", 100)):  # Even money needs no chips.
        legal = play(casino(deck, 100, bankroll), "deal").view.legal
        assert legal == {Action.INSURE, Action.DECLINE}


def test_a_stored_round_that_declined_what_it_could_not_pay_for_replays():
    moves = Played(Action.DECLINE), Played(Action.STAND)
    stored = PlayedHand(1, Rules(), 100, tuple(cards("K A Q 7")), moves, bankroll=100)
    assert stored.replay(Casino)[-1].bankroll == 200


@pytest.mark.parametrize(("share", "behind"), [(0.5, 52), (0.65, 37), (0.75, 26)])
def test_the_cut_card_comes_out_with_the_first_card_from_behind_it(share, behind):
    table = casino("K " * 104, rng=Random(1), dealt_share=share)
    left, happened = 104, []
    while CutCardOut not in map(type, happened):
        happened += table.play(Action.DEAL) + table.play(Action.STAND)
    before = takewhile(lambda event: not isinstance(event, CutCardOut), happened)
    assert left - sum(isinstance(event, Dealt) for event in before) == behind - 1


@pytest.mark.parametrize(
    ("bankroll", "asked", "bet"), [(1000, -40, 10), (1000, 510, 500), (85, 500, 80), (1000, 60, 60)]
)
def test_the_bet_runs_from_10_to_500_and_stays(bankroll, asked, bet):
    table = casino("T T 9 9", 20, bankroll)
    table.set_bet(asked)
    assert not play(table, "deal").set_bet(30)
    assert play(table, "stand").view.bet == bet


def test_a_change_of_rule_waits_for_the_round_to_end():
    table = play(casino("T 6 T A 4"), "deal")
    table.set_rules(Rules(hits_soft_17=True))
    assert not table.view.rules.hits_soft_17
    assert ranks(play(table, "stand").view.dealer) == [6, 1] and table.view.rules.hits_soft_17


def test_a_round_as_events():
    table = casino("T A 9 7", 20)
    happened = [event for move in ("deal", "insure", "stand") for event in table.play(Action(move))]
    assert [type(event).__name__ for event in happened if type(event) is not ChipsMoved] == [
        "Began",
        "Dealt",
        "Dealt",
        "Dealt",
        "Dealt",
        "Asked",
        "Chose",
        "InsuranceSettled",
        "Asked",
        "Chose",
        "Turned",
        "Settled",
        "Asked",
    ]
    assert [event for event in happened if type(event) is ChipsMoved] == [
        (20, ChipPlace.BANKROLL, 0),
        (10, ChipPlace.BANKROLL, ChipPlace.INSURANCE),
        (10, ChipPlace.INSURANCE, ChipPlace.HOUSE),
        (20, ChipPlace.HOUSE, 0),
        (40, 0, ChipPlace.BANKROLL),
    ]
    assert happened[5] == (DEALER, 4, None)


@pytest.mark.parametrize(("decks", "fewest"), [(1, 26), (6, 78)])
def test_a_shuffled_shoe_is_reshuffled_between_rounds(decks, fewest):
    table, left = casino(STANDARD * decks, rng=Random(1)), 52 * decks
    for _ in range(120):
        play(table, "deal").leave()
        view = table.view
        left -= len(view.dealer.cards) + len(view.hands[0].cards)
        left = left if left >= fewest else 52 * decks
        assert view.left == left


ONE_BET = {"hole_card": False, "original_bets_only": True}


@pytest.mark.parametrize(
    ("rules", "deck", "moves", "net"),
    [
        ({"blackjack_pays": 1.2}, "A 9 K 9", "", 36),
        ({"blackjack_pays": 1.2}, "A A K 9", "insure", 21),  # 36 less 15: there is no even money
        ({}, "A A K 9", "insure", 30),
        ({}, "A A K K", "decline", 0),
        (
            {"split_hands": 4},
            "8 6 8 K 8 8 K K 9 K K",
            "split split split stand stand stand stand",
            120,
        ),
        ({"split_hands": 4, "resplit_aces": True}, "A K A 9 A K 9 5", "split split", 30),
        ({"split_hands": 4}, "A K A 9 A K", "split", 0),  # the second ace stays: 12 and 21
        ({"hole_card": False}, "6 K 5 K A", "double", -60),
        ({"hole_card": False}, "8 K 8 K K A", "split stand stand", -60),
        (ONE_BET, "6 K 5 K A", "double", -30),
        (ONE_BET, "6 K 5 2 K", "double", -60),
        (ONE_BET, "8 K 8 K K K A", "split hit stand", -30),  # even the bust hand's bet
        (ONE_BET | {"split_hands": 3}, "8 K 8 8 3 K K K A", "split split double stand stand", -30),
        ({"hole_card": False, "early_surrender": True}, "K K 6 A", "surrender", -15),
        ({"hole_card": False}, "K A 9 K", "insure stand", 0),
        ({"hole_card": False}, "K A 9 7", "insure stand", 15),
        ({"hole_card": False}, "A K K A", "", 0),
        ({"hole_card": False}, "A 5 K 6", "", 45),
    ],
)
def test_a_bet_of_30_under_each_rule(rules, deck, moves, net):
    view = play(casino(deck, 30, **rules), f"deal {moves}").view
    assert (view.in_play, view.net, view.bankroll) == (False, net, 1000 + net)


@pytest.mark.parametrize(
    ("rules", "deck", "moves", "refused"),
    [
        ({"double": "9-11"}, "4 6 4 K", "", "double"),
        ({"double": "9-11"}, "A 6 8 K", "", "double"),
        ({"double": "10-11"}, "4 6 5 K", "", "double"),
        ({"double": "10-11"}, "4 6 4 K 5", "split", "double"),
        ({"double_after_split": False}, "5 6 5 K 6", "split", "double"),
        ({"surrender": False}, "K K 6 K", "", "surrender"),
        ({"hole_card": False}, "K K 6", "", "surrender"),
        ({"hole_card": False, "early_surrender": True}, "K A 6", "decline", "surrender"),
        ({"surrender": False, "early_surrender": True}, "K K 6 K", "", "surrender"),
        ({"split_hands": 3}, "8 6 8 K 8 8", "split split", "split"),
        ({"split_hands": 4}, "8 6 8 K 8 8 8", "split split split", "split"),
        ({"split_hands": 4, "resplit_aces": True}, "A K A 9 A", "split", "hit"),
    ],
)
def test_what_each_rule_refuses(rules, deck, moves, refused):
    view = play(casino(deck, **rules), f"deal {moves}").view
    assert view.in_play and Action(refused) not in view.legal


def owed(hand, stake, dealer, split, pays):
    """The rules' payout, from the cards alone."""
    mine, theirs = best_total(ranks(hand)), best_total(ranks(dealer))
    natural = mine == 21 and len(hand.cards) == 2 and not split
    if theirs == 21 and len(dealer.cards) == 2:
        return 0 if natural else -stake
    if natural:
        return stake * round(10 * pays) // 10
    if mine > 21:
        return -stake
    return stake * (1 if theirs > 21 else (mine > theirs) - (mine < theirs))


@pytest.mark.parametrize("seed", range(80))
def test_random_play_under_random_rules_is_right_to_the_chip(seed):
    rng = Random(seed)
    rules = random_rules(rng)
    table = casino(
        random_deck(rng), 10, rng.choice([15, 100, 1000]), rng=maybe_shuffled(rng), **rules
    )
    for _ in range(25):
        table.play(Action.REBUY)
        table.set_bet(rng.randrange(rng.choice([50, 600])))
        bankroll, bet, stakes = table.view.bankroll, table.view.bet, [table.view.bet]
        assert 10 <= bet <= min(500, bankroll) and bet % 10 == 0
        table.play(Action.DEAL)
        moves = []
        while table.view.in_play:
            assert len(table.view.dealer.cards) == 1 and table.view.bankroll >= 0
            moves.append(random_action(table, rng))
            if moves[-1] is Action.DOUBLE:
                stakes[table.view.turn] *= 2
            if moves[-1] is Action.SPLIT:
                stakes.insert(table.view.turn, bet)
            table.play(moves[-1])
        view, pays = table.view, rules["blackjack_pays"]
        hands = zip(view.hands, stakes, strict=True)
        due = [owed(hand, stake, view.dealer, len(stakes) > 1, pays) for hand, stake in hands]
        if rules["original_bets_only"] and sorted(min(10, n) for n in ranks(view.dealer)) == [
            1,
            10,
        ]:
            due = [max(sum(due), -bet)]
        due = [-bet / 2] if Action.SURRENDER in moves else due
        if Action.INSURE in moves:  # even money comes to the same
            due.append(bet if best_total(ranks(view.dealer)[:2]) == 21 else -bet / 2)
        assert view.bankroll == bankroll + sum(due) >= 0 and len(stakes) <= rules["split_hands"]
        assert all(not hand.stake for hand in view.hands) and not view.insurance


@pytest.mark.parametrize(("bankroll", "offered"), [(150, True), (149, False)])
def test_insurance_needs_half_the_bet(bankroll, offered):
    assert (Action.INSURE in play(casino("5 A 5 9", 100, bankroll), "deal").view.legal) == offered


def test_the_coach_is_told_of_split_hands_that_wait():
    table, waiting = play(casino("8 6 8 K 8 2 3 4", split_hands=4), "deal"), []
    for move in ("split", "split", "stand", "stand"):
        waiting.append(play(table, move).position().waiting)
    assert waiting == [1, 2, 1, 0]
