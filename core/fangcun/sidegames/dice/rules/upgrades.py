"""What each upgrade makes of a die, and what it costs."""

from fangcun.sidegames.dice.content.records import DICE, RULES, UPGRADES, UpgradeId
from fangcun.sidegames.dice.rules.faces import HEAVIEST, HIGHEST, Shape
from fangcun.sidegames.dice.rules.state import Die


def upgrade_price(die: Die, upgrade: UpgradeId) -> int:
    if DICE[die.id].kind == "multiplier":
        return RULES.multiplier_upgrade_price
    return UPGRADES[upgrade].price + RULES.upgrade_surcharge.get(str(len(die.values)), 0) + die.upgrades


def sale_price(die: Die) -> int:
    return die.spent // 2


def outcomes(die: Shape, upgrade: UpgradeId, value: int | None = None) -> list[Shape]:
    """What the die may become, all equally likely. Empty if the upgrade can do nothing for it."""
    kind, values, weights = die
    top = max(values)
    if upgrade == "raise":
        fits = kind == "number" and top < HIGHEST[kind]
        return [Shape(kind, tuple(each + 1 for each in values), weights)] if fits else []
    if upgrade == "weight":
        doubled = tuple(w * 2 if each == top else w for each, w in zip(values, weights, strict=True))
        return [Shape(kind, values, doubled)] if min(values) < top and max(doubled) <= HEAVIEST else []
    carved = top if value is None else value
    return [
        Shape(kind, (*values[:index], carved, *values[index + 1 :]), weights)
        for index, each in enumerate(values)
        if each != carved
    ]
