"""The guided opening: which step is being spoken, and which parts of the panel are still to come.

It only watches the game. No rule reads it, and it makes no command illegal.
"""

from fangcun.content.guide.guide import FAREWELL, GUIDE, STEPS, VEILED, Step
from fangcun.game.achievements.measures import measure
from fangcun.game.guide.conditions import CONDITIONS
from fangcun.game.rewards import WinPaid
from fangcun.game.state import GuideState, Lesson
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.clock import MINUTE, SECOND, next_multiple
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Refused
from fangcun.kernel.records import Command

_LOOK_EVERY = 3 * SECOND
_LOOK_FOR = 20 * MINUTE
"""How long the frequent checks go on after the latest step.

From then on only the usual reviews run, so that a long absence stays cheap to play.
"""

feature = Feature[Subsystems]()


class SkipGuide(Command, tag="skip_guide"):
    """End the guide, and show the whole panel."""


class RestartGuide(Command, tag="restart_guide"):
    """Go through every step again, even those already done. Nothing is hidden again."""


class HearStep(Command, tag="hear_step"):
    """The panel has shown this step, so the pet need not call the player to it."""

    step: str


class PassStep(Command, tag="pass_step"):
    """The player has read this step, or does not want it."""

    step: str


class SeeScreen(Command, tag="see_screen"):
    """The player has opened a screen before the guide introduced it, so its tab is shown from now on."""

    screen: str


def begun() -> GuideState:
    """The guide of a sect that is being founded."""
    return GuideState(left=list(STEPS), veiled=list(VEILED), lesson=Lesson(next(iter(STEPS)), heard=True))


def is_running(game: Subsystems) -> bool:
    guide = game.state.guide
    return bool(guide.left) and (guide.again or not _is_outgrown(game))


def veiled(game: Subsystems) -> list[str]:
    """The tabs and currencies that the panel leaves out for now."""
    return list(game.state.guide.veiled) if is_running(game) else []


def speaking(game: Subsystems) -> tuple[Step, str] | None:
    """The step to show now, with its subject.

    None if there is none, or if a steward has completed it or made it impossible since the last review.
    """
    lesson = game.state.guide.lesson
    if lesson and lesson.step == FAREWELL.id:
        return FAREWELL, ""
    if lesson is None or not is_running(game):
        return None
    step = STEPS[lesson.step]
    subject = CONDITIONS[step.condition](game)
    return None if subject is None or _times_done(game, step) > lesson.deeds else (step, subject)


def count_command(game: Subsystems) -> None:
    lesson = game.state.guide.lesson
    if lesson and lesson.heard:
        lesson.commands += 1
        waited = game.now - game.state.guide.since >= GUIDE.patience_seconds * SECOND
        if waited and lesson.commands >= GUIDE.patience_commands:
            _pass(game, _step(lesson.step))


def review(game: Subsystems) -> None:
    """End what is done, and begin what is due."""
    guide = game.state.guide
    if not guide.left:
        return
    if not is_running(game):
        # A sect that never took a step has no tour to end.
        _end(game, farewell=len(guide.left) < len(STEPS))
        return
    for step in [STEPS[each] for each in guide.left]:
        if _is_done(game, step):
            _pass(game, step)
    if guide.lesson and (due := _gives_way_at(game)) is not None and game.now >= due:
        _pass(game, STEPS[guide.lesson.step])
    if guide.lesson and not speaking(game):
        guide.lesson, guide.since = None, game.now
    if guide.lesson is None and guide.left:
        _begin_next(game)
    looking = guide.left and guide.lesson is None and game.now < guide.since + _LOOK_FOR
    # Checks are counted from the last step, so that one falls exactly on the end of a step's pause.
    look = guide.since + next_multiple(game.now - guide.since, _LOOK_EVERY)
    game.world.agenda.set("guide", look if looking else _gives_way_at(game))


def _step(name: str) -> Step:
    return FAREWELL if name == FAREWELL.id else STEPS[name]


def _gives_way_at(game: Subsystems) -> int | None:
    """When a step that the panel has shown times out.

    The player may have closed the panel, and the pet no longer calls them to that step.
    """
    guide = game.state.guide
    if guide.lesson is None or not guide.lesson.heard or _step(guide.lesson.step).screen is None:
        return None
    return guide.since + GUIDE.patience_minutes * MINUTE


