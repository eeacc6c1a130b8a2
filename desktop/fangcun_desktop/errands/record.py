"""Charts, the chronicle and their export. Their imports wait for first use, to spare the pet's start."""

import contextlib
from typing import Annotated, Literal

import msgspec

from fangcun.kernel.messages import Refused
from fangcun.kernel.records import Count
from fangcun.present.record.views import ChartView, ChronicleView, Span, Topic
from fangcun.storage.save import local_time
from fangcun_desktop.errands.base import Desk, Errand


class ReadChart(Errand, tag="read_chart"):
    readings: Annotated[list[str], msgspec.Meta(min_length=1, max_length=2)]
    span: Span

    def run(self, desk: Desk) -> ChartView:
        from fangcun.present.record import almanac, chart, readings

        for name in self.readings:
            if name not in readings.READINGS:
                raise Refused("record.no_reading", name=name[:80])
        past = desk.runtime.recall().result()
        period = past.period(chart.SPANS[self.span])
        return chart.draw(almanac.Almanac(desk.words, past.calendar), period, self.readings, past.trouble)


class ReadChronicle(Errand, tag="read_chronicle"):
    search: str = ""
    topic: Topic | None = None
    before: tuple[Count, Count] | None = None

    def run(self, desk: Desk) -> ChronicleView:
        from fangcun.present.record import almanac, chronicle, topics

        past = desk.runtime.recall().result()
        tags = topics.tags_of(self.topic) if self.topic else None
        with contextlib.closing(past.entries(tags, before=self.before)) as entries:
            return chronicle.draw(
                almanac.Almanac(desk.words, past.calendar), entries, self.search, past.trouble
            )


class ExportRecord(Errand, tag="export_record"):
    part: Literal["samples", "chronicle"]

    def run(self, desk: Desk) -> str:
        from fangcun.kernel.spreadsheet import csv_file
        from fangcun.present.record import almanac, sheets
        from fangcun.storage.files import write_atomically
        from fangcun.storage.transfer import check_destination

        name = f"fangcun-{self.part}-{local_time(desk.runtime.clock.wall_ms(), '%Y%m%d')}.csv"
        path = desk.file_to_save(f"record.export_{self.part}", "record.file_kind", name)
        check_destination(desk.runtime.folder, path)
        past = desk.runtime.recall().result()
        if past.branch is None and past.trouble:
            raise Refused(past.trouble.key, **past.trouble.args)
        dates = almanac.Almanac(desk.words, past.calendar)
        if self.part == "samples":
            rows = list(sheets.sample_rows(dates, past.samples(), past.away()))
        else:
            rows = list(sheets.chronicle_rows(dates, reversed(list(past.entries()))))
        write_atomically(path, csv_file(rows))
        done = desk.words.text("record.exported", count=len(rows) - 1, name=path.name)
        return f"{done} {desk.words.say(past.trouble)}" if past.trouble else done
