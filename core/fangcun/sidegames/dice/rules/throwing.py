"""Playing a level: choosing dice, throwing, nudging, blessings and scoring."""

from fractions import Fraction

from fangcun.kernel.chance import Odds
from fangcun.kernel.feature import Feature
from fangcun.sidegames.dice.content.records import RULES
from fangcun.sidegames.dice.rules import events, moves
from fangcun.sidegames.dice.rules.context import DiceContext
from fangcun.sidegames.dice.rules.faces import Face, Shape
from fangcun.sidegames.dice.rules.legal_moves import objection
from fangcun.sidegames.dice.rules.outlook import lender
from fangcun.sidegames.dice.rules.runs import judge
from fangcun.sidegames.dice.rules.scoring import Step, tally
from fangcun.sidegames.dice.rules.state import Run, Throw

feature = Feature[DiceContext]()


@feature.command(moves.DiceChoose)
def _choose(context: DiceContext, move: moves.DiceChoose) -> None:
    context.allow(move).level.hand = sorted(move.slots)


@feature.command(moves.DiceThrow)
def _throw(context: DiceContext, move: moves.DiceThrow) -> None:
    run = context.allow(move)
    _roll(context, run)
    if run.level.caught:
        _land(context, run)


@feature.command(moves.DiceLand)
def _let_land(context: DiceContext, move: moves.DiceLand) -> None:
    _land(context, context.allow(move))


@feature.command(moves.DiceScore)
def _accept(context: DiceContext, move: moves.DiceScore) -> None:
    _score(context, context.allow(move))


@feature.command(moves.DiceNudge)
def _nudge(context: DiceContext, move: moves.DiceNudge) -> None:
    run = context.allow(move)
    level = run.level
    level.caught = context.state.chance.succeeds("caught", Fraction(run.suspicion, 100))
    level.nudged = True
    run.nudges += 1
    run.suspicion = min(RULES.suspicion_most, run.suspicion + RULES.suspicion_rise)
    if level.caught:
        fine = min(RULES.fine, run.chips)
        run.chips -= fine
        context.report(events.DiceCaught(fine))
        _spend_throw(context, run, 0, [])
    else:
        position = level.hand.index(move.slot)
        _thrown(run).faces[position] = move.face
        context.report(events.DiceNudged(position, move.face))
        _score(context, run)


@feature.command(moves.DiceBless)
def _bless(context: DiceContext, move: moves.DiceBless) -> None:
    run = context.allow(move)
    run.blessings.remove(move.blessing)
    match move.blessing:
        case "greedy":
            run.level.greedy = True
        case "rewind":
            _roll(context, run)
            _score(context, run)
        case "pauper":
            _score(context, run, drop_lowest=True)
        case "borrow":
            position = lender(run.hand)
            die = run.hand[position]
            face = _draw(context, die)
            context.report(events.DiceBorrowed(run.level.hand[position], face))
            _score(context, run, drop_lowest=True, borrowed=die.face(face))


def _draw(context: DiceContext, die: Shape) -> int:
    return Odds(enumerate(die.weights)).draw(context.state.chance, "throw")


def _roll(context: DiceContext, run: Run) -> None:
    faces = [_draw(context, die) for die in run.hand]
    run.level.throw = Throw(faces, rolling=True)
    context.report(events.DiceRolled(list(faces)))


def _thrown(run: Run) -> Throw:
    assert run.level.throw, "the rules allow this move only with dice on the table"
    return run.level.throw


def _land(context: DiceContext, run: Run) -> None:
    _thrown(run).rolling = False
    if all(objection(run, moves.DiceBless(blessing)) for blessing in run.blessings):
        _score(context, run)


def _score(
    context: DiceContext, run: Run, *, drop_lowest: bool = False, borrowed: Face | None = None
) -> None:
    faces = run.showing(_thrown(run).faces) + ([borrowed] if borrowed else [])
    steps, _, score = tally(faces, greedy=run.level.greedy, drop_lowest=drop_lowest)
    _spend_throw(context, run, score, steps)


def _spend_throw(context: DiceContext, run: Run, score: int, steps: list[Step]) -> None:
    level, records = run.level, context.state.records
    level.scores.append(score)
    level.throw, level.greedy = None, False
    run.best_throw = max(run.best_throw, score)
    records.best_throw = max(records.best_throw, score)
    context.report(events.DiceScored([_told(step) for step in steps], score, sum(level.scores)))
    if score == level.call:
        run.chips += RULES.call_chips
        context.report(events.DiceCallHit(RULES.call_chips))
    judge(context, run)


def _told(step: Step) -> events.DiceStep:
    amount = str(Face("multiplier", step.amount)) if step.kind == "multiply" else f"+{step.amount}"
    return events.DiceStep(step.kind, step.position, amount, f"{float(step.total):g}")
