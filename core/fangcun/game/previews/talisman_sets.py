"""What wearing each set of talismans gives this sect, as it is played now."""

from decimal import Decimal
from typing import NamedTuple

from fangcun.content.fate.sets import SETS
from fangcun.fate.sets.wearing import WearSet, held
from fangcun.game.game import Game
from fangcun.game.previews.preview import Change, memoized
from fangcun.kernel.numbers import ZERO, in_game_context


class SetGain(NamedTuple):
    """Shares of the whole sect's rates, against wearing no set."""

    insight: Decimal
    training: Decimal
    qi: Decimal
    cultivation: Decimal

    @property
    def pace(self) -> Decimal:
        return self.insight + self.training


@in_game_context
def set_gains(game: Game) -> dict[str, SetGain]:
    """For each set of which the sect owns a talisman."""

    def measure() -> dict[str, SetGain]:
        trial = game.fork()
        bare = _rates_wearing(trial, None)
        return {
            name: SetGain(*(change.share for change in map(Change, bare, _rates_wearing(trial, name))))
            for name in SETS
            if held(game.fate, name)
        }

    return memoized(game, set_gains, measure) if game.fate.state.sets.owned else {}


def best_set(game: Game) -> str | None:
    """The set that adds most to insight and training together."""
    gains = set_gains(game)
    return max(gains, key=lambda name: gains[name].pace, default=None)


def _rates_wearing(trial: Game, name: str | None) -> tuple[Decimal, ...]:
    trial.apply(WearSet(name))
    state = trial.sect.state
    training = sum((each.training.rate for each in state.disciples), ZERO)
    return state.insight.rate, training, trial.sect.cache.income, state.cultivation.rate