def _is_outgrown(game: Subsystems) -> bool:
    return any(measure(game, name) >= goal for name, goal in GUIDE.outgrown.items())


def _times_done(game: Subsystems, step: Step) -> int:
    return sum(int(measure(game, name)) for name in step.done)


def _is_done(game: Subsystems, step: Step) -> bool:
    guide = game.state.guide
    if guide.lesson and guide.lesson.step == step.id:
        return _times_done(game, step) > guide.lesson.deeds
    return not guide.again and step.already is not None and _times_done(game, step) >= step.already


def _begin_next(game: Subsystems) -> None:
    """Begin the next step that is due. In a restarted guide no step waits, since the player asked for it."""
    guide = game.state.guide
    steps = (STEPS[each] for each in guide.left)
    due = (each for each in steps if guide.again or game.now >= each.minutes * MINUTE)
    step = next((each for each in due if CONDITIONS[each.condition](game) is not None), None)
    if step is None:
        if guide.again:
            _end(game, farewell=True)
        return
    if guide.again or game.now >= guide.since + step.pause * SECOND:
        guide.lesson = Lesson(step.id, _times_done(game, step), heard=step.screen is None)
        guide.since = game.now
        _unveil(game, step.reveals)


def _pass(game: Subsystems, step: Step) -> None:
    guide = game.state.guide
    guide.left = [each for each in guide.left if each != step.id]
    _unveil(game, step.reveals)
    if guide.lesson is None or guide.lesson.step == step.id:
        guide.lesson, guide.since = None, game.now
    if not guide.left and step is not FAREWELL:
        _end(game, farewell=True)


def _unveil(game: Subsystems, hidden: list[str]) -> None:
    game.state.guide.veiled = [each for each in game.state.guide.veiled if each not in hidden]


def _unveil_screen(game: Subsystems, screen: str) -> None:
    """Reveal a screen's tab and the currencies that it uses. Nothing changes if it was never hidden."""
    for step in STEPS.values():
        if screen in step.reveals:
            _unveil(game, step.reveals)


def _end(game: Subsystems, *, farewell: bool) -> None:
    guide = game.state.guide
    guide.left, guide.veiled, guide.lesson = [], [], None
    if farewell:
        guide.lesson, guide.since = Lesson(FAREWELL.id, heard=True), game.now
    game.world.agenda.set("guide", None)


def _lesson_of(game: Subsystems, step: str) -> Lesson | None:
    """The current lesson if it is `step`. None is not an error: a page may name a step that just ended."""
    if step not in STEPS and step != FAREWELL.id:
        raise Refused("refused.no_such_step", id=step[:80])
    lesson = game.state.guide.lesson
    return lesson if lesson and lesson.step == step else None


@feature.command(SkipGuide)
def _skip(game: Subsystems, _: SkipGuide) -> None:
    _end(game, farewell=False)


@feature.command(RestartGuide)
def _restart(game: Subsystems, _: RestartGuide) -> None:
    game.state.guide = GuideState(left=list(STEPS), since=game.now, again=True)


@feature.command(HearStep)
def _hear(game: Subsystems, command: HearStep) -> None:
    lesson = _lesson_of(game, command.step)
    if lesson and not lesson.heard:
        lesson.heard, game.state.guide.since = True, game.now


@feature.command(PassStep)
def _pass_by_hand(game: Subsystems, command: PassStep) -> None:
    if _lesson_of(game, command.step):
        _pass(game, _step(command.step))


@feature.command(SeeScreen)
def _see(game: Subsystems, command: SeeScreen) -> None:
    _unveil_screen(game, command.screen)


@feature.reaction(WinPaid)
def _show_prize(game: Subsystems, _: WinPaid) -> None:
    """The side games are open from the start, and their tokens and chests are kept under Fate."""
    _unveil_screen(game, "fate")


@feature.timer("guide")
def _look(game: Subsystems, _: str) -> None:
    review(game)


@feature.check
def _check(game: Subsystems) -> None:
    guide = game.state.guide
    require_known(guide.left, STEPS, "guide.left")
    require_known(guide.veiled, VEILED, "guide.veiled")
    require(guide.since <= game.now, "guide.since")
    require(guide.lesson is None or guide.lesson.step in (guide.left or [FAREWELL.id]), "guide.lesson")
