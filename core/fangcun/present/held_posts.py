"""The echoes that hold a post, and what the artifacts of those who ascended still give."""

from decimal import ROUND_DOWN, Decimal

from fangcun.content.halls import HALLS
from fangcun.content.words import Words
from fangcun.fate.echoed_gifts import gift_effects
from fangcun.kernel.messages import Message, Percent
from fangcun.present.effects import effect_text
from fangcun.present.figures import Figure, figure
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.held_posts import STUDY, share_taken_over
from fangcun.sect.names import name_of
from fangcun.sect.sect import Sect, hall_name


class HeldPostsParams(Params):
    post: str | None = None
    """A hall, or "study". With none, every post and the gifts too."""


class EchoAtPost(View):
    post: str
    place: str
    who: Figure
    title: str
    note: str


class HeldPostsView(View):
    echoes: list[EchoAtPost]
    gifts: list[str]


def draw(scene: Scene, params: HeldPostsParams) -> HeldPostsView:
    sect, words = scene.game.sect, scene.words
    posts = [params.post] if params.post else [STUDY, *reversed(HALLS)]
    return HeldPostsView(
        [_echo(sect, words, post) for post in posts if post in sect.state.held_posts],
        [] if params.post else [effect_text(words, each) for each in gift_effects(scene.game.fate)],
    )


def post_title(post: str) -> Message:
    return Message("duty.study") if post == STUDY else hall_name(post)


def whole_percent(share: Decimal) -> Percent:
    """Rounded down, so that 100% always means that the echo has left."""
    return Percent(share.quantize(Decimal("0.01"), ROUND_DOWN))


def _echo(sect: Sect, words: Words, post: str) -> EchoAtPost:
    who, share = sect.state.held_posts[post].who, share_taken_over(sect, post)
    return EchoAtPost(
        post=post,
        place=words.say(post_title(post)),
        who=figure(words, who),
        title=words.text("held_post.title", name=name_of(who.name)),
        note=words.text("held_post.shared" if share else "held_post.alone", share=whole_percent(share)),
    )
