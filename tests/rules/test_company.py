from collections import Counter
from random import Random

import pytest

from game.rules import events
from game.rules.actions import Action
from game.rules.casino import Casino
from game.rules.codes import spell
from game.rules.history import PlayedHand
from game.rules.house import Rules
from game.rules.shoe import Shoe, cards_by_value
from tests.rules.test_casino import owed, ranks
from tests.support.helpers import STANDARD, best_total, cards, play, random_action
from tests.support.tables import random_rules

DEALT_BY_SEED_7 = {
    0: "TSTH 8HTS 6S9C KS4D 9D5S",
    1: "AD3H KD6D KS4C 3C4S 3SQD",
    2: "AD7C 6DKH 9DQD QHKD 7HAD",
    3: "THKD KS9D 3SKD AH2D TD8C",
    4: "TH8H 3H5S 5HTS ADTC 4HTC",
}


def seated(deck, company, moves="", **rules):
    scripted = iter(Action[move.upper()] for move in moves.split())
    return Casino(
        Shoe(cards(deck)), Rules(company=company, **rules), company=lambda *_: next(scripted)
    )


def test_the_others_are_dealt_and_play_in_turn_around_the_player():
    table = seated("8 K 5  6  8 9 6  K   3 K 9   2   4", 2, "split double stand double")
    play(table, "deal")
    first, last = ([ranks(hand) for hand in seat] for seat in table.view.company)
    assert (first, ranks(table.view.hands[0]), last) == ([[8, 3, 13], [8, 9]], [13, 9], [[5, 6]])
    view = play(table, "stand").view
    assert (ranks(view.company[1][0]), ranks(view.dealer)) == ([5, 6, 2], [6, 13, 4])
    assert (view.tally, view.net) == ((0, 1, 0), -10)


@pytest.mark.parametrize(("move", "cards_taken"), [("stand", 3), ("surrender", 2)])
def test_the_dealer_draws_for_anothers_hand(move, cards_taken):
    table = seated("K K 6  7 6 K  K 2 2", 1, move)
    assert len(play(table, "deal hit").view.dealer.cards) == cards_taken


def test_the_cut_card_comes_out_in_the_last_round_before_each_shuffle():
    table, marks = Casino(Shoe(STANDARD * 2, Random(1)), Rules(company=2), 10**6), ""
    for _ in range(40):
        for event in (*table.play(Action.DEAL), *table.leave()):
            marks += {events.CutCardOut: "c", events.StartedOver: "s", events.Began: "."}.get(
                type(event), ""
            )
    assert marks.count("cs") == marks.count("c") == marks.count("s") >= 5


@pytest.mark.parametrize("seed", range(40))
def test_random_rounds_keep_every_card_and_chip_and_replay(seed):
    rng, deck = Random(seed), STANDARD * 6
    rules = Rules(**random_rules(rng), company=rng.randint(1, 4), dealt_share=0.5)

    def at_random(hand, up, legal):
        return Action.SPLIT if Action.SPLIT in legal else rng.choice(sorted(legal, key=str))

    table, seen = Casino(Shoe(deck, Random(seed)), rules, 10**5, 20, at_random), []
    for _ in range(14):
        before, stored, moves = table.view, PlayedHand(), []
        action, stakes = rng.choice([(Action.DEAL, [20])] * 3 + [(Action.SIT_OUT, [])])
        while True:
            stored = stored.after(happened := table.play(action), before)
            view = table.view
            on_show = [card for hand in view.spots.values() for card in hand.cards]
            if not view.in_play:
                break
            assert len(view.dealer.cards) == 1 and cards_by_value(deck) == tuple(
                map(sum, zip(view.unseen, cards_by_value(seen + on_show), strict=True))
            )
            moves.append(action := random_action(table, rng))
            if action is Action.DOUBLE:
                stakes[view.turn] *= 2
            if action is Action.SPLIT:
                stakes.insert(view.turn, 20)
        seen += on_show
        assert not Counter(card.name for card in seen) - Counter(card.name for card in deck)
        seen *= not any(isinstance(event, events.StartedOver) for event in happened)
        assert view.left == len(deck) - len(seen)
        hands = zip(view.hands, stakes, strict=True)
        due = sum(
            owed(h, stake, view.dealer, len(stakes) > 1, rules.blackjack_pays) for h, stake in hands
        )
        blackjack = best_total(ranks(view.dealer)[:2]) == 21
        due = max(due, -20) if blackjack and rules.original_bets_only else due
        due = -10 if Action.SURRENDER in moves else due
        due += (20 if blackjack else -10) * (Action.INSURE in moves)
        assert view.bankroll == before.bankroll + due
        assert view.tally.hands == before.tally.hands + len(stakes)
        for hands in view.company:
            for hand in hands:
                chips = owed(hand, 10, view.dealer, len(hands) > 1, rules.blackjack_pays)
                chips = -5 if hand.last_move is Action.SURRENDER else chips
                assert hand.verdict.outcome.value == (chips > 0) - (chips < 0)
        if not stakes:
            continue  # A round that is sat out is not stored.
        replayed = stored.replay(Casino)[-1]
        assert [[card.name for card in hand.cards] for hand in replayed.spots.values()] == [
            [card.name for card in hand.cards] for hand in view.spots.values()
        ]
        assert replayed.net == due


@pytest.mark.parametrize("rules", [Rules(dealt_share=0.0), Rules(company=4)])
def test_rules_that_call_for_a_shuffle_get_it_before_the_next_deal(rules):
    table = Casino(Shoe(STANDARD, Random(1)), Rules())
    for _ in range(2):
        table.play(Action.DEAL)
        table.leave()
    assert table.view.left < 46
    table.set_rules(rules)
    assert sum(table.view.unseen) == table.view.left == 52


def test_a_round_that_is_sat_out_is_counted_by_eye_and_is_no_hand():
    assert Action.SIT_OUT not in seated("K", 0).view.legal
    view = play(seated("K A 9 5 2 2", 1, "stand"), "sit_out").view
    assert (ranks(view.company[0][0]), ranks(view.dealer)) == ([13, 9], [1, 5, 2])
    assert (view.hands, view.tally.hands, view.bankroll, sum(view.unseen)) == ((), 0, 1000, 1)


def test_a_seed_deals_the_player_the_cards_that_it_dealt_in_1_2_0():
    for company, dealt in DEALT_BY_SEED_7.items():
        table, held = Casino(Shoe(STANDARD * 6, Random(7)), Rules(company=company)), []
        for _ in range(5):
            table.play(Action.DEAL)
            table.leave()
            held.append(spell(table.view.hands[0].cards))
        assert " ".join(held) == dealt
