"""The ladder of levels: targets, rewards, and which of them call a number."""

from fangcun.sidegames.dice.content.records import RULES, LevelRow
from fangcun.sidegames.dice.rules.state import Level

LAST_LEVEL = len(RULES.levels)


def level_row(number: int) -> LevelRow:
    if number <= LAST_LEVEL:
        return RULES.levels[number - 1]
    last, beyond = RULES.levels[-1], number - LAST_LEVEL
    target = last.target * (100 + RULES.endless_growth_percent) ** beyond // 100**beyond
    return LevelRow(target=target, base=last.base, room="endless")


def calls_a_number(number: int) -> bool:
    return number % RULES.call_every == 0


def points_needed(level: Level) -> int:
    return level_row(level.number).target - sum(level.scores)
