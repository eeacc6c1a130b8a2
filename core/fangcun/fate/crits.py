"""Gathering crits: about every two minutes, one batch of something gathered is multiplied."""

from decimal import Decimal

from fangcun.content.fate.fate import FATE
from fangcun.fate import odds
from fangcun.fate.fate import Fate
from fangcun.fate.state import Crit
from fangcun.fate.winnings import HugePrize
from fangcun.kernel.clock import SECOND
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Amount, message
from fangcun.kernel.numbers import ZERO
from fangcun.kernel.records import Event
from fangcun.sect.flows.records import Run
from fangcun.sect.sect import item_name

_STREAM = "fate/crit_times"
_STEPS = 10**9
_REMEMBERED = 8

feature = Feature[Fate]()


class CritStruck(Event, tag="crit_struck"):
    hall: str
    item: str
    grade: int
    """From 0 to 5."""
    times: int
    rarity: int
    extra: Decimal
    """The items that it added to the batch."""


def mean_crit_every(fate: Fate) -> int:
    """The average milliseconds between crits."""
    return int(sum(FATE.crit_seconds) * SECOND / (2 * fate.sect.stat("crit_rate")))


def mean_crit_yields(fate: Fate) -> dict[str, Decimal]:
    """How much of each gathered item crits add a second, on average."""
    runs, lots = fate.sect.flows.gathering, odds.CRIT.lots
    batches, weights = fate.sect.flows.gathered, sum(lot.weight for lot in lots)
    crits = Decimal(SECOND) / mean_crit_every(fate)
    yields: dict[str, Decimal] = {}
    for run in runs:
        extra = sum(lot.weight * _extra(fate, run, lot.times) for lot in lots) / Decimal(weights)
        item = run.recipe.output
        yields[item] = yields.get(item, ZERO) + crits * run.rate / batches * extra
    return yields


def _extra(fate: Fate, run: Run, times: int) -> Decimal:
    return fate.sect.stat("crit_yield", run.rating.gives * (times - 1))


@feature.timer("crit")
def _strike(fate: Fate, _: str) -> None:
    if run := _any_batch(fate):
        grade, item = odds.CRIT.draw(fate), run.recipe.output
        extra = _extra(fate, run, grade.times)
        fate.sect.add_items({item: extra})
        number = odds.CRIT.lots.index(grade)
        fate.state.crits = [*fate.state.crits, Crit(fate.now, item, number, extra)][-_REMEMBERED:]
        fate.world.report(CritStruck(run.recipe.hall, item, number, grade.times, grade.rarity, extra))
        if grade.notable:
            times = Amount(Decimal(grade.times))
            fate.world.report(HugePrize(message("fate.event.crit", item=item_name(item), times=times)))
    _schedule(fate)


def _any_batch(fate: Fate) -> Run | None:
    """Pick a gathering recipe by its batches a second, so that a slow, precious one is not favoured."""
    runs = fate.sect.flows.gathering
    if not runs:
        return None
    point = fate.sect.flows.gathered * fate.world.chance.below(_STREAM, _STEPS) / _STEPS
    for run in runs:
        point -= run.rate
        if point < ZERO:
            return run
    return runs[-1]


@feature.opener
def _schedule(fate: Fate) -> None:
    if fate.time_left("crit") is None:
        least, most = FATE.crit_seconds
        seconds = least + fate.world.chance.below(_STREAM, most - least + 1)
        fate.start_timer("crit", int(seconds * SECOND / fate.sect.stat("crit_rate")))
