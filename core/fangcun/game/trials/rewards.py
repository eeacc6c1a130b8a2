"""What a finished trial gives: a keepsake and a lasting bonus for each grade or, with a decree, a prize."""

from fangcun.content.common.stats import Effect
from fangcun.content.keepsakes.keepsakes import KEEPSAKES
from fangcun.content.trials.trials import TRIAL_RULES, TRIALS, law_of
from fangcun.fate import prizes
from fangcun.fate.prize_worth import Terms
from fangcun.game.keepsakes.finding import grant
from fangcun.game.subsystems import Subsystems
from fangcun.game.trials.opening import trial_name
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, message
from fangcun.kernel.records import Event

KEEPSAKE_OF = {each.trial: each.id for each in KEEPSAKES.values() if each.trial}

feature = Feature[Subsystems]()


class TrialGraded(Event, tag="trial_graded"):
    trial: str
    grade: int

    def headline(self) -> Message:
        return message("trials.event.graded", name=trial_name(self.trial), grade=grade_name(self.grade))


def grade_name(grade: int) -> Message:
    return Message(f"trials.grade.{grade}")


def reward(trial: str, grade: int) -> Effect:
    return TRIALS[trial].reward.repeated(grade)


def pay_what_is_due(game: Subsystems, trial: str) -> None:
    """Nothing is due before the trial is finished. After that, better harmony is paid for at once."""
    record = game.state.trials.records[trial]
    if record.finished is None:
        return
    grade = 1 + sum(record.harmony >= needed for needed in law_of(trial).grades)
    if grade > record.grade:
        if trial not in TRIALS:
            for _ in range(record.grade, grade):
                prizes.pay(game.fate, TRIAL_RULES.combined_prize, Terms())
        elif not record.grade:
            grant(game, KEEPSAKE_OF[trial])
        record.grade = grade
        _publish(game)
        game.world.report(TrialGraded(trial, grade))


@feature.opener
def _publish(game: Subsystems) -> None:
    records = game.state.trials.records
    game.world.modifiers.replace(
        "trials",
        [
            reward(trial, records[trial].grade).modifier(trial_name(trial))
            for trial in TRIALS
            if trial in records and records[trial].grade
        ],
    )
