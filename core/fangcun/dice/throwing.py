"""Playing a level: choosing dice, throwing, nudging, blessings and scoring."""

from fractions import Fraction

from fangcun.content.dice import RULES
from fangcun.dice import events, moves
from fangcun.dice.den import Den
from fangcun.dice.faces import Face, Shape
from fangcun.dice.laws import objection
from fangcun.dice.outlook import lender
from fangcun.dice.runs import judge
from fangcun.dice.scoring import Step, tally
from fangcun.dice.state import Run, Throw
from fangcun.kernel.chance import Odds
from fangcun.kernel.feature import Feature

feature = Feature[Den]()


@feature.command(moves.DiceChoose)
def _choose(den: Den, move: moves.DiceChoose) -> None:
    den.allow(move).level.hand = sorted(move.slots)


@feature.command(moves.DiceThrow)
def _throw(den: Den, move: moves.DiceThrow) -> None:
    run = den.allow(move)
    _roll(den, run)
    if run.level.caught:
        _land(den, run)


@feature.command(moves.DiceLand)
def _let_land(den: Den, move: moves.DiceLand) -> None:
    _land(den, den.allow(move))


@feature.command(moves.DiceScore)
def _accept(den: Den, move: moves.DiceScore) -> None:
    _score(den, den.allow(move))


@feature.command(moves.DiceNudge)
def _nudge(den: Den, move: moves.DiceNudge) -> None:
    run = den.allow(move)
    level = run.level
    level.caught = den.state.chance.succeeds("caught", Fraction(run.suspicion, 100))
    level.nudged = True
    run.nudges += 1
    run.suspicion = min(RULES.suspicion_most, run.suspicion + RULES.suspicion_rise)
    if level.caught:
        fine = min(RULES.fine, run.chips)
        run.chips -= fine
        den.report(events.DiceCaught(fine))
        _spend_throw(den, run, 0, [])
    else:
        position = level.hand.index(move.slot)
        _thrown(run).faces[position] = move.face
        den.report(events.DiceNudged(position, move.face))
        _score(den, run)


@feature.command(moves.DiceBless)
def _bless(den: Den, move: moves.DiceBless) -> None:
    run = den.allow(move)
    run.blessings.remove(move.blessing)
    match move.blessing:
        case "greedy":
            run.level.greedy = True
        case "rewind":
            _roll(den, run)
            _score(den, run)
        case "pauper":
            _score(den, run, drop_lowest=True)
        case "borrow":
            position = lender(run.hand)
            die = run.hand[position]
            face = _draw(den, die)
            den.report(events.DiceBorrowed(run.level.hand[position], face))
            _score(den, run, drop_lowest=True, borrowed=die.face(face))


def _draw(den: Den, die: Shape) -> int:
    return Odds(enumerate(die.weights)).draw(den.state.chance, "throw")


def _roll(den: Den, run: Run) -> None:
    faces = [_draw(den, die) for die in run.hand]
    run.level.throw = Throw(faces, rolling=True)
    den.report(events.DiceRolled(list(faces)))


def _thrown(run: Run) -> Throw:
    assert run.level.throw, "the laws allow this move only with dice on the table"
    return run.level.throw


def _land(den: Den, run: Run) -> None:
    _thrown(run).rolling = False
    if all(objection(run, moves.DiceBless(blessing)) for blessing in run.blessings):
        _score(den, run)


def _score(den: Den, run: Run, *, drop_lowest: bool = False, borrowed: Face | None = None) -> None:
    faces = run.showing(_thrown(run).faces) + ([borrowed] if borrowed else [])
    steps, _, score = tally(faces, greedy=run.level.greedy, drop_lowest=drop_lowest)
    _spend_throw(den, run, score, steps)


def _spend_throw(den: Den, run: Run, score: int, steps: list[Step]) -> None:
    level, records = run.level, den.state.records
    level.scores.append(score)
    level.throw, level.greedy = None, False
    run.best_throw = max(run.best_throw, score)
    records.best_throw = max(records.best_throw, score)
    den.report(events.DiceScored([_told(step) for step in steps], score, sum(level.scores)))
    if score == level.call:
        run.chips += RULES.call_chips
        den.report(events.DiceCallHit(RULES.call_chips))
    judge(den, run)


def _told(step: Step) -> events.DiceStep:
    amount = str(Face("multiplier", step.amount)) if step.kind == "multiply" else f"+{step.amount}"
    return events.DiceStep(step.kind, step.position, amount, f"{float(step.total):g}")
