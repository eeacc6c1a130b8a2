"""The version and the licences, for the About page."""

import msgspec

from fangcun_desktop.bridge.requests.base import Request, RequestContext


class CreditRow(msgspec.Struct):
    name: str
    licence: str
    text: str


class AboutAnswer(msgspec.Struct):
    version: str
    works: list[CreditRow]


class ReadAbout(Request, tag="read_about"):
    def run(self, context: RequestContext) -> AboutAnswer:
        from fangcun_desktop import credits  # importlib.metadata would slow every start

        rows = [CreditRow(work.name, work.licence, work.text) for work in credits.works()]
        return AboutAnswer(credits.version(), rows)
