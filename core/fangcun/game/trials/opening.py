"""When trials open: about on their days, between two heavens if that can be. Then decrees join them."""

from collections import Counter
from typing import ClassVar

from fangcun.content.trials.trials import COMBINED, JOINER, TRIAL_RULES, TRIALS, law_of
from fangcun.game.openings import Opened
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.clock import DAY
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, message
from fangcun.kernel.records import Event
from fangcun.sect.realms.gates import CeremonyHeld

_TIMER = "trial_opens"

feature = Feature[Subsystems]()


class TrialOpened(Event, tag="trial_opened"):
    notice: ClassVar[str | None] = "unlock"
    trial: str

    def headline(self) -> Message:
        return message("trials.event.opened", name=trial_name(self.trial))


def trial_name(trial: str) -> Message:
    law = law_of(trial)
    name = Message(f"trial.{law.trial.id}")
    if law.decree is None:
        return name
    return message("trials.combined", first=name, second=Message(f"decree.{law.decree.id}"))


def next_trial(game: Subsystems) -> str | None:
    """The next of the table, or None once they have all opened."""
    return next((trial for trial in TRIALS if trial not in game.state.trials.opened), None)


def have_all_opened(game: Subsystems) -> bool:
    return len(game.state.trials.opened) == len(TRIALS) + len(COMBINED)


def opens_in(game: Subsystems) -> int | None:
    """The longest that the next trial can take to open. None while a combined one waits, or at the end."""
    due = game.world.agenda.due(_TIMER)
    return None if due is None else due - game.now


def is_finished(game: Subsystems, trial: str) -> bool:
    record = game.state.trials.records.get(trial)
    return record is not None and record.finished is not None


@feature.reaction(Opened)
def _open_the_first(game: Subsystems, event: Opened) -> None:
    if event.opening == "trials":
        _open_next(game, "")


@feature.reaction(CeremonyHeld)
def _open_between_heavens(game: Subsystems, _: CeremonyHeld) -> None:
    due, trial = game.world.agenda.due(_TIMER), next_trial(game)
    if due is not None and trial is not None:
        midway = game.now + TRIAL_RULES.days_after_heaven * DAY
        if _its_day(game, trial) - TRIAL_RULES.days_early * DAY <= midway < due:
            game.world.agenda.set(_TIMER, midway)


@feature.timer(_TIMER)
def _open_next(game: Subsystems, _: str) -> None:
    if not have_all_opened(game):
        trial = next_trial(game) or _draw_combined(game)
        game.state.trials.opened[trial] = game.now
        game.world.report(TrialOpened(trial))
        schedule(game)


def _draw_combined(game: Subsystems) -> str:
    """One whose decree the sect keeps if there is any, and whose law and decree have come up least."""
    opened, kept = game.state.trials.opened, game.sect.state.decrees.kept
    met = Counter(part for each in opened for part in each.split(JOINER))

    def staleness(pair: str) -> tuple[bool, int]:
        trial, decree = pair.split(JOINER)
        return decree not in kept, met[trial] + met[decree]

    unopened = {each: staleness(each) for each in COMBINED if each not in opened}
    least = min(unopened.values())
    return game.world.chance.pick("trials/combined", [each for each in unopened if unopened[each] == least])


@feature.opener
def schedule(game: Subsystems) -> None:
    """Start the timer if it is missing. Combined trials come one at a time, so that none pile up."""
    opened, agenda = game.state.trials.opened, game.world.agenda
    if not opened or agenda.due(_TIMER) is not None or have_all_opened(game):
        return
    if trial := next_trial(game):
        due = _its_day(game, trial) + TRIAL_RULES.days_late * DAY
    elif all(each in TRIALS or is_finished(game, each) for each in opened):
        due = max(opened.values()) + TRIAL_RULES.combined_every_days * DAY
    else:
        return
    agenda.set(_TIMER, max(due, game.now + 1))


def _its_day(game: Subsystems, trial: str) -> int:
    return min(game.state.trials.opened.values()) + TRIALS[trial].day * DAY
