"""The dice window's one view: the lobby, and the run if there is one."""

from fractions import Fraction

from fangcun.sidegames.dice.content.records import RULES
from fangcun.sidegames.dice.rules import outlook
from fangcun.sidegames.dice.rules.levels import LAST_LEVEL, calls_a_number, level_row
from fangcun.sidegames.dice.rules.odds import HAND_SIZE, average
from fangcun.sidegames.dice.rules.state import MOST_BLESSINGS, MOST_DICE, THROWS, DiceState, Phase, Run
from fangcun.sidegames.dice.views.lobby import DiceLobby, lobby_view
from fangcun.sidegames.dice.views.pieces import DiceDie, DiceOdds, die_view, odds_view
from fangcun.sidegames.dice.views.shop import DiceShopView, shop_view
from fangcun.sidegames.dice.views.table import DiceHeldBlessing, DiceLying, blessing_view, lying_view
from fangcun.sidegames.side_game import SideViewContext
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View


class DiceParams(Params):
    carving: list[int | None] = []
    """For each die owned, the value that Recarve is previewed with."""


class DiceLimits(View):
    levels: int = LAST_LEVEL
    throws: int = THROWS
    hand: int = HAND_SIZE
    dice: int = MOST_DICE
    blessings: int = MOST_BLESSINGS


class DiceLevel(View):
    number: int
    room: str
    target: int
    points: int
    scores: list[int]
    reward: str
    call: int | None
    call_note: str | None
    hand: list[int]
    locked: bool
    greedy: bool
    caught: bool
    lying: DiceLying | None


class DiceRun(View):
    phase: Phase
    seed: int
    won: bool
    chips: int
    suspicion: int
    nudge_note: str
    best_throw: int
    nudges: int
    level: DiceLevel
    odds: DiceOdds
    average: str
    dice: list[DiceDie]
    blessings: list[DiceHeldBlessing]
    shop: DiceShopView | None


class DiceView(View):
    limits: DiceLimits
    lobby: DiceLobby
    run: DiceRun | None


def draw(context: SideViewContext[DiceState], params: DiceParams) -> DiceView:
    run = context.state.run
    return DiceView(DiceLimits(), lobby_view(context), _run(context.translator, run, params) if run else None)


def _run(translator: Translator, run: Run, params: DiceParams) -> DiceRun:
    if run.phase == "shop":
        chance, mean = outlook.with_dice(run, run.shapes)
    else:
        chance = outlook.chance_now(run) if run.underway else Fraction(run.phase == "won")
        mean = average(outlook.next_throw(run))
    return DiceRun(
        phase=run.phase,
        seed=run.seed,
        won=run.won,
        chips=run.chips,
        suspicion=run.suspicion,
        nudge_note=translator.text(
            "dice.nudge.note", fine=RULES.fine, rise=RULES.suspicion_rise, fall=RULES.suspicion_fall
        ),
        best_throw=run.best_throw,
        nudges=run.nudges,
        level=_level(translator, run),
        odds=odds_view(chance),
        average=f"{float(mean):.1f}",
        dice=[die_view(translator, die.id, die.shape) for die in run.dice],
        blessings=[blessing_view(translator, run, blessing) for blessing in run.blessings],
        shop=shop_view(translator, run, params.carving) if run.phase == "shop" else None,
    )


def _level(translator: Translator, run: Run) -> DiceLevel:
    level, row = run.level, level_row(run.level.number)
    call_note = None
    if level.call is not None:
        call_note = translator.text("dice.level.call", number=level.call, chips=RULES.call_chips)
    elif calls_a_number(level.number):
        call_note = translator.text("dice.level.will_call", chips=RULES.call_chips)
    return DiceLevel(
        number=level.number,
        room=translator.text(f"dice.room.{row.room}"),
        target=row.target,
        points=sum(level.scores),
        scores=list(level.scores),
        reward=translator.text("dice.level.reward", base=row.base, each=RULES.chips_per_unused_throw),
        call=level.call,
        call_note=call_note,
        hand=list(level.hand),
        locked=level.locked,
        greedy=level.greedy,
        caught=level.caught,
        lying=lying_view(run, level.throw) if level.throw else None,
    )
