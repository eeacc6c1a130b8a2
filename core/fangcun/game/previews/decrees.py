"""What keeping a decree, or moving a hall for one, would give at once. It is done in a copy of the game."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from fangcun.content.decrees.decrees import DECREES
from fangcun.game.game import Game
from fangcun.game.previews.preview import Change, Gain, gain_between, memoized, try_out
from fangcun.kernel.numbers import ZERO, in_game_context
from fangcun.sect.decrees.callings import answers
from fangcun.sect.decrees.choosing import KeepDecree
from fangcun.sect.decrees.laws import in_force
from fangcun.sect.decrees.patterns import Match, matches
from fangcun.sect.halls.layout import MoveHall
from fangcun.sect.sect import Sect


class DecreeGain(NamedTuple):
    sect: Gain
    training: Change
    """The speeds of all the disciples, added up."""
    matches: Sequence[Match]


class MoveGain(NamedTuple):
    sect: Gain
    matches: int


def matches_of(sect: Sect, decree: str) -> Sequence[Match]:
    """A kept decree's matches. A calling has one for each disciple who meets it, with their hall if any."""
    laws, calling = in_force(sect), DECREES[decree].calling
    if calling is None:
        return matches(sect, laws)[decree]
    called = (each for each in sect.state.disciples if answers(sect, laws, calling, each))
    return [(each.hall,) if each.hall else () for each in called]


def training_speed(sect: Sect) -> Decimal:
    return sum((each.training.rate for each in sect.state.disciples), ZERO)


@in_game_context
def decree_gain(game: Game, decree: str) -> DecreeGain:
    """The decree must be on offer."""

    def measure() -> DecreeGain:
        trial = try_out(game, KeepDecree(decree))
        training = Change(training_speed(game.sect), training_speed(trial.sect))
        return DecreeGain(gain_between(game, trial), training, matches_of(trial.sect, decree))

    return memoized(game, (KeepDecree, decree), measure)


@in_game_context
def move_gain(game: Game, move: MoveHall, decree: str | None) -> MoveGain:
    """A decree on offer has its matches counted as if it were kept, and adds nothing to the rates."""

    def measure() -> MoveGain:
        trial = try_out(game, move)
        gain = gain_between(game, trial)
        if decree is not None and decree in trial.sect.state.decrees.offered:
            trial.apply(KeepDecree(decree))
        return MoveGain(gain, len(matches_of(trial.sect, decree)) if decree else 0)

    return memoized(game, (MoveHall, move.hall, move.plot, decree), measure)
