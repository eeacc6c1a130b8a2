"""Playing a level: choosing dice, throwing, nudging, palming, blessings and scoring."""

from collections.abc import Sequence
from fractions import Fraction

from fangcun.kernel.chance import Odds
from fangcun.kernel.feature import Feature
from fangcun.sidegames.dice.content.records import RULES
from fangcun.sidegames.dice.rules import events, moves, suspicion
from fangcun.sidegames.dice.rules.bends import at_table
from fangcun.sidegames.dice.rules.conditions import BIT, of_throw
from fangcun.sidegames.dice.rules.context import DiceContext
from fangcun.sidegames.dice.rules.faces import Face, Shape
from fangcun.sidegames.dice.rules.house import CALL_IDS, house_of
from fangcun.sidegames.dice.rules.legal_moves import nudging_barred, objection
from fangcun.sidegames.dice.rules.outlook import lender, swapped
from fangcun.sidegames.dice.rules.runs import judge
from fangcun.sidegames.dice.rules.scoring import Step, Tally, tally
from fangcun.sidegames.dice.rules.state import Run, Sleeved, Throw

_VOID = Tally([], 0, 0, 0, 0)

feature = Feature[DiceContext]()


@feature.command(moves.DiceChoose)
def _choose(context: DiceContext, move: moves.DiceChoose) -> None:
    context.allow(move).level.hand = sorted(move.slots)


@feature.command(moves.DiceThrow)
def _throw(context: DiceContext, move: moves.DiceThrow) -> None:
    run = context.allow(move)
    level, bends = run.level, at_table(run)
    if not level.locked and not bends["no_sleeve"]:
        level.sleeve = [
            Sleeved(slot, _draw(context, die.shape, "sleeve"), 1 + bends["palms"])
            for slot, die in enumerate(run.dice)
            if slot not in level.hand
        ]
    _roll(context, run)
    if nudging_barred(run):
        _land(context, run)


@feature.command(moves.DiceLand)
def _let_land(context: DiceContext, move: moves.DiceLand) -> None:
    _land(context, context.allow(move))


@feature.command(moves.DiceScore)
def _accept(context: DiceContext, move: moves.DiceScore) -> None:
    run = context.allow(move)
    _score(context, run, _lying(run))


@feature.command(moves.DiceNudge)
def _nudge(context: DiceContext, move: moves.DiceNudge) -> None:
    run = context.allow(move)
    level, face = run.level, run.dice[move.slot].shape.face(move.face)
    level.caught = context.state.chance.succeeds("caught", Fraction(suspicion.risk(run, face), 100))
    if not suspicion.is_unseen(run, face):
        run.suspicion = min(RULES.suspicion_most, run.suspicion + suspicion.rise(run))
    level.nudged = True
    run.nudges += 1
    if not level.caught:
        position = level.hand.index(move.slot)
        level.tally["nudged"] = level.tally.get("nudged", 0) + 1
        context.report(events.DiceNudged(position, move.face))
        _score(context, run, swapped(_lying(run), position, face), BIT["nudged"])
    elif at_table(run)["soft_catch"]:
        context.report(events.DiceCaught(0, void=False))
        _score(context, run, _lying(run))
    else:
        fine = min(RULES.fine, run.chips)
        run.chips -= fine
        context.report(events.DiceCaught(fine, void=True))
        _spend_throw(context, run, _VOID)


@feature.command(moves.DicePalm)
def _palm(context: DiceContext, move: moves.DicePalm) -> None:
    run = context.allow(move)
    spare = next(each for each in run.level.sleeve if each.slot == move.spare)
    position, face = run.level.hand.index(move.slot), run.dice[spare.slot].shape.face(spare.face)
    spare.uses -= 1
    context.report(events.DicePalmed(position, spare.slot, spare.face))
    _score(context, run, swapped(_lying(run), position, face), BIT["palmed"])


@feature.command(moves.DiceBless)
def _bless(context: DiceContext, move: moves.DiceBless) -> None:
    run = context.allow(move)
    run.blessings.remove(move.blessing)
    match move.blessing:
        case "greedy":
            run.level.greedy = True
        case "rewind":
            _roll(context, run)
            _score(context, run, _lying(run))
        case "pauper":
            _score(context, run, _lying(run), drop_lowest=True)
        case "borrow":
            position = lender(run.hand)
            die = run.hand[position]
            face = _draw(context, die, "throw")
            context.report(events.DiceBorrowed(run.level.hand[position], face))
            _score(context, run, [*_lying(run), die.face(face)], drop_lowest=True)


def _draw(context: DiceContext, die: Shape, stream: str) -> int:
    return Odds(enumerate(die.weights)).draw(context.state.chance, stream)


def _roll(context: DiceContext, run: Run) -> None:
    faces = [_draw(context, die, "throw") for die in run.hand]
    run.level.throw = Throw(faces, rolling=True)
    context.report(events.DiceRolled(list(faces)))


def _thrown(run: Run) -> Throw:
    assert run.level.throw, "the rules allow this move only with dice on the table"
    return run.level.throw


def _lying(run: Run) -> list[Face]:
    return run.showing(_thrown(run).faces)


def _land(context: DiceContext, run: Run) -> None:
    _thrown(run).rolling = False
    can_palm = any(spare.uses for spare in run.level.sleeve)
    if not can_palm and all(objection(run, moves.DiceBless(blessing)) for blessing in run.blessings):
        _score(context, run, _lying(run))


def _score(
    context: DiceContext, run: Run, faces: Sequence[Face], trick: int = 0, *, drop_lowest: bool = False
) -> None:
    occasion = of_throw(len(run.level.scores)) | trick
    scored = tally(faces, house_of(run), occasion, greedy=run.level.greedy, drop_lowest=drop_lowest)
    _spend_throw(context, run, scored)


def _spend_throw(context: DiceContext, run: Run, scored: Tally) -> None:
    level, records = run.level, context.state.records
    level.scores.append(scored.score)
    level.throw, level.greedy = None, False
    run.chips = max(0, run.chips + scored.chips)
    run.best_throw = max(run.best_throw, scored.score)
    records.best_throw = max(records.best_throw, scored.score)
    calls = [call for call in CALL_IDS if scored.conditions & BIT[call]]
    for call in calls:
        level.tally[call] = level.tally.get(call, 0) + 1
    context.report(events.DiceScored(list(map(_told, scored.steps)), scored.score, sum(level.scores), calls))
    if "number" in calls:
        context.report(events.DiceCallHit())
    judge(context, run)


def _told(step: Step) -> events.DiceStep:
    kind, origin, amount, points, mult = step
    written = str(Face("multiplier", amount)) if kind in ("multiply", "times") else f"+{amount}"
    return events.DiceStep(
        kind,
        origin if isinstance(origin, int) else None,
        origin if isinstance(origin, str) else None,
        str(amount) if kind in ("wild", "cap") else written,
        str(points),
        f"{round(float(mult), 2):g}",
    )
