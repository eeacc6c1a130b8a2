"""The decrees that reward a disciple for their post, with more work or with training as if in seclusion."""

from collections.abc import Callable

from fangcun.content.decrees.decrees import Calling, Relation
from fangcun.content.disciples.disciples import DUTIES, MOOD_AND_BONDS
from fangcun.content.halls.halls import HALLS, Element
from fangcun.kernel.messages import Message
from fangcun.kernel.modifiers import Modifier
from fangcun.sect.decrees.laws import Laws, in_force, site_of
from fangcun.sect.decrees.sites import GENERATES, OVERCOMES, meets
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple

_STANDS: dict[Relation, Callable[[Element, Element], bool]] = {
    "same": lambda root, hall: root == hall,
    "generates": lambda root, hall: GENERATES[root] == hall,
    "generated_by": lambda root, hall: GENERATES[hall] == root,
    "overcomes": lambda root, hall: OVERCOMES[root] == hall,
}


def work_bonuses(sect: Sect, disciple: Disciple, hall: str) -> list[Modifier]:
    """What decrees multiply the disciple's work by in this hall, or would."""
    if not sect.state.decrees.kept:
        return []
    laws = in_force(sect)
    return [
        Modifier(Message(f"decree.{name}"), "work", f"disciple:{disciple.id}", "multiply", calling.work)
        for name, calling in laws.at_work.items()
        if calling.work and _fits(sect, laws, calling, disciple, hall)
    ]


def retreat(sect: Sect, disciple: Disciple) -> list[Modifier]:
    """Seclusion's bonus, if a decree grants it at their present post. Two decrees give no more than one."""
    if not sect.state.decrees.kept:
        return []
    laws = in_force(sect)
    for name, calling in laws.retreats.items():
        if answers(sect, laws, calling, disciple):
            scope = f"disciple:{disciple.id}"
            return [Modifier(Message(f"decree.{name}"), "training", scope, "multiply", DUTIES.seclusion)]
    return []


def would_retreat(sect: Sect, disciple: Disciple, hall: str | None) -> bool:
    """Whether a decree would grant seclusion's bonus at work in this hall or, with None, at study.

    A friend counts only where the two are together already.
    """
    laws, duty = in_force(sect), "work" if hall else "study"
    if (duty, hall) == (disciple.duty, disciple.hall):
        return any(answers(sect, laws, each, disciple) for each in laws.retreats.values())
    return any(
        each.duty == duty and not each.beside_friend and _fits(sect, laws, each, disciple, hall)
        for each in laws.retreats.values()
    )


def answers(sect: Sect, laws: Laws, calling: Calling, disciple: Disciple) -> bool:
    """Whether the disciple meets a calling at their present post."""
    if disciple.duty != calling.duty:
        return False
    if calling.beside_friend:
        friend = sect.roster.get(disciple.partner or 0)
        if not (friend and disciple.bond and (friend.duty, friend.hall) == (disciple.duty, disciple.hall)):
            return False
    return _fits(sect, laws, calling, disciple, disciple.hall)


def _fits(sect: Sect, laws: Laws, calling: Calling, disciple: Disciple, hall: str | None) -> bool:
    if (
        disciple.stage < calling.least_stage
        or disciple.mood < calling.least_mood * MOOD_AND_BONDS.mood_step
        or (calling.most_grade is not None and disciple.grade > calling.most_grade)
    ):
        return False
    if hall is None:
        return True
    if calling.root and not _STANDS[calling.root](disciple.element, HALLS[hall].element):
        return False
    return not calling.hall or (hall in sect.state.halls and meets(calling.hall, [site_of(sect, laws, hall)]))
