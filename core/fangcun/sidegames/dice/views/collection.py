"""The collection page: every charm and rival, with what the player has done with each."""

from fangcun.sidegames.dice.content.records import CHARMS, RIVALS, Unlock
from fangcun.sidegames.dice.rules.records import MEASURES, open_charms
from fangcun.sidegames.dice.rules.state import Records
from fangcun.sidegames.dice.views.effects import DiceCharm, DiceRival, charm_view, rival_view
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View


class DiceCollectedCharm(View):
    charm: DiceCharm
    locked: bool
    held: bool
    note: str
    """What would unlock it, or how it has fared."""


class DiceCollectedRival(View):
    rival: DiceRival
    met: bool
    note: str


class DiceCollection(View):
    charms: list[DiceCollectedCharm]
    rivals: list[DiceCollectedRival]


def task(translator: Translator, records: Records, unlock: Unlock) -> str:
    done = MEASURES[unlock.measure](records)
    return translator.text(f"dice.task.{unlock.measure}", goal=unlock.goal) + f" ({done}/{unlock.goal})"


def collection_view(translator: Translator, records: Records) -> DiceCollection:
    unlocked, charms, rivals = open_charms(records), [], []
    for row in CHARMS.values():
        locked, wins = row.id not in unlocked, records.charms.get(row.id)
        if locked and row.unlock:
            note = task(translator, records, row.unlock)
        elif wins is None:
            note = translator.text("dice.collection.never_held")
        else:
            note = translator.text("dice.collection.wins", count=wins)
        charms.append(DiceCollectedCharm(charm_view(translator, row.id), locked, wins is not None, note))
    for rival in RIVALS:
        wins = records.rivals.get(rival)
        key = "dice.collection.never_met" if wins is None else "dice.collection.beaten"
        note = translator.text(key, count=wins or 0)
        rivals.append(DiceCollectedRival(rival_view(translator, rival), wins is not None, note))
    return DiceCollection(charms, rivals)
