"""When a goal will be done.

The forecast is slow, so the page asks for it one slice at a time and no other view is held up.
"""

from dataclasses import dataclass

from fangcun.automation.goal_chain.goal import GoalChain, SetGoal
from fangcun.automation.goal_chain.replanning import GoalCount
from fangcun.content.production.crafts import ITEMS
from fangcun.game.game import Game
from fangcun.game.previews.goal_forecast import LONGEST_TRIAL, GoalForecast
from fangcun.kernel.clock import GRID, HOUR, MINUTE
from fangcun.kernel.messages import Duration
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.context import ViewContext


class GoalForecastParams(Params):
    item: str | None = None
    """An item to forecast, without setting it as the goal."""
    count: GoalCount = 1
    slice: int | None = None
    """The `next_slice` of the previous view. The forecast advances only when the page sends that number."""


class GoalForecastView(View):
    finish: str
    next_slice: int | None
    """The number to send back to continue the forecast, or None once it is complete."""


@dataclass
class _Progress:
    """The forecast in progress, kept from one draw to the next."""

    next_slice: int = 0
    draft: SetGoal | None = None
    latest: GoalForecast | None = None
    earlier: GoalForecast | None = None
    """The previous forecast. It is shown until the latest is done, unless it is too far out of date."""


def draw(context: ViewContext, params: GoalForecastParams) -> GoalForecastView:
    game = context.game
    draft = SetGoal(params.item, params.count) if params.item in ITEMS else None
    if not _can_forecast(game, draft):
        return GoalForecastView("", None)
    progress: _Progress = game.automation.memos.setdefault("goal_forecast", _Progress())
    _drop_stale(progress, game, draft)
    if params.slice == progress.next_slice and not (progress.latest and progress.latest.done):
        progress.next_slice += 1
        if progress.latest:
            progress.latest.work()
        else:
            progress.latest = GoalForecast(game, draft)
    if progress.latest and progress.latest.done:
        return GoalForecastView(_finish(context.translator, game, progress.latest, draft), None)
    shown = progress.earlier or progress.latest
    return GoalForecastView(_finish(context.translator, game, shown, draft), progress.next_slice)


def _can_forecast(game: Game, draft: SetGoal | None) -> bool:
    if draft:
        return game.sect.has(GoalChain.unlock) and game.sect.held(draft.item) < draft.count
    steward = game.automation.steward(GoalChain)
    return steward.on and steward.goal is not None


def _drop_stale(progress: _Progress, game: Game, draft: SetGoal | None) -> None:
    for forecast in filter(None, (progress.latest, progress.earlier)):
        too_old = game.now - forecast.began > 2 * forecast.age_limit()
        if draft != progress.draft or forecast.predates_a_command(game) or too_old:
            progress.latest = progress.earlier = None
    progress.draft, latest = draft, progress.latest
    if latest and latest.done:
        progress.earlier = None
        if game.now - latest.began > latest.age_limit():
            progress.latest, progress.earlier = None, latest


def _finish(translator: Translator, game: Game, forecast: GoalForecast | None, draft: SetGoal | None) -> str:
    if forecast is None or forecast.span is None:
        return translator.text("goal_page.forecasting")
    left = max(GRID, forecast.span if draft else forecast.began + forecast.span - game.now)
    if forecast.span > LONGEST_TRIAL:
        return translator.text("goal_page.finish_far", time=Duration(left + -left % HOUR))
    return translator.text(
        "goal_page.finish", time=Duration(left + -left % MINUTE if left > MINUTE else left)
    )
