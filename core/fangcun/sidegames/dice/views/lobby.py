"""The title screen: the starting dice, the records, and what a win pays today."""

from fangcun.sidegames.dice.content.records import STARTING_DICE
from fangcun.sidegames.dice.rules.faces import fresh
from fangcun.sidegames.dice.rules.records import MEASURES, unlocked
from fangcun.sidegames.dice.rules.state import DiceState, StartRecord
from fangcun.sidegames.dice.views.pieces import DiceDie, die_view
from fangcun.sidegames.side_game import SideViewContext
from fangcun.viewkit.view import View

_RECORDS = ("runs", "wins", "best_level", "best_throw", "best_streak", "clean_wins")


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


class DiceLobby(View):
    starters: list[DiceStarter]
    records: list[tuple[str, int]]
    past: list[DicePastRun]
    prize: str


def lobby_view(context: SideViewContext[DiceState]) -> DiceLobby:
    translator, records = context.translator, context.state.records
    open_dice = unlocked(records)
    return DiceLobby(
        starters=[
            DiceStarter(
                die_view(translator, row.id, fresh(row)),
                row.chips or 0,
                records.starts.get(row.id, StartRecord()).wins,
                None if row.id in open_dice else translator.text(f"die.{row.id}.unlock.task"),
            )
            for row in STARTING_DICE.values()
        ],
        records=[(translator.text(f"dice.record.{name}"), MEASURES[name](records)) for name in _RECORDS],
        past=[
            DicePastRun(
                past.seed,
                past.start,
                translator.text(f"die.{past.start}"),
                translator.text("dice.record.won" if past.won else "dice.record.cleared", count=past.cleared),
            )
            for past in records.past
        ],
        prize=_prize(context),
    )


def _prize(context: SideViewContext[DiceState]) -> str:
    prize, left = context.prize, context.paid_wins_left
    if left:
        return context.translator.text(
            "dice.prize.open", tokens=prize.tokens, left=left, most=prize.wins_a_day
        )
    return context.translator.text(
        "dice.prize.spent", most=prize.wins_a_day, wait=context.translator.duration(context.pays_again_in)
    )
