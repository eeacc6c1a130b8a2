"""Reads a sheet that a player brings, and says what they should check before they trust it."""

from typing import NamedTuple

from fangcun.kernel.messages import Refused
from fangcun.sidegames.thunderstone.rules.cards import Card
from fangcun.sidegames.thunderstone.sheets.decoding import Encoding, decode, detect
from fangcun.sidegames.thunderstone.sheets.sheet import MOST_BYTES, read_sheet

MOST_SAMPLES = 12


class Reading(NamedTuple):
    cards: tuple[Card, ...]
    """The cards that were read. It is empty if there is a refusal."""
    refusal: Refused | None
    guess: Encoding | None
    """The encoding that was used, unless the file left no doubt of it."""

    def to_check(self) -> list[str]:
        """The cards' text that a wrong guess would garble, the names first."""
        if self.guess is None:
            return []
        names = [text for card in self.cards for text in (card.name_zh, card.name_en)]
        rest = [text for card in self.cards for text in (card.text_zh, card.text_en, card.id, card.family)]
        return list(dict.fromkeys(text for text in names + rest if not text.isascii()))


def import_sheet(data: bytes, encoding: Encoding | None = None) -> Reading:
    """Read a sheet's bytes. If no `encoding` is given, it is detected."""
    guess = encoding
    try:
        if len(data) > MOST_BYTES:
            raise Refused("thunderstone.sheet.too_large")
        used, guess = (encoding, encoding) if encoding else detect(data)
        return Reading(read_sheet(decode(data, used)), None, guess)
    except Refused as refusal:
        return Reading((), refusal, guess)
