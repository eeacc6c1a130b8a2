"""The handbook's tables, each generated from the content."""

from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from typing import TypeVar

from fangcun.content import dice
from fangcun.content.crafts import ITEMS, QUALITIES
from fangcun.content.disciples import BRANCH_NODES, GRADES, MOODS, ROOTS, STAGES, TEMPERAMENT
from fangcun.content.doctrine import ENDLESS, SCHOOLS
from fangcun.content.economy import MASTERY, PRODUCTION
from fangcun.content.fate import BLESSINGS, CHEST_GRADES, FATE, TRIBULATION, Bounty, Lot, PrizeLot
from fangcun.content.halls import ELEMENTS, HALLS
from fangcun.content.mountains import SYNERGY
from fangcun.content.pieces import FORMS, PieceKind
from fangcun.content.realms import REALMS
from fangcun.content.thunderstone import DIFFICULTIES
from fangcun.content.unlocks import UNLOCKS, Unlock
from fangcun.content.words import Words
from fangcun.fate import odds
from fangcun.fate.tribulation import win_chance
from fangcun.kernel.clock import HOUR, MINUTE, SECOND
from fangcun.kernel.messages import Duration
from fangcun.kernel.notation import MYRIAD_UNITS, format_number
from fangcun.present.effects import effect_text
from fangcun.present.handbook.figures import effects_text, listed
from fangcun.present.handbook.views import HandbookRow, HandbookTable
from fangcun.present.parts import joined, signed_percent
from fangcun.sect.sect import realm_name
from fangcun.thunderstone.cards import EFFECTS, TRAITS

Rows = Iterator[HandbookRow]
L = TypeVar("L", bound=Lot)

TABLES: dict[str, Callable[[Words], HandbookTable]] = {}

_NONE = "—"
_MYRIAD_DIGITS = 4
_TIMED_PRIZES = ("qi", "insight", "training", "goods", "surge")
_COUNTED_PRIZES = ("mood", "tokens", "blessings", "technique")


def _table(*columns: str) -> Callable[[Callable[[Words], Rows]], None]:
    """Lists a function's rows under its name. A column is a message's key, or a word of `handbook.column`."""

    def register(rows: Callable[[Words], Rows]) -> None:
        keys = [column if "." in column else f"handbook.column.{column}" for column in columns]
        TABLES[rows.__name__] = lambda words: HandbookTable(
            [words.text(key) for key in keys], list(rows(words))
        )

    return register


def _row(*cells: str, art: str | None = None) -> HandbookRow:
    return HandbookRow([cell or _NONE for cell in cells], art)


def opening(words: Words, unlock: Unlock) -> str:
    """What opens a mechanism."""
    if unlock.measure is None:
        return words.duration(int(unlock.hours * HOUR)) if unlock.hours else words.text("handbook.at_once")
    goal = realm_name(unlock.goal) if unlock.measure == "realm" else unlock.goal
    task = words.text(f"handbook.task.{unlock.measure.removeprefix('event:')}", goal=goal)
    if unlock.hours is None:
        return task
    return words.text("handbook.by_hours", task=task, wait=Duration(int(unlock.hours * HOUR)))


@_table("name", "opens")
def unlocks(words: Words) -> Rows:
    for unlock in UNLOCKS.values():
        yield _row(words.text(f"unlock.{unlock.id}"), opening(words, unlock))


@_table("myriad", "value", "short")
def myriads(words: Words) -> Rows:
    for step in range(1, len(MYRIAD_UNITS["zh-Hant"])):
        value = f"1e{step * _MYRIAD_DIGITS}"
        yield _row(
            *(format_number(value, each, words.language) for each in ("myriad", "scientific", "short"))
        )


@_table("name", "element", "trait")
def halls(words: Words) -> Rows:
    for hall in HALLS.values():
        trait = joined(words, words.text(f"hall.{hall.id}.trait_name"), effect_text(words, hall.trait))
        yield _row(
            words.text(f"hall.{hall.id}"), words.text(f"element.{hall.element}"), trait, art=f"hall:{hall.id}"
        )


