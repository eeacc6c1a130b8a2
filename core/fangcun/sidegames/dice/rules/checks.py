"""Refuses a saved dice game that the rules could not have made."""

from fangcun.kernel.checks import require, require_known
from fangcun.kernel.feature import Feature
from fangcun.sidegames.dice.content.records import CHARMS, DICE, PERKS, RIVALS, STAKES
from fangcun.sidegames.dice.rules.context import DiceContext
from fangcun.sidegames.dice.rules.faces import HAND_SIZE, HEAVIEST, HIGHEST
from fangcun.sidegames.dice.rules.levels import throws_left
from fangcun.sidegames.dice.rules.records import PAST_RUNS
from fangcun.sidegames.dice.rules.state import MOST_BLESSINGS, MOST_CHARMS, MOST_DICE, SEEDS, Die, Run

_SIDES = (4, 6, 8, 10)
_LONGEST_SHELF = 10

feature = Feature[DiceContext]()


@feature.check
def _check(context: DiceContext) -> None:
    run, records = context.state.run, context.state.records
    require_known([*records.starts, *(past.start for past in records.past)], DICE, "dice.records")
    require(len(records.past) <= PAST_RUNS, "dice.records.past")
    require(all(start.wins <= start.runs for start in records.starts.values()), "dice.records.starts")
    require_known(records.charms, CHARMS, "dice.records.charms")
    require_known(records.rivals, RIVALS, "dice.records.rivals")
    require(records.best_stake <= len(STAKES), "dice.records.best_stake")
    if run is None:
        return
    require(run.start in records.starts and records.past, "dice.records")
    require(run.seed == context.state.chance.seed < SEEDS, "dice.run.seed")
    require_known([die.id for die in run.dice], DICE, "dice.run.dice")
    require(len(run.dice) <= MOST_DICE and all(map(_is_sound, run.dice)), "dice.run.dice")
    require(any(die.kind == "number" for die in run.shapes), "dice.run.dice")
    require(len(run.blessings) <= MOST_BLESSINGS, "dice.run.blessings")
    require(run.won or run.phase != "won", "dice.run.phase")
    require(run.stake <= len(STAKES), "dice.run.stake")
    require(run.perk is None or run.perk in PERKS, "dice.run.perk")
    require_known(run.rivals, RIVALS, "dice.run.rivals")
    shop = run.shop
    charms = [*run.charms, *(charm for charm in shop.charms if charm is not None)]
    require_known([*charms, *run.charm_pool, *run.offered], CHARMS, "dice.run.charms")
    require(len(run.charms) <= MOST_CHARMS and len(set(charms)) == len(charms), "dice.run.charms")
    require_known([die for die in shop.dice if die is not None], DICE, "dice.run.shop")
    shelves = (shop.dice, shop.upgrades, shop.blessings, shop.charms, shop.manuals)
    require(max(len(shelf) for shelf in shelves) <= _LONGEST_SHELF, "dice.run.shop")
    _check_level(run)


def _is_sound(die: Die) -> bool:
    kind, values, weights, marks = die.shape
    return (
        len(values) == len(weights) == len(marks)
        and (kind == "number" or not any(marks))
        and len(values) in ((1,) if kind == "blank" else _SIDES)
        and max(values) <= HIGHEST[kind]
        and 1 <= min(weights) <= max(weights) <= HEAVIEST
    )


def _check_level(run: Run) -> None:
    level = run.level
    require(not run.underway or throws_left(run) >= 1, "dice.run.level.scores")
    if run.phase == "shop":
        require(
            not (level.hand or level.locked or level.greedy or level.caught or level.sleeve), "dice.run.level"
        )
        return
    owned = [slot for slot in range(len(run.dice)) if slot in level.hand]
    require(level.hand == owned and len(owned) <= HAND_SIZE, "dice.run.level.hand")
    require(any(die.kind == "number" for die in run.hand), "dice.run.level.hand")
    for spare in level.sleeve:
        unused = spare.slot < len(run.dice) and spare.slot not in owned
        require(unused and spare.face < len(run.dice[spare.slot].values), "dice.run.level.sleeve")
    if throw := level.throw:
        require(run.phase == "level" and len(throw.faces) == len(owned), "dice.run.level.throw")
        pairs = zip(throw.faces, run.hand, strict=True)
        require(all(face < len(die.values) for face, die in pairs), "dice.run.level.throw")
