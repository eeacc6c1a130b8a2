"""Requests for charts, the chronicle and their export.

Imports are deferred, so that the pet starts sooner.
"""

import contextlib
from typing import Annotated, Literal

import msgspec

from fangcun.kernel.messages import Refused
from fangcun.kernel.records import Count
from fangcun.storage.save import local_time
from fangcun.views.record.view_types import ChartView, ChronicleView, Span, Topic
from fangcun_desktop.bridge.requests.base import Request, RequestContext


class ReadChart(Request, tag="read_chart"):
    readings: Annotated[list[str], msgspec.Meta(min_length=1, max_length=2)]
    span: Span

    def run(self, context: RequestContext) -> ChartView:
        from fangcun.views.record import chart, readings
        from fangcun.views.record.dates import DateFormatter

        for name in self.readings:
            if name not in readings.READINGS:
                raise Refused("record.no_reading", name=name[:80])
        reader = context.runtime.read_history(waits="briefly").result()
        period = reader.period(chart.SPANS[self.span])
        return chart.draw(
            DateFormatter(context.translator, reader.calendar), period, self.readings, reader.trouble
        )


class ReadChronicle(Request, tag="read_chronicle"):
    search: str = ""
    topic: Topic | None = None
    before: tuple[Count, Count] | None = None

    def run(self, context: RequestContext) -> ChronicleView:
        from fangcun.views.record import chronicle, topics
        from fangcun.views.record.dates import DateFormatter

        reader = context.runtime.read_history(waits="briefly").result()
        tags = topics.tags_of(self.topic) if self.topic else None
        with contextlib.closing(reader.entries(tags, before=self.before)) as entries:
            return chronicle.draw(
                DateFormatter(context.translator, reader.calendar), entries, self.search, reader.trouble
            )


class ExportRecord(Request, tag="export_record"):
    part: Literal["samples", "chronicle"]

    def run(self, context: RequestContext) -> str:
        from fangcun.storage.export.transfer import check_destination
        from fangcun.storage.files import write_atomically
        from fangcun.text.spreadsheet import csv_file
        from fangcun.views.record import sheets
        from fangcun.views.record.dates import DateFormatter

        name = f"fangcun-{self.part}-{local_time(context.runtime.clock.wall_ms(), '%Y%m%d')}.csv"
        path = context.file_to_save(f"record.export_{self.part}", "record.file_kind", name)
        check_destination(context.runtime.folder, path)
        reader = context.runtime.read_history(waits="briefly").result()
        if reader.branch is None and reader.trouble:
            raise Refused(reader.trouble.key, **reader.trouble.args)
        dates = DateFormatter(context.translator, reader.calendar)
        if self.part == "samples":
            rows = list(sheets.sample_rows(dates, reader.samples(), reader.away()))
        else:
            rows = list(sheets.chronicle_rows(dates, reversed(list(reader.entries()))))
        write_atomically(path, csv_file(rows))
        done = context.translator.text("record.exported", count=len(rows) - 1, name=path.name)
        return f"{done} {context.translator.say(reader.trouble)}" if reader.trouble else done
