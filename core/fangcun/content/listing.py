"""The game's content by kind, as `fangcun content` lists it."""

from collections.abc import Iterable

from fangcun.content.achievements.achievements import ACHIEVEMENTS
from fangcun.content.automation.unlocks import AUTOMATIONS
from fangcun.content.commissions.commissions import KINDS
from fangcun.content.decrees.decrees import DECREES
from fangcun.content.disciples.disciples import TREE
from fangcun.content.doctrine.doctrine import TECHNIQUES
from fangcun.content.fate.fate import ENCOUNTERS, WHEEL_SLOTS
from fangcun.content.fate.pieces import AFFIXES
from fangcun.content.halls.halls import HALL_LINES, HALLS, RANKS, ranked
from fangcun.content.keepsakes.keepsakes import KEEPSAKES
from fangcun.content.production.crafts import ITEMS, RECIPES
from fangcun.content.realms.realms import REALMS
from fangcun.content.table import Row
from fangcun.content.trials.trials import TRIALS
from fangcun.content.visitors.visitors import VISITORS
from fangcun.kernel.content_files import sections
from fangcun.kernel.messages import Message, message


def listing() -> dict[str, list[tuple[str, Message]]]:
    """Each kind's rows as (id, name)."""
    return {
        "realms": _named("realm", REALMS.values()),
        "halls": _named("hall", HALLS.values()),
        "hall_nodes": [
            (f"{hall}.{line}.{rank}", message("offer.node", hall=hall_name, node=ranked(line_name, rank)))
            for hall, hall_name in _named("hall", HALLS.values())
            for line, line_name in _named("node_line", HALL_LINES[hall])
            for rank in range(1, RANKS + 1)
        ],
        "items": _named("item", ITEMS.values()),
        "recipes": _named("recipe", RECIPES.values()),
        "techniques": [
            (each.id, ranked(Message(f"line.{each.line.id}"), each.rank)) for each in TECHNIQUES.values()
        ],
        "disciple_nodes": _named("tree_node", TREE.values()),
        "automations": _named("unlock", AUTOMATIONS),
        "wheel_slots": _named("wheel_slot", WHEEL_SLOTS.values()),
        "expedition_events": _named("expedition_event", ENCOUNTERS.values()),
        "pill_affixes": _named("pill_affix", AFFIXES["pill"].values()),
        "artifact_affixes": _named("artifact_affix", AFFIXES["artifact"].values()),
        "decrees": _named("decree", DECREES.values()),
        "achievements": _named("achievement", ACHIEVEMENTS.values()),
        "commissions": _named("commission", KINDS.values()),
        "keepsakes": _named("keepsake", KEEPSAKES.values()),
        "visitors": _named("visitor", VISITORS.values()),
        "trials": _named("trial", TRIALS.values()),
        "dice_charms": _of_a_side_game("dice_charm"),
        "dice_rivals": _of_a_side_game("dice_rival"),
        "thunderstone_chapters": _of_a_side_game("delve_chapter"),
    }


def _of_a_side_game(table: str) -> list[tuple[str, Message]]:
    """A side game's records are in its own package, above this one, so its rows are read untyped."""
    ids = [row["id"] for _, section in sections(table) for row in section]
    return [(id_, Message(f"{table}.{id_}")) for id_ in ids]


def _named(table: str, rows: Iterable[Row]) -> list[tuple[str, Message]]:
    return [(row.id, Message(f"{table}.{row.id}")) for row in rows]
