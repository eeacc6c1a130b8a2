"""A furnace and its shelf of the vault. What the player has not yet taken out of the furnace stays hidden."""

from fangcun.content.fate.pieces import FORMS, PIECES, PieceKind, most_affixes
from fangcun.fate import furnaces, pills, vault
from fangcun.fate.fate import Fate
from fangcun.fate.pieces import form_name, kind_of, score, sieve_of
from fangcun.fate.state import Piece, Sieve
from fangcun.kernel.messages import Duration, Percent
from fangcun.sect.disciples.names import name_of
from fangcun.sect.sect import hall_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import ProgressView, joined
from fangcun.views.common.effects import effect_text
from fangcun.views.common.widgets import ItemAmount, cost
from fangcun.views.context import ViewContext
from fangcun.views.fate.pieces import (
    PieceDetail,
    PieceTile,
    affix_grade_names,
    affix_labels,
    piece_detail,
    piece_tile,
)


class VaultParams(Params):
    kind: PieceKind = "pill"
    piece: int | None = None
    """The piece to show. None picks the newest."""
    rival: int | None = None
    """A second piece to compare it with."""
    sifting: bool = False
    """True while the filter's editor is open, so that the view includes its choices."""


class FormView(View):
    id: str
    name: str
    note: str
    price: list[ItemAmount]


class WearerView(View):
    id: int
    name: str


class SieveChoices(View):
    grades: list[str]
    most_affixes: int
    affixes: dict[str, str]


class VaultView(View):
    kind: PieceKind
    forms: list[FormView]
    """The strongest first."""
    closed: str
    """What to build, while there is no form."""
    firing: ProgressView | None
    unseen: int
    room: str
    pieces: list[PieceTile]
    empty: str
    """What to say while there are no pieces to show."""
    picked: PieceDetail | None
    rival: PieceDetail | None
    wearers: list[WearerView]
    at_work: list[str]
    effects: list[str]
    """The combined effects of the pills at work."""
    working: str
    no_room: str
    """Why no pill can be taken now. Empty if one can."""
    sieve: Sieve
    choices: SieveChoices | None
    unwanted: int
    salvage: str


def draw(context: ViewContext, params: VaultParams) -> VaultView:
    fate, translator, kind = context.game.fate, context.translator, params.kind
    hidden = {piece.id for piece in furnaces.unseen(fate, kind)}
    shown = {each.id: each for each in fate.state.pieces if kind_of(each) == kind and each.id not in hidden}
    picked = shown.get(params.piece or 0) or shown.get(max(shown, default=0))
    rival = shown.get(params.rival or 0)
    first = next(form for form in FORMS.values() if form.kind == kind)
    taken = fate.state.taken if kind == "pill" else []
    return VaultView(
        kind=kind,
        forms=_forms(fate, translator, kind),
        closed=translator.text("fate_tab.vault.closed", hall=hall_name(first.hall)),
        firing=_firing(fate, translator, kind),
        unseen=len(hidden),
        room=translator.text("ui.progress", done=len(vault.stored(fate, kind)), target=vault.room(fate)),
        pieces=[piece_tile(fate, translator, each) for each in sorted(shown.values(), key=_shelved)],
        empty=translator.text("fate_tab.vault.in_furnace" if hidden else "fate_tab.vault.empty"),
        picked=piece_detail(fate, translator, picked) if picked else None,
        rival=piece_detail(fate, translator, rival) if rival else None,
        wearers=_wearers(fate, translator) if kind == "artifact" else [],
        at_work=[
            joined(
                translator,
                translator.say(form_name(pill.form)),
                translator.duration(pills.wears_off_in(fate, pill)),
            )
            for pill in taken
        ],
        effects=[effect_text(translator, each) for each in pills.pill_effects(fate)] if taken else [],
        working=translator.text("ui.progress", done=len(taken), target=PIECES.pills_at_once),
        no_room=_no_room(fate, translator) if kind == "pill" else "",
        sieve=sieve_of(fate, kind),
        choices=_choices(translator, kind) if params.sifting else None,
        unwanted=0 if hidden else len(vault.unwanted(fate, kind)),
        salvage=translator.text("fate_tab.vault.returns", share=Percent(vault.salvage_share(fate))),
    )


def _no_room(fate: Fate, translator: Translator) -> str:
    if pills.can_take_more(fate):
        return ""
    wait = Duration(pills.room_for_one_in(fate))
    return translator.text("fate.refused.too_many_pills", count=PIECES.pills_at_once, wait=wait)


def _shelved(piece: Piece) -> tuple[bool, int]:
    return piece.wearer is not None, -score(piece)


def _forms(fate: Fate, translator: Translator, kind: PieceKind) -> list[FormView]:
    return [
        FormView(
            form.id,
            translator.say(form_name(form.id)),
            translator.duration(furnaces.firing_ms(fate, form)),
            cost(fate.sect, translator, furnaces.form_price(fate, form)),
        )
        for form in reversed(furnaces.open_forms(fate, kind))
    ]


def _firing(fate: Fate, translator: Translator, kind: PieceKind) -> ProgressView | None:
    wait = furnaces.done_in(fate, kind)
    if wait is None:
        return None
    firing = fate.state.firings[kind]
    gone = fate.now - firing.started
    text = translator.text("fate_tab.vault.firing", name=form_name(firing.form), wait=Duration(wait))
    return ProgressView(gone / max(1, gone + wait), text)


def _wearers(fate: Fate, translator: Translator) -> list[WearerView]:
    worn = {piece.wearer: piece for piece in fate.state.pieces}
    wearers = []
    for disciple in fate.sect.state.disciples:
        name = translator.say(name_of(disciple.name))
        if piece := worn.get(disciple.id):
            name = translator.text("fate_tab.vault.wearing", name=name, score=score(piece))
        wearers.append(WearerView(disciple.id, name))
    return wearers


def _choices(translator: Translator, kind: PieceKind) -> SieveChoices:
    return SieveChoices(affix_grade_names(translator), most_affixes(kind), affix_labels(translator, kind))
