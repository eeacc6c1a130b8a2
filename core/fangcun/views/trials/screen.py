"""The list of trials, and the law, grades and rewards of the one that is picked."""

import math
from typing import Literal

from fangcun.content.trials.trials import TRIAL_RULES, TRIALS, Law, law_of
from fangcun.game.game import Game
from fangcun.game.keepsakes.finding import keepsake_name
from fangcun.game.trials.opening import have_all_opened, is_finished, next_trial, opens_in, trial_name
from fangcun.game.trials.rewards import KEEPSAKE_OF, grade_name, reward
from fangcun.game.trials.state import TrialRecord
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import ProgressView
from fangcun.views.common.effects import effect_text
from fangcun.views.common.estimates import round_duration
from fangcun.views.context import ViewContext
from fangcun.views.fate.prizes import bounty_text
from fangcun.views.trials.present import shown_pocket
from fangcun.views.trials.wording import goal_progress, harmony_text, law_lines, length_text

Standing = Literal["new", "running", "left", "finished"]


class TrialsParams(Params):
    trial: str | None = None
    """None picks the current trial, or else the newest."""


class TrialTile(View):
    id: str
    name: str
    keepsake: str
    """The drawing that stands for its law."""
    has_decree: bool
    standing: Standing
    note: str
    grade: int


class TrialGrade(View):
    name: str
    needs: str
    gives: str
    reached: bool


class TrialDetail(View):
    tile: TrialTile
    lore: str
    law: list[str]
    grades: list[TrialGrade]
    prize: str
    best: str
    length: str
    """How long it takes. Empty once it has been entered."""
    progress: ProgressView | None
    """None unless its world exists."""
    current: bool
    pauses: str
    """Says which trial would stand still if this one were entered."""


class TrialsView(View):
    trials: list[TrialTile]
    unopened: int
    coming: str
    detail: TrialDetail | None


def draw(context: ViewContext, params: TrialsParams) -> TrialsView:
    game, translator = context.game, context.translator
    state = game.state.trials
    opened = sorted(
        state.opened,
        key=lambda trial: (TRIALS[trial].day if trial in TRIALS else math.inf, state.opened[trial]),
    )
    combined = [trial for trial in opened if trial not in TRIALS]
    listed = [trial for trial in opened if trial in TRIALS or trial in (combined[-1], state.current)]
    picked = params.trial if params.trial in listed else state.current or (listed[-1] if listed else None)
    return TrialsView(
        trials=[_tile(game, translator, trial) for trial in listed],
        unopened=len(TRIALS.keys() - state.opened.keys()),
        coming=_coming(game, translator),
        detail=_detail(game, translator, picked) if picked else None,
    )


def _standing(game: Game, trial: str) -> Standing:
    state = game.state.trials
    if is_finished(game, trial):
        return "finished"
    return "running" if trial == state.current else "left" if trial in state.pockets else "new"


def _tile(game: Game, translator: Translator, trial: str) -> TrialTile:
    standing, record = _standing(game, trial), game.state.trials.records.get(trial, TrialRecord())
    return TrialTile(
        id=trial,
        name=translator.say(trial_name(trial)),
        keepsake=KEEPSAKE_OF[law_of(trial).trial.id],
        has_decree=trial not in TRIALS,
        standing=standing,
        note=translator.say(grade_name(record.grade))
        if record.grade
        else translator.text(f"trials.standing.{standing}"),
        grade=record.grade,
    )


def _coming(game: Game, translator: Translator) -> str:
    wait, trial = opens_in(game), next_trial(game)
    if wait is None:
        return translator.text(
            "trial_screen.all_opened" if have_all_opened(game) else "trial_screen.coming_after"
        )
    key = "trial_screen.coming" if trial else "trial_screen.coming_combined"
    lore = translator.text(f"trial.{trial}.lore") if trial else ""
    return translator.text(key, time=round_duration(translator, wait), lore=lore)


def _detail(game: Game, translator: Translator, trial: str) -> TrialDetail:
    state, law, pocket = game.state.trials, law_of(trial), shown_pocket(game)
    record = state.records.get(trial)
    world = pocket.state if pocket and trial == state.current else state.pockets.get(trial)
    paused = state.current if state.current and state.current != trial else None
    return TrialDetail(
        tile=_tile(game, translator, trial),
        lore=translator.text(f"trial.{law.trial.id}.lore"),
        law=law_lines(translator, law),
        grades=_grades(translator, law, record.grade if record else 0),
        prize=_prize(game, translator, trial),
        best=translator.text("trial_screen.best", harmony=harmony_text(record.harmony)) if record else "",
        length="" if record else length_text(translator, law),
        progress=goal_progress(translator, world.gathered.at(world.world.now)) if world else None,
        current=trial == state.current,
        pauses=translator.text("trial_screen.pauses", name=trial_name(paused))
        if paused and not is_finished(game, paused)
        else "",
    )


def _prize(game: Game, translator: Translator, trial: str) -> str:
    if trial not in TRIALS:
        prize = bounty_text(translator, TRIAL_RULES.combined_prize)
        return translator.text("trial_screen.prize", prize=prize)
    key = "trial_screen.keepsake_kept" if is_finished(game, trial) else "trial_screen.keepsake"
    return translator.text(key, name=keepsake_name(KEEPSAKE_OF[trial]))


def _grades(translator: Translator, law: Law, reached: int) -> list[TrialGrade]:
    needs = [translator.text("trial_screen.needs_finish", qi=translator.price(TRIAL_RULES.goal))]
    key = "trial_screen.harmony" if reached else "trial_screen.needs_harmony"
    needs += [translator.text(key, harmony=harmony_text(each)) for each in law.grades]
    return [
        TrialGrade(
            translator.say(grade_name(grade)),
            need,
            "" if law.decree else effect_text(translator, reward(law.id, grade)),
            grade <= reached,
        )
        for grade, need in enumerate(needs, start=1)
    ]
