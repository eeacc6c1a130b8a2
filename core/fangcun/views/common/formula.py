"""Groups a rate's multipliers by where they come from, and adds those that it could have but lacks."""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from fangcun.content.common.stats import Effect
from fangcun.content.disciples.disciples import MOOD_AND_BONDS, ROOTS, TREE
from fangcun.content.doctrine.doctrine import ENDLESS, LINES
from fangcun.content.fate.fate import BLESSINGS, TALISMANS
from fangcun.content.fate.pieces import AFFIXES, FORMS, PIECE_KINDS
from fangcun.content.halls.halls import HALLS
from fangcun.content.halls.mountains import SYNERGY
from fangcun.content.realms.realms import LAST_REALM
from fangcun.kernel.messages import Message, message
from fangcun.kernel.modifiers import ALL, Breakdown, Scopes
from fangcun.kernel.numbers import ONE
from fangcun.sect.sect import Sect, hall_name, realm_name
from fangcun.text.translator import Translator
from fangcun.viewkit.widgets import BreakdownGroup, BreakdownStep, rate_breakdown

_FAMILIES = {
    "hall": (
        "source.level",
        "source.leap",
        "source.nodes",
        "source.recipe",
        "source.mastery",
        "node_line.",
    ),
    "disciples": (
        "source.workers",
        "source.students",
        "source.pat",
        "source.talent",
        "source.stage",
        "source.suited",
        "source.root",
        "source.mood",
        "source.bond",
        "source.legacy",
        "duty.",
        "grade.",
        "tree_node.",
    ),
    "layout": ("link.", "source.feng_shui"),
    "sect": ("source.bedrock", "source.artisanry", "source.offerings", "hall."),
    "doctrine": ("line.", "endless."),
    "fate": ("talisman.", "talisman_set.", "blessing.", "fate.", "form."),
    "realms": (
        "realm.",
        "currency.echoes",
        "source.heavens",
        "source.favour",
        "decree.",
        "combination.",
        "mansion.",
        "symbol.",
    ),
}
"""The groups in the order shown, each with the prefixes of the message keys of its sources."""

_WORN = "fate.source.artifacts"


class _Source(NamedTuple):
    """A multiplier that the sect could have, and how to get it once `realm` is reached."""

    key: str
    way: Message
    scope: str = ALL
    realm: int = 1


def formula(
    sect: Sect, translator: Translator, breakdown: Breakdown, stat: str, scopes: Scopes
) -> list[BreakdownGroup]:
    """The groups of one rate. `scopes` are all the scopes whose modifiers could apply to it."""
    groups = {name: BreakdownGroup(translator.text(f"breakdown.family.{name}"), [], []) for name in _FAMILIES}
    for step, shown in zip(breakdown.steps, rate_breakdown(translator, breakdown).steps, strict=True):
        groups[_family(step.source.key)].steps.append(shown)
    # A disciple's own artifact goes by the name of its form.
    listed = {_WORN if step.source.key.startswith("form.") else step.source.key for step in breakdown.steps}
    for source in _sources(stat):
        if source.scope in scopes and source.key not in listed:
            listed.add(source.key)
            later = message("breakdown.way.later", realm=realm_name(source.realm))
            way = later if source.realm > sect.state.realm else source.way
            groups[_family(source.key)].dormant.append(
                BreakdownStep(translator.text(source.key), translator.say(way))
            )
    return [group for group in groups.values() if group.steps or group.dormant]


def _family(key: str) -> str:
    return next((name for name, starts in _FAMILIES.items() if key.startswith(starts)), "sect")


@functools.cache
def _sources(stat: str) -> list[_Source]:
    """Every possible multiplier of a stat, by realm. Those of qi include the temporary boosts."""
    stats = (stat, "boost") if stat == "qi" else (stat,)
    found = list(_of_the_rules(stat))
    for key, way, effect, realm in _of_the_tables():
        if effect.stat in stats:
            found.append(_Source(key, way, effect.scope if effect.stat == stat else ALL, realm))
    return sorted(found, key=lambda source: source.realm)


def _way(name: str) -> Message:
    return Message(f"breakdown.way.{name}")


def _of_the_rules(stat: str) -> Iterator[_Source]:
    """The multipliers that rules publish in code, and leave out of a breakdown while they give nothing."""
    if stat == "qi":
        yield _Source("source.mastery", _way("practise"))
        yield _Source("source.workers", _way("assign"))
        yield _Source("source.pat", _way("pat"))
        yield _Source("fate.source.surge", _way("win"))
        yield _Source("source.offerings", _way("supply"), realm=SYNERGY.offerings_from_realm)
        for kind in SYNERGY.links:
            yield _Source(f"link.{kind}", _way("arrange"), realm=SYNERGY.from_realm.get(kind, 1))
    if stat in ("qi", "cultivation"):
        yield _Source("currency.echoes", _way("ascend"))
        for realm in range(2, LAST_REALM + 1):
            yield _Source(realm_name(realm).key, _way("ceremony"))
        yield _Source("source.heavens", _way("ceremony"), realm=LAST_REALM)
    if stat in ("insight", "training"):
        yield _Source("source.feng_shui", _way("arrange"))
    if stat == "insight":
        yield _Source("source.students", _way("assign"))
    if stat == "training":
        yield _Source("duty.seclusion", _way("assign"))


def _of_the_tables() -> Iterator[tuple[str, Message, Effect, int]]:
    for line in LINES.values():
        way = message("breakdown.way.learn", school=Message(f"school.{line.school}"))
        yield f"line.{line.id}", way, Effect(line.stat, line.value or ONE, line.scope), line.realm
    for endless in ENDLESS.values():
        way = message("breakdown.way.learn", school=Message(f"school.{endless.school}"))
        yield f"endless.{endless.id}", way, endless.effect, LAST_REALM
    for hall in HALLS.values():
        way = message("offer.build", hall=hall_name(hall.id))
        yield f"hall.{hall.id}.trait_name", way, hall.trait, hall.realm
    for kind in PIECE_KINDS:
        of_forms = [form.effect for form in FORMS.values() if form.kind == kind]
        for effect in (*of_forms, *(affix.effect for affix in AFFIXES[kind].values())):
            yield f"fate.source.{kind}s", _way(kind), effect, 1
    for talisman in TALISMANS.values():
        yield f"talisman.{talisman.id}", _way("talisman"), talisman.effect, 1
    for blessing in BLESSINGS.values():
        yield f"blessing.{blessing.id}", _way("win"), blessing.effect, 1
    for node in TREE.values():
        yield f"tree_node.{node.id}", _way("talent"), node.effect, 1
        yield "source.legacy", _way("inherit"), node.effect, 1
    sources = {
        "root": ROOTS.effects,
        "mood": MOOD_AND_BONDS.mood_effects,
        "bond": MOOD_AND_BONDS.bond_effects,
    }
    for source, effects in sources.items():
        for effect in effects:
            yield f"source.{source}", _way(source), effect, 1
