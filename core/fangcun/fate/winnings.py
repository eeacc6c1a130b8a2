"""Sums up what prizes paid, and puts it into words."""

from collections.abc import Iterable
from decimal import Decimal
from typing import ClassVar

from fangcun.content.doctrine.doctrine import TECHNIQUES
from fangcun.content.fate.fate import FATE
from fangcun.fate.fate import Fate
from fangcun.fate.prize_worth import UNEVEN
from fangcun.fate.state import Winning, WinningKind
from fangcun.kernel.messages import Amount, Duration, Message, Percent, message
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.kernel.records import Event
from fangcun.sect.doctrine.techniques import technique_name
from fangcun.sect.sect import item_name


class HugePrize(Event, tag="huge_prize"):
    """Reported after the draw's own event, to put a huge prize in the chronicle and a notification."""

    notice: ClassVar[str | None] = "prize"
    prize: Message

    def headline(self) -> Message:
        return message("fate.event.huge_prize", prize=self.prize)


def winning_text(winning: Winning) -> Message:
    kind, subject = winning.kind, winning.subject
    if kind == "mood" and subject == UNEVEN:
        return message("fate.winning.uneven_mood", amount=Amount(winning.amount))
    name: Message | str = ""
    if kind == "goods":
        name = item_name(subject)
    elif kind == "technique":
        name = technique_name(TECHNIQUES[subject]) if subject in TECHNIQUES else Message(f"endless.{subject}")
    elif subject:
        name = Message(f"{'chest_tier' if kind == 'chest' else 'blessing'}.{subject}")
    if kind in ("tokens", "chest") and winning.amount < ONE:
        return message(f"fate.winning.part_of_{kind}", share=Percent(winning.amount), name=name)
    amount = Duration(int(winning.amount)) if kind in ("training", "surge") else Amount(winning.amount)
    return message(f"fate.winning.{kind}", amount=amount, name=name, factor=Amount(FATE.surge))


def merged(winnings: Iterable[Winning]) -> list[Winning]:
    totals: dict[tuple[WinningKind, str], Decimal] = {}
    for each in winnings:
        totals[each.kind, each.subject] = totals.get((each.kind, each.subject), ZERO) + each.amount
    return [Winning(kind, amount, subject) for (kind, subject), amount in totals.items()]


def announce(fate: Fate, winnings: Iterable[Winning]) -> None:
    """Report each permanent winning, which is a blessing or a technique, as a huge prize."""
    for winning in winnings:
        if winning.kind in ("blessing", "technique"):
            fate.world.report(HugePrize(winning_text(winning)))
