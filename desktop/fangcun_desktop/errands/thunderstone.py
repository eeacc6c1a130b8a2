"""A player's own Thunderstone cards. They are a file beside the save, so that a large set never slows it."""

from pathlib import Path

import msgspec

from fangcun.kernel.messages import Refused
from fangcun.kernel.spreadsheet import csv_file
from fangcun.storage.files import cannot_write, make_folder, read_at_most, write_atomically
from fangcun.storage.transfer import check_destination
from fangcun.thunderstone.cards import Card
from fangcun.thunderstone.feature import DelveBegin
from fangcun.thunderstone.sheet import MOST_BYTES, built_in, read_sheet, sheet_rows
from fangcun.thunderstone.state import Difficulty, Seed
from fangcun_desktop.errands.base import Desk, Errand

FILE_NAME = "thunderstone-cards.csv"


def read_cards(path: Path) -> tuple[Card, ...]:
    return read_sheet(read_at_most(path, MOST_BYTES + 1))


def _kept_file(desk: Desk) -> Path:
    return desk.runtime.folder.root / FILE_NAME


class OwnCards(msgspec.Struct):
    count: int
    """0 if no set is loaded."""


class CountOwnCards(Errand, tag="count_own_cards"):
    def run(self, desk: Desk) -> OwnCards:
        return OwnCards(len(read_cards(_kept_file(desk))) if _kept_file(desk).exists() else 0)


class LoadOwnCards(Errand, tag="load_own_cards"):
    def run(self, desk: Desk) -> OwnCards:
        path = desk.file_to_open("thunderstone.cards.load", "thunderstone.cards.file_kind", "csv")
        # Kept as it came: written afresh in UTF-8, a set near the limit could grow past it.
        data = read_at_most(path, MOST_BYTES + 1)
        cards = read_sheet(data)
        make_folder(_kept_file(desk).parent)
        write_atomically(_kept_file(desk), data)
        return OwnCards(len(cards))


class ForgetOwnCards(Errand, tag="forget_own_cards"):
    def run(self, desk: Desk) -> OwnCards:
        try:
            _kept_file(desk).unlink(missing_ok=True)
        except OSError as error:
            raise cannot_write(_kept_file(desk), error) from error
        return OwnCards(0)


class ExportCards(Errand, tag="export_cards"):
    own: bool = False

    def run(self, desk: Desk) -> str:
        cards = read_cards(_kept_file(desk)) if self.own else built_in()
        path = desk.file_to_save("thunderstone.cards.export", "thunderstone.cards.file_kind", FILE_NAME)
        check_destination(desk.runtime.folder, path)
        write_atomically(path, csv_file(sheet_rows(cards)))
        return desk.words.text("thunderstone.cards.exported", path=str(path))


class BeginWithOwnCards(Errand, tag="begin_with_own_cards"):
    difficulty: Difficulty
    seed: Seed | None = None

    def run(self, desk: Desk) -> bool:
        if not _kept_file(desk).exists():
            raise Refused("thunderstone.cards.none")
        cards = list(read_cards(_kept_file(desk)))
        desk.runtime.apply(DelveBegin(self.difficulty, self.seed, cards)).result()
        return True
