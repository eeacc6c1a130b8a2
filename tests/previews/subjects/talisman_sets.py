"""Talisman sets: the bonus of each, and what wearing it gives the whole sect."""

from decimal import Decimal

from fangcun.content.fate.sets import MEMBERS, SET_TALISMANS, SETS
from fangcun.fate.sets.painting import WishFor
from fangcun.fate.sets.wearing import WearSet
from tests.fate.sets import owning
from tests.previews.promises import covers, figures, no_preview, share
from tests.previews.subjects.fate import in_force

no_preview("its guarantee is held against real draws in tests/fate/test_sets.py", WishFor)

RATES = {
    "Insight": lambda sect: sect.state.insight.rate,
    "Training speed": lambda sect: sum(each.training.rate for each in sect.state.disciples),
    "Qi": lambda sect: sect.cache.income,
    "Cultivation": lambda sect: sect.state.cultivation.rate,
}


@covers(WearSet)
def set_gains(trial):
    (whole,) = trial.some(SETS)
    game = owning(trial.game, *(each.id for each in MEMBERS[whole]), *trial.some(SET_TALISMANS, 2), copies=3)
    bare = trial.after(WearSet(None), game=game).sect
    for shown in trial.view("fate_sets", game).sets:
        if not shown.can_wear:
            continue
        after = trial.after(WearSet(shown.id), game=game)
        trial.same([], [each for each in in_force(trial, after, "fate/set") if each not in shown.bonus])
        for name, rate in RATES.items():
            told = figures(shown.gain.partition(name)[2])[:1] or [Decimal(0)]
            if rate(bare):
                trial.same(told[0], share(rate(bare), rate(after.sect)), within="0.0006")
