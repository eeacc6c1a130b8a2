"""The title screen: the starting dice, the records, and what a win pays today."""

from fangcun.game.rewards import PRIZES, paid_wins_left, wins_pay_again_in
from fangcun.sidegames.dice.content.records import STARTING_DICE
from fangcun.sidegames.dice.rules.faces import fresh
from fangcun.sidegames.dice.rules.records import MEASURES, unlocked
from fangcun.sidegames.dice.rules.state import StartRecord
from fangcun.sidegames.dice.views.pieces import DiceDie, die_view
from fangcun.viewkit.view import View
from fangcun.views.context import ViewContext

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


def lobby_view(context: ViewContext) -> DiceLobby:
    translator, records = context.translator, context.game.state.dice.records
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


def _prize(context: ViewContext) -> str:
    prize, left = PRIZES["dice"], paid_wins_left(context.game, "dice")
    if left:
        return context.translator.text(
            "dice.prize.open", tokens=prize.tokens, left=left, most=prize.wins_a_day
        )
    wait = wins_pay_again_in(context.game)
    return context.translator.text(
        "dice.prize.spent", most=prize.wins_a_day, wait=context.translator.duration(wait)
    )
