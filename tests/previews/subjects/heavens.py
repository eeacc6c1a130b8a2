"""The decrees and the tale."""

import re

from fangcun.content.decrees.decrees import DECREES
from fangcun.content.halls.mountains import PLOTS
from fangcun.content.realms.realms import LAST_REALM
from fangcun.game.previews.decrees import matches_of, training_speed
from fangcun.sect.decrees.choosing import KeepDecree
from fangcun.sect.halls.layout import MoveHall
from fangcun.sect.heavens.tale import ReadChapter
from tests.heavens import offering
from tests.previews.promises import covers, figures, no_preview, share
from tests.previews.subjects.doctrine_and_realms import compare_rates

no_preview("reading gives nothing that has a figure", ReadChapter)


@covers(KeepDecree, MoveHall)
def decree_gain(trial):
    if trial.game.sect.state.realm < LAST_REALM:
        return
    unkept = [name for name in DECREES if name not in trial.game.sect.state.decrees.kept]
    game = offering(trial.copy(), *trial.some(unkept, 3))
    for card in trial.view("decrees", game=game).offer:
        after = trial.after(KeepDecree(card.row.id), game=game)
        compare_rates(trial, card.now, game, after)
        shown = figures("".join(re.findall(r"Training speed \S+", card.now)) or "0")[0]
        trial.same(shown, share(training_speed(game.sect), training_speed(after.sect)), within="0.001")
        trial.same(card.row.count, trial.view("decrees", game=after, decree=card.row.id).picked.row.count)
    move = MoveHall(*trial.some(after.sect.state.halls), *trial.some(PLOTS))
    shown = trial.view("decrees", game=after, moving=move.hall, onto=move.plot).move
    compare_rates(trial, shown, after, trial.after(move, game=after))
    for before in (game, after):  # with the decree on offer, and kept
        shown = trial.view("decrees", game=before, decree=card.row.id, moving=move.hall, onto=move.plot)
        if shown.move_matches:
            got = [matches_of(each.sect, card.row.id) for each in (after, trial.after(move, game=after))]
            trial.same(figures(shown.move_matches), [len(each) for each in got])
