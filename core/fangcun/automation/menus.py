"""What a condition or an action can be about: each menu's ids, with their names."""

from collections.abc import Iterable
from typing import Literal

from fangcun.content.disciples.disciples import GRADES, STAGES
from fangcun.content.doctrine.doctrine import SCHOOLS
from fangcun.content.halls.halls import HALLS
from fangcun.content.production.crafts import ITEMS, RECIPES
from fangcun.kernel.messages import Message

Menu = Literal["item", "hall", "recipe", "stage", "grade", "school", "duty", "steward"]


def _named(table: str, ids: Iterable[str]) -> dict[str, Message]:
    return {each: Message(f"{table}.{each}") for each in ids}


MENUS: dict[Menu, dict[str, Message]] = {
    "item": _named("item", ITEMS),
    "hall": _named("hall", HALLS),
    "recipe": _named("recipe", RECIPES),
    "stage": _named("stage", (stage.id for stage in STAGES)),
    "grade": _named("grade", (grade.id for grade in GRADES)),
    "school": _named("school", SCHOOLS),
    "duty": _named("duty", ("work", "study", "seclusion")),
}
"""Every menu except that of the stewards, which `AutomationContext.menu` builds."""
