"""The page of Templates: its settings, and what they lead to."""

from typing import get_args

from fangcun.automation.stewards.gear import Gear
from fangcun.automation.stewards.templates import Templates
from fangcun.content.disciples.disciples import BRANCH_NODES
from fangcun.content.halls.halls import RANKS
from fangcun.viewkit.view import Params, View
from fangcun.views.automation.stewards.rows import RankedChoice, Ranking
from fangcun.views.common.effects import effect_text
from fangcun.views.context import ViewContext


class GearEntry(View):
    value: Gear
    label: str


class TemplatesView(View):
    branches: Ranking
    root: int
    best_root: int
    gear: Gear
    gears: list[GearEntry]


def draw(context: ViewContext, params: Params) -> TemplatesView:
    steward, translator = context.game.automation.steward(Templates), context.translator
    choices = [
        RankedChoice(branch, translator.text(f"branch.{branch}"), effect_text(translator, nodes[0].effect))
        for branch, nodes in BRANCH_NODES.items()
    ]
    gears = [GearEntry(each, translator.text(f"gear.{each}")) for each in get_args(Gear)]
    return TemplatesView(Ranking(steward.order(), choices), steward.root, RANKS, steward.gear, gears)