@_table("link", "currency.qi", "from")
def links(words: Words) -> Rows:
    for kind, share in SYNERGY.links.items():
        since = words.say(realm_name(SYNERGY.from_realm.get(kind, 1)))
        yield _row(words.text(f"link.{kind}"), signed_percent(words, share), since)


@_table("tier", "currency.qi", "items")
def tiers(words: Words) -> Rows:
    for tier, bonus in enumerate(PRODUCTION.tier_bonus):
        items = [item.id for item in ITEMS.values() if item.tier == tier]
        names = listed(words, (words.text(f"item.{item}") for item in items))
        name = words.text("store_screen.tier", tier=tier)
        yield _row(name, words.factor(1 + bonus), names, art=f"item:{items[0]}")


@_table("grade", "yield")
def qualities(words: Words) -> Rows:
    for step, quality in enumerate(QUALITIES):
        yield _row(words.text(f"quality.{quality.id}"), signed_percent(words, MASTERY.quality_yield * step))


@_table("stage", "trained", "success")
def stages(words: Words) -> Rows:
    for stage in STAGES:
        trained = words.percent(stage.ends_at / STAGES[-1].ends_at)
        yield _row(words.text(f"stage.{stage.id}"), trained, words.percent(stage.chance))


@_table("grade", "income", "effect")
def grades(words: Words) -> Rows:
    for number, grade in enumerate(GRADES):
        price, gifts = words.duration(grade.price_seconds * SECOND), effects_text(words, grade.effects)
        yield _row(words.text(f"grade.{grade.id}"), price, gifts, art=f"face:{number}")


@_table("element", "disciple_screen.temper")
def roots(words: Words) -> Rows:
    for element in ELEMENTS:
        item = words.text(f"item.{ROOTS.items[element]}")
        yield _row(words.text(f"element.{element}"), item, art=f"icon:{element}")


@_table("name", "effect")
def branches(words: Words) -> Rows:
    for branch, nodes in BRANCH_NODES.items():
        stats = dict.fromkeys(words.text(f"stat.{node.effect.stat}") for node in nodes)
        yield _row(words.text(f"branch.{branch}"), listed(words, stats))


@_table("source.mood", "effect")
def moods(words: Words) -> Rows:
    for step, mood in enumerate(MOODS):
        effects = [effect.repeated(step) for effect in TEMPERAMENT.mood_effects if step]
        yield _row(words.text(f"mood.{mood.id}"), effects_text(words, effects))


@_table("name", "effect")
def schools(words: Words) -> Rows:
    for school in SCHOOLS:
        name, lore = words.text(f"school.{school}"), words.text(f"school.{school}.lore")
        yield _row(name, lore, art=f"icon:school_{school}")


@_table("name", "effect")
def endless(words: Words) -> Rows:
    for each in ENDLESS.values():
        name = words.text(f"endless.{each.id}")
        yield _row(name, effect_text(words, each.effect), art=f"icon:school_{each.school}")


@_table("realm", "currency.echoes", "currency.cultivation", "multiplier")
def gates(words: Words) -> Rows:
    for number, realm in REALMS.items():
        gate = (
            (words.price(realm.gate.echoes), words.price(realm.gate.cultivation)) if realm.gate else ("", "")
        )
        yield _row(
            words.say(realm_name(number)), *gate, words.factor(realm.multiplier), art=f"island:{number}"
        )


@_table("rule", "from", "effect")
def realm_rules(words: Words) -> Rows:
    for realm in REALMS.values():
        key = f"realm.{realm.id}"
        yield _row(words.text(f"{key}.rule"), words.text(key), words.text(f"{key}.rule_text"))


def _lots(words: Words, luck: odds.LuckTable[L], *details: Callable[[L], str]) -> Rows:
    for lot, row in zip(luck.lots, luck.rows({}), strict=True):
        yield _row(words.say(row.name), *(detail(lot) for detail in details), words.percent(row.p))


def _bounty(words: Words, pays: Bounty) -> Iterator[str]:
    if pays.chest is not None:
        yield words.text(f"chest_tier.{list(CHEST_GRADES)[pays.chest]}")
    for kind in (*_TIMED_PRIZES, *_COUNTED_PRIZES):
        if amount := int(getattr(pays, kind)):
            shown = Duration(amount * MINUTE) if kind in _TIMED_PRIZES else amount
            yield words.text(f"handbook.pays.{kind}", amount=shown)


