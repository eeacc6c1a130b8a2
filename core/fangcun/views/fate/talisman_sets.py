"""The sets of talismans: what each gives this sect, their knacks, and the cinnabar that paints them."""

from functools import reduce

from fangcun.content.fate.sets import MEMBERS, SET_TALISMANS, Knack, SetTalisman, TalismanSet
from fangcun.fate import odds
from fangcun.fate.fate import Fate
from fangcun.fate.sets import knacks, painting, wearing
from fangcun.fate.talisman_levels import DrawnTalisman
from fangcun.game.previews.talisman_sets import SetGain, set_gains
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.messages import Duration, Message, message
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import ProgressView, joined
from fangcun.views.common.effects import effect_text, effects_text
from fangcun.views.common.gains import share_text
from fangcun.views.context import ViewContext
from fangcun.views.fate.talisman_faces import TalismanFace, TurnedTalisman, copies_view, face, turned

_COUNTED_DEEDS = ("mood", "cinnabar")


class PaintingView(View):
    cinnabar: ProgressView
    certain: ProgressView
    painted: TurnedTalisman | None
    """What the last draw painted."""


class SetsParams(Params):
    set_talisman: str | None = None
    """The talisman to show. None picks the one wished for."""


class TalismanSetView(View):
    id: str
    name: str
    about: str
    faces: list[TalismanFace]
    can_wear: bool
    worn: bool
    bonus: str
    gain: str
    """What wearing it gives the whole sect now, against wearing none."""


class SetTalismanDetail(View):
    face: TalismanFace
    lore: str
    knack: str
    rest: str
    record: str
    chance: str
    copies: ProgressView | None


class SetsView(View):
    sets: list[TalismanSetView]
    """Those that have opened, newest first."""
    wish: str | None
    """What the guarantee gives."""
    is_wish_chosen: bool
    picked: SetTalismanDetail | None


def draw(context: ViewContext, params: SetsParams) -> SetsView:
    fate, translator = context.game.fate, context.translator
    gains, wish = set_gains(context.game), painting.wished(fate)
    picked = SET_TALISMANS.get(params.set_talisman or "", wish)
    return SetsView(
        [_set(fate, translator, each, gains.get(each.id)) for each in reversed(wearing.open_sets(fate))],
        wish.id if wish else None,
        fate.state.sets.wish is not None,
        _detail(fate, translator, picked) if picked else None,
    )


def painting_view(fate: Fate, translator: Translator, painted: DrawnTalisman | None) -> PaintingView | None:
    """None until a set has opened."""
    if (wish := painting.wished(fate)) is None:
        return None
    have, need, left = fate.state.sets.cinnabar, painting.cinnabar_needed(fate), painting.wish_within(fate)
    certain = translator.text("sets.certain", count=left, name=painting.set_talisman_name(wish.id))
    if have < need:
        cinnabar = translator.text("sets.cinnabar", have=have, need=need)
    else:
        cinnabar = translator.text("sets.cinnabar_to_spare", have=have)
    card = None
    if painted:
        talisman = SET_TALISMANS[painted.talisman]
        card = turned(
            translator, painted, _face(fate, translator, talisman), knack_text(translator, talisman.knack)
        )
    return PaintingView(
        ProgressView(min(1, have / need), cinnabar),
        ProgressView(fate.state.sets.dry / (fate.state.sets.dry + left), certain),
        card,
    )


def knack_text(translator: Translator, knack: Knack) -> str:
    amount = knack.amount if knack.deed in _COUNTED_DEEDS else Duration(knack.amount * MINUTE)
    deed = message(f"sets.deed.{knack.deed}", amount=amount)
    return translator.text("sets.knack", moment=Message(f"sets.moment.{knack.moment}"), deed=deed)


def _face(fate: Fate, translator: Translator, talisman: SetTalisman) -> TalismanFace:
    name, owned = painting.set_talisman_name(talisman.id), fate.state.sets.owned.get(talisman.id)
    return face(translator, talisman.id, name, talisman.grade, owned)


def _set(fate: Fate, translator: Translator, one: TalismanSet, gain: SetGain | None) -> TalismanSetView:
    if wearing.is_whole(fate, one.id):
        bonus = effects_text(translator, [wearing.bonus(fate, one.id), one.whole])
    else:
        bonus = translator.text("sets.whole", effect=effect_text(translator, one.whole))
        if gain:
            bonus = joined(translator, effect_text(translator, wearing.bonus(fate, one.id)), bonus)
    return TalismanSetView(
        one.id,
        translator.say(wearing.set_name(one.id)),
        translator.text(f"talisman_set.{one.id}.about"),
        [_face(fate, translator, each) for each in MEMBERS[one.id]],
        can_wear=gain is not None,
        worn=fate.state.sets.worn == one.id,
        bonus=bonus,
        gain=_gain_text(translator, gain) if gain else translator.text("sets.none_held"),
    )


def _gain_text(translator: Translator, gain: SetGain) -> str:
    parts = [
        translator.text("effect.change", stat=Message(f"stat.{stat}"), amount=share_text(translator, share))
        for stat, share in gain._asdict().items()
        if share
    ]
    if not parts:
        return translator.text("sets.gives_nothing")
    return translator.text("sets.gives", gains=reduce(lambda a, b: joined(translator, a, b), parts))


def _detail(fate: Fate, translator: Translator, talisman: SetTalisman) -> SetTalismanDetail:
    owned, record = fate.state.sets.owned.get(talisman.id), ""
    if owned:
        deeds, wait = message("sets.deeds", count=owned.deeds), owned.rests_until - fate.now
        record = translator.say(
            message("sets.resting", deeds=deeds, wait=Duration(wait)) if wait > 0 else deeds
        )
    return SetTalismanDetail(
        _face(fate, translator, talisman),
        translator.text(f"set_talisman.{talisman.id}.lore"),
        knack_text(translator, talisman.knack),
        translator.text("sets.rest", rest=Duration(knacks.rest_ms(fate, talisman))),
        record,
        translator.text("sets.chance", chance=translator.percent(odds.PAINTING.rows({})[talisman.grade].p)),
        copies_view(translator, owned),
    )
