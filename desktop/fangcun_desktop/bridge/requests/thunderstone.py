"""Loading, exporting, removing and playing a player's own Thunderstone cards."""

from pathlib import Path

import msgspec

from fangcun.content.packs.refs import Ref, pack_of
from fangcun.kernel.messages import Refused
from fangcun.sidegames.thunderstone.rules.cards import Card
from fangcun.sidegames.thunderstone.rules.feature import DelveBegin
from fangcun.sidegames.thunderstone.rules.state import Difficulty, Reader, Seed
from fangcun.sidegames.thunderstone.sheets.decoding import Encoding
from fangcun.sidegames.thunderstone.sheets.importing import MOST_SAMPLES, Reading, import_sheet
from fangcun.sidegames.thunderstone.sheets.pack_sets import CARD_SET
from fangcun.sidegames.thunderstone.sheets.sheet import MOST_BYTES, built_in, sheet_rows
from fangcun.storage.export.transfer import check_destination
from fangcun.storage.files import cannot_write, read_at_most, write_atomically
from fangcun.storage.own_cards import store_cards, stored_cards
from fangcun.text.player_text import visible_name
from fangcun.text.spreadsheet import csv_file
from fangcun_desktop.bridge.requests.base import Request, RequestContext

FILE_NAME = "thunderstone-cards.csv"

_awaiting_review: dict[Path, bytes] = {}
"""The bytes of the file that the player last picked, keyed by where it would be stored.

They are kept so that the player accepts exactly what they reviewed.
"""


def _kept_file(context: RequestContext) -> Path:
    return context.runtime.folder.root / FILE_NAME


class OwnCards(msgspec.Struct):
    count: int
    """0 if no set is loaded."""


class SheetReview(msgspec.Struct):
    loaded: int = 0
    """How many cards were stored. While it is 0, nothing has changed."""
    flaws: list[str] = []
    encoding: Encoding | None = None
    """The encoding that was used, if it was a guess that the player may overrule."""
    samples: list[str] = []
    more: int = 0
    """How many there are to check besides the samples."""


def _review(context: RequestContext, reading: Reading) -> SheetReview:
    if reading.refusal:
        return SheetReview(
            flaws=context.translator.say(reading.refusal.reason).split("\n"), encoding=reading.guess
        )
    texts = reading.to_check()
    samples = [visible_name(text) for text in texts[:MOST_SAMPLES]]
    return SheetReview(encoding=reading.guess, samples=samples, more=len(texts) - len(samples))


class CountOwnCards(Request, tag="count_own_cards"):
    def run(self, context: RequestContext) -> OwnCards:
        return OwnCards(len(stored_cards(_kept_file(context))) if _kept_file(context).exists() else 0)


class LoadOwnCards(Request, tag="load_own_cards"):
    """Has the player pick a sheet, and stores it unless it has flaws or names to check."""

    encoding: Encoding | None = None
    """If set, no file is picked: the last one is read again in this encoding."""
    accept: bool = False
    """The player has checked the names."""

    def run(self, context: RequestContext) -> SheetReview:
        kept = _kept_file(context)
        if self.encoding is None:
            path = context.file_to_open("thunderstone.cards.load", "thunderstone.cards.file_kind", "csv")
            _awaiting_review[kept] = read_at_most(path, MOST_BYTES + 1)
        if kept not in _awaiting_review:
            raise Refused("thunderstone.cards.pick_again")
        reading = import_sheet(_awaiting_review[kept], self.encoding)
        if reading.refusal or (not self.accept and (self.encoding or reading.to_check())):
            return _review(context, reading)
        store_cards(kept, reading.cards)
        del _awaiting_review[kept]
        return SheetReview(loaded=len(reading.cards))


class ForgetOwnCards(Request, tag="forget_own_cards"):
    def run(self, context: RequestContext) -> OwnCards:
        try:
            _kept_file(context).unlink(missing_ok=True)
        except OSError as error:
            raise cannot_write(_kept_file(context), error) from error
        return OwnCards(0)


class ExportCards(Request, tag="export_cards"):
    own: bool = False

    def run(self, context: RequestContext) -> str:
        cards = stored_cards(_kept_file(context)) if self.own else built_in()
        path = context.file_to_save("thunderstone.cards.export", "thunderstone.cards.file_kind", FILE_NAME)
        check_destination(context.runtime.folder, path)
        write_atomically(path, csv_file(sheet_rows(cards)))
        return context.translator.text("thunderstone.cards.exported", path=str(path))


class BeginWithOwnCards(Request, tag="begin_with_own_cards"):
    difficulty: Difficulty
    seed: Seed | None = None
    reader: Reader | None = None
    pack_set: Ref | None = None
    """A pack's set, in place of the one that the player loaded."""

    def run(self, context: RequestContext) -> bool:
        begin = DelveBegin(self.difficulty, self.seed, list(self._cards(context)), self.reader, self.pack_set)
        context.runtime.apply(begin, waits="briefly").result()
        return True

    def _cards(self, context: RequestContext) -> tuple[Card, ...]:
        if self.pack_set:
            found = context.runtime.shelf.packs.rows(CARD_SET).get(self.pack_set)
            if found is None or found.load is None:
                raise Refused("packs.not_in_use", id=pack_of(self.pack_set))
            return found.load()
        if not _kept_file(context).exists():
            raise Refused("thunderstone.cards.none")
        return stored_cards(_kept_file(context))
