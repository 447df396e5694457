"""The coach's advice and the review of a sitting are put into words here."""

from game.coach.advice import Advice, NextCard, Why
from game.coach.counter import CountersMove
from game.coach.review import Decision, Review
from game.rules.actions import Action
from game.rules.card import score_hand
from game.rules.house import offers_even_money
from game.rules.position import CasinoPosition
from game.wording import counting
from game.wording.casino import CASINO
from game.wording.language import Phrase, _, percent, plural
from game.wording.table import GameWords, amount
from game.wording.twenty_one import TWENTY_ONE


class Coach:
    next_card = Phrase("With the next card")
    last_move = Phrase("Your last move")
    make_21 = Phrase("make 21")
    neither = Phrase("under 21")
    bust = Phrase("bust")


def words_of(advice: Advice) -> GameWords:
    return CASINO if isinstance(advice.position, CasinoPosition) else TWENTY_ONE


def label(action: Action, advice: Advice) -> str:
    at = advice.position
    even_money = isinstance(at, CasinoPosition) and offers_even_money(at.rules, at.hand)
    return words_of(advice).move(action, even_money)


def headline(advice: Advice) -> str:
    best = [label(action, advice) for action in advice.to_play]
    if len(best) > 1:
        return _("{first} or {second}", first=best[0], second=best[1])
    return best[0] if best else _("Cannot tell")


def reason(advice: Advice) -> str:
    position = advice.position
    match advice.why:
        case Why.STARTED_OVER:
            return _("The deck started over in this round.")
        case Why.COULD_RUN_OUT:
            return _("The unseen cards could run out in this round.")
        case Why.MAKES_21:
            return _("Aces high makes 21.")
        case Why.SAME_CHANCE:
            return _("The choice does not change your chances.")
        case Why.STAND_AT_ONCE:
            return _("Drawing loses more often than it wins, however aces count.")
        case Why.HIGH_BUSTS:
            return _("High would bust you on {total}.", total=score_hand(position.hand))
        case Why.BETTER_CHANCE:
            return _("It gives the better chance of landing on 21.")
        case Why.TENS if isinstance(position, CasinoPosition):
            return _(
                "{share} of the unseen cards count ten. It pays to take it above a third.",
                share=percent(position.unseen[-1] / sum(position.unseen), 1),
            )
        case Why.UP_CARD if isinstance(position, CasinoPosition) and advice.next_card:
            wins = {a: percent((1 + worth / position.stake) / 2) for a, worth in advice.moves}
            return _(
                "Against the dealer's {up}, standing wins {stand} and hitting {hit}, with ties as "
                "half. A hit busts you {bust} of the time.",
                up=_("ace") if position.up.soft else position.up.points(),
                stand=wins[Action.STAND],
                hit=wins[Action.HIT],
                bust=percent(advice.next_card.bust / sum(advice.next_card)),
            )
        case Why.NEXT_CARD if advice.next_card:
            return _next_card(advice.best[0], advice.next_card)
    second = advice.moves[1].action
    return _(
        "On average, “{best}” is {chips} chips ahead of “{move}”.",
        best=label(advice.best[0], advice),
        chips=amount(advice.cost(second)),
        move=label(second, advice),
    )


def _next_card(best: Action, odds: NextCard) -> str:
    if best is Action.HIT and odds.make_21 and odds.bust:
        return _(
            "More of the unseen cards help than hurt: {make} of them make 21, and {bust} bust you.",
            make=percent(odds.make_21 / sum(odds)),
            bust=percent(odds.bust / sum(odds)),
        )
    if not odds.bust and best is Action.HIT:
        return _("No card can bust you.")
    if not odds.bust:
        return _("Going on would not win more often than it busts.")
    return plural(
        "{n} of the {unseen} unseen cards busts you.",
        "{n} of the {unseen} unseen cards bust you.",
        odds.bust,
        unseen=sum(odds),
    )


def against_the_chart(advice: Advice) -> str:
    if advice.counters_move:
        return _by_the_count(advice, advice.counters_move)
    if not advice.chart or advice.chart in advice.best:
        return ""
    return _(
        "The chart says “{chart}”. With the cards that are left, “{best}” gains {chips} chips "
        "more. Neither is a mistake.",
        chart=label(advice.chart, advice),
        best=label(advice.best[0], advice),
        chips=amount(advice.cost(advice.chart)),
    )


def _by_the_count(advice: Advice, counters_move: CountersMove) -> str:
    """Returns what the count says about this hand, or "" if it has no bearing on it."""
    said = [counting.both_sides(counters_move.play)] if counters_move.play else []
    if counters_move.move not in advice.best:
        best, chips = label(advice.best[0], advice), amount(advice.cost(counters_move.move))
        said.append(
            _("Just here, “{best}” is ahead by {chips} chips.", best=best, chips=chips)
            if counters_move.play
            else _(
                "“{best}” would gain {chips} chips here, but is not among your index plays.",
                best=best,
                chips=chips,
            )
        )
    return " ".join([f"{counting.true_count(counters_move.true)}.", *said]) if said else ""


def afterwards(decision: Decision) -> str:
    played = label(decision.played, decision.advice)
    return (
        _("“{move}” was a mistake", move=played)
        if decision.cost
        else _("“{move}” was right", move=played)
    )


def unseen(cards: int) -> str:
    return plural("{n} card unseen", "{n} cards unseen", cards)


def better(mistake: Decision) -> str:
    best, played = (label(a, mistake.advice) for a in (mistake.advice.better, mistake.played))
    if counters_move := mistake.advice.counters_move:
        return counting.wrong_move(counters_move.true, best, played)
    return _("“{best}” was better than “{played}”.", best=best, played=played)


def cost(mistake: Decision) -> str:
    return words_of(mistake.advice).gap(mistake.cost, mistake.advice.better)


def score(review: Review) -> str:
    """Returns a line on how many moves were right, or "" if none was judged.

    It is also "" for a card counter, whose skills are scored separately.
    """
    right, asked = review.scores["chart"]
    if review.counted_rounds or not asked:
        return ""
    if review.charted:
        return _("{best} of {all} right by the chart", best=right, all=asked)
    return _("{best} of {all} were the best move", best=right, all=asked)


def total_cost(review: Review, words: GameWords) -> str:
    if not review.has_judged:
        return _("There were none to judge.")
    if not review.costliest:
        return _("You made no mistake. The rest was luck.")
    return words.cost_of_mistakes(review.cost)
