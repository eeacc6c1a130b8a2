"""Questions about doctrine: what is known, what can be learned now, and how to reach the rest."""

from collections.abc import Iterable
from decimal import Decimal

from fangcun.content.doctrine.doctrine import DOCTRINE, LINE_TECHNIQUES, LINES, Line, Technique, insight_rate
from fangcun.content.halls.halls import RANKS, ranked
from fangcun.content.realms.realms import LAST_REALM
from fangcun.kernel.clock import SECONDS_A_DAY
from fangcun.kernel.messages import Message, Refused
from fangcun.kernel.numbers import ONE
from fangcun.sect.sect import Sect, realm_name

_BRANCHES: dict[tuple[str, int], list[Line]] = {}
for _line in LINES.values():
    _BRANCHES.setdefault((_line.school, _line.realm), []).append(_line)


def technique_name(technique: Technique) -> Message:
    return ranked(Message(f"line.{technique.line.id}"), technique.rank)


def knows(sect: Sect, technique: Technique) -> bool:
    return sect.state.doctrine.get(technique.line.id, 0) >= technique.rank


def depth(sect: Sect, school: str, realm: int) -> int:
    """How many techniques of one school and realm are known."""
    return sum(sect.state.doctrine.get(line.id, 0) for line in _BRANCHES.get((school, realm), ()))


def obstacle(sect: Sect, technique: Technique) -> Refused | None:
    """The reason, other than a lack of insight, why it cannot be learned yet. None if there is none."""
    line, ranks = technique.line, sect.state.doctrine
    if knows(sect, technique):
        return Refused("refused.known", technique=technique_name(technique))
    if line.realm > sect.state.realm:
        return Refused("refused.realm_locked", what=technique_name(technique), realm=realm_name(line.realm))
    if technique.rank > ranks.get(line.id, 0) + 1:
        return Refused(
            "refused.learn_first", technique=technique_name(LINE_TECHNIQUES[line.id][technique.rank - 2])
        )
    if line.after and not ranks.get(line.after):
        return Refused("refused.learn_first", technique=technique_name(LINE_TECHNIQUES[line.after][0]))
    known = depth(sect, line.school, line.realm)
    if known < technique.depth:
        school, realm = Message(f"school.{line.school}"), realm_name(line.realm)
        return Refused("refused.shallow", school=school, realm=realm, need=technique.depth, have=known)
    return None


def learnable(sect: Sect) -> list[Technique]:
    """Every technique that only needs insight, cheapest first."""
    branches = [branch for branch in _BRANCHES if branch[1] <= sect.state.realm]
    return sorted(
        (technique for branch in branches for technique in _learnable_in(sect, branch)),
        key=lambda each: each.price,
    )


def lacks_its_halls(sect: Sect, line: Line) -> bool:
    """Whether the line's bonus is for one hall or one school's halls, and no such hall is built."""
    if not line.scope.startswith(("hall:", "school:")):
        return False
    return all(line.scope not in sect.hall_scopes(hall) for hall in sect.state.halls)


def step_towards(sect: Sect, goal: Technique) -> Technique | None:
    """What to learn next on the way to `goal`. None if it is known or lies in a later realm."""
    line, ranks = goal.line, sect.state.doctrine
    if knows(sect, goal) or line.realm > sect.state.realm:
        return None
    if line.after and not ranks.get(line.after):
        return step_towards(sect, LINE_TECHNIQUES[line.after][0])
    technique = LINE_TECHNIQUES[line.id][ranks.get(line.id, 0)]
    if depth(sect, line.school, line.realm) >= technique.depth:
        return technique
    others = _learnable_in(sect, (line.school, line.realm))
    if cheapest := min(others, key=lambda each: each.price, default=None):
        return cheapest
    # Nothing here is open, so a line of this branch waits for one of an earlier realm.
    waiting = (
        each.after for each in _BRANCHES[line.school, line.realm] if each.after and not ranks.get(each.after)
    )
    return step_towards(sect, LINE_TECHNIQUES[next(waiting)][0])


def endless_price(sect: Sect, endless: str) -> Decimal:
    times = sect.state.endless.get(endless, 0)
    return (
        insight_rate(LAST_REALM)
        * SECONDS_A_DAY
        * DOCTRINE.endless_days
        * (ONE + DOCTRINE.endless_growth * times)
    )


def _learnable_in(sect: Sect, branch: tuple[str, int]) -> Iterable[Technique]:
    ranks, known = sect.state.doctrine, depth(sect, *branch)
    for line in _BRANCHES[branch]:
        rank = ranks.get(line.id, 0)
        if rank < RANKS and (not line.after or ranks.get(line.after)):
            technique = LINE_TECHNIQUES[line.id][rank]
            if technique.depth <= known:
                yield technique
