"""Every keepsake: those found with their stories, and the rest with a hint of where to look."""

from fangcun.content.keepsakes.keepsakes import (
    KEEPSAKE_RULES,
    KEEPSAKES,
    POOLS,
    Keepsake,
    KeepsakeKind,
)
from fangcun.content.visitors.visitors import REGULARS
from fangcun.game.game import Game
from fangcun.game.keepsakes.finding import keepsake_name
from fangcun.kernel.messages import Message
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import ProgressView, progress_view
from fangcun.views.context import ViewContext


class KeepsakeCard(View):
    id: str
    kind: KeepsakeKind
    name: str
    found: bool
    new: bool
    text: str
    """Its story once it is found, and until then where to look."""
    weavable: bool
    """Whether threads can make it, once there are enough."""


class CollectionView(View):
    cards: list[KeepsakeCard]
    progress: ProgressView
    threads: int
    threads_to_weave: int


def draw(context: ViewContext, params: Params) -> CollectionView:
    state, translator = context.game.state.keepsakes, context.translator
    return CollectionView(
        [_card(context.game, translator, each) for each in KEEPSAKES.values()],
        progress_view(translator, len(state.found), len(KEEPSAKES)),
        state.threads,
        KEEPSAKE_RULES.threads_to_weave,
    )


def _card(game: Game, translator: Translator, keepsake: Keepsake) -> KeepsakeCard:
    state = game.state.keepsakes
    found = keepsake.id in state.found
    return KeepsakeCard(
        keepsake.id,
        keepsake.kind,
        translator.say(keepsake_name(keepsake.id)),
        found,
        keepsake.id in state.unseen,
        translator.text(f"keepsake.{keepsake.id}.about") if found else _hint(translator, keepsake),
        not found and keepsake.source in POOLS,
    )


def _hint(translator: Translator, keepsake: Keepsake) -> str:
    key = f"keepsakes.hint.{keepsake.source}"
    if keepsake.source == "achievement":
        name = f"achievement.{keepsake.achievement}"
        return translator.text(key, name=Message(name), task=Message(f"{name}.about"))
    if keepsake.source == "commission":
        return translator.text(key, count=keepsake.commissions)
    if keepsake.source == "visitor":
        giver = next(each.id for each in REGULARS.values() if each.keepsake == keepsake.id)
        return translator.text(key, name=Message(f"visitor.{giver}"))
    if keepsake.source == "trial":
        return translator.text(key, name=Message(f"trial.{keepsake.trial}"))
    if keepsake.source == "scene":
        return translator.text(key, count=keepsake.scenes)
    return translator.text(
        key,
        one_in=KEEPSAKE_RULES.one_in[keepsake.source],
        pool=len(POOLS[keepsake.source]),
        tales=KEEPSAKE_RULES.tales_a_day,
        minutes=KEEPSAKE_RULES.least_focus_minutes,
    )
