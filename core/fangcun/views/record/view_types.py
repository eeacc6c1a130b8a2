"""The types that the record's pages send and receive.

They are kept apart from the drawing code, so that it need not be imported until it is first used.
"""

from typing import Literal

from fangcun.viewkit.view import View

Span = Literal["hour", "day", "week", "all"]
Topic = Literal["realm", "disciples", "halls", "fate", "feats", "games"]


class AxisTick(View):
    at: float
    label: str


class ChartMoment(View):
    at: float
    """Its position across the chart, from 0 to 1."""
    when: str
    notes: list[str]
    after_gap: bool


class ChartSeries(View):
    name: str
    stepped: bool
    logs: list[float | None]
    """The logarithm at each moment. None stands for zero, which is drawn on a line below the scale."""
    texts: list[str]
    summary: str


class ChartMark(View):
    at: float
    kind: Literal["realm", "heaven", "seam"]
    label: str


class ChartView(View):
    moments: list[ChartMoment]
    series: list[ChartSeries]
    low: float
    high: float
    """The logarithms at the ends of the scale."""
    values: list[AxisTick]
    times: list[AxisTick]
    away: list[tuple[float, float]]
    marks: list[ChartMark]
    caption: str
    empty: str | None
    """Why there is no line yet."""
    trouble: str | None


class ChronicleLine(View):
    number: int
    time: str
    text: str


class ChronicleRow(View):
    icon: str
    great: bool
    lines: list[ChronicleLine]
    """Its lines, newest first.

    If there are several, they are one day's entries of a kind, folded together.
    """


class ChronicleDay(View):
    date: str
    age: str
    rows: list[ChronicleRow]


class ChronicleView(View):
    days: list[ChronicleDay]
    older: tuple[int, int] | None
    """The cursor to send for the next page, or None on the last."""
    trouble: str | None
