"""Commands that set a preference or steer the guide, before which no screen promises a figure."""

from fangcun.automation.breakthroughs import SetAutoBreakthrough
from fangcun.automation.chain.goal import CancelGoal
from fangcun.automation.dispatch import SetAutoDispatch
from fangcun.automation.learning import SetAutoLearn
from fangcun.automation.postings import SetAutoAssign, SetPinned
from fangcun.automation.recruiting import SetAutoRecruit
from fangcun.automation.refining import SetAutoConsecrate, SetAutoRefine, SetFurnaceOrder
from fangcun.automation.reserve import SetReserve
from fangcun.automation.rules.book import AddPreset, PasteRules, SetRules
from fangcun.automation.switches import SetSteward
from fangcun.automation.templates import SetGearTemplate, SetTemplates
from fangcun.game.guide import HearStep, PassStep, RestartGuide, SeeScreen, SkipGuide
from fangcun.sect.pats import Pat
from tests.previews.promises import no_preview

no_preview(
    "it changes a steward's orders, and the steward acts later",
    *(SetSteward, SetReserve, SetRules, AddPreset, PasteRules, CancelGoal, SetPinned),
    *(SetAutoLearn, SetAutoBreakthrough, SetAutoAssign, SetAutoDispatch, SetAutoRecruit),
    *(SetTemplates, SetGearTemplate, SetFurnaceOrder, SetAutoRefine, SetAutoConsecrate),
)
no_preview("it only steers the guide", SkipGuide, RestartGuide, HearStep, PassStep, SeeScreen)
no_preview("the pet shows the boost once it has begun", Pat)