def _prizes(words: Words, luck: odds.LuckTable[PrizeLot]) -> Rows:
    return _lots(words, luck, lambda lot: listed(words, _bounty(words, lot.pays)))


@_table("name", "prize", "odds")
def wheel(words: Words) -> Rows:
    return _prizes(words, odds.WHEEL)


@_table("name", "prize", "odds")
def chest_prizes(words: Words) -> Rows:
    return _prizes(words, odds.CHEST_PRIZE)


@_table("grade", "prizes", "strength", "odds")
def chest_tiers(words: Words) -> Rows:
    return _lots(words, odds.CHEST_TIER, lambda lot: str(lot.draws), lambda lot: words.factor(lot.strength))


@_table("grade", "odds")
def talisman_grades(words: Words) -> Rows:
    return _lots(words, odds.TALISMAN)


@_table("name", "multiplier", "odds")
def crits(words: Words) -> Rows:
    return _lots(words, odds.CRIT, lambda lot: words.factor(Decimal(lot.times)))


@_table("grade", "strength", "odds")
def affix_grades(words: Words) -> Rows:
    return _lots(words, odds.AFFIX_GRADE, lambda lot: words.factor(lot.strength))


@_table("roll", "needs", "success", "prize")
def thunder(words: Words) -> Rows:
    for wins, face in enumerate(TRIBULATION.needs):
        needs, worth = words.text("fate_tab.thunder.needs", face=face), TRIBULATION.factor ** (wins + 1)
        yield _row(str(wins + 1), needs, words.percent(win_chance(wins)), words.factor(Decimal(worth)))


def _forms(words: Words, kind: PieceKind) -> Rows:
    for form in FORMS.values():
        if form.kind == kind:
            hall, takes = words.text(f"hall.{form.hall}"), words.duration(form.minutes * MINUTE)
            yield _row(words.text(f"form.{form.id}"), hall, takes, art=f"piece:{form.id}")


@_table("name", "needs", "takes")
def pills(words: Words) -> Rows:
    return _forms(words, "pill")


@_table("name", "needs", "takes")
def artifacts(words: Words) -> Rows:
    return _forms(words, "artifact")


@_table("name", "effect")
def blessings(words: Words) -> Rows:
    for blessing in BLESSINGS.values():
        yield _row(words.text(f"blessing.{blessing.id}"), effect_text(words, blessing.effect))


@_table("effect", "most")
def limits(words: Words) -> Rows:
    for stat, most in FATE.limits.items():
        yield _row(words.text(f"stat.{stat}"), signed_percent(words, most))


@_table("level", "target", "dice.chips")
def dice_levels(words: Words) -> Rows:
    for number, level in enumerate(dice.RULES.levels, start=1):
        yield _row(words.text("dice.level.number", number=number), str(level.target), str(level.base))


def _described(words: Words, source: str, ids: Iterable[str], art: str | None = None) -> Rows:
    for each in ids:
        name, about = words.text(f"{source}.{each}"), words.text(f"{source}.{each}.about")
        yield _row(name, about, art=art and f"{art}:{each}")


@_table("name", "effect")
def dice_kinds(words: Words) -> Rows:
    return _described(words, "die", dice.DICE)


@_table("dice.shop.upgrades", "effect")
def dice_upgrades(words: Words) -> Rows:
    return _described(words, "dice_upgrade", dice.UPGRADES, "den")


@_table("dice.level.blessings", "effect")
def dice_blessings(words: Words) -> Rows:
    return _described(words, "dice_blessing", dice.BLESSINGS, "den")


@_table("name", "effect")
def card_keywords(words: Words) -> Rows:
    for keyword in (*EFFECTS, *TRAITS):
        yield _row(*(words.text(f"thunderstone.mark.{keyword}.{part}", n="N") for part in ("label", "about")))


@_table("thunderstone.lobby.difficulty", "health")
def difficulties(words: Words) -> Rows:
    for each in DIFFICULTIES.values():
        health = words.percent(Fraction(each.boss_health_percent, 100))
        yield _row(words.text(f"delve_difficulty.{each.id}"), health)
