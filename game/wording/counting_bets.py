"""These words describe a counter's bets, their risk, and what a trip may win or lose."""

import math
from collections.abc import Sequence

from game.coach.counting.bets import Limits, Outlook, rounded_up
from game.coach.counting.trips import Trip
from game.rules.house import Rules
from game.storage.settings import NEVER
from game.wording.language import Phrase, _, number, percent, plural, signed


class Bets:
    by_count = Phrase("By the count")
    trip = Phrase("A trip")
    bet_bankroll = Phrase("Bankroll")
    ruin = Phrase("Chance of ruin")
    least_bet = Phrase("Least bet")
    most_bet = Phrase("Most bet")
    sit_out_below = Phrase("Sit out below")
    not_judged = Phrase("Your plan has no winning bets here, so bets are not judged.")
    add_step = Phrase("Add a step")
    propose = Phrase("Propose again")
    keep = Phrase("Keep these bets")
    few_allow_it = Phrase(
        "Sitting out leaves fewer rounds to play, and many casinos let nobody back in mid-shoe."
    )
    choose_own = Phrase("Choose my own bets")
    trip_hours = Phrase("Hours of play")
    trip_money = Phrase("Money with you")
    rounds_an_hour = Phrase("Rounds an hour")
    broke = Phrase("Broke")
    fan = Phrase("Two trips in three lie in the bright band, and 19 in 20 in the faint one.")


def about(chips: float, signs: bool = False) -> str:
    """Returns an estimate rounded to two figures. Its sign is shown only if `signs` is true."""
    rounded = float(f"{chips:.2g}")
    digits = int(0 < abs(rounded) < 10)
    return signed(rounded, digits) if signs else number(abs(rounded), digits)


def chance(share: float) -> str:
    """Returns a risk as a percentage, or as "under 1%" if it is smaller than that.

    Large bets come in runs, so the smallest risks are several times what the formulas give.
    """
    if share < 0.01:
        return _("under {chance}", chance=percent(0.01))
    return percent(share, int(share < 0.2 and round(1000 * share) % 10 > 0))


def sit_out(below: int, step: int) -> str:
    return _("Never") if below == NEVER else signed(below * step)


def band(low: int, high: int) -> str:
    """Names the true counts from `low` up to but not including `high`."""
    if low < NEVER:
        return _("Below {count}", count=signed(high)) if high < -NEVER else _("Any count")
    return _("From {count}", count=signed(low))


def share_of_rounds(share: float) -> str:
    return _("{share} of rounds", share=percent(share))


def hours(played: int) -> str:
    return plural("{n} hour", "{n} hours", played)


def play_with(bankroll: int) -> str:
    return _("Play with {chips} chips", chips=bankroll)


def verdict(outlook: Outlook, limits: Limits, rounds_an_hour: int) -> str:
    chips = about(outlook.over(rounds_an_hour)[0])
    if outlook.win <= 0:
        return _(
            "These bets lose about {chips} chips an hour. Play long enough, and you lose it all.",
            chips=chips,
        )
    said = _(
        "These bets win about {chips} chips an hour. Chance of ever losing all {bankroll}: "
        "{chance}.",
        chips=chips,
        bankroll=number(limits.bankroll),
        chance=chance(outlook.ruin),
    )
    if outlook.ruin <= limits.ruin or not outlook.wins:
        return said
    needed = number(rounded_up(outlook.bankroll_for(limits.ruin)))
    return f"{said} {_('At the risk that you chose, they take {bankroll}.', bankroll=needed)}"


def small_print(outlook: Outlook, rounds_an_hour: int) -> str:
    said = _(
        "An hour is {rounds} rounds, and luck swings it by about {chips} either way.",
        rounds=rounds_an_hour,
        chips=about(outlook.over(rounds_an_hour)[1]),
    )
    assumes = _("These are estimates, for your index plays, an exact count and no mistakes.")
    return " ".join([said, *_skill_and_luck(outlook, rounds_an_hour), assumes])


def _skill_and_luck(outlook: Outlook, rounds_an_hour: int) -> list[str]:
    if outlook.win <= 0:
        return []
    played = about(outlook.rounds_to_outweigh_luck / rounds_an_hour)
    return [_("Skill outweighs luck only after about {hours} hours of play.", hours=played)]


def none_fit(limits: Limits, needed: float) -> str:
    if math.isinf(needed):
        return _(
            "No bets from {least} to {most} win at this table, whatever the bankroll.",
            least=limits.least,
            most=limits.most,
        )
    return _(
        "No winning bets are safe with {bankroll} chips. At a {chance} chance of ruin, they take a "
        "bankroll of {needed}.",
        bankroll=number(limits.bankroll),
        chance=chance(limits.ruin),
        needed=number(needed),
    )


def remedy(setting: str, value: int, needed: float, step: int) -> str:
    bankroll = number(needed)
    return {
        "sit_out_below": _(
            "If you sit out below {count}, winning bets take a bankroll of {bankroll}.",
            count=signed(value * step),
            bankroll=bankroll,
        ),
        "most_bet": _(
            "A wider spread helps: with a most bet of {bet}, they take {bankroll}.",
            bet=value,
            bankroll=bankroll,
        ),
        "least_bet": _(
            "With a least bet of {bet}, they take {bankroll}.", bet=value, bankroll=bankroll
        ),
    }[setting]


def better_table(rules: Rules, needed: float) -> list[str]:
    """Returns advice on what better table to look for, naming only what this one lacks."""
    said = []
    if rules.blackjack_pays < 1.5:
        said.append(_("Look for a table where blackjack pays 3 to 2."))
    if rules.dealt_share < 0.75 and math.isinf(needed):
        said.append(_("Look for a table that deals more of the shoe before it shuffles."))
    return said


def trip(of: Trip, results: Sequence[float], rounds_an_hour: int) -> list[str]:
    """Returns the paragraphs that describe a trip.

    `results` are five quantiles, from the lowest up. The middle one is the median, its neighbours
    bound two trips in three, and the outer two bound 19 in 20.
    """
    lowest, low, _median, high, highest = (about(result, signs=True) for result in results)
    return [
        _(
            "On average you come home with {chips}. Chance of ending ahead: {chance}.",
            chips=about(of.average, signs=True),
            chance=percent(1 - of.chance_of_at_most(0)),
        ),
        _(
            "Two trips in three end between {low} and {high}, and 19 in 20 between {lowest} and "
            "{highest}.",
            low=low,
            high=high,
            lowest=lowest,
            highest=highest,
        ),
        _("Chance of going home broke: {chance}.", chance=chance(of.ruin)),
        *_skill_and_luck(of.outlook, rounds_an_hour),
    ]


def own_risk(ruin: float) -> str:
    return _("Chance of ruin with these chips: {chance}.", chance=chance(ruin))
