"""Each heaven offers decrees, of which the sect keeps one. The offer waits for ever, and holds nothing up."""

from typing import get_args

from fangcun.content.decrees.decrees import COMBINATIONS, DECREE_RULES, DECREES, Concern
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.clock import HOUR
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.records import Command, Event
from fangcun.sect.realms.gates import CeremonyHeld
from fangcun.sect.sect import Sect

feature = Feature[Sect]()


class KeepDecree(Command, tag="keep_decree"):
    """Keep one of the decrees on offer for ever. The others come round again."""

    decree: str


class DecreesOffered(Event, tag="decrees_offered"):
    pass


class DecreeKept(Event, tag="decree_kept"):
    decree: str

    def headline(self) -> Message:
        return message("event.decree_kept", name=Message(f"decree.{self.decree}"))


def owed(sect: Sect) -> int:
    """How many more decrees the sect has earned, counting the one on offer."""
    return max(0, min(sect.state.heaven, len(DECREES)) - len(sect.state.decrees.kept))


@feature.command(KeepDecree)
def keep_decree(sect: Sect, command: KeepDecree) -> None:
    state = sect.state.decrees
    if command.decree not in state.offered:
        raise Refused("refused.decree_not_offered")
    state.kept[command.decree] = sect.now
    state.passed += [each for each in state.offered if each != command.decree]
    state.offered = []
    sect.cache.jobs = None
    sect.world.report(DecreeKept(command.decree))
    if owed(sect):
        sect.world.agenda.set("decrees", sect.now + DECREE_RULES.catch_up_hours * HOUR)


@feature.opener
def _offer_if_due(sect: Sect) -> None:
    """A sect that is owed several decrees meets them some hours apart."""
    if owed(sect) and not sect.state.decrees.offered and sect.world.agenda.due("decrees") is None:
        _offer(sect)


@feature.timer("decrees")
def _offer_on_time(sect: Sect, _: str) -> None:
    _offer_if_due(sect)


@feature.reaction(CeremonyHeld)
def _offer_on_arrival(sect: Sect, _: CeremonyHeld) -> None:
    _offer_if_due(sect)


def _offer(sect: Sect) -> None:
    """One for each concern while there is one: those never seen first, then those passed over longest ago."""
    state = sect.state.decrees
    unseen = [each for each in DECREES if each not in state.kept and each not in state.passed]
    sect.world.chance.shuffle("decrees", unseen)
    queue = unseen + state.passed
    firsts = [next((each for each in queue if DECREES[each].concern == it), "") for it in get_args(Concern)]
    state.offered = list(dict.fromkeys(filter(None, firsts + queue)))[: DECREE_RULES.offered]
    sect.world.chance.shuffle("decrees", state.offered)
    state.passed = [each for each in state.passed if each not in state.offered]
    sect.world.report(DecreesOffered())


@feature.check
def _check(sect: Sect) -> None:
    state = sect.state.decrees
    named = [*state.kept, *state.offered, *state.passed]
    require_known(named, DECREES, "sect.decrees")
    require_known(state.combinations, COMBINATIONS, "sect.decrees")
    require(len(set(named)) == len(named), "sect.decrees")
    require(len(state.kept) + bool(state.offered) <= sect.state.heaven, "sect.decrees")
