"""Auto-dispatch: sends disciples exploring in their youth, while a breakthrough waits, and as a farewell."""

from collections import Counter

from fangcun.automation.breakthroughs import AutoBreakthrough
from fangcun.automation.office import Office, Steward
from fangcun.automation.postings import AutoAssign
from fangcun.automation.steps import Deed, Rest, Share, Step, together
from fangcun.content.automation import AUTOMATION
from fangcun.fate.expeditions import ExpeditionReturned, SendOnExpedition
from fangcun.kernel.checks import require
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, message
from fangcun.kernel.records import Command, Count
from fangcun.sect.names import name_of
from fangcun.sect.roster import Ascended
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple
from fangcun.sect.training import LAST_STAGE, BrokeThrough, ReadyToAscend, StageFull, stage_name

_STAYING = {
    "pinned": "rest.stay_pinned",
    "goal": "rest.stay_for_goal",
    "been": "rest.been_this_stage",
}


class SetAutoDispatch(Command, tag="set_auto_dispatch"):
    """At most `share` percent are away at once.

    With `youth` everyone makes one trip early in their training, and with `farewell` one once perfected.
    """

    share: Share = 50
    farewell: bool = False
    youth: bool = True


class AutoDispatch(Steward):
    unlock = "auto_dispatch"
    feature = Feature[Office]()
    wakes_on = (StageFull, BrokeThrough, ReadyToAscend, ExpeditionReturned)

    share: Share = 50
    farewell: bool = False
    youth: bool = True
    sent: dict[str, Count] = {}
    """The stage at which each disciple was last sent, by their number as text."""

    def most_away(self, sect: Sect) -> int:
        return max(1, len(sect.roster) * self.share // 100)

    def to_send(self, office: Office) -> list[tuple[Disciple, Message]]:
        """Everyone whom it will send as soon as there is room, each with the reason."""
        return self._sort_out(office)[0] if self.on else []

    def next_step(self, office: Office) -> Step:
        going, staying = self._sort_out(office)
        away = len(office.fate.state.trips)
        if not going:
            reasons = [message(key, count=staying[why]) for why, key in _STAYING.items() if staying[why]]
            if not reasons:
                return Rest(message("rest.nobody_else_due" if away else "rest.nobody_due", count=away))
            return Rest(together(reasons))
        if away >= self.most_away(office.sect):
            return Rest(message("rest.enough_away", count=away))
        disciple, why = going[0]
        return Deed(
            [SendOnExpedition(disciple.id)],
            message("deed.dispatch", name=name_of(disciple.name)),
            why,
            then=lambda: self.sent.update({str(disciple.id): disciple.stage}),
        )

    def _sort_out(self, office: Office) -> tuple[list[tuple[Disciple, Message]], Counter[str]]:
        """Of those with an occasion to go: who may, and how many stay for each cause in `_STAYING`."""
        going: list[tuple[Disciple, Message]] = []
        staying: Counter[str] = Counter()
        due = [(each, why) for each in office.sect.state.disciples if (why := self._occasion(office, each))]
        assigner = office.steward(AutoAssign)
        movable = {each.id for each in assigner.movable(office.sect)} if due else set()
        for disciple, why in due:
            if self.sent.get(str(disciple.id)) == disciple.stage:
                staying["been"] += 1
            elif disciple.id in movable:
                going.append((disciple, why))
            else:
                staying["pinned" if disciple.id in assigner.pinned else "goal"] += 1
        return going, staying

    def _occasion(self, office: Office, disciple: Disciple) -> Message | None:
        if disciple.duty == "expedition":
            return None
        if disciple.stage == LAST_STAGE:
            return Message("why.farewell") if self.farewell else None
        if disciple.ready and not office.steward(AutoBreakthrough).accepts(office.sect, disciple):
            return Message("why.stage_full")
        if self.youth and disciple.stage == AUTOMATION.youth_stage:
            return message("why.youth", stage=stage_name(disciple.stage))
        return None


@AutoDispatch.feature.command(SetAutoDispatch)
def _set(office: Office, command: SetAutoDispatch) -> None:
    steward = office.adjust(AutoDispatch)
    steward.share, steward.farewell, steward.youth = command.share, command.farewell, command.youth
    office.wake_all()


@AutoDispatch.feature.reaction(Ascended)
def _forget(office: Office, event: Ascended) -> None:
    office.steward(AutoDispatch).sent.pop(str(event.who.id), None)


@AutoDispatch.feature.check
def _check(office: Office) -> None:
    sent, where = office.steward(AutoDispatch).sent, "automation.stewards.auto_dispatch"
    require(len(sent) <= len(office.sect.roster), where)
    require(max(sent.values(), default=0) <= LAST_STAGE, where)
