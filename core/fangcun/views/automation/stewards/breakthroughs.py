"""The page of Auto-breakthrough: its settings, and what they lead to."""

from decimal import Decimal

from fangcun.automation.stewards.breakthroughs import AutoBreakthrough
from fangcun.content.fate.fate import TRIBULATION
from fangcun.sect.disciples.training import LAST_STAGE, chance
from fangcun.viewkit.view import Params, View
from fangcun.views.automation.stewards.rows import DiscipleRow
from fangcun.views.common.portraits import figure
from fangcun.views.context import ViewContext


class AutoBreakthroughView(View):
    least_chance: int
    rolls: int
    """How often the tribulation die is rolled for a bonus that the player leaves alone."""
    most_rolls: int
    disciples: list[DiscipleRow]
    """A row is marked if the steward would let that disciple try."""


def draw(context: ViewContext, params: Params) -> AutoBreakthroughView:
    sect, translator = context.game.sect, context.translator
    steward = context.game.automation.steward(AutoBreakthrough)
    odds = [(each, chance(sect, each)) for each in sect.state.disciples if each.stage < LAST_STAGE]
    disciples = [
        DiscipleRow(
            figure(translator, each),
            translator.percent(share.quantize(Decimal("0.01"), "ROUND_DOWN")),
            steward.finds_likely(sect, each),
        )
        for each, share in odds
    ]
    rolls = context.game.fate.state.unattended_rolls
    return AutoBreakthroughView(steward.least_chance, rolls, len(TRIBULATION.needs), disciples)
