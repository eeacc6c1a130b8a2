"""The nine stages: training, and the breakthrough that ends each."""

import functools
from decimal import Decimal
from typing import ClassVar

from fangcun.content.disciples.disciples import BREAKTHROUGHS, MOOD_AND_BONDS, STAGES
from fangcun.content.realms.realms import PACE
from fangcun.kernel.clock import MINUTE, SECONDS_A_DAY
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Duration, Message, Refused, message
from fangcun.kernel.modifiers import Breakdown
from fangcun.kernel.numbers import CONTEXT, ONE, ZERO
from fangcun.kernel.records import Command, Event
from fangcun.sect.disciples.duties import at_home, seat_share
from fangcun.sect.disciples.mood_and_bonds import cheer
from fangcun.sect.disciples.names import name_of
from fangcun.sect.income import income_for
from fangcun.sect.sect import Sect, disciple_scopes
from fangcun.sect.state import Disciple, Name
from fangcun.sect.windfalls import note_training

LAST_STAGE = len(STAGES)
"""The stage of one who has passed all nine."""

feature = Feature[Sect]()


class BreakThrough(Command, tag="break_through"):
    disciple: int


class StageFull(Event, tag="stage_full"):
    disciple: int


class BrokeThrough(Event, tag="broke_through"):
    """A disciple passed a stage. `bonus` is qi, which fate/tribulation.py pays or lets the player stake."""

    disciple: int
    name: Name
    stage: int
    bonus: Decimal
    notable: bool

    def headline(self) -> Message | None:
        told = message("event.broke_through", name=name_of(self.name), stage=stage_name(self.stage))
        return told if self.notable else None


class BreakthroughFailed(Event, tag="breakthrough_failed"):
    disciple: int


class ReadyToAscend(Event, tag="ready_to_ascend"):
    notice: ClassVar[str | None] = "disciple"
    disciple: int
    name: Name
    notable: bool

    def headline(self) -> Message | None:
        return message("event.ready_to_ascend", name=name_of(self.name)) if self.notable else None


def stage_name(stage: int) -> Message:
    return Message(f"stage.{STAGES[stage].id}" if stage < LAST_STAGE else "disciple.perfected")


def ready_disciples(sect: Sect) -> list[Disciple]:
    """Those who can try a breakthrough now."""
    return [each for each in sect.state.disciples if each.ready and each.duty != "expedition"]


def explain_training(sect: Sect, disciple: Disciple) -> Breakdown:
    """The breakdown of their speed of training, in percent of all nine stages per second."""
    return sect.modifiers.explain("training", disciple_scopes(disciple), _base_rate(sect))


def stage_progress(sect: Sect, disciple: Disciple) -> Decimal:
    """How far they are through their present stage, from 0 to 1."""
    if disciple.stage == LAST_STAGE:
        return ONE
    start = STAGES[disciple.stage - 1].ends_at if disciple.stage else ZERO
    share = (disciple.training.at(sect.now) - start) / (STAGES[disciple.stage].ends_at - start)
    return max(ZERO, min(ONE, share))


def wait_to_break_through(sect: Sect, disciple: Disciple) -> int | None:
    due = sect.world.agenda.due(f"stage:{disciple.id}")
    return 0 if disciple.ready else None if due is None else due - sect.now


def wait_to_ascend(sect: Sect, disciple: Disciple) -> int | None:
    """Milliseconds until they could ascend, if every breakthrough were made at once."""
    return disciple.training.wait_for(sect.now, STAGES[-1].ends_at)


def chance(sect: Sect, disciple: Disciple, more_failures: int = 0) -> Decimal:
    """The chance that their next breakthrough succeeds, or would after `more_failures` further failures."""
    failures = disciple.failures + more_failures
    base = STAGES[min(disciple.stage, LAST_STAGE - 1)].chance + BREAKTHROUGHS.after_failure * failures
    return min(ONE, sect.personal("breakthrough", disciple, base))


def update(sect: Sect, disciple: Disciple) -> None:
    """Set their rate of training, and the timer for the end of their stage."""
    now = sect.now
    disciple.training.set_rate(now, sect.personal("training", disciple, _base_rate(sect)))
    due = None
    if not disciple.ready and disciple.stage < LAST_STAGE:
        due = disciple.training.reaches(STAGES[disciple.stage].ends_at)
    sect.world.agenda.set(
        f"stage:{disciple.id}", None if due is None else max(due, disciple.rests_until, now)
    )


def add_training(sect: Sect, disciple: Disciple, ms: int) -> None:
    """Give them, as a prize, as much training as they would do in `ms` milliseconds."""
    disciple.training.add(sect.now, disciple.training.rate * ms / 1000)
    note_training(sect, ms)
    sect.cache.stale_disciples.add(disciple.id)


def is_notable(sect: Sect, disciple: Disciple) -> bool:
    """Whether the chronicle tells of this disciple. Late in the game, hundreds break through each day."""
    return sect.state.realm == 1 or disciple.favourite or sect.is_companion(disciple.id)


@feature.timer(
    "stage", subjects=lambda sect: {str(n) for n, each in sect.roster.items() if each.stage < LAST_STAGE}
)
def _fill_stage(sect: Sect, number: str) -> None:
    sect.roster[int(number)].ready = True
    sect.world.report(StageFull(int(number)))


@feature.command(BreakThrough)
def break_through(sect: Sect, command: BreakThrough) -> None:
    disciple = at_home(sect, command.disciple)
    if disciple.stage == LAST_STAGE:
        raise Refused("refused.perfected", name=name_of(disciple.name))
    if not disciple.ready:
        wait = Duration(wait_to_break_through(sect, disciple) or 0)
        raise Refused("refused.not_ready", name=name_of(disciple.name), wait=wait)
    disciple.ready = False
    sect.cache.stale_disciples.add(disciple.id)
    if sect.world.chance.succeeds("breakthroughs", chance(sect, disciple)):
        _pass_stage(sect, disciple)
    else:
        disciple.failures += 1
        rest = BREAKTHROUGHS.rest_minutes * MINUTE / sect.personal("recovery", disciple)
        disciple.rests_until = sect.now + max(1, int(rest))
        sect.world.report(BreakthroughFailed(disciple.id))


def _pass_stage(sect: Sect, disciple: Disciple) -> None:
    minutes = sect.personal(
        "breakthrough_bonus", disciple, STAGES[disciple.stage].bonus_minutes * seat_share(sect)
    )
    disciple.stage += 1
    disciple.failures = 0
    cheer(sect, disciple, MOOD_AND_BONDS.mood_from_success)
    notable = is_notable(sect, disciple)
    sect.world.report(
        BrokeThrough(disciple.id, disciple.name, disciple.stage, income_for(sect, minutes), notable)
    )
    if disciple.stage == LAST_STAGE:
        sect.world.report(ReadyToAscend(disciple.id, disciple.name, notable))


def _base_rate(sect: Sect) -> Decimal:
    return _rate_over(PACE.training_days[sect.state.realm - 1])


@functools.cache
def _rate_over(days: Decimal) -> Decimal:
    return CONTEXT.divide(STAGES[-1].ends_at, CONTEXT.multiply(days, SECONDS_A_DAY))
