"""Everything that a rule can do. Each verb plans an `Action`, or a `Wait` that says why it cannot act."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from fangcun.automation.context import AutomationContext, steward_name
from fangcun.automation.gauges import Watch
from fangcun.automation.menus import MENUS, Menu
from fangcun.automation.rules.shopping import all_wares, buy, wares
from fangcun.automation.steps import Action, Share, Step, Wait
from fangcun.automation.stewards.assigning import AutoAssign, move_action
from fangcun.automation.stewards.breakthroughs import nobody_to_try
from fangcun.automation.stewards.learning import learn_action, next_for, wait_for_queue
from fangcun.automation.stewards.recruiting import NO_SEAT, recruit_action
from fangcun.automation.switches import SetSteward
from fangcun.content.halls.halls import HALLS
from fangcun.content.production.crafts import RECIPES
from fangcun.kernel.messages import Message, message
from fangcun.kernel.records import State
from fangcun.sect.disciples.duties import study, vacancy
from fangcun.sect.disciples.roster import free_seats
from fangcun.sect.disciples.training import BreakThrough, ready_disciples
from fangcun.sect.halls.levels import is_open
from fangcun.sect.production.recipes import SetRecipes, can_run
from fangcun.sect.sect import hall_name


class RuleAction(State):
    verb: str
    subject: str = ""
    share: Share = 100
    """The most that one purchase may cost, as a percentage of the qi in hand."""


class Verb(NamedTuple):
    plan: Callable[[AutomationContext, RuleAction, Message], Step]
    """Chooses the step. Its last argument is the reason to write in the log."""
    menu: Menu | None = None
    buys: bool = False
    """True if it buys things, and so takes a `share`."""
    setting: Callable[[str], str] | None = None
    """Names the setting that it changes, given its subject, so that two rules cannot undo each other."""


def _buy_best(automation: AutomationContext, action: RuleAction, why: Message) -> Step:
    return buy(automation, all_wares(automation), action.share, why)


def _buy_cheapest(automation: AutomationContext, action: RuleAction, why: Message) -> Step:
    return buy(automation, all_wares(automation), action.share, why, cheapest=True)


def _buy_nodes(automation: AutomationContext, action: RuleAction, why: Message) -> Step:
    return buy(
        automation, [ware for ware in all_wares(automation) if not ware.offer.levels], action.share, why
    )


def _buy_hall(automation: AutomationContext, action: RuleAction, why: Message) -> Step:
    if not is_open(automation.sect, HALLS[action.subject]):
        return Wait(message("rest.locked", what=hall_name(action.subject)))
    return buy(automation, wares(automation, action.subject), action.share, why)


def _run_recipe(automation: AutomationContext, action: RuleAction, why: Message) -> Step:
    recipe, name = RECIPES[action.subject], MENUS["recipe"][action.subject]
    hall = hall_name(recipe.hall)
    if not can_run(automation.sect, recipe):
        reason = message("refused.recipe_locked", hall=hall, recipe=name, level=recipe.level)
        return Wait(reason, [Watch("level", Decimal(recipe.level), recipe.hall)])
    if automation.sect.state.halls[recipe.hall].recipes == [recipe.id]:
        return Wait(Message("rest.already_so"))
    return Action([SetRecipes(recipe.hall, [recipe.id])], message("deed.recipe", hall=hall, recipe=name), why)


def _recruit(automation: AutomationContext, action: RuleAction, why: Message) -> Step:
    grade = list(MENUS["grade"]).index(action.subject)
    return recruit_action(automation.sect, grade, why) if free_seats(automation.sect) > 0 else NO_SEAT


def _learn(automation: AutomationContext, action: RuleAction, why: Message) -> Step:
    technique = next_for(automation.sect, action.subject)
    if technique is None:
        return Wait(message("rest.school_learned", school=MENUS["school"][action.subject]))
    return wait_for_queue(automation.sect) or learn_action(technique, why)


def _break_through(automation: AutomationContext, _: RuleAction, why: Message) -> Step:
    if commands := [BreakThrough(each.id) for each in ready_disciples(automation.sect)]:
        return Action(commands, message("deed.break_through_all", count=len(commands)), why)
    away = sum(each.ready for each in automation.sect.state.disciples)
    return Wait(nobody_to_try(automation.sect), [Watch("ready", Decimal(away + 1))])


def _send(automation: AutomationContext, action: RuleAction, why: Message) -> Step:
    """Move one disciple to a duty: the best student if it is study, and otherwise the worst."""
    sect, duty = automation.sect, action.subject
    others = [each for each in automation.steward(AutoAssign).movable(sect) if each.duty != duty]
    post = vacancy(sect) if duty == "work" else duty
    if not others or post is None:
        return Wait(Message("refused.all_halls_full" if others else "rest.nobody_to_send"))
    pick = max if duty == "study" else min
    return move_action(pick(others, key=lambda each: study(sect, each)), post, why)


def _switch(automation: AutomationContext, action: RuleAction, why: Message) -> Step:
    name, on = steward_name(action.subject), action.verb == "switch_on"
    if not automation.sect.has(action.subject):
        return Wait(message("rest.locked", what=name))
    if automation.stewards[action.subject].on == on:
        return Wait(Message("rest.already_so"))
    return Action([SetSteward(action.subject, on)], message(f"deed.{action.verb}", steward=name), why)


VERBS: dict[str, Verb] = {
    "buy_best": Verb(_buy_best, buys=True),
    "buy_cheapest": Verb(_buy_cheapest, buys=True),
    "buy_nodes": Verb(_buy_nodes, buys=True),
    "buy_hall": Verb(_buy_hall, "hall", buys=True),
    "run_recipe": Verb(_run_recipe, "recipe", setting=lambda recipe: RECIPES[recipe].hall),
    "recruit": Verb(_recruit, "grade"),
    "learn": Verb(_learn, "school"),
    "break_through": Verb(_break_through),
    "send": Verb(_send, "duty", setting=lambda _: "duties"),
    "switch_on": Verb(_switch, "steward", setting=str),
    "switch_off": Verb(_switch, "steward", setting=str),
}
