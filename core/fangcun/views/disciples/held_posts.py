"""The echoes that hold a post, and what the artifacts of those who ascended still give."""

from decimal import ROUND_DOWN, Decimal

from fangcun.content.halls.halls import HALLS
from fangcun.fate.echoed_artifacts import gift_effects
from fangcun.kernel.messages import Message, Percent
from fangcun.sect.disciples.held_posts import STUDY, share_taken_over
from fangcun.sect.disciples.names import name_of
from fangcun.sect.sect import Sect, hall_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.common.effects import effect_text
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.context import ViewContext


class HeldPostsParams(Params):
    post: str | None = None
    """A hall, or "study". None shows every post, and the artifacts' gifts too."""


class EchoAtPost(View):
    post: str
    place: str
    who: Figure
    title: str
    note: str


class HeldPostsView(View):
    echoes: list[EchoAtPost]
    gifts: list[str]


def draw(context: ViewContext, params: HeldPostsParams) -> HeldPostsView:
    sect, translator = context.game.sect, context.translator
    posts = [params.post] if params.post else [STUDY, *reversed(HALLS)]
    return HeldPostsView(
        [_echo(sect, translator, post) for post in posts if post in sect.state.held_posts],
        [] if params.post else [effect_text(translator, each) for each in gift_effects(context.game.fate)],
    )


def post_title(post: str) -> Message:
    return Message("duty.study") if post == STUDY else hall_name(post)


def whole_percent(share: Decimal) -> Percent:
    """Rounded down, so that 100% always means that the echo has left."""
    return Percent(share.quantize(Decimal("0.01"), ROUND_DOWN))


def _echo(sect: Sect, translator: Translator, post: str) -> EchoAtPost:
    who, share = sect.state.held_posts[post].who, share_taken_over(sect, post)
    return EchoAtPost(
        post=post,
        place=translator.say(post_title(post)),
        who=figure(translator, who),
        title=translator.text("held_post.title", name=name_of(who.name)),
        note=translator.text("held_post.shared" if share else "held_post.alone", share=whole_percent(share)),
    )
