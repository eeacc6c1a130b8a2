"""A pack's set of cards: the same sheet as any other set, and a picture for whichever cards have one."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from fangcun.content.packs.faults import Fault, Faulty, Flaw
from fangcun.content.packs.fields import Fields, Kind
from fangcun.content.packs.limits import MOST_FAULTS
from fangcun.content.packs.pictures import Picture
from fangcun.content.packs.words import Words
from fangcun.kernel.messages import Message, Refused
from fangcun.sidegames.thunderstone.rules.cards import LONGEST_NAME, Card
from fangcun.sidegames.thunderstone.sheets.sheet import MOST_BYTES, read_sheet

LONGEST_SIDE = 1024
"""A table shows some thirty pictures at once."""


class PackCards(NamedTuple):
    name: Words
    load: Callable[[], tuple[Card, ...]] | None
    pictures: dict[str, Picture]
    """By the card's id."""


def _read(fields: Fields) -> PackCards:
    keys = {key.removeprefix("picture."): key for key in fields.keys_under("picture")}

    def read(path: str, text: str) -> tuple[Card, ...]:
        cards = _cards(path, text)
        for card in keys.keys() - {each.id for each in cards}:
            fields.fault(keys[card], "no_card", value=card, path=path)
        return cards

    pictures = {card: fields.picture(key) for card, key in keys.items()}
    for card, picture in pictures.items():
        if max(picture.width, picture.height) > LONGEST_SIDE:
            fields.fault(keys[card], "huge_card", side=LONGEST_SIDE)
    return PackCards(fields.words("name", LONGEST_NAME), fields.sheet("sheet", read), pictures)


CARD_SET = Kind("cards", _read, most=5)


def _cards(path: str, text: str) -> tuple[Card, ...]:
    if len(text) > MOST_BYTES:
        raise Faulty([Flaw("huge_file", path=path, count=MOST_BYTES // 1024).at(path)])
    try:
        return read_sheet(text, most_flaws=MOST_FAULTS)
    except Refused as refusal:
        raise Faulty(list(_faults(path, refusal.reason))) from None


def _faults(path: str, reason: Message) -> Iterator[Fault]:
    """The sheet's reader joins its flaws into one message, two at a time."""
    if reason.key == "thunderstone.sheet.lines":
        for part in reason.args.values():
            if isinstance(part, Message):
                yield from _faults(path, part)
    elif reason.key != "thunderstone.sheet.more":
        row, in_cell = reason.args.get("row"), reason.key == "thunderstone.sheet.at"
        flaw = Flaw("card_cell", **reason.args) if in_cell else Flaw("card_sheet", cause=reason)
        yield flaw.at(path, row if isinstance(row, int) else 0)
