"""The handbook's tables about the sect."""

from fangcun.content.automation.unlocks import UNLOCKS, Unlock
from fangcun.content.disciples.disciples import BRANCH_NODES, GRADES, MOOD_AND_BONDS, MOODS, ROOTS, STAGES
from fangcun.content.doctrine.doctrine import ENDLESS, SCHOOLS
from fangcun.content.halls.halls import ELEMENTS, HALLS
from fangcun.content.halls.mountains import SYNERGY
from fangcun.content.production.crafts import ITEMS, QUALITIES
from fangcun.content.production.rates import MASTERY, PRODUCTION
from fangcun.content.realms.realms import REALMS
from fangcun.kernel.clock import HOUR, SECOND
from fangcun.kernel.messages import Duration
from fangcun.sect.sect import realm_name
from fangcun.text.notation import MYRIAD_UNITS, format_number
from fangcun.text.translator import Translator
from fangcun.viewkit.handbook import Rows, Tables, table_row
from fangcun.viewkit.widgets import joined, signed_percent
from fangcun.views.common.effects import effect_text
from fangcun.views.handbook.figures import effects_text, listed

TABLES = Tables()


_MYRIAD_DIGITS = 4


def opening(translator: Translator, unlock: Unlock) -> str:
    """Describe what the player must do, or wait for, to get an unlock."""
    if unlock.measure is None:
        return (
            translator.duration(int(unlock.hours * HOUR))
            if unlock.hours
            else translator.text("handbook.at_once")
        )
    goal = realm_name(unlock.goal) if unlock.measure == "realm" else unlock.goal
    task = translator.text(f"handbook.task.{unlock.measure.removeprefix('event:')}", goal=goal)
    if unlock.hours is None:
        return task
    return translator.text("handbook.by_hours", task=task, wait=Duration(int(unlock.hours * HOUR)))


@TABLES.add("name", "opens")
def unlocks(translator: Translator) -> Rows:
    for unlock in UNLOCKS.values():
        yield table_row(translator.text(f"unlock.{unlock.id}"), opening(translator, unlock))


@TABLES.add("myriad", "value", "short")
def myriads(translator: Translator) -> Rows:
    for step in range(1, len(MYRIAD_UNITS["zh-Hant"])):
        value = f"1e{step * _MYRIAD_DIGITS}"
        yield table_row(
            *(format_number(value, each, translator.language) for each in ("myriad", "scientific", "short"))
        )


@TABLES.add("name", "element", "trait")
def halls(translator: Translator) -> Rows:
    for hall in HALLS.values():
        trait = joined(
            translator, translator.text(f"hall.{hall.id}.trait_name"), effect_text(translator, hall.trait)
        )
        yield table_row(
            translator.text(f"hall.{hall.id}"),
            translator.text(f"element.{hall.element}"),
            trait,
            art=f"hall:{hall.id}",
        )


@TABLES.add("link", "currency.qi", "from")
def links(translator: Translator) -> Rows:
    for kind, share in SYNERGY.links.items():
        since = translator.say(realm_name(SYNERGY.from_realm.get(kind, 1)))
        yield table_row(translator.text(f"link.{kind}"), signed_percent(translator, share), since)


@TABLES.add("tier", "currency.qi", "items")
def tiers(translator: Translator) -> Rows:
    for tier, bonus in enumerate(PRODUCTION.tier_bonus):
        items = [item.id for item in ITEMS.values() if item.tier == tier]
        names = listed(translator, (translator.text(f"item.{item}") for item in items))
        name = translator.text("store_screen.tier", tier=tier)
        yield table_row(name, translator.factor(1 + bonus), names, art=f"item:{items[0]}")


@TABLES.add("grade", "yield")
def qualities(translator: Translator) -> Rows:
    for step, quality in enumerate(QUALITIES):
        yield table_row(
            translator.text(f"quality.{quality.id}"), signed_percent(translator, MASTERY.quality_yield * step)
        )


@TABLES.add("stage", "trained", "success")
def stages(translator: Translator) -> Rows:
    for stage in STAGES:
        trained = translator.percent(stage.ends_at / STAGES[-1].ends_at)
        yield table_row(translator.text(f"stage.{stage.id}"), trained, translator.percent(stage.chance))


@TABLES.add("grade", "income", "effect")
def grades(translator: Translator) -> Rows:
    for number, grade in enumerate(GRADES):
        price, gifts = (
            translator.duration(grade.price_seconds * SECOND),
            effects_text(translator, grade.effects),
        )
        yield table_row(translator.text(f"grade.{grade.id}"), price, gifts, art=f"face:{number}")


@TABLES.add("element", "disciple_screen.temper")
def roots(translator: Translator) -> Rows:
    for element in ELEMENTS:
        item = translator.text(f"item.{ROOTS.items[element]}")
        yield table_row(translator.text(f"element.{element}"), item, art=f"icon:{element}")


@TABLES.add("name", "effect")
def branches(translator: Translator) -> Rows:
    for branch, nodes in BRANCH_NODES.items():
        stats = dict.fromkeys(translator.text(f"stat.{node.effect.stat}") for node in nodes)
        yield table_row(translator.text(f"branch.{branch}"), listed(translator, stats))


@TABLES.add("source.mood", "effect")
def moods(translator: Translator) -> Rows:
    for step, mood in enumerate(MOODS):
        effects = [effect.repeated(step) for effect in MOOD_AND_BONDS.mood_effects if step]
        yield table_row(translator.text(f"mood.{mood.id}"), effects_text(translator, effects))


@TABLES.add("name", "effect")
def schools(translator: Translator) -> Rows:
    for school in SCHOOLS:
        name, lore = translator.text(f"school.{school}"), translator.text(f"school.{school}.lore")
        yield table_row(name, lore, art=f"icon:school_{school}")


@TABLES.add("name", "effect")
def endless(translator: Translator) -> Rows:
    for each in ENDLESS.values():
        name = translator.text(f"endless.{each.id}")
        yield table_row(name, effect_text(translator, each.effect), art=f"icon:school_{each.school}")


@TABLES.add("realm", "currency.echoes", "currency.cultivation", "multiplier")
def gates(translator: Translator) -> Rows:
    for number, realm in REALMS.items():
        gate = (
            (translator.price(realm.gate.echoes), translator.price(realm.gate.cultivation))
            if realm.gate
            else ("", "")
        )
        yield table_row(
            translator.say(realm_name(number)),
            *gate,
            translator.factor(realm.multiplier),
            art=f"island:{number}",
        )


@TABLES.add("rule", "from", "effect")
def realm_rules(translator: Translator) -> Rows:
    for realm in REALMS.values():
        key = f"realm.{realm.id}"
        yield table_row(
            translator.text(f"{key}.rule"), translator.text(key), translator.text(f"{key}.rule_text")
        )
