"""The handbook's tables about the sect."""

from fangcun.content.crafts import ITEMS, QUALITIES
from fangcun.content.disciples import BRANCH_NODES, GRADES, MOODS, ROOTS, STAGES, TEMPERAMENT
from fangcun.content.doctrine import ENDLESS, SCHOOLS
from fangcun.content.economy import MASTERY, PRODUCTION
from fangcun.content.halls import ELEMENTS, HALLS
from fangcun.content.mountains import SYNERGY
from fangcun.content.realms import REALMS
from fangcun.content.unlocks import UNLOCKS, Unlock
from fangcun.content.words import Words
from fangcun.kernel.clock import HOUR, SECOND
from fangcun.kernel.messages import Duration
from fangcun.kernel.notation import MYRIAD_UNITS, format_number
from fangcun.present.effects import effect_text
from fangcun.present.handbook.figures import effects_text, listed
from fangcun.present.handbook.tabling import Rows, Tables, table_row
from fangcun.present.parts import joined, signed_percent
from fangcun.sect.sect import realm_name

TABLES = Tables()


_MYRIAD_DIGITS = 4


def opening(words: Words, unlock: Unlock) -> str:
    """What opens a mechanism."""
    if unlock.measure is None:
        return words.duration(int(unlock.hours * HOUR)) if unlock.hours else words.text("handbook.at_once")
    goal = realm_name(unlock.goal) if unlock.measure == "realm" else unlock.goal
    task = words.text(f"handbook.task.{unlock.measure.removeprefix('event:')}", goal=goal)
    if unlock.hours is None:
        return task
    return words.text("handbook.by_hours", task=task, wait=Duration(int(unlock.hours * HOUR)))


@TABLES.add("name", "opens")
def unlocks(words: Words) -> Rows:
    for unlock in UNLOCKS.values():
        yield table_row(words.text(f"unlock.{unlock.id}"), opening(words, unlock))


@TABLES.add("myriad", "value", "short")
def myriads(words: Words) -> Rows:
    for step in range(1, len(MYRIAD_UNITS["zh-Hant"])):
        value = f"1e{step * _MYRIAD_DIGITS}"
        yield table_row(
            *(format_number(value, each, words.language) for each in ("myriad", "scientific", "short"))
        )


@TABLES.add("name", "element", "trait")
def halls(words: Words) -> Rows:
    for hall in HALLS.values():
        trait = joined(words, words.text(f"hall.{hall.id}.trait_name"), effect_text(words, hall.trait))
        yield table_row(
            words.text(f"hall.{hall.id}"), words.text(f"element.{hall.element}"), trait, art=f"hall:{hall.id}"
        )


@TABLES.add("link", "currency.qi", "from")
def links(words: Words) -> Rows:
    for kind, share in SYNERGY.links.items():
        since = words.say(realm_name(SYNERGY.from_realm.get(kind, 1)))
        yield table_row(words.text(f"link.{kind}"), signed_percent(words, share), since)


@TABLES.add("tier", "currency.qi", "items")
def tiers(words: Words) -> Rows:
    for tier, bonus in enumerate(PRODUCTION.tier_bonus):
        items = [item.id for item in ITEMS.values() if item.tier == tier]
        names = listed(words, (words.text(f"item.{item}") for item in items))
        name = words.text("store_screen.tier", tier=tier)
        yield table_row(name, words.factor(1 + bonus), names, art=f"item:{items[0]}")


@TABLES.add("grade", "yield")
def qualities(words: Words) -> Rows:
    for step, quality in enumerate(QUALITIES):
        yield table_row(
            words.text(f"quality.{quality.id}"), signed_percent(words, MASTERY.quality_yield * step)
        )


@TABLES.add("stage", "trained", "success")
def stages(words: Words) -> Rows:
    for stage in STAGES:
        trained = words.percent(stage.ends_at / STAGES[-1].ends_at)
        yield table_row(words.text(f"stage.{stage.id}"), trained, words.percent(stage.chance))


@TABLES.add("grade", "income", "effect")
def grades(words: Words) -> Rows:
    for number, grade in enumerate(GRADES):
        price, gifts = words.duration(grade.price_seconds * SECOND), effects_text(words, grade.effects)
        yield table_row(words.text(f"grade.{grade.id}"), price, gifts, art=f"face:{number}")


@TABLES.add("element", "disciple_screen.temper")
def roots(words: Words) -> Rows:
    for element in ELEMENTS:
        item = words.text(f"item.{ROOTS.items[element]}")
        yield table_row(words.text(f"element.{element}"), item, art=f"icon:{element}")


@TABLES.add("name", "effect")
def branches(words: Words) -> Rows:
    for branch, nodes in BRANCH_NODES.items():
        stats = dict.fromkeys(words.text(f"stat.{node.effect.stat}") for node in nodes)
        yield table_row(words.text(f"branch.{branch}"), listed(words, stats))


@TABLES.add("source.mood", "effect")
def moods(words: Words) -> Rows:
    for step, mood in enumerate(MOODS):
        effects = [effect.repeated(step) for effect in TEMPERAMENT.mood_effects if step]
        yield table_row(words.text(f"mood.{mood.id}"), effects_text(words, effects))


@TABLES.add("name", "effect")
def schools(words: Words) -> Rows:
    for school in SCHOOLS:
        name, lore = words.text(f"school.{school}"), words.text(f"school.{school}.lore")
        yield table_row(name, lore, art=f"icon:school_{school}")


@TABLES.add("name", "effect")
def endless(words: Words) -> Rows:
    for each in ENDLESS.values():
        name = words.text(f"endless.{each.id}")
        yield table_row(name, effect_text(words, each.effect), art=f"icon:school_{each.school}")


@TABLES.add("realm", "currency.echoes", "currency.cultivation", "multiplier")
def gates(words: Words) -> Rows:
    for number, realm in REALMS.items():
        gate = (
            (words.price(realm.gate.echoes), words.price(realm.gate.cultivation)) if realm.gate else ("", "")
        )
        yield table_row(
            words.say(realm_name(number)), *gate, words.factor(realm.multiplier), art=f"island:{number}"
        )


@TABLES.add("rule", "from", "effect")
def realm_rules(words: Words) -> Rows:
    for realm in REALMS.values():
        key = f"realm.{realm.id}"
        yield table_row(words.text(f"{key}.rule"), words.text(key), words.text(f"{key}.rule_text"))
