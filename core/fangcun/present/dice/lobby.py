"""The title screen: the starting dice, the records, and what a win pays today."""

from fangcun.content.dice import STARTING_DICE
from fangcun.dice.faces import fresh
from fangcun.dice.records import MEASURES, unlocked
from fangcun.dice.state import StartRecord
from fangcun.game.rewards import PRIZES, paid_wins_left, wins_pay_again_in
from fangcun.present.dice.pieces import DiceDie, die_view
from fangcun.present.screen import Scene, View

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


def lobby_view(scene: Scene) -> DiceLobby:
    words, records = scene.words, scene.game.state.dice.records
    open_dice = unlocked(records)
    return DiceLobby(
        starters=[
            DiceStarter(
                die_view(words, row.id, fresh(row)),
                row.chips or 0,
                records.starts.get(row.id, StartRecord()).wins,
                None if row.id in open_dice else words.text(f"die.{row.id}.unlock.task"),
            )
            for row in STARTING_DICE.values()
        ],
        records=[(words.text(f"dice.record.{name}"), MEASURES[name](records)) for name in _RECORDS],
        past=[
            DicePastRun(
                past.seed,
                past.start,
                words.text(f"die.{past.start}"),
                words.text("dice.record.won" if past.won else "dice.record.cleared", count=past.cleared),
            )
            for past in records.past
        ],
        prize=_prize(scene),
    )


def _prize(scene: Scene) -> str:
    prize, left = PRIZES["dice"], paid_wins_left(scene.game, "dice")
    if left:
        return scene.words.text("dice.prize.open", tokens=prize.tokens, left=left, most=prize.wins_a_day)
    wait = wins_pay_again_in(scene.game)
    return scene.words.text("dice.prize.spent", most=prize.wins_a_day, wait=scene.words.duration(wait))
