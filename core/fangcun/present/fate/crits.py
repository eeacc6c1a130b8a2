"""The six grades of golden light, and the latest crits."""

from fangcun.fate import odds
from fangcun.fate.crits import mean_crit_every
from fangcun.fate.prize_worth import crit_multiple
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.messages import Amount, Duration
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.sect import item_name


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


def draw(scene: Scene, params: Params) -> CritsView:
    fate, words = scene.game.fate, scene.words
    grades = [
        CritGradeView(
            words.say(row.name), words.factor(crit_multiple(fate.sect, lot.times)), row.rarity, row.drawn > 0
        )
        for lot, row in zip(odds.CRIT.lots, odds.luck(fate, odds.CRIT.name), strict=True)
    ]
    recent = []
    for crit in reversed(fate.state.crits):
        ago = (fate.now - crit.at) // MINUTE * MINUTE
        gain = words.text("fate_tab.crits.gain", item=item_name(crit.item), amount=Amount(crit.extra))
        when = words.text("fate_tab.crits.ago" if ago > 0 else "fate_tab.crits.now", wait=Duration(ago))
        recent.append(CritView(crit.at, crit.item, crit.grade, gain, when))
    return CritsView(grades, recent, words.text("fate_tab.crits.note", wait=Duration(mean_crit_every(fate))))
