"""Auto-ascend: perfected disciples leave by themselves, except the player's favourites."""

from collections import Counter

from fangcun.automation.dispatch import AutoDispatch
from fangcun.automation.office import Office, Steward
from fangcun.automation.steps import Deed, Rest, Step, together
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
        if not perfected:
            return Rest(Message("rest.nobody_perfected"))
        due_to_travel = {each.id for each, _ in office.steward(AutoDispatch).to_send(office)}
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
                return Deed([Ascend(disciple.id)], what, Message("why.perfected"))
        return Rest(together([message(key, count=count) for key, count in sorted(staying.items())]))
