"""What the companions' page promises of a touch or a gift."""

from fangcun.sect.companions.affection import points
from fangcun.sect.companions.choosing import ChooseCompanion
from fangcun.sect.companions.circle import companion_of, temperament_of
from fangcun.sect.companions.scenes import SeeScene
from fangcun.sect.companions.touch import Give, Touch
from tests.previews.promises import covers, figures, no_preview

no_preview("it changes no figure", ChooseCompanion, SeeScene)


@covers(Touch)
def a_loved_touch_collects_what_is_saved_up(trial):
    loved = Touch(1, temperament_of(1).touch)
    game = trial.after(loved)
    game.advance(3 * 3_600_000)
    (saved,) = figures(trial.view("companions", game, disciple=1).picked.affection.saved)
    before, after = (
        points(each.sect, companion_of(each.sect, 1)) for each in (game, trial.after(loved, game=game))
    )
    trial.same(saved, after - before)


@covers(Give)
def a_gift_takes_what_it_says_and_changes_no_rate(trial):
    for gift in trial.some((each for each in trial.view("companions").picked.gifts if each.made), 2):
        before, after = trial.copy().sect, trial.after(Give(2, gift.item)).sect
        takes = gift.note == trial.translator.text("gift.takes_one")
        trial.same(takes, after.held(gift.item) < before.held(gift.item))
        assert after.state.qi.rate == before.state.qi.rate
