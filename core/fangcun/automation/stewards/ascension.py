"""Auto-ascend: perfected disciples leave by themselves, except the player's favourites."""

from collections import Counter

from fangcun.automation.context import AutomationContext
from fangcun.automation.steps import Action, Step, Wait, together
from fangcun.automation.steward import Steward
from fangcun.automation.stewards.dispatch import AutoDispatch
from fangcun.fate.expeditions import ExpeditionReturned
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, message
from fangcun.sect.disciples.names import name_of
from fangcun.sect.disciples.roster import Ascend
from fangcun.sect.disciples.training import LAST_STAGE, ReadyToAscend


class AutoAscend(Steward):
    unlock = "auto_ascend"
    feature = Feature[AutomationContext]()
    wakes_on = (ReadyToAscend, ExpeditionReturned)

    def next_step(self, automation: AutomationContext) -> Step:
        perfected = [each for each in automation.sect.state.disciples if each.stage == LAST_STAGE]
        if not perfected:
            return Wait(Message("rest.nobody_perfected"))
        due_to_travel = {each.id for each, _ in automation.steward(AutoDispatch).to_send(automation)}
        staying: Counter[str] = Counter()
        for disciple in perfected:
            if disciple.favourite:
                staying["rest.favourites_stay"] += 1
            elif disciple.duty == "expedition":
                staying["rest.await_return"] += 1
            elif disciple.id in due_to_travel:
                staying["rest.await_farewell"] += 1
            else:
                what = message("deed.ascend", name=name_of(disciple.name))
                return Action([Ascend(disciple.id)], what, Message("why.perfected"))
        return Wait(together([message(key, count=count) for key, count in sorted(staying.items())]))
