"""What the dice screens share: a die to draw and inspect, and a chance to read."""

from fractions import Fraction

from fangcun.sidegames.dice.content.records import DICE, UPGRADES, Kind, Mark
from fangcun.sidegames.dice.rules.faces import ONE, Shape, fresh
from fangcun.sidegames.dice.rules.legal_moves import objection
from fangcun.sidegames.dice.rules.moves import Move
from fangcun.sidegames.dice.rules.state import Run
from fangcun.sidegames.dice.views.effects import about
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View


class DiceOdds(View):
    text: str
    share: float


class DiceFace(View):
    label: str
    mark: Mark
    weight: int
    odds: DiceOdds


class DiceDie(View):
    id: str
    name: str
    about: str
    kind: Kind
    faces: list[DiceFace]
    top: int
    """The index of the face that is shown while the die is at rest, which is its highest."""
    average: str
    keywords: list[tuple[Mark, str]]
    """What each keyword on its faces does."""


def odds_view(chance: Fraction) -> DiceOdds:
    """Write a chance to a tenth of a percent. Only a certainty reads as 0% or 100%."""
    tenths = round(chance * 1000)
    if tenths in (0, 1000) and 0 < chance < 1:
        return DiceOdds(">99.9%" if tenths else "<0.1%", float(chance))
    return DiceOdds(f"{tenths / 10:g}%", float(chance))


def die_view(translator: Translator, die: str, shape: Shape) -> DiceDie:
    ways, mean = sum(shape.weights), shape.mean()
    # A number die is described by the faces that it came with.
    altered = shape.kind == "number" and shape != fresh(DICE[die])
    return DiceDie(
        id=die,
        name=translator.text(f"die.{die}"),
        about=translator.text("dice.altered" if altered else f"die.{die}.about"),
        kind=shape.kind,
        faces=[
            DiceFace(str(shape.face(index)), shape.marks[index], weight, odds_view(Fraction(weight, ways)))
            for index, weight in enumerate(shape.weights)
        ],
        top=shape.values.index(max(shape.values)),
        average={"number": f"{mean:.2f}", "multiplier": f"×{mean / ONE:.2f}", "blank": ""}[shape.kind],
        keywords=[(mark, _keyword(translator, mark)) for mark in dict.fromkeys(shape.marks) if mark],
    )


def _keyword(translator: Translator, mark: str) -> str:
    name, effect = translator.text(f"dice_upgrade.{mark}"), about(translator, "dice_upgrade", UPGRADES[mark])
    return translator.text("dice.named", name=name, effect=effect)


def why_not(translator: Translator, run: Run, move: Move) -> str | None:
    reason = objection(run, move)
    return translator.say(reason) if reason else None
