"""A line for a disciple on the pet, worked out only when it is about to be said."""

from typing import Annotated, Literal

import msgspec

from fangcun.game.game import Game
from fangcun_desktop.errands.base import Desk, Errand


class Speech(msgspec.Struct):
    line: int
    texts: list[str]
    """The speaker's, then in a chat the listener's."""


class Speak(Errand, tag="speak"):
    occasion: Literal["rest", "patted", "chatting", "returned"]
    speaker: int
    hour: Annotated[int, msgspec.Meta(ge=0, le=23)]
    listener: int | None = None
    heard: Annotated[list[int], msgspec.Meta(max_length=200)] = []
    """The lines said lately, oldest first."""

    def run(self, desk: Desk) -> Speech | None:
        # Neither is wanted for the pet's first paint.
        from fangcun.present.pet_situations import Moment
        from fangcun.present.pet_speech import speak

        def choose(game: Game) -> Speech | None:
            absence = desk.runtime.absence
            away_ms = absence.ms if absence else 0
            moment = Moment(game, self.occasion, self.speaker, self.hour, self.listener, away_ms)
            said = speak(moment, desk.words, self.heard)
            return Speech(*said) if said else None

        return desk.runtime.call(choose).result()
