"""Notices a save made with other content tables.

Nothing needs converting. Every stock has grown at its saved rate up to the moment of loading, and opening a
game recomputes all rates and derived timers from there.
"""

from fangcun.game.subsystems import Subsystems
from fangcun.kernel.content_files import fingerprint
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message
from fangcun.kernel.records import Event

feature = Feature[Subsystems]()


class Retuned(Event, tag="retuned"):
    def headline(self) -> Message:
        return Message("event.retuned")


@feature.opener
def _notice(game: Subsystems) -> None:
    if game.state.content != fingerprint():
        game.state.content = fingerprint()
        game.world.report(Retuned())
