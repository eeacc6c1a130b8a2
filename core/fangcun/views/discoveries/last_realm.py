"""The subjects of the last realm: trials, decrees, and the tale of the nine heavens."""

from fangcun.content.decrees.decrees import DECREES
from fangcun.content.heavens.scripts import chapters
from fangcun.content.trials.trials import TRIALS
from fangcun.game.game import Game
from fangcun.game.trials.opening import have_all_opened, opens_in, trial_name
from fangcun.kernel.messages import Message, message
from fangcun.sect.heavens.tale import chapter_waiting
from fangcun.views.context import ViewContext
from fangcun.views.discoveries.subject import Hint, Subject, Things, after, timed, waiting


def _trials(context: ViewContext) -> Things:
    """One with a decree counts once it has opened."""
    return {
        ("rule", f"trial_{each}"): trial_name(each) for each in [*TRIALS, *context.game.state.trials.opened]
    }


def _next_trial(context: ViewContext) -> Hint:
    if have_all_opened(context.game):
        return Hint(Message("discoveries.hint.complete"))
    wait = opens_in(context.game)
    return Hint(Message("discoveries.hint.finish")) if wait is None else timed("discoveries.hint.trial", wait)


def _decrees(_: ViewContext) -> Things:
    return {("rule", f"decree_{each}"): Message(f"decree.{each}") for each in DECREES}


def _next_decree(context: ViewContext) -> Hint:
    game = context.game
    if game.sect.state.decrees.offered:
        return waiting("discoveries.hint.decree_waits")
    if (due := game.world.agenda.due("decrees")) is not None:
        return timed("discoveries.hint.decree", due - game.now)
    return Hint(Message("discoveries.hint.next_heaven"))


def _chapters(context: ViewContext) -> Things:
    return {
        ("story", f"chapter_{number}"): message(
            "discoveries.titled",
            name=message("tale.chapter", number=number),
            title=context.translator.pick(each.title.zh, each.title.en),
        )
        for number, each in enumerate(chapters(), start=1)
    }


def _next_chapter(context: ViewContext) -> Hint:
    game = context.game
    if chapter_waiting(game.sect):
        return waiting("discoveries.hint.chapter_waits")
    if (due := game.world.agenda.due("chapter")) is not None:
        return timed("discoveries.hint.chapter", due - game.now)
    return Hint(Message("discoveries.hint.next_heaven"))


def _has_risen(game: Game) -> bool:
    return game.sect.state.heaven > 0


POCKETS = Subject("trials", "array", "trials", _trials, _next_trial, after("trials"), goes_on=True)
LAWS = Subject("decrees", "decrees", "decrees", _decrees, _next_decree, _has_risen)
TALE = Subject("chapters", "handbook", "tale", _chapters, _next_chapter, _has_risen)
