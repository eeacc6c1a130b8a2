"""The companion at the table: who they are, their perk, and what they say about the game."""

from collections.abc import Sequence

from fangcun.content.companions.companions import TemperamentId
from fangcun.sidegames.side_game import TableMate
from fangcun.sidegames.thunderstone.rules import setting
from fangcun.sidegames.thunderstone.rules.battle import RANKS
from fangcun.sidegames.thunderstone.rules.state import LogKind
from fangcun.sidegames.thunderstone.rules.table import Table
from fangcun.sidegames.thunderstone.views.faces import name_of
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View

_MIDWAY_TURN = 9
_PERK_FIGURES: dict[TemperamentId, int] = {
    "steady": setting.STEADY_KEEPS,
    "eager": setting.EAGER_ATTACK,
    "dreamy": setting.DREAMY_EVERY,
    "proud": setting.PROUD_ATTACK,
    "playful": setting.PLAYFUL_GOLD,
    "gentle": setting.GENTLE_XP,
}
_REMARKS: dict[LogKind, str] = {
    "slew": "slew",
    "wounded": "wounded",
    "failed": "mishap",
    "cursed": "mishap",
    "robbed": "mishap",
    "bought": "bought",
    "levelled": "levelled",
    "rested": "rested",
    "destroyed": "rested",
}
_WORDINGS = {"slew": 3, "bought": 2}
"""The remarks that come often enough to have several wordings, which take turns."""


class DelveReader(View):
    mate: TableMate
    perk: str


class DelveVoice(View):
    reader: DelveReader
    line: str
    pleased: bool


def perk_of(temperament: TemperamentId, translator: Translator) -> str:
    return translator.text(f"thunderstone.perk.{temperament}", n=_PERK_FIGURES[temperament])


def reader_view(mate: TableMate, translator: Translator) -> DelveReader:
    return DelveReader(mate, perk_of(mate.temperament, translator))


def voice(
    table: Table, mates: Sequence[TableMate], on_duty: TableMate | None, translator: Translator
) -> DelveVoice | None:
    """If the game has no reader, or the reader is no longer a companion, the one on duty sits in."""
    seated = table.delve.reader
    mate = next((each for each in mates if seated and each.id == seated.companion), on_duty)
    if mate is None or table.delve.difficulty == "guided":
        return None
    perk = perk_of(seated.temperament, translator) if seated else translator.text("thunderstone.perk.none")
    remark, card = _remark(table)
    if (chapter := table.delve.chapter) and remark in ("midway", "arrival"):
        line = translator.text(f"delve_chapter.{chapter}.{remark}")
    else:
        name = name_of(table.cards[card], translator) if card else ""
        line = translator.text(f"thunderstone.says.{mate.temperament}.{remark}", card=name)
    return DelveVoice(DelveReader(mate, perk), line, remark.startswith(("slew", "levelled", "won")))


def _remark(table: Table) -> tuple[str, str]:
    """What there is to remark on, and the card that it concerns."""
    delve = table.delve
    if delve.outcome:
        return delve.outcome, table.boss.id
    if table.board.action is None:
        if table.ahead_of_boss() == RANKS - 1:
            return "arrival", table.boss.id
        if delve.chapter and delve.turn == _MIDWAY_TURN:
            return "midway", ""
        if table.ahead_of_boss() == 0:
            return "last", table.boss.id
    for entry in reversed(delve.log):
        if remark := _REMARKS.get(entry.deed):
            if remark in _WORDINGS:
                remark += f".{sum(each.deed == entry.deed for each in delve.log) % _WORDINGS[remark] + 1}"
            return remark, entry.into or entry.card
    return "start", table.boss.id
