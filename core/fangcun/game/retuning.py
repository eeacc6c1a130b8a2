"""Notices a save made with other content tables.

Nothing needs converting. Every stock has grown at its saved rate up to the moment of loading, and opening a
game recomputes all rates and derived timers from there.
"""

from fangcun.content.sources import fingerprint
from fangcun.game.parts import Parts
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message
from fangcun.kernel.records import Event

feature = Feature[Parts]()


class Retuned(Event, tag="retuned"):
    def headline(self) -> Message:
        return Message("event.retuned")


@feature.opener
def _notice(game: Parts) -> None:
    if game.state.content != fingerprint():
        game.state.content = fingerprint()
        game.world.report(Retuned())
