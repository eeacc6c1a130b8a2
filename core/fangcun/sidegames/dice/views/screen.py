"""The dice window's one view: the lobby, and the run if there is one."""

from fractions import Fraction

from fangcun.sidegames.dice.content.records import CALLS, RULES, STAKES, CallId
from fangcun.sidegames.dice.rules import levels, suspicion
from fangcun.sidegames.dice.rules.bends import rival_of
from fangcun.sidegames.dice.rules.faces import HAND_SIZE
from fangcun.sidegames.dice.rules.legal_moves import nudging_barred
from fangcun.sidegames.dice.rules.outlook import Outlook
from fangcun.sidegames.dice.rules.state import MOST_BLESSINGS, MOST_CHARMS, MOST_DICE, DiceState, Phase, Run
from fangcun.sidegames.dice.views.collection import DiceCollection, collection_view
from fangcun.sidegames.dice.views.companions import DiceCompanion, companion_view
from fangcun.sidegames.dice.views.effects import DiceCharm, DiceRival, about, call_pay, charm_view, rival_view
from fangcun.sidegames.dice.views.lobby import DiceLobby, lobby_view
from fangcun.sidegames.dice.views.pieces import DiceDie, DiceOdds, die_view, odds_view
from fangcun.sidegames.dice.views.shop import DiceShopView, ShopParams, ShopWindow
from fangcun.sidegames.dice.views.table import (
    DiceHeldBlessing,
    DiceLying,
    DiceSleeved,
    blessing_view,
    lying_view,
    sleeved_view,
)
from fangcun.sidegames.side_game import SideViewContext
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View


class DiceParams(ShopParams):
    collection: bool = False


class DiceLimits(View):
    levels: int = levels.LAST_LEVEL
    hand: int = HAND_SIZE
    dice: int = MOST_DICE
    blessings: int = MOST_BLESSINGS
    charms: int = MOST_CHARMS


class DiceCall(View):
    id: CallId
    name: str
    about: str
    pay: str
    odds: DiceOdds
    """The chance that a throw makes it with no trick."""


class DiceLevel(View):
    number: int
    room: str
    target: int
    points: int
    throws: int
    scores: list[int]
    reward: str
    calls: list[DiceCall]
    rival: DiceRival | None
    hand: list[int]
    """In the shop, the hand that the next level would begin with."""
    locked: bool
    greedy: bool
    caught: bool
    barred: str | None
    """Why there can be no nudge."""
    lying: DiceLying | None
    sleeve: list[DiceSleeved]


class DiceRun(View):
    phase: Phase
    seed: int
    stake: str | None
    won: bool
    chips: int
    risk: int
    nudge_note: str
    best_throw: int
    nudges: int
    level: DiceLevel
    rivals: list[tuple[int, DiceRival]]
    """Each with its level."""
    companion: DiceCompanion | None
    odds: DiceOdds
    average: str
    dice: list[DiceDie]
    charms: list[DiceCharm]
    blessings: list[DiceHeldBlessing]
    shop: DiceShopView | None


class DiceView(View):
    limits: DiceLimits
    lobby: DiceLobby
    run: DiceRun | None
    collection: DiceCollection | None


def draw(context: SideViewContext[DiceState], params: DiceParams) -> DiceView:
    state = context.state
    return DiceView(
        DiceLimits(),
        lobby_view(context),
        _run(context, state.run, params) if state.run else None,
        collection_view(context.translator, state.records) if params.collection else None,
    )


def _run(context: SideViewContext[DiceState], run: Run, params: DiceParams) -> DiceRun:
    translator, odds = context.translator, Outlook(run)
    chance = odds.prospect().chance if run.underway else Fraction(run.phase == "won")
    who = next((each for each in context.companions if each.id == run.companion), context.companion)
    return DiceRun(
        phase=run.phase,
        seed=run.seed,
        stake=translator.text(f"dice_stake.{STAKES[run.stake - 1].id}") if run.stake else None,
        won=run.won,
        chips=run.chips,
        risk=suspicion.risk(run),
        nudge_note=translator.text(
            "dice.nudge.note", fine=RULES.fine, rise=suspicion.rise(run), fall=suspicion.fall(run)
        ),
        best_throw=run.best_throw,
        nudges=run.nudges,
        level=_level(translator, odds),
        rivals=[
            (place * RULES.rival_every, rival_view(translator, rival))
            for place, rival in enumerate(run.rivals, start=1)
        ],
        companion=companion_view(translator, who, run.perk) if who else None,
        odds=odds_view(chance),
        average=f"{float(odds.average()):.1f}",
        dice=[die_view(translator, die.id, die.shape) for die in run.dice],
        charms=[charm_view(translator, charm, run) for charm in run.charms],
        blessings=[blessing_view(translator, odds, blessing) for blessing in run.blessings],
        shop=ShopWindow(translator, odds, params).view() if run.phase == "shop" else None,
    )


def _level(translator: Translator, odds: Outlook) -> DiceLevel:
    run, level = odds.run, odds.run.level
    row, rival, barred = levels.level_row(level.number), rival_of(run), nudging_barred(run)
    return DiceLevel(
        number=level.number,
        room=translator.text(f"dice.room.{row.room}"),
        target=levels.target(run),
        points=sum(level.scores),
        throws=levels.throws_allowed(run),
        scores=list(level.scores),
        reward=translator.text("dice.level.reward", base=row.base, each=RULES.chips_per_unused_throw),
        calls=[
            _call(translator, run, call, chance)
            for call, chance in odds.call_chances().items()
            if call != "number" or level.call is not None
        ],
        rival=rival_view(translator, rival) if rival else None,
        hand=list(odds.slots),
        locked=level.locked,
        greedy=level.greedy,
        caught=level.caught,
        barred=translator.say(barred) if barred else None,
        lying=lying_view(odds, level.throw) if level.throw else None,
        sleeve=[sleeved_view(odds, spare) for spare in level.sleeve],
    )


def _call(translator: Translator, run: Run, call: CallId, chance: Fraction) -> DiceCall:
    name = translator.text(f"dice_call.{call}")
    if call == "number":
        name = translator.text("dice.level.call", number=run.level.call or 0)
    rule = about(translator, "dice_call", CALLS[call])
    return DiceCall(call, name, rule, call_pay(translator, run, call), odds_view(chance))
