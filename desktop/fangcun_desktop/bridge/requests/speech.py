"""A line for a disciple on the pet, worked out only when it is about to be said."""

from typing import Annotated, Literal

import msgspec

from fangcun.game.game import Game
from fangcun_desktop.bridge.requests.base import Request, RequestContext


class Speech(msgspec.Struct):
    line: int
    texts: list[str]
    """The speaker's line, followed in a chat by the listener's reply."""


class Speak(Request, tag="speak"):
    occasion: Literal[
        "rest", "patted", "chatting", "returned", "stroked", "poked", "lifted", "given", "recounting"
    ]
    speaker: int
    hour: Annotated[int, msgspec.Meta(ge=0, le=23)]
    listener: int | None = None
    heard: Annotated[list[int], msgspec.Meta(max_length=200)] = []
    """The lines said lately, oldest first."""
    gift: str | None = None
    """The item that the speaker was given."""

    def run(self, context: RequestContext) -> Speech | None:
        # Imported here, since the pet's first paint needs none of them.
        from fangcun.game.almanac import season_at
        from fangcun.views.pet.situations import Moment
        from fangcun.views.pet.speech import speak

        def choose(game: Game) -> Speech | None:
            absence = context.runtime.absence
            away_ms = absence.ms if absence else 0
            season = season_at(context.runtime.calendar, game.now)
            tiding = context.runtime.take_tiding() if self.occasion == "recounting" else None
            moment = Moment(
                game,
                self.occasion,
                self.speaker,
                self.hour,
                self.listener,
                away_ms,
                self.gift,
                season,
                tiding,
            )
            said = speak(moment, context.translator, self.heard, context.runtime.shelf.packs)
            return Speech(*said) if said else None

        return context.runtime.call(choose, waits=False).result()
