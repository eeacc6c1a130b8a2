"""What each upgrade makes of a die."""

from typing import get_args

from fangcun.sidegames.dice.content.records import Keyword, UpgradeId
from fangcun.sidegames.dice.rules.faces import HEAVIEST, HIGHEST, Shape

KEYWORDS: tuple[Keyword, ...] = get_args(Keyword)
CHOOSES_NUMBER = ("recarve", "plumb", *KEYWORDS)
"""The upgrades for which the player names one of the die's numbers."""
_PLUMB_FACTOR = 4


def fits(die: Shape, upgrade: UpgradeId) -> bool:
    return die.kind == "number" or (die.kind == "multiplier" and upgrade in ("weight", "recarve", "plumb"))


def outcomes(die: Shape, upgrade: UpgradeId, value: int | None = None) -> list[Shape]:
    """What the die may become, all equally likely. Empty if the upgrade can do nothing for it."""
    if not fits(die, upgrade):
        return []
    kind, values, weights, marks = die
    chosen = max(values) if value is None else value
    match upgrade:
        case "raise" | "lower":
            moved = tuple(each + (1 if upgrade == "raise" else -1) for each in values)
            return (
                [Shape(kind, moved, weights, marks)] if 0 <= min(moved) <= max(moved) <= HIGHEST[kind] else []
            )
        case "weight" | "plumb":
            factor = 2 if upgrade == "weight" else _PLUMB_FACTOR
            heavier = tuple(
                w * factor if each == chosen else w for each, w in zip(values, weights, strict=True)
            )
            useful = min(values) < max(values) and max(heavier) <= HEAVIEST
            return [Shape(kind, values, heavier, marks)] if useful else []
        case "recarve":
            return [
                Shape(kind, (*values[:index], chosen, *values[index + 1 :]), weights, marks)
                for index, each in enumerate(values)
                if each != chosen
            ]
        case _:
            bare = [index for index, each in enumerate(values) if each == chosen and not marks[index]]
            if not bare:
                return []
            index = max(bare, key=weights.__getitem__)
            return [Shape(kind, values, weights, (*marks[:index], upgrade, *marks[index + 1 :]))]
