"""Learning techniques, by hand or from the queue."""

from decimal import Decimal

from fangcun.content.common.stats import STATS, Effect
from fangcun.content.doctrine.doctrine import (
    DOCTRINE,
    ENDLESS,
    LINE_TECHNIQUES,
    TECHNIQUES,
    Technique,
    rank_effect,
)
from fangcun.content.realms.realms import LAST_REALM
from fangcun.kernel.clock import on_grid
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused
from fangcun.kernel.records import Command, Event
from fangcun.sect.doctrine.techniques import endless_price, knows, obstacle, step_towards, technique_name
from fangcun.sect.sect import Sect, realm_name, short_of

feature = Feature[Sect]()


class Learn(Command, tag="learn"):
    technique: str


class LearnEndless(Command, tag="learn_endless"):
    endless: str


class SetLessons(Command, tag="set_lessons"):
    """Replace the learning queue.

    Its first technique is learned as insight allows, after those that it needs.
    """

    techniques: list[str]


class Learned(Event, tag="learned"):
    """A technique was learned. It may be an endless one."""

    technique: str


def known_technique(technique_id: str) -> Technique:
    if technique_id not in TECHNIQUES:
        raise Refused("refused.no_such_technique", id=technique_id[:80])
    return TECHNIQUES[technique_id]


def line_effect(line: str, ranks: int) -> Effect:
    """The combined effect of a line's first `ranks` ranks."""
    first, *later = (rank_effect(technique) for technique in LINE_TECHNIQUES[line][:ranks])
    total = first.value
    for effect in later:
        total = total * effect.value if STATS[first.stat].kind == "factor" else total + effect.value
    return Effect(first.stat, total, first.scope)


@feature.command(Learn)
def learn(sect: Sect, command: Learn) -> None:
    technique = known_technique(command.technique)
    if refusal := obstacle(sect, technique):
        raise refusal
    _spend(sect, technique.price)
    grant(sect, technique)


def grant(sect: Sect, technique: Technique) -> None:
    """Give the next rank of a line for free, without checking that it may be learned."""
    sect.state.doctrine[technique.line.id] = technique.rank
    sect.state.lessons = [each for each in sect.state.lessons if not knows(sect, TECHNIQUES[each])]
    sect.cache.stale_lesson = True
    _publish_line(sect, technique.line.id)
    sect.world.report(Learned(technique.id))


@feature.command(LearnEndless)
def learn_endless(sect: Sect, command: LearnEndless) -> None:
    if command.endless not in ENDLESS:
        raise Refused("refused.no_such_technique", id=command.endless[:80])
    if sect.state.realm < LAST_REALM:
        raise Refused(
            "refused.realm_locked", what=Message(f"endless.{command.endless}"), realm=realm_name(LAST_REALM)
        )
    _spend(sect, endless_price(sect, command.endless))
    grant_endless(sect, command.endless)


def grant_endless(sect: Sect, endless: str) -> None:
    sect.state.endless[endless] = sect.state.endless.get(endless, 0) + 1
    _publish_endless(sect, endless)
    sect.world.report(Learned(endless))


@feature.command(SetLessons)
def set_lessons(sect: Sect, command: SetLessons) -> None:
    if len(command.techniques) > DOCTRINE.longest_queue:
        raise Refused("refused.long_queue", limit=DOCTRINE.longest_queue)
    wanted = [known_technique(each) for each in dict.fromkeys(command.techniques)]
    for technique in wanted:
        if technique.line.realm > sect.state.realm:
            realm = realm_name(technique.line.realm)
            raise Refused("refused.realm_locked", what=technique_name(technique), realm=realm)
    sect.state.lessons = [technique.id for technique in wanted if not knows(sect, technique)]
    sect.cache.stale_lesson = True


def schedule_lesson(sect: Sect) -> None:
    """Find the technique that the queue is saving for, and set a timer for the first grid time that can pay
    for it.
    """
    cache, lessons = sect.cache, sect.state.lessons
    if cache.stale_lesson:
        cache.lesson = step_towards(sect, TECHNIQUES[lessons[0]]) if lessons else None
        cache.stale_lesson = False
    due = sect.state.insight.reaches(cache.lesson.price) if cache.lesson else None
    sect.world.agenda.set("lesson", None if due is None else on_grid(max(sect.now + 1, due)))


@feature.timer("lesson")
def _take_lessons(sect: Sect, _: str) -> None:
    while (lesson := sect.cache.lesson) and lesson.price <= sect.insight:
        learn(sect, Learn(lesson.id))
        schedule_lesson(sect)


@feature.opener
def _publish_all(sect: Sect) -> None:
    for line in sect.state.doctrine:
        _publish_line(sect, line)
    for endless in sect.state.endless:
        _publish_endless(sect, endless)


def _spend(sect: Sect, price: Decimal) -> None:
    if price > sect.insight:
        raise short_of(Message("currency.insight"), price, sect.insight)
    sect.state.insight.add(sect.now, -price)
    sect.spending.record("insight", price)


def _publish_line(sect: Sect, line: str) -> None:
    if ranks := sect.state.doctrine[line]:
        sect.modifiers.replace(f"line/{line}", [line_effect(line, ranks).modifier(Message(f"line.{line}"))])


def _publish_endless(sect: Sect, endless: str) -> None:
    effect = ENDLESS[endless].effect.repeated(sect.state.endless[endless])
    sect.modifiers.replace(f"endless/{endless}", [effect.modifier(Message(f"endless.{endless}"))])
