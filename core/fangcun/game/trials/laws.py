"""Puts a pocket world's law into force, as modifiers of the stats that the sect's rules already read."""

from typing import NamedTuple

from fangcun.content.common.stats import Effect
from fangcun.content.trials.trials import TRIAL_RULES, Clause, Law
from fangcun.game.trials.counts import COUNTS, Survey
from fangcun.kernel.messages import Message
from fangcun.kernel.numbers import ONE
from fangcun.sect.sect import Sect


class Ruling(NamedTuple):
    """What one clause makes of one hall."""

    source: Message
    clause: Clause
    times: int

    def effect(self) -> Effect:
        clause = self.clause
        return Effect(clause.stat, clause.value**self.times if self.times else ONE)


def rulings(law: Law, survey: Survey, hall: str) -> list[Ruling]:
    return [Ruling(_source(law, each), each, int(COUNTS[each.per](survey, hall))) for each in law.clauses]


def _source(law: Law, clause: Clause) -> Message:
    if law.decree and clause.per == "decree":
        return Message(f"decree.{law.decree.id}")
    return Message(f"trial.{law.trial.id}")


def publish(law: Law, sect: Sect) -> None:
    survey = Survey(sect, law.decree)
    modifiers = [effect.modifier(Message(f"trial.{law.trial.id}")) for effect in law.trial.effects]
    for hall in TRIAL_RULES.halls:
        modifiers += [
            each.effect().modifier(each.source, f"hall:{hall}")
            for each in rulings(law, survey, hall)
            if each.times
        ]
    sect.modifiers.replace("law", modifiers)
