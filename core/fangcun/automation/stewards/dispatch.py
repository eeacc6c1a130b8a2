"""Auto-dispatch: sends disciples exploring in their youth, while a breakthrough waits, and as a farewell."""

from fangcun.automation.context import AutomationContext
from fangcun.automation.steps import Action, Share, Step, Wait, together
from fangcun.automation.steward import Steward
from fangcun.automation.stewards.assigning import AutoAssign
from fangcun.automation.stewards.breakthroughs import AutoBreakthrough
from fangcun.content.automation.automation import AUTOMATION
from fangcun.content.fate.fate import DESTINATIONS
from fangcun.fate.destinations import best_suited, is_open, reachable
from fangcun.fate.expeditions import ExpeditionReturned, SendOnExpedition
from fangcun.kernel.checks import require
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, message
from fangcun.kernel.records import Command, Count
from fangcun.sect.disciples.names import name_of
from fangcun.sect.disciples.roster import Ascended
from fangcun.sect.disciples.training import LAST_STAGE, BrokeThrough, ReadyToAscend, StageFull, stage_name
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple

_STAYING = {
    "pinned": "rest.stay_pinned",
    "goal": "rest.stay_for_goal",
    "been": "rest.been_this_stage",
}


class SetAutoDispatch(Command, tag="set_auto_dispatch"):
    """At most `share` percent are away at once.

    With `youth` each worker makes one trip early in their training, and with `farewell` everyone makes one
    once perfected.
    """

    share: Share = 50
    farewell: bool = False
    youth: bool = True


class SetDispatchDestination(Command, tag="set_dispatch_destination"):
    """Send everyone to this destination. With None, each goes to one that suits their root."""

    destination: str | None


class AutoDispatch(Steward):
    unlock = "auto_dispatch"
    feature = Feature[AutomationContext]()
    wakes_on = (StageFull, BrokeThrough, ReadyToAscend, ExpeditionReturned)

    share: Share = 50
    farewell: bool = False
    youth: bool = True
    destination: str | None = None
    sent: dict[str, Count] = {}
    """The stage at which each disciple was last sent, by their number as text."""

    def most_away(self, sect: Sect) -> int:
        return max(1, len(sect.roster) * self.share // 100)

    def to_send(self, automation: AutomationContext) -> list[tuple[Disciple, Message]]:
        """Everyone it will send once the limit on travellers allows, each with the reason."""
        return self._going_and_staying(automation)[0] if self.on else []

    def next_step(self, automation: AutomationContext) -> Step:
        going, staying = self._going_and_staying(automation)
        away = len(automation.fate.state.trips)
        if not going:
            reasons = [message(key, count=staying[why]) for why, key in _STAYING.items() if staying[why]]
            if not reasons:
                return Wait(message("rest.nobody_else_due" if away else "rest.nobody_due", count=away))
            return Wait(together(reasons))
        if away >= self.most_away(automation.sect):
            return Wait(message("rest.enough_away", count=away))
        disciple, why = going[0]
        place = DESTINATIONS[self.destination] if self.destination else None
        if place is None or not is_open(automation.sect, place):
            place = best_suited(automation.sect, disciple)
        return Action(
            [SendOnExpedition(disciple.id, place.id)],
            message("deed.dispatch", name=name_of(disciple.name)),
            why,
            on_done=lambda: self.sent.update({str(disciple.id): disciple.stage}),
        )

    def _going_and_staying(
        self, automation: AutomationContext
    ) -> tuple[list[tuple[Disciple, Message]], dict[str, int]]:
        """Split those with a reason to go: the ones who may, and a count for each cause in `_STAYING`."""
        going: list[tuple[Disciple, Message]] = []
        staying = dict.fromkeys(_STAYING, 0)
        stages = LAST_STAGE, AUTOMATION.youth_stage
        due = [
            (each, why)
            for each in automation.sect.state.disciples
            if (each.ready or each.stage in stages) and (why := self._reason_to_go(automation, each))
        ]
        assigner = automation.steward(AutoAssign)
        movable: set[int] | None = None
        for disciple, why in due:
            if self.sent.get(str(disciple.id)) == disciple.stage:
                staying["been"] += 1
                continue
            if movable is None:
                movable = {each.id for each in assigner.movable(automation.sect)}
            if disciple.id in movable:
                going.append((disciple, why))
            else:
                staying["pinned" if disciple.id in assigner.pinned else "goal"] += 1
        return going, staying

    def _reason_to_go(self, automation: AutomationContext, disciple: Disciple) -> Message | None:
        """Only one who is ready, young or perfected can have a reason."""
        if disciple.duty == "expedition":
            return None
        if disciple.stage == LAST_STAGE:
            return Message("why.farewell") if self.farewell else None
        if disciple.ready and not automation.steward(AutoBreakthrough).accepts(automation.sect, disciple):
            return Message("why.stage_full")
        # Students and hermits stay, since their posts drive the clocks on which the gates wait.
        if self.youth and disciple.duty == "work" and disciple.stage == AUTOMATION.youth_stage:
            return message("why.youth", stage=stage_name(disciple.stage))
        return None


@AutoDispatch.feature.command(SetAutoDispatch)
def _set(automation: AutomationContext, command: SetAutoDispatch) -> None:
    steward = automation.adjust(AutoDispatch)
    steward.share, steward.farewell, steward.youth = command.share, command.farewell, command.youth
    automation.wake_all()


@AutoDispatch.feature.command(SetDispatchDestination)
def _set_destination(automation: AutomationContext, command: SetDispatchDestination) -> None:
    if command.destination is not None:
        reachable(automation.sect, command.destination)
    automation.adjust(AutoDispatch).destination = command.destination


@AutoDispatch.feature.reaction(Ascended)
def _forget(automation: AutomationContext, event: Ascended) -> None:
    automation.steward(AutoDispatch).sent.pop(str(event.who.id), None)


@AutoDispatch.feature.check
def _check(automation: AutomationContext) -> None:
    sent, where = automation.steward(AutoDispatch).sent, "automation.stewards.auto_dispatch"
    require(len(sent) <= len(automation.sect.roster), where)
    require(max(sent.values(), default=0) <= LAST_STAGE, where)
    require(automation.steward(AutoDispatch).destination in (None, *DESTINATIONS), where)
