"""Clothes, furniture, plants and trophies, and where each one comes from."""

from typing import Literal, get_args

from msgspec import to_builtins
from msgspec.structs import replace

from fangcun.content.achievements.achievements import ACHIEVEMENTS
from fangcun.content.fate.fate import Lot
from fangcun.content.packs.looks import CLOTHING, DECORATION, ISLAND, SLOTS, DecorationKind, Slot
from fangcun.content.packs.own import own_rows
from fangcun.content.realms.realms import REALMS
from fangcun.content.table import Record, Row, constants, table
from fangcun.content.trials.trials import TRIALS
from fangcun.text.catalog import Text

KeepsakeKind = Slot | DecorationKind
LuckySource = Literal["chest", "wheel", "tale", "focus"]
KeepsakeSource = LuckySource | Literal["scene", "visitor", "achievement", "commission", "trial"]

LUCKY_SOURCES: tuple[LuckySource, ...] = get_args(LuckySource)


class Keepsake(Row):
    about: Text
    kind: KeepsakeKind
    source: KeepsakeSource
    achievement: str | None = None
    """The achievement that grants it, if that is its source."""
    scenes: int = 0
    """How many of the companions' scenes grant it, if they are its source."""
    commissions: int = 0
    """How many commissions grant it, if they are its source."""
    trial: str | None = None
    """The trial that grants it, if that is its source."""


class KeepsakeRules(Record):
    one_in: dict[LuckySource, int]
    """The odds that one chest, spin, tale or focus timer brings a keepsake."""
    tales_a_day: int
    """Only so many tales a day can bring one, so that a large sect finds them no faster than a small one."""
    least_focus_minutes: int
    threads_to_weave: int
    """A duplicate becomes one thread. So many weave any keepsake that luck could bring."""
    most_placed: int


KEEPSAKES = table("keepsake", Keepsake)
KEEPSAKE_RULES = constants("keepsake_rules", KeepsakeRules)

POOLS = {
    source: [each.id for each in KEEPSAKES.values() if each.source == source] for source in LUCKY_SOURCES
}
"""What each source draws from. Every keepsake of a pool is as likely as any other."""

_FOUND, _NOTHING = table("keepsake_luck", Lot).values()
KEEPSAKE_LOTS = {
    source: (_FOUND, replace(_NOTHING, weight=KEEPSAKE_RULES.one_in[source] - 1)) for source in LUCKY_SOURCES
}


def _as_in_a_pack(keepsake: Keepsake, key: str) -> dict[str, object]:
    told = to_builtins({"name": keepsake.name, "about": keepsake.about})
    return {"id": keepsake.id, key: keepsake.kind, **told}


# The game's clothes, decorations and islands are rows such as a pack holds, and must pass the same checks.
_ALL = KEEPSAKES.values()
own_rows(CLOTHING, "keepsakes", (_as_in_a_pack(each, "slot") for each in _ALL if each.kind in SLOTS))
own_rows(DECORATION, "keepsakes", (_as_in_a_pack(each, "kind") for each in _ALL if each.kind not in SLOTS))
own_rows(ISLAND, "realms", ({"id": each.id, "name": to_builtins(each.name)} for each in REALMS.values()))

for _each in KEEPSAKES.values():
    if (_each.source == "achievement") != (_each.achievement in ACHIEVEMENTS):
        raise ValueError(f"keepsake {_each.id}: it names a known achievement only if that is its source")
    if (_each.source == "trial") != (_each.trial in TRIALS):
        raise ValueError(f"keepsake {_each.id}: it names a known trial only if that is its source")
    if (_each.source == "scene") != (_each.scenes > 0):
        raise ValueError(f"keepsake {_each.id}: it has a number of scenes only if they are its source")
    if (_each.source == "commission") != (_each.commissions > 0):
        raise ValueError(f"keepsake {_each.id}: it has a number of commissions only if they are its source")
