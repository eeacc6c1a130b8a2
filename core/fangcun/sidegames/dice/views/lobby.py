"""The title screen: the starting dice, stakes and companions, the records, and what a win pays today."""

from fangcun.sidegames.dice.content.records import CHARMS, STAKES, STARTING_DICE
from fangcun.sidegames.dice.rules.faces import fresh
from fangcun.sidegames.dice.rules.records import MEASURES, highest_stake, open_charms, open_dice
from fangcun.sidegames.dice.rules.state import DiceState, PastRun, StartRecord
from fangcun.sidegames.dice.views.collection import task
from fangcun.sidegames.dice.views.companions import DiceCompanion, companion_view
from fangcun.sidegames.dice.views.effects import about
from fangcun.sidegames.dice.views.pieces import DiceDie, die_view
from fangcun.sidegames.side_game import SideViewContext
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View

_RECORDS = ("runs", "wins", "best_stake", "best_level", "best_throw", "best_streak", "clean_wins")


class DiceStarter(View):
    die: DiceDie
    chips: int
    wins: int
    locked: str | None
    """What would unlock it."""


class DicePastRun(View):
    seed: int
    die: str
    name: str
    result: str
    stake: int


class DiceStake(View):
    name: str
    rules: list[str]
    """Its own, and those of the stakes below it."""


class DiceDaily(View):
    seed: int
    die: str
    note: str


class DiceLobby(View):
    starters: list[DiceStarter]
    stakes: list[DiceStake]
    """Those that are unlocked."""
    companions: list[DiceCompanion]
    """First the one whose turn it is."""
    daily: DiceDaily
    next_unlock: str | None
    records: list[tuple[str, int]]
    past: list[DicePastRun]
    prize: str


def lobby_view(context: SideViewContext[DiceState]) -> DiceLobby:
    translator, records = context.translator, context.state.records
    dice, rules = open_dice(records), [about(translator, "dice_stake", stake) for stake in STAKES]
    companions = sorted(context.companions, key=lambda each: each != context.companion)
    return DiceLobby(
        starters=[
            DiceStarter(
                die_view(translator, row.id, fresh(row)),
                row.chips or 0,
                records.starts.get(row.id, StartRecord()).wins,
                None if row.id in dice else translator.text(f"die.{row.id}.unlock.task"),
            )
            for row in STARTING_DICE.values()
        ],
        stakes=[
            DiceStake(translator.text(f"dice_stake.{stake.id}"), rules[1 : place + 1] or rules[:1])
            for place, stake in enumerate(STAKES[: highest_stake(records)])
        ],
        companions=[companion_view(translator, each, each.temperament) for each in companions],
        daily=_daily(context),
        next_unlock=_next_unlock(context),
        records=[(translator.text(f"dice.record.{name}"), MEASURES[name](records)) for name in _RECORDS],
        past=[
            DicePastRun(
                past.seed,
                past.start,
                translator.text(f"die.{past.start}"),
                _result(translator, past),
                max(1, past.stake),
            )
            for past in records.past
        ],
        prize=_prize(context),
    )


def _result(translator: Translator, past: PastRun) -> str:
    return translator.text("dice.record.won" if past.won else "dice.record.cleared", count=past.cleared)


def _daily(context: SideViewContext[DiceState]) -> DiceDaily:
    seed, best = int(f"{context.today:%Y%m%d}"), context.state.records.best_daily
    note = context.translator.text("dice.lobby.daily_note")
    if best and best.seed == seed:
        note = context.translator.text("dice.lobby.daily_best", result=_result(context.translator, best))
    dice = [row.id for row in STARTING_DICE.values() if row.unlock is None]
    return DiceDaily(seed, dice[context.today.toordinal() % len(dice)], note)


def _next_unlock(context: SideViewContext[DiceState]) -> str | None:
    translator, records = context.translator, context.state.records
    unlocked = open_charms(records)
    locked = [(row.id, row.unlock) for row in CHARMS.values() if row.unlock and row.id not in unlocked]
    if not locked:
        return None
    charm, unlock = min(locked, key=lambda each: each[1].goal - MEASURES[each[1].measure](records))
    name = translator.text(f"dice_charm.{charm}")
    return translator.text("dice.lobby.next_unlock", name=name, task=task(translator, records, unlock))


def _prize(context: SideViewContext[DiceState]) -> str:
    prize, left = context.prize, context.paid_wins_left
    if left:
        return context.translator.text(
            "dice.prize.open", tokens=prize.tokens, left=left, most=prize.wins_a_day
        )
    return context.translator.text(
        "dice.prize.spent", most=prize.wins_a_day, wait=context.translator.duration(context.pays_again_in)
    )
