"""Commands that set a preference or steer the guide, before which no screen promises a figure."""

from fangcun.automation.goal_chain.goal import CancelGoal
from fangcun.automation.reserve import SetReserve
from fangcun.automation.rules.book import AddPreset, PasteRules, SetRules
from fangcun.automation.stewards.assigning import SetAutoAssign, SetPinned
from fangcun.automation.stewards.breakthroughs import SetAutoBreakthrough
from fangcun.automation.stewards.dispatch import SetAutoDispatch
from fangcun.automation.stewards.learning import SetAutoLearn
from fangcun.automation.stewards.recruiting import SetAutoRecruit
from fangcun.automation.stewards.refining import SetAutoConsecrate, SetAutoRefine, SetFurnaceOrder
from fangcun.automation.stewards.templates import SetGearTemplate, SetTemplates
from fangcun.automation.switches import SetSteward
from fangcun.game.guide.steps import HearStep, PassStep, RestartGuide, SeeScreen, SkipGuide
from fangcun.game.keepsakes.finding import FinishFocus, SeeKeepsakes, WeaveKeepsake
from fangcun.game.keepsakes.island import ChooseIsland, NameSect, PlaceDecoration, StoreDecoration
from fangcun.game.keepsakes.wardrobe import Dress
from fangcun.game.packs.looks import (
    ChoosePackIsland,
    ForgetPackThings,
    PlaceFromPack,
    StoreFromPack,
    WearFromPack,
)
from fangcun.sect.disciples.pats import Pat
from tests.previews.promises import no_preview

no_preview(
    "it changes a steward's orders, and the steward acts later",
    *(SetSteward, SetReserve, SetRules, AddPreset, PasteRules, CancelGoal, SetPinned),
    *(SetAutoLearn, SetAutoBreakthrough, SetAutoAssign, SetAutoDispatch, SetAutoRecruit),
    *(SetTemplates, SetGearTemplate, SetFurnaceOrder, SetAutoRefine, SetAutoConsecrate),
)
no_preview("it only steers the guide", SkipGuide, RestartGuide, HearStep, PassStep, SeeScreen)
no_preview(
    "keepsakes change no rate",
    *(NameSect, ChooseIsland, PlaceDecoration, StoreDecoration, Dress),
    *(SeeKeepsakes, WeaveKeepsake, FinishFocus),
)
no_preview(
    "what packs hold changes no rate",
    *(WearFromPack, PlaceFromPack, StoreFromPack, ChoosePackIsland, ForgetPackThings),
)
no_preview("the pet shows the boost once it has begun", Pat)
