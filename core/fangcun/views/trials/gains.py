"""What an order would do in the pocket world: the halls' own previews, and the harmony that it leaves."""

from contextlib import suppress
from decimal import Decimal
from typing import Literal

from fangcun.game.previews.preview import memoized, preview, try_out
from fangcun.game.trials.harmony import harmony
from fangcun.game.trials.plans import POSTS, assignment, plan_of
from fangcun.game.trials.pocket import Order, Pocket
from fangcun.kernel.messages import Message, Refused
from fangcun.sect.disciples.duties import Assign, suits
from fangcun.sect.production.recipes import SetRecipes
from fangcun.sect.sect import hall_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.common.gains import GainLine, gain_lines
from fangcun.views.context import ViewContext
from fangcun.views.halls.gain import GainParams, GainView, gain_view
from fangcun.views.halls.worker_call import CallParams, CallView, call_view
from fangcun.views.trials.present import shown_pocket
from fangcun.views.trials.wording import harmony_text


class PostsParams(Params):
    disciple: int = 0


class PostChoice(View):
    hall: str | None
    duty: Literal["work", "study", "seclusion"]
    name: str
    gains: list[GainLine]
    suits: bool


class PostsView(View):
    posts: list[PostChoice]
    """Every other post that has room for the disciple."""


def harmony_now(pocket: Pocket) -> Decimal:
    return memoized(pocket, harmony_now, lambda: harmony(pocket.law, plan_of(pocket.state.sect)))


def harmony_after(pocket: Pocket, order: Order) -> Decimal:
    def work_out() -> Decimal:
        return harmony(pocket.law, plan_of(try_out(pocket, order).state.sect))

    return memoized(pocket, (harmony_after, repr(order)), work_out)


def harmony_line(pocket: Pocket, translator: Translator, order: Order) -> GainLine:
    after = harmony_after(pocket, order)
    return GainLine(
        translator.text("trial_screen.harmony_to", harmony=harmony_text(after)), after < harmony_now(pocket)
    )


def draw_gain(context: ViewContext, params: GainParams) -> GainView:
    if (pocket := shown_pocket(context.game)) is None:
        return GainView([])
    view = gain_view(pocket, context.translator, params)
    if view.lines and isinstance(params.command, SetRecipes):
        view.lines = [harmony_line(pocket, context.translator, params.command), *view.lines]
    return view


def draw_call(context: ViewContext, params: CallParams) -> CallView:
    pocket = shown_pocket(context.game)
    if pocket is None or params.hall not in pocket.state.sect.halls:
        return CallView([], 0, 1)
    view = call_view(pocket, context.translator, params)
    for choice in view.disciples:
        choice.gains.insert(0, harmony_line(pocket, context.translator, Assign(choice.who.id, params.hall)))
    return view


def draw_posts(context: ViewContext, params: PostsParams) -> PostsView:
    pocket, translator, view = shown_pocket(context.game), context.translator, PostsView([])
    if pocket is None or (disciple := pocket.sect.roster.get(params.disciple)) is None:
        return view
    for post in POSTS:
        order = assignment(disciple.id, post)
        if post != (disciple.hall or disciple.duty):
            with suppress(Refused):  # the hall is full
                gains = [
                    harmony_line(pocket, translator, order),
                    *gain_lines(translator, preview(pocket, order)),
                ]
                name = hall_name(post) if order.hall else Message(f"duty.{post}")
                suited = order.hall is not None and suits(disciple, post)
                view.posts.append(PostChoice(order.hall, order.duty, translator.say(name), gains, suited))
    return view
