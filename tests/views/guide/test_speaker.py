"""The guide in a save from which the founders were taken out by hand."""

import pytest

from fangcun import Game
from tests.playing import reloaded
from tests.views.contexts import view


@pytest.mark.parametrize("left", [0, 1])
def test_whoever_is_left_speaks(left):
    game = Game.new(1)
    founders = game.sect.state.disciples
    for gone in founders[: len(founders) - left]:
        game.world.agenda.set(f"stage:{gone.id}", None)
        founders.remove(gone)
    for companion in game.sect.state.companions:  # Format 1 has none.
        game.world.agenda.set(f"affection:{companion.id}", None)
    game.sect.state.companions.clear()
    step = view(reloaded(game), "guide").step
    assert ([step.speaker.id] if step else []) == [each.id for each in founders]
