"""These are the words of the Trainer's test of one whole shoe, and of its verdict."""

from game.coach.trainer.exam import READY_AFTER, Miscount
from game.wording import counting_bets, table, trainer
from game.wording.language import Phrase, _, number, plural, signed


class ExamWords:
    title = Phrase("The test")
    ready = Phrase("The shoe is ready.")
    choosing = Phrase("Choosing a shoe…")
    leave_now = Phrase("Leave the test?")
    see_verdict = Phrase("See how you did")
    again = Phrase("Another shoe")


def about(is_counter: bool, has_bets: bool) -> list[str]:
    said = [
        _(
            "Play one whole shoe at your own table, with company, and with no coach, chart or "
            "totals. Your chips and results are not touched."
        )
    ]
    if not is_counter:
        return [*said, _("Every move is marked against the chart. You pass with no mistake.")]
    said.append(
        _(
            "Count every card, the others' too. The shoe is chosen so that the count goes well up "
            "and down, and every few rounds you are asked for it."
        )
    )
    if has_bets:
        return [*said, _("Bet your plan and make your index plays. You pass with no mistake.")]
    return [*said, counting_bets.Bets.not_judged]


def headline(mistakes: int, in_a_row: int) -> str:
    if mistakes:
        return plural("Not yet: {n} mistake", "Not yet: {n} mistakes", mistakes)
    return _("Passed. You are ready.") if in_a_row >= READY_AFTER else _("Passed, with no mistake")


def by_the_hour(perfect: float, played: float, has_mistakes: bool) -> str:
    perfect_, played_ = (counting_bets.about(chips, signs=True) for chips in (perfect, played))
    if not has_mistakes:
        return _("Such play is perfect, and comes to about {chips} chips an hour.", chips=perfect_)
    if played == perfect:
        return _(
            "Perfect play comes to about {chips} chips an hour, and only with the right count.",
            chips=perfect_,
        )
    return _(
        "Such play comes to about {played} chips an hour, beside {perfect} for perfect play.",
        played=played_,
        perfect=perfect_,
    )


def how_little(rounds: int, in_a_row: int) -> str:
    return _(
        "One shoe proves little: it had {rounds} rounds, and most hands never came up. Being ready "
        "takes {needed} passes in a row, and you have {passes}.",
        rounds=rounds,
        needed=READY_AFTER,
        passes=in_a_row,
    )


def standing(in_a_row: int) -> str:
    if in_a_row >= READY_AFTER:
        return _("Ready")
    return _("{number} of {all} in a row", number=in_a_row, all=READY_AFTER)


def practise(skill: str) -> str:
    return table.labelled(trainer.Trainer.practise, trainer.skill(skill))


def miscount(mistake: Miscount) -> tuple[str, str]:
    """Returns what was wrong, and where the count stood."""
    skill, count, given = mistake
    right = count.true if skill == "true" else count.running
    wrong = (
        _("You gave no answer.") if given is None else trainer.running_count_answer(given, right)
    )
    stood = _(
        "The running count was {count}, with {decks} decks left.",
        count=signed(count.running),
        decks=number(count.decks, 1),
    )
    return table.labelled(trainer.skill(skill), wrong), stood
