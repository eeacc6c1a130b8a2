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

    trial: str
    clause: Clause
    times: int

    def effect(self) -> Effect:
        clause = self.clause
        return Effect(clause.stat, clause.value**self.times if self.times else ONE)


def rulings(law: Law, survey: Survey, hall: str) -> list[Ruling]:
    return [
        Ruling(part.id, clause, int(COUNTS[clause.per](survey, hall)))
        for part in law.parts
        for clause in part.clauses
    ]


def publish(law: Law, sect: Sect) -> None:
    survey = Survey(sect)
    modifiers = [
        effect.modifier(Message(f"trial.{part.id}")) for part in law.parts for effect in part.effects
    ]
    for hall in TRIAL_RULES.halls:
        modifiers += [
            each.effect().modifier(Message(f"trial.{each.trial}"), f"hall:{hall}")
            for each in rulings(law, survey, hall)
            if each.times
        ]
    sect.modifiers.replace("law", modifiers)
