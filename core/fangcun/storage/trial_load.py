"""Tests a save from outside by playing a copy briefly, since valid numbers can still break the rules."""

from pathlib import Path

from fangcun.kernel.clock import DAY
from fangcun.kernel.messages import Refused, excerpt
from fangcun.storage.document import Damaged
from fangcun.storage.save import Save, decode, encode, read

_MOST_STEPS = 200


def read_after_trial(path: Path) -> Save:
    """As `read`, but it also refuses a sect that would soon fail, or grow past what a save can hold."""
    save = read(path)
    trial_load_file(path, save)
    return save


def trial_load_file(path: Path, save: Save) -> None:
    """As `play_on_trial`, with the file named in the refusal."""
    try:
        play_on_trial(save)
    except Refused as flaw:
        raise Damaged("storage.unreadable", path=str(path), cause=flaw.reason) from flaw


def play_on_trial(save: Save) -> None:
    """Play a copy for up to a day of game time. Raises `Damaged` if it fails or can no longer be saved."""
    copy = decode(encode(save))
    game, end = copy.game, copy.game.now + DAY
    try:
        for _ in range(_MOST_STEPS):
            game.advance(game.world.agenda.soonest(end) - game.now)
        game.summary()
    except Exception as error:
        raise Damaged("storage.flaw.impossible", detail=excerpt(repr(error), 200)) from error
    decode(encode(copy))
