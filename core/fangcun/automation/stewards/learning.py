"""Auto-learn: works through the player's aims in order, and then takes the cheapest technique."""

from fangcun.automation.context import AutomationContext
from fangcun.automation.gauges import Watch
from fangcun.automation.steps import Action, Cost, Step, Wait
from fangcun.automation.steward import Steward
from fangcun.content.automation.automation import AIMS
from fangcun.content.doctrine.doctrine import ENDLESS, LINE_TECHNIQUES, LINES, Technique
from fangcun.content.halls.halls import RANKS
from fangcun.content.realms.realms import LAST_REALM
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.numbers import ONE
from fangcun.kernel.records import Command
from fangcun.sect.doctrine.learning import Learn, Learned, LearnEndless
from fangcun.sect.doctrine.techniques import endless_price, learnable, step_towards, technique_name
from fangcun.sect.realms.gates import CeremonyHeld
from fangcun.sect.sect import Sect

AIM_LINES = {
    aim.id: [line for line in LINES.values() if line.stat in aim.stats or line.school == aim.school]
    for aim in AIMS.values()
}


class SetAutoLearn(Command, tag="set_auto_learn"):
    """Set the aims, in order. All of an aim's techniques in this realm are learned before the next aim's."""

    aims: list[str]


class AutoLearn(Steward):
    unlock = "auto_learn"
    feature = Feature[AutomationContext]()
    wakes_on = (Learned, CeremonyHeld)

    aims: list[str] = []

    def next_step(self, automation: AutomationContext) -> Step:
        sect = automation.sect
        if wait := wait_for_queue(sect):
            return wait
        for aim in self.aims:
            if technique := next_for(sect, aim):
                return learn_action(technique, message("why.aim", aim=Message(f"aim.{aim}")))
        if cheapest_first := learnable(sect):
            return learn_action(cheapest_first[0], Message("why.cheapest"))
        if sect.state.realm < LAST_REALM:
            return Wait(Message("rest.all_learned"))
        endless = min(ENDLESS, key=lambda each: (endless_price(sect, each), self._place_of(each)))
        what = message("deed.learn", technique=Message(f"endless.{endless}"))
        cost = Cost(insight=endless_price(sect, endless))
        return Action([LearnEndless(endless)], what, Message("why.endless"), cost)

    def _place_of(self, endless: str) -> int:
        row = ENDLESS[endless]
        served = (AIMS[aim].school == row.school or row.effect.stat in AIMS[aim].stats for aim in self.aims)
        return [*served, True].index(True)


def wait_for_queue(sect: Sect) -> Wait | None:
    """A wait if the learning queue is not empty, since all insight is then being saved for it."""
    if sect.state.lessons:
        return Wait(Message("rest.queue_first"), [Watch("lessons", ONE, below=True)])
    return None


def next_for(sect: Sect, aim: str) -> Technique | None:
    """The next step towards the aim's cheapest unknown technique; None if this realm has no more."""
    ranks = sect.state.doctrine
    unknown = [
        LINE_TECHNIQUES[line.id][rank]
        for line in AIM_LINES[aim]
        if line.realm <= sect.state.realm and (rank := ranks.get(line.id, 0)) < RANKS
    ]
    return step_towards(sect, min(unknown, key=lambda each: each.price)) if unknown else None


def learn_action(technique: Technique, why: Message) -> Action:
    what = message("deed.learn", technique=technique_name(technique))
    return Action([Learn(technique.id)], what, why, Cost(insight=technique.price))


@AutoLearn.feature.command(SetAutoLearn)
def _set(automation: AutomationContext, command: SetAutoLearn) -> None:
    for aim in command.aims:
        if aim not in AIMS:
            raise Refused("refused.no_such_aim", id=aim[:80])
    automation.adjust(AutoLearn).aims = list(dict.fromkeys(command.aims))


@AutoLearn.feature.check
def _check(automation: AutomationContext) -> None:
    aims, where = automation.steward(AutoLearn).aims, "automation.stewards.auto_learn"
    require_known(aims, AIMS, where)
    require(len(set(aims)) == len(aims), where)
