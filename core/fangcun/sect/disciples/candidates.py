"""The three who wait at the gate. They are saved, so only a recruit brings new ones."""

from fangcun.content.disciples.quirks import CANDIDATES, COMMON_QUIRKS, QUIRKS, RARE_QUIRKS, Knack
from fangcun.content.halls.halls import ELEMENTS
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Refused
from fangcun.kernel.records import Command
from fangcun.sect.disciples.duties import seat_share
from fangcun.sect.disciples.names import check_full_name, draw_name
from fangcun.sect.sect import Sect
from fangcun.sect.state import Candidate, Look

AT_THE_GATE = 3

_LOOKS = 840
"""Each part of a look is a number below this, which the pages take modulo their number of styles.

Every count up to 8 divides it, so the styles are equally likely.
"""
_STREAM = "candidates"

feature = Feature[Sect]()


class PromiseSeat(Command, tag="promise_seat"):
    """Keep the next seat for this candidate, whoever fills it. With None, take the promise back."""

    candidate: int | None


def draw_look(sect: Sect, stream: str) -> Look:
    hair, hair_colour, robe = (sect.world.chance.below(stream, _LOOKS) for _ in range(3))
    return Look(hair, hair_colour, robe)


def is_rare(candidate: Candidate) -> bool:
    return QUIRKS[candidate.quirk].brings is not None


def waiting(sect: Sect, number: int) -> Candidate:
    for each in sect.state.candidates:
        if each.id == number:
            return each
    raise Refused("refused.no_such_candidate")


def next_in(sect: Sect, knack: Knack | None = None) -> Candidate | None:
    """Who joins if nobody is named: the one promised a seat, the first with this knack, or else the first.

    A rare candidate joins only by the player's word.
    """
    at_the_gate = sect.state.candidates
    promised = [each for each in at_the_gate if each.promised]
    gifted = [each for each in at_the_gate if QUIRKS[each.quirk].knack == knack and not is_rare(each)]
    return next(iter(promised or gifted or at_the_gate), None)


def call_candidates(sect: Sect, joined: Candidate | None = None) -> None:
    """Bring new candidates. Those passed over go home, unless they are rare or were promised a seat."""
    state, chance = sect.state, sect.world.chance
    staying = [each for each in state.candidates if each is not joined and (each.promised or is_rare(each))]
    state.candidates = staying
    if not any(map(is_rare, staying)) and chance.succeeds(_STREAM, CANDIDATES.rare_chance * seat_share(sect)):
        _call(sect, RARE_QUIRKS)
    while len(state.candidates) < AT_THE_GATE:
        _call(sect, COMMON_QUIRKS)
    state.candidates.sort(key=is_rare)


def _call(sect: Sect, quirks: list[str]) -> None:
    state, chance = sect.state, sect.world.chance
    taken = {each.quirk for each in state.candidates}
    quirk = chance.pick(_STREAM, [each for each in quirks if each not in taken])
    state.last_candidate += 1
    name, look = draw_name(sect), draw_look(sect, _STREAM)
    state.candidates.append(
        Candidate(state.last_candidate, name, look, chance.pick(_STREAM, ELEMENTS), quirk)
    )


@feature.command(PromiseSeat)
def promise_seat(sect: Sect, command: PromiseSeat) -> None:
    chosen = None if command.candidate is None else waiting(sect, command.candidate)
    for each in sect.state.candidates:
        each.promised = each is chosen


@feature.check
def _check(sect: Sect) -> None:
    state, where = sect.state, "sect.candidates"
    require_known(
        (each.quirk for each in state.disciples if each.quirk is not None), QUIRKS, "sect.disciples"
    )
    require_known((each.quirk for each in state.candidates), QUIRKS, where)
    numbers = {each.id for each in state.candidates}
    require(len(numbers) == len(state.candidates) in (0, AT_THE_GATE), where)
    require(max(numbers, default=0) <= state.last_candidate, where)
    require(sum(each.promised for each in state.candidates) <= 1, where)
    for each in state.candidates:
        check_full_name(each.name, where)
