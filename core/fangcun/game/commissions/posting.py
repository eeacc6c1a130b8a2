"""Draws a commission that this sect does not meet yet, and can: it is posted only once a way is found."""

from decimal import ROUND_DOWN, Context

from msgspec.structs import replace

from fangcun.content.commissions.commissions import COMMISSION_RULES, KINDS, Kind
from fangcun.game.commissions.conditions import all_met, asks, pace, read, solve
from fangcun.game.commissions.setups import Setup, Trial
from fangcun.game.commissions.state import Commission, CommissionState, Subject
from fangcun.game.commissions.subjects import CANDIDATES
from fangcun.kernel.clock import HOUR, SECOND
from fangcun.kernel.numbers import ZERO
from fangcun.kernel.stock import Stock
from fangcun.sect.sect import Sect

_STREAM = "commissions"
_SUBJECTS_TRIED = 6
_FEWEST_GOODS = 5
_ROUND_FIGURE = Context(prec=2, rounding=ROUND_DOWN)


def draw(sect: Sect, state: CommissionState) -> Commission | None:
    """One of a family that is not on the board and a kind not seen lately, if there is such a one."""
    standing = [KINDS[each.kind] for each in state.board if each]
    families, done = {kind.family for kind in standing}, sum(state.handed_in.values())
    kinds = [
        kind
        for kind in KINDS.values()
        if COMMISSION_RULES.grades[kind.grade - 1].after <= done and kind not in standing
    ]
    sect.world.chance.shuffle(_STREAM, kinds)
    kinds.sort(key=lambda kind: (kind.id in state.recent, kind.family in families))
    return next(filter(None, (pose(sect, kind) for kind in kinds)), None)


def pose(sect: Sect, kind: Kind) -> Commission | None:
    now, trial = Setup(sect), Trial(sect)
    subjects = CANDIDATES[kind.about].find(trial)
    for _ in range(min(_SUBJECTS_TRIED, len(subjects))):
        subject = _scaled(trial, kind, subjects.pop(sect.world.chance.below(_STREAM, len(subjects))))
        if subject is None:
            continue
        wanted = asks(kind, subject)
        if all_met(now, wanted) or not (changes := solve(trial, wanted)):
            continue
        goal = pace(trial.after(changes), kind, subject) * kind.hours * (HOUR // SECOND)
        if goal >= _FEWEST_GOODS:
            figure = _ROUND_FIGURE.plus(goal) if kind.family == "goods" else goal
            return Commission(kind.id, subject, int(figure), Stock(since=sect.now), new=True)
    return None


def _scaled(trial: Trial, kind: Kind, subject: Subject) -> Subject | None:
    """The subject with the amount that its scaled condition needs. None if there is nothing to scale."""
    for ask in asks(kind, subject):
        if ask.condition.is_scaled:
            have = read(trial, ask).have
            amount = have * (ask.condition.times or 1) + ask.condition.more
            return replace(subject, amount=ZERO + amount) if amount else None
    return subject
