"""What the dice screens share: a die to draw and inspect, and a chance to read."""

from fractions import Fraction

from fangcun.content.dice import DICE, Kind
from fangcun.content.words import Words
from fangcun.dice.faces import ONE, Shape, fresh
from fangcun.dice.laws import objection
from fangcun.dice.moves import Move
from fangcun.dice.state import Run
from fangcun.present.screen import View


class DiceOdds(View):
    text: str
    share: float


class DiceFace(View):
    label: str
    weight: int
    odds: DiceOdds


class DiceDie(View):
    id: str
    name: str
    about: str
    kind: Kind
    faces: list[DiceFace]
    top: int
    """The face that it rests on: its highest."""
    average: str


def odds_view(chance: Fraction) -> DiceOdds:
    """To a tenth of a percent. Only what is certain reads 0% or 100%."""
    tenths = round(chance * 1000)
    if tenths in (0, 1000) and 0 < chance < 1:
        return DiceOdds(">99.9%" if tenths else "<0.1%", float(chance))
    return DiceOdds(f"{tenths / 10:g}%", float(chance))


def die_view(words: Words, die: str, shape: Shape) -> DiceDie:
    ways, mean = sum(shape.weights), shape.mean()
    # A number die is described by the faces that it came with.
    altered = shape.kind == "number" and shape != fresh(DICE[die])
    return DiceDie(
        id=die,
        name=words.text(f"die.{die}"),
        about=words.text("dice.altered" if altered else f"die.{die}.about"),
        kind=shape.kind,
        faces=[
            DiceFace(str(shape.face(index)), weight, odds_view(Fraction(weight, ways)))
            for index, weight in enumerate(shape.weights)
        ],
        top=shape.values.index(max(shape.values)),
        average={"number": f"{mean:.2f}", "multiplier": f"×{mean / ONE:.2f}", "blank": ""}[shape.kind],
    )


def why_not(words: Words, run: Run, move: Move) -> str | None:
    reason = objection(run, move)
    return words.say(reason) if reason else None
