"""Auto-ascend: perfected disciples leave by themselves, except the player's favourites."""

from fangcun.automation.dispatch import AutoDispatch
from fangcun.automation.office import Office, Steward
from fangcun.automation.steps import Deed, Rest, Step
from fangcun.fate.expeditions import ExpeditionReturned
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, message
from fangcun.sect.names import name_of
from fangcun.sect.roster import Ascend
from fangcun.sect.training import LAST_STAGE, ReadyToAscend


class AutoAscend(Steward):
    unlock = "auto_ascend"
    feature = Feature[Office]()
    wakes_on = (ReadyToAscend, ExpeditionReturned)

    def next_step(self, office: Office) -> Step:
        perfected = [each for each in office.sect.state.disciples if each.stage == LAST_STAGE]
        for disciple in perfected:
            travelling = disciple.duty == "expedition" or office.steward(AutoDispatch).wants(office, disciple)
            if not disciple.favourite and not travelling:
                what = message("deed.ascend", name=name_of(disciple.name))
                return Deed([Ascend(disciple.id)], what, Message("why.perfected"))
        if staying := sum(each.favourite for each in perfected):
            return Rest(message("rest.favourites_stay", count=staying))
        return Rest(Message("rest.await_return" if perfected else "rest.nobody_perfected"))
