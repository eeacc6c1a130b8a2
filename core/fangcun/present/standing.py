"""What the player must know of the clock and the save: a catch-up, a doubtful gap, a warning."""

from fangcun.kernel.messages import Duration
from fangcun.present.screen import Params, Scene, View


class CatchUpView(View):
    share: float
    text: str


class StandingView(View):
    catch_up: CatchUpView | None
    clock_question: str | None
    warning: str | None
    """Stays for as long as its cause does."""
    fallback: str | None
    """That a backup was loaded, until the player dismisses it."""


def draw(scene: Scene, params: Params) -> StandingView:
    standing, words = scene.standing, scene.words
    catch_up = question = None
    if standing.progress:
        done, total = standing.progress
        text = words.text("standing.played", done=Duration(done), total=Duration(total))
        catch_up = CatchUpView(round(done / total, 3), text)
    if standing.doubted_ms is not None:
        question = words.text("standing.gap", gap=Duration(standing.doubted_ms))
    return StandingView(
        catch_up,
        question,
        words.say(standing.warning) if standing.warning else None,
        words.say(standing.fallback) if standing.fallback else None,
    )
