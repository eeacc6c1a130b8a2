"""The size of history.sqlite3 after a year of late play, and how long the record's pages take to read it."""

import random
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from decimal import Decimal
from pathlib import Path
from typing import cast

import msgspec

from fangcun import Game
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.kernel.messages import Amount, Message, message
from fangcun.kernel.records import Event
from fangcun.storage.history.backup import backup_of
from fangcun.storage.history.reader import HistoryReader
from fangcun.storage.history.recorder import History
from fangcun.storage.history.sampling import next_sample
from fangcun.text.translator import Translator
from fangcun.views.record import chart, chronicle
from fangcun.views.record.dates import DateFormatter

DAYS = 365
ITEMS = 80
TOLD_A_DAY = 300
"""Chronicle entries a day: a little more than the `casual` bot gets in its last heavens."""
TARGET_MB = 50
WATCHED_DAYS = 3
"""The last days take a sample each minute. Before them, samples that would soon be thinned are skipped."""


class LateSect:
    """Stands in for the game, with figures as long as a save allows: 19 digits and a large exponent."""

    def __init__(self) -> None:
        self.state = Game.new(1).state
        self.now = self.written = 0
        self._chance = random.Random(1)

    def figure(self) -> Decimal:
        return Decimal(f"{self._chance.randrange(10**18, 10**19)}e{self._chance.randrange(100, 400)}")

    def readings(self) -> dict[str, Decimal]:
        names = ["qi", "qi_per_s", "cultivation", *(f"item:foundation_pill_{item}" for item in range(ITEMS))]
        readings = {name: self.figure() for name in names}
        self.written += len(msgspec.json.encode(readings))
        return readings


class Told(Event, tag="expedition_returned"):
    told: Message

    def headline(self) -> Message:
        return self.told


def time_pages(reader: HistoryReader) -> dict[str, float]:
    dates = DateFormatter(Translator("zh-Hant"), reader.calendar)
    pages: dict[str, Callable[[], object]] = {
        "chart of a day": lambda: chart.draw(dates, reader.period(DAY), ["qi", "qi_per_s"], None),
        "chart of all time": lambda: chart.draw(dates, reader.period(None), ["qi", "qi_per_s"], None),
        "first page of the chronicle": lambda: chronicle.draw(dates, reader.entries(), "", None),
        "a search that finds nothing": lambda: chronicle.draw(dates, reader.entries(), "無此人", None),
    }
    return {what: timeit.timeit(draw, number=1) for what, draw in pages.items()}


def main() -> int:
    sect = LateSect()
    game, end = cast(Game, sect), DAYS * DAY
    with tempfile.TemporaryDirectory() as root:
        path = Path(root) / "history.sqlite3"
        history, peak, told = History(path, game), 0, 0
        for hour_end in range(HOUR, end + 1, HOUR):
            while told < hour_end * TOLD_A_DAY // DAY:
                told += 1
                place = message("expedition_event.humming_among_the_swords")
                event = Told(
                    message("fate.event.returned", name="歐陽青雲", event=place, gain=Amount(sect.figure()))
                )
                sect.written += len(msgspec.json.encode(event.told))
                history.add_events(told * DAY // TOLD_A_DAY, [event])
            horizon = hour_end if hour_end > end - WATCHED_DAYS * DAY else hour_end + 2 * DAY + MINUTE
            while (sample_at := next_sample(sect.now, horizon)) <= hour_end:
                sect.now = sample_at
                history.sample(game)
            if hour_end % (6 * HOUR) == 0:
                history.commit()
                peak = max(peak, sum(file.stat().st_size for file in Path(root).glob(f"{path.name}*")))
        reader = history.reader(int(time.time() * 1000))
        samples, readings = len(reader.samples()), time_pages(reader)
        began = time.process_time()
        exported = reader.snapshot() or b""
        export_s = time.process_time() - began
        history.close()
        close_s = time.process_time() - began - export_s
        closed, backup = path.stat().st_size, backup_of(path).stat().st_size
    print(f"{DAYS} days, {ITEMS} items, {told:,} headlines; {samples:,} samples kept")
    print("; ".join(f"{what} {seconds * 1000:.0f} ms" for what, seconds in readings.items()))
    print(f"written {sect.written / 1e6:.1f} MB; on disk {closed / 1e6:.1f} MB")
    print(f"its backup {backup / 1e6:.1f} MB, checked and written in {close_s:.2f} s of CPU")
    print(f"its export {len(exported) / 1e6:.1f} MB before zipping, in {export_s:.2f} s of CPU")
    print(f"most on disk, with the write-ahead log: {peak / 1e6:.1f} MB (target: under {TARGET_MB})")
    return int(peak >= TARGET_MB * 1e6)


if __name__ == "__main__":
    sys.exit(main())
