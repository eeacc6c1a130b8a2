"""The game's content by kind, as `fangcun content` lists it."""

from collections.abc import Iterable

from fangcun.content.achievements import ACHIEVEMENTS
from fangcun.content.crafts import ITEMS, RECIPES
from fangcun.content.halls import HALLS


def listing() -> dict[str, list[tuple[str, str]]]:
    """Each kind's rows as (id, the message key of its name)."""
    return {
        "halls": _named("hall", HALLS),
        "items": _named("item", ITEMS),
        "recipes": _named("recipe", RECIPES),
        "achievements": _named("achievement", ACHIEVEMENTS),
    }


def _named(table: str, ids: Iterable[str]) -> list[tuple[str, str]]:
    return [(row_id, f"{table}.{row_id}") for row_id in ids]
