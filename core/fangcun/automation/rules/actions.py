"""Everything that a rule can do. Each action gives a deed, or the reason why it cannot."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from fangcun.automation.breakthroughs import nobody_to_try
from fangcun.automation.gauges import Watch
from fangcun.automation.learning import learning, next_for, wait_for_queue
from fangcun.automation.menus import MENUS, Menu
from fangcun.automation.office import Office, steward_name
from fangcun.automation.postings import AutoAssign, moving
from fangcun.automation.recruiting import NO_SEAT, recruiting
from fangcun.automation.rules.shopping import all_wares, buy, wares
from fangcun.automation.steps import Deed, Rest, Share, Step
from fangcun.automation.switches import SetSteward
from fangcun.content.crafts import RECIPES
from fangcun.content.halls import HALLS
from fangcun.kernel.messages import Message, message
from fangcun.kernel.records import State
from fangcun.sect.duties import study, vacancy
from fangcun.sect.halls import is_open
from fangcun.sect.recipes import SetRecipes, can_run
from fangcun.sect.roster import free_seats
from fangcun.sect.sect import hall_name
from fangcun.sect.training import BreakThrough, ready_disciples


class RuleAction(State):
    verb: str
    subject: str = ""
    share: Share = 100
    """Of the qi in hand, the most that one purchase may cost."""


class Verb(NamedTuple):
    plan: Callable[[Office, RuleAction, Message], Step]
    """The message is the reason to log."""
    menu: Menu | None = None
    buys: bool = False
    """Whether it takes a share."""
    setting: Callable[[str], str] | None = None
    """For one that another rule could undo: what it sets, given its subject."""


def _buy_best(office: Office, action: RuleAction, why: Message) -> Step:
    return buy(office, all_wares(office), action.share, why)


def _buy_cheapest(office: Office, action: RuleAction, why: Message) -> Step:
    return buy(office, all_wares(office), action.share, why, cheapest=True)


def _buy_nodes(office: Office, action: RuleAction, why: Message) -> Step:
    return buy(office, [ware for ware in all_wares(office) if not ware.offer.levels], action.share, why)


def _buy_hall(office: Office, action: RuleAction, why: Message) -> Step:
    if not is_open(office.sect, HALLS[action.subject]):
        return Rest(message("rest.locked", what=hall_name(action.subject)))
    return buy(office, wares(office, action.subject), action.share, why)


def _run_recipe(office: Office, action: RuleAction, why: Message) -> Step:
    recipe, name = RECIPES[action.subject], MENUS["recipe"][action.subject]
    hall = hall_name(recipe.hall)
    if not can_run(office.sect, recipe):
        reason = message("refused.recipe_locked", hall=hall, recipe=name, level=recipe.level)
        return Rest(reason, [Watch("level", Decimal(recipe.level), recipe.hall)])
    if office.sect.state.halls[recipe.hall].recipes == [recipe.id]:
        return Rest(Message("rest.already_so"))
    return Deed([SetRecipes(recipe.hall, [recipe.id])], message("deed.recipe", hall=hall, recipe=name), why)


def _recruit(office: Office, action: RuleAction, why: Message) -> Step:
    grade = list(MENUS["grade"]).index(action.subject)
    return recruiting(office.sect, grade, why) if free_seats(office.sect) > 0 else NO_SEAT


def _learn(office: Office, action: RuleAction, why: Message) -> Step:
    technique = next_for(office.sect, action.subject)
    if technique is None:
        return Rest(message("rest.school_learned", school=MENUS["school"][action.subject]))
    return wait_for_queue(office.sect) or learning(technique, why)


def _break_through(office: Office, _: RuleAction, why: Message) -> Step:
    if commands := [BreakThrough(each.id) for each in ready_disciples(office.sect)]:
        return Deed(commands, message("deed.break_through_all", count=len(commands)), why)
    away = sum(each.ready for each in office.sect.state.disciples)
    return Rest(nobody_to_try(office.sect), [Watch("ready", Decimal(away + 1))])


def _send(office: Office, action: RuleAction, why: Message) -> Step:
    """The best student goes to study, and the worst to anything else."""
    sect, duty = office.sect, action.subject
    others = [each for each in office.steward(AutoAssign).movable(sect) if each.duty != duty]
    post = vacancy(sect) if duty == "work" else duty
    if not others or post is None:
        return Rest(Message("refused.all_halls_full" if others else "rest.nobody_to_send"))
    pick = max if duty == "study" else min
    return moving(pick(others, key=lambda each: study(sect, each)), post, why)


def _switch(office: Office, action: RuleAction, why: Message) -> Step:
    name, on = steward_name(action.subject), action.verb == "switch_on"
    if not office.sect.has(action.subject):
        return Rest(message("rest.locked", what=name))
    if office.stewards[action.subject].on == on:
        return Rest(Message("rest.already_so"))
    return Deed([SetSteward(action.subject, on)], message(f"deed.{action.verb}", steward=name), why)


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
