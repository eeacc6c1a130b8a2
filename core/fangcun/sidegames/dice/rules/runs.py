"""The course of a run: its start, each level's beginning and end, and the endless levels after a win."""

import re
import unicodedata

from fangcun.kernel.chance import Chance
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused
from fangcun.sidegames.dice.content.records import CHARMS, RIVALS, RULES, STARTING_DICE
from fangcun.sidegames.dice.rules import events, moves, records, suspicion
from fangcun.sidegames.dice.rules.bends import between_levels, rival_of
from fangcun.sidegames.dice.rules.context import DiceContext
from fangcun.sidegames.dice.rules.levels import LAST_LEVEL, pay, points_needed, throws_left
from fangcun.sidegames.dice.rules.outlook import opening_hand
from fangcun.sidegames.dice.rules.shop import BLESSING_IDS, stock_shelves
from fangcun.sidegames.dice.rules.state import MOST_BLESSINGS, SEEDS, Die, Level, Run, Shop

feature = Feature[DiceContext]()


@feature.command(moves.DiceStart)
def _start(context: DiceContext, command: moves.DiceStart) -> None:
    state, row = context.state, STARTING_DICE.get(command.die)
    if row is None:
        raise Refused("dice.refused.no_such_start")
    if row.id not in records.open_dice(state.records):
        raise Refused("dice.refused.still_locked", task=Message(f"die.{row.id}.unlock.task"))
    highest = 1 if command.daily else records.highest_stake(state.records)
    if not 1 <= command.stake <= highest:
        raise Refused("dice.refused.stake", most=highest)
    typed = unicodedata.normalize("NFKC", command.seed).strip()
    if not re.fullmatch(r"[0-9]{0,9}", typed) or (command.daily and not typed):
        raise Refused("dice.refused.seed", most=SEEDS - 1)
    if state.run and state.run.underway and not command.abandon:
        raise Refused("dice.refused.underway")
    seed = int(typed) if typed else context.world.chance.below("dice", SEEDS)
    state.chance = chance = Chance(seed)
    level = Level(1, [0], _called_number(1, chance))
    state.run = run = Run(seed, row.id, [Die.of(row)], row.chips or 0, RULES.suspicion_least, level)
    run.stake, run.daily = command.stake, command.daily
    run.companion, run.perk = command.companion, None if run.daily else command.temperament
    run.charm_pool = list(CHARMS) if run.daily else records.open_charms(state.records)
    _seat_rivals(run, LAST_LEVEL, chance)
    records.note_start(state.records, run)


def _called_number(level: int, chance: Chance) -> int:
    least, greatest = RULES.called_numbers[min(level, len(RULES.called_numbers)) - 1]
    return chance.pick("call", range(least, greatest + 1))


def _seat_rivals(run: Run, up_to_level: int, chance: Chance) -> None:
    """Draw the rivals up to that level. None returns while there are others to meet."""
    while (level := (len(run.rivals) + 1) * RULES.rival_every) <= up_to_level:
        recent = run.rivals[1 - len(RIVALS) :]
        free = [row.id for row in RIVALS.values() if row.from_level <= level and row.id not in recent]
        run.rivals.append(chance.pick("rival", free))


def _open_shop(run: Run, chance: Chance) -> None:
    number = run.level.number + 1
    run.phase, run.level, run.shop = "shop", Level(number, [], _called_number(number, chance)), Shop()
    if run.stake:
        _seat_rivals(run, number + RULES.rival_every - 1, chance)
    stock_shelves(run, chance)


@feature.command(moves.DiceLeaveShop)
def _begin_level(context: DiceContext, move: moves.DiceLeaveShop) -> None:
    run = context.allow(move)
    level = run.level
    level.hand, level.chips_in, level.suspicion_in = list(opening_hand(run)), run.chips, run.suspicion
    run.phase, run.shop = "level", Shop()
    if rival := rival_of(run):
        context.state.records.rivals.setdefault(rival, 0)


@feature.command(moves.DiceGoOn)
def _go_on(context: DiceContext, move: moves.DiceGoOn) -> None:
    _open_shop(context.allow(move), context.state.chance)


def judge(context: DiceContext, run: Run) -> None:
    """After each throw: end the level if it is won or out of throws."""
    if points_needed(run) <= 0:
        _clear(context, run)
    elif not throws_left(run):
        run.phase = "lost"
        records.note_loss(context.state.records, run)
        context.report(events.DiceRunLost(run.level.number))


def _clear(context: DiceContext, run: Run) -> None:
    level, kept, chance, paid = run.level, context.state.records, context.state.chance, pay(run)
    run.chips += sum(paid)
    run.suspicion = max(RULES.suspicion_least, run.suspicion - suspicion.fall(run))
    for kind, count in level.tally.items():
        run.tally[kind] = run.tally.get(kind, 0) + count
    if between_levels(run)["gift"] and len(run.blessings) < MOST_BLESSINGS:
        run.blessings.append(chance.pick("gift", BLESSING_IDS))
    context.report(
        events.DiceLevelCleared(
            level.number, paid.base, throws_left(run), paid.for_throws, paid.extra, sum(paid)
        )
    )
    open_before = records.unlocked(kept)
    records.note_clear(kept, run)
    if level.number >= LAST_LEVEL and not run.won:
        run.phase, run.won = "won", True
        records.note_win(kept, run)
        context.report(events.DiceRunWon())
    else:
        _open_shop(run, chance)
    if (open_now := records.unlocked(kept)) != open_before:
        for each in open_now:
            if each not in open_before:
                context.report(each)
