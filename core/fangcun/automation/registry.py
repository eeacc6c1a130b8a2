"""The list of stewards, and the saved state of all automation. A new steward is a field of `Stewards`."""

from msgspec import field, structs

from fangcun.automation.context import AutomationContext, Reserve
from fangcun.automation.goal_chain.goal import GoalChain
from fangcun.automation.rules.book import RuleBook
from fangcun.automation.steward import Steward
from fangcun.automation.stewards.ascension import AutoAscend
from fangcun.automation.stewards.assigning import AutoAssign
from fangcun.automation.stewards.breakthroughs import AutoBreakthrough
from fangcun.automation.stewards.dispatch import AutoDispatch
from fangcun.automation.stewards.learning import AutoLearn
from fangcun.automation.stewards.recruiting import AutoRecruit
from fangcun.automation.stewards.refining import AutoRefine
from fangcun.automation.stewards.templates import Templates
from fangcun.fate.fate import Fate
from fangcun.kernel.records import State


class Stewards(State):
    rules: RuleBook = field(default_factory=RuleBook)
    auto_learn: AutoLearn = field(default_factory=AutoLearn)
    auto_breakthrough: AutoBreakthrough = field(default_factory=AutoBreakthrough)
    auto_assign: AutoAssign = field(default_factory=AutoAssign)
    templates: Templates = field(default_factory=Templates)
    auto_refine: AutoRefine = field(default_factory=AutoRefine)
    auto_dispatch: AutoDispatch = field(default_factory=AutoDispatch)
    auto_ascend: AutoAscend = field(default_factory=AutoAscend)
    auto_recruit: AutoRecruit = field(default_factory=AutoRecruit)
    goal_chain: GoalChain = field(default_factory=GoalChain)


class AutomationState(State):
    stewards: Stewards = field(default_factory=Stewards)
    reserve: Reserve = field(default_factory=Reserve)


STEWARDS: dict[str, type[Steward]] = {each.type.unlock: each.type for each in structs.fields(Stewards)}
STEWARD_FEATURES = [kind.feature for kind in STEWARDS.values()]


def automation_context(fate: Fate, state: AutomationState) -> AutomationContext:
    return AutomationContext(
        fate, state.reserve, {each.unlock: each for each in structs.astuple(state.stewards)}
    )
