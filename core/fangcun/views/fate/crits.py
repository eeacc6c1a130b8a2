"""The six grades of golden light, and the latest crits."""

from fangcun.fate import odds
from fangcun.fate.crits import mean_crit_every
from fangcun.fate.prize_worth import crit_multiple
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.messages import Amount, Duration
from fangcun.sect.sect import item_name
from fangcun.viewkit.view import Params, View
from fangcun.views.context import ViewContext


class CritGradeView(View):
    name: str
    times: str
    rarity: int
    seen: bool


class CritView(View):
    at: int
    item: str
    grade: int
    gain: str
    ago: str


class CritsView(View):
    grades: list[CritGradeView]
    recent: list[CritView]
    """The newest first."""
    note: str


def draw(context: ViewContext, params: Params) -> CritsView:
    fate, translator = context.game.fate, context.translator
    grades = [
        CritGradeView(
            translator.say(row.name),
            translator.factor(crit_multiple(fate.sect, lot.times)),
            row.rarity,
            row.drawn > 0,
        )
        for lot, row in zip(odds.CRIT.lots, odds.luck(fate, odds.CRIT.name), strict=True)
    ]
    recent = []
    for crit in reversed(fate.state.crits):
        ago = (fate.now - crit.at) // MINUTE * MINUTE
        gain = translator.text("fate_tab.crits.gain", item=item_name(crit.item), amount=Amount(crit.extra))
        when = translator.text("fate_tab.crits.ago" if ago > 0 else "fate_tab.crits.now", wait=Duration(ago))
        recent.append(CritView(crit.at, crit.item, crit.grade, gain, when))
    return CritsView(
        grades, recent, translator.text("fate_tab.crits.note", wait=Duration(mean_crit_every(fate)))
    )
