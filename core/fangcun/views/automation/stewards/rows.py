"""The rows and lists that several stewards' pages share."""

from fangcun.viewkit.view import View
from fangcun.views.common.portraits import Figure


class RankedChoice(View):
    id: str
    name: str
    note: str


class Ranking(View):
    chosen: list[str]
    choices: list[RankedChoice]


class DiscipleRow(View):
    """A disciple as a steward's page lists them. Each page gives `marked` its own meaning."""

    figure: Figure
    note: str
    marked: bool
