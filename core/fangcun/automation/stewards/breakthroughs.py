"""Auto-breakthrough: disciples try by themselves when the chance is good enough."""

from decimal import Decimal

from fangcun.automation.context import AutomationContext
from fangcun.automation.steps import Action, Percentage, Step, Wait
from fangcun.automation.steward import Steward
from fangcun.fate.expeditions import ExpeditionReturned
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Percent, message
from fangcun.kernel.records import Command
from fangcun.sect.disciples.names import name_of
from fangcun.sect.disciples.training import BreakThrough, StageFull, chance, ready_disciples, stage_name
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple


class SetAutoBreakthrough(Command, tag="set_auto_breakthrough"):
    least_chance: Percentage


class AutoBreakthrough(Steward):
    unlock = "auto_breakthrough"
    feature = Feature[AutomationContext]()
    wakes_on = (StageFull, ExpeditionReturned)

    least_chance: Percentage = 0

    def finds_likely(self, sect: Sect, disciple: Disciple) -> bool:
        return not self.least_chance or chance(sect, disciple) * 100 >= self.least_chance

    def accepts(self, sect: Sect, disciple: Disciple) -> bool:
        return self.on and self.finds_likely(sect, disciple)

    def next_step(self, automation: AutomationContext) -> Step:
        sect, waiting = automation.sect, ready_disciples(automation.sect)
        for disciple in waiting:
            if self.accepts(sect, disciple):
                name, stage = name_of(disciple.name), stage_name(disciple.stage + 1)
                return Action(
                    [BreakThrough(disciple.id)],
                    message("deed.break_through", name=name, stage=stage),
                    message("why.chance", chance=Percent(chance(sect, disciple))),
                )
        if waiting:
            least = Percent(Decimal(self.least_chance) / 100)
            return Wait(message("rest.poor_chance", count=len(waiting), least=least))
        return Wait(nobody_to_try(sect))


def nobody_to_try(sect: Sect) -> Message:
    """The reason to give when no disciple at home is ready to break through."""
    away = len([each for each in sect.state.disciples if each.ready])
    return message("rest.ready_but_away", count=away) if away else Message("rest.nobody_ready")


@AutoBreakthrough.feature.command(SetAutoBreakthrough)
def _set(automation: AutomationContext, command: SetAutoBreakthrough) -> None:
    automation.adjust(AutoBreakthrough).least_chance = command.least_chance
    automation.wake_all()
