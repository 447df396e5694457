"""The coach's advice, and the review of a sitting."""

from game.coach.advice import Advice, NextCard, Why
from game.coach.review import Decision, Review
from game.rules.card import score_hand
from game.rules.house import Action, Game, offers_even_money
from game.rules.position import CasinoPosition
from game.wording.language import Phrase, _, number, percent, plural, signed
from game.wording.table import move


class Coach:
    next_card = Phrase("With the next card")
    make_21 = Phrase("make 21")
    neither = Phrase("under 21")
    bust = Phrase("bust")


def game_of(advice: Advice) -> Game:
    return Game.CASINO if isinstance(advice.position, CasinoPosition) else Game.TWENTY_ONE


def label(action: Action, advice: Advice) -> str:
    at = advice.position
    return move(
        action,
        game_of(advice),
        isinstance(at, CasinoPosition) and offers_even_money(at.rules, at.hand),
    )


def headline(advice: Advice) -> str:
    best = [label(action, advice) for action in advice.best]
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
        chips=_amount(advice.cost(second)),
        move=move(second, Game.CASINO),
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
    if not advice.chart or advice.chart in advice.best:
        return ""
    return _(
        "The chart says “{chart}”. With the cards that are left, “{best}” gains {chips} chips "
        "more. Neither is a mistake.",
        chart=label(advice.chart, advice),
        best=label(advice.best[0], advice),
        chips=_amount(advice.cost(advice.chart)),
    )


def afterwards(decision: Decision) -> str:
    played = label(decision.played, decision.advice)
    return (
        _("“{move}” was a mistake", move=played)
        if decision.cost
        else _("“{move}” was right", move=played)
    )


def counting(review: Review) -> str:
    if not review.counting:
        return _("Counting cards would have added nothing.")
    return _(
        "Apart from that, counting cards would have added {chips}.", chips=_amount(review.counting)
    )


def measure(game: Game) -> str:
    """What the figures beside the moves are."""
    return _("Average gain, in chips") if game is Game.CASINO else _("Wins − losses in 100 hands")


def worth(value: float, game: Game) -> str:
    if game is not Game.CASINO:
        return signed(100 * value)
    return signed(value, 2 if abs(value) < 100 else 0)


def unseen(cards: int) -> str:
    return plural("{n} card unseen", "{n} cards unseen", cards)


def count(running: int, true: float) -> str:
    return _("Hi-Lo count {running}, true {true}", running=signed(running), true=signed(true, 1))


def better(mistake: Decision) -> str:
    best, played = (label(a, mistake.advice) for a in (mistake.advice.better, mistake.played))
    return _("“{best}” was better than “{played}”.", best=best, played=played)


def cost(mistake: Decision) -> str:
    return gap(mistake.cost, game_of(mistake.advice), mistake.advice.better)


def gap(worth: float, game: Game, better: Action | None) -> str:
    if game is Game.PUZZLE:
        return plural("It cost {n} point.", "It cost {n} points.", round(worth))
    if game is Game.CASINO:
        return _("The gap is {chips} chips, on average.", chips=_amount(worth))
    if better is Action.STAND:
        return plural(
            "It saves about {n} loss in 100 hands.",
            "It saves about {n} losses in 100 hands.",
            max(1, round(100 * worth)),
        )
    return plural(
        "It is worth about {n} win in 100 hands.",
        "It is worth about {n} wins in 100 hands.",
        max(1, round(100 * worth)),
    )


def score(review: Review) -> str:
    if review.charted:
        return _("{best} of {all} right by the chart", best=review.best, all=review.decisions)
    return _("{best} of {all} were the best move", best=review.best, all=review.decisions)


def total_cost(review: Review, game: Game) -> str:
    if not review.decisions:
        return _("There were none to judge.")
    if not review.costliest:
        return _("You made no mistake. The rest was luck.")
    if game is Game.CASINO:
        return _("Luck aside, mistakes cost you {chips} chips.", chips=_amount(review.cost))
    return _("Luck aside, these mattered most.")


def _amount(value: float) -> str:
    return number(max(value, 0.01) if value else 0, 2)
