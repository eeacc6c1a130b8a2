"""The course of a run: its start, each level's beginning and end, and the endless levels after a win."""

import re
import unicodedata

from fangcun.kernel.chance import Chance
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused
from fangcun.sidegames.dice.content.records import RULES, STARTING_DICE
from fangcun.sidegames.dice.rules import events, moves, records
from fangcun.sidegames.dice.rules.context import DiceContext
from fangcun.sidegames.dice.rules.levels import LAST_LEVEL, calls_a_number, level_row, points_needed
from fangcun.sidegames.dice.rules.odds import best_hand, spread
from fangcun.sidegames.dice.rules.shop import open_shop
from fangcun.sidegames.dice.rules.state import SEEDS, THROWS, Die, Level, Run, Shop

feature = Feature[DiceContext]()


@feature.command(moves.DiceStart)
def _start(context: DiceContext, command: moves.DiceStart) -> None:
    state, row = context.state, STARTING_DICE.get(command.die)
    if row is None:
        raise Refused("dice.refused.no_such_start")
    if row.id not in records.unlocked(state.records):
        raise Refused("dice.refused.still_locked", task=Message(f"die.{row.id}.unlock.task"))
    typed = unicodedata.normalize("NFKC", command.seed).strip()
    if not re.fullmatch(r"[0-9]{0,9}", typed):
        raise Refused("dice.refused.seed", most=SEEDS - 1)
    if state.run and state.run.underway and not command.abandon:
        raise Refused("dice.refused.underway")
    seed = int(typed) if typed else context.world.chance.below("dice", SEEDS)
    state.chance = Chance(seed)
    state.run = Run(seed, row.id, [Die.of(row)], row.chips or 0, RULES.suspicion_least, Level(1, [0]))
    records.note_start(state.records, state.run)


@feature.command(moves.DiceLeaveShop)
def _begin_level(context: DiceContext, move: moves.DiceLeaveShop) -> None:
    run = context.allow(move)
    level = run.level
    run.phase, run.shop = "level", Shop()
    level.hand = list(best_hand(run.shapes, THROWS, points_needed(level))[0])
    if calls_a_number(level.number):
        level.call = context.state.chance.pick("call", spread(run.hand))[0]


@feature.command(moves.DiceGoOn)
def _go_on(context: DiceContext, move: moves.DiceGoOn) -> None:
    open_shop(context.allow(move), context.state.chance)


def judge(context: DiceContext, run: Run) -> None:
    """After each throw: end the level if it is won or out of throws."""
    if points_needed(run.level) <= 0:
        _clear(context, run)
    elif not run.level.throws_left:
        run.phase = "lost"
        records.note_loss(context.state.records, run)
        context.report(events.DiceRunLost(run.level.number))


def _clear(context: DiceContext, run: Run) -> None:
    level, kept = run.level, context.state.records
    base, spare = level_row(level.number).base, level.throws_left * RULES.chips_per_unused_throw
    run.chips += base + spare
    if not level.nudged:
        run.suspicion = max(RULES.suspicion_least, run.suspicion - RULES.suspicion_fall)
    context.report(events.DiceLevelCleared(level.number, base, level.throws_left, spare, base + spare))
    open_before = records.unlocked(kept)
    records.note_clear(kept, run)
    if level.number >= LAST_LEVEL and not run.won:
        run.phase, run.won = "won", True
        records.note_win(kept, run)
        context.report(events.DiceRunWon())
    else:
        open_shop(run, context.state.chance)
    for die in records.unlocked(kept):
        if die not in open_before:
            context.report(events.DiceUnlocked(die))
