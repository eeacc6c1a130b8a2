from fangcun.sect.disciples.training import BreakThrough, BreakthroughFailed, chance
from tests.previews.promises import figures
from tests.saves.aged import sect_at
from tests.views.contexts import view


def training(game, disciple):
    return view(game, "disciples", disciple=disciple.id).detail.training


def test_the_hint_tells_the_chance_that_a_failure_really_leaves(monkeypatch):
    game = sect_at("day_3")
    monkeypatch.setattr(type(game.sect.world.chance), "succeeds", lambda *_: False)
    disciple = min(game.sect.state.disciples, key=lambda each: chance(game.sect, each))
    steps = []
    while chance(game.sect, disciple) < 1:
        before = training(game, disciple)
        disciple.ready = True
        assert BreakthroughFailed(disciple.id) in game.apply(BreakThrough(disciple.id))
        after = figures(training(game, disciple).chance)
        assert figures(before.hint) == after
        steps.append(after[0] - figures(before.chance)[0])
    assert len(set(steps)) > 1  # the last step stops at certainty
    assert training(game, disciple).hint == "This one cannot fail."
