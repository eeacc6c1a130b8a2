"""A companion's life story: their memories, and what the rest of the save says of their days."""

from collections.abc import Iterator

from fangcun.content.companions.scripts import FOUNDER_ROLES
from fangcun.content.disciples.disciples import FOUNDER_IDS
from fangcun.content.realms.realms import REALMS
from fangcun.kernel.clock import DAY
from fangcun.kernel.messages import Duration, Message, message
from fangcun.sect.companions.circle import person, temperament_of
from fangcun.sect.companions.scenes import scene_levels
from fangcun.sect.companions.touch import TOUCHES, taste_for
from fangcun.sect.disciples.names import name_of
from fangcun.sect.sect import Sect, item_name
from fangcun.sect.state import Companion, Honoured, Memory
from fangcun.viewkit.view import View
from fangcun.views.context import ViewContext

_HUNDRED_DAYS, _YEAR = 100 * DAY, 365 * DAY

Told = Iterator[tuple[int, Message]]
"""Sentences, each with its game time."""


class LifeEntry(View):
    day: str
    text: str


def life_story(context: ViewContext, companion: Companion) -> list[LifeEntry]:
    """Oldest first."""
    sect, translator = context.game.sect, context.translator
    remembered = [(each.at, _remembered(companion, each)) for each in companion.memories]
    told = [*_arrival(sect, companion), *remembered, *_milestones(sect, companion), *_tastes(companion)]
    return [
        LifeEntry(translator.text("life.day", day=context.calendar.sect_day(time)), translator.say(sentence))
        for time, sentence in sorted(told, key=lambda each: each[0])
    ]


def _arrival(sect: Sect, companion: Companion) -> Told:
    joined, temperament = person(sect, companion.id).joined, temperament_of(companion.id).id
    if companion.id in FOUNDER_IDS:
        yield joined, Message(f"life.founded.{FOUNDER_ROLES[companion.id - 1]}")
    else:
        yield joined, Message(f"life.joined.{temperament}")
        yield companion.since, Message(f"life.chosen.{temperament}")


def _milestones(sect: Sect, companion: Companion) -> Told:
    who, temperament = person(sect, companion.id), temperament_of(companion.id).id
    if isinstance(who, Honoured):
        stay = Duration(who.left - who.joined)
        yield who.left, message(f"life.ascended.{temperament}", stay=stay)
    for realm, time in zip(list(REALMS.values())[1:], sect.state.entered, strict=False):
        if time >= who.joined:
            yield time, Message(f"life.realm.{realm.id}.{temperament}")
    for other in sect.state.companions:
        if other.id not in FOUNDER_IDS and other.since > companion.since:
            yield (
                other.since,
                message(f"life.welcomed.{temperament}", name=name_of(person(sect, other.id).name)),
            )
    if companion.scenes:
        yield companion.scenes[0], Message("life.first_scene")
    if len(companion.scenes) == len(scene_levels(companion)):
        yield companion.scenes[-1], Message("life.last_scene")
    if sect.now - who.joined >= _HUNDRED_DAYS:
        yield who.joined + _HUNDRED_DAYS, Message("life.hundred_days")
    for year in range(1, (sect.now - who.joined) // _YEAR + 1):
        yield who.joined + year * _YEAR, message("life.years", count=year)


def _tastes(companion: Companion) -> Told:
    for thing, time in sorted(companion.tastes.items()):
        taste = taste_for(companion.id, thing)
        if taste == "liked":
            continue
        if thing in TOUCHES:
            yield time, Message(f"life.touch.{thing}")
        else:
            yield time, message(f"life.gift.{taste}", item=item_name(thing))


def _remembered(companion: Companion, memory: Memory) -> Message:
    if memory.other:
        return message(f"life.{memory.kind}", name=name_of(memory.other))
    match memory.kind:
        case "stage":
            return Message(f"life.stage.{memory.subject}")
        case "encounter":
            return message("life.encounter", tale=Message(f"expedition_event.{memory.subject}"))
        case "root":
            return Message("life.root")
        case _:
            return Message(f"life.{memory.kind}.{temperament_of(companion.id).id}")
