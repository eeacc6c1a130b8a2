"""What makes one disciple their own: the personal tree, spirit root, state of mind, bond, legacy, quirk."""

from fangcun.content.disciples.disciples import BRANCH_NODES, MOOD_AND_BONDS, MOODS, ROOTS
from fangcun.kernel.messages import Message
from fangcun.kernel.numbers import ZERO
from fangcun.sect.disciples.growth import open_nodes, root_price, tree_points
from fangcun.sect.disciples.modifiers import legacy_effect
from fangcun.sect.disciples.mood_and_bonds import HAPPIEST, bond_in_force, mood_step
from fangcun.sect.disciples.names import name_of
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.views.common.effects import effect_text, effects_text
from fangcun.views.common.widgets import ItemAmount, cost, offer_view
from fangcun.views.disciples.quirks import QuirkView, of_disciple


class TalentNode(View):
    id: str
    name: str
    effect: str
    known: bool
    path: list[str]
    """The talents to learn to reach this one, ending with it. Empty if it is known or points are lacking."""


class TalentBranch(View):
    name: str
    nodes: list[TalentNode]


class NatureLine(View):
    title: str
    state: str
    note: str
    share: float | None = None


class Tempering(View):
    items: list[ItemAmount]
    note: str
    affordable: bool


class TalentsView(View):
    points: int
    can_learn: bool
    branches: list[TalentBranch]
    root: NatureLine
    tempering: Tempering | None
    """The price of the next root rank, or None at the last rank."""
    nature: list[NatureLine]
    quirk: QuirkView | None


def talents_view(sect: Sect, translator: Translator, disciple: Disciple) -> TalentsView:
    points = tree_points(sect, disciple)
    return TalentsView(
        points=points,
        can_learn=bool(points and open_nodes(disciple.nodes)),
        branches=[_branch(translator, branch, disciple.nodes, points) for branch in BRANCH_NODES],
        root=NatureLine(
            translator.text("source.root"),
            translator.text("ui.progress", done=disciple.root, target=len(ROOTS.minutes)),
            translator.text("disciple_screen.root_note", effects=effects_text(translator, ROOTS.effects)),
            disciple.root / len(ROOTS.minutes),
        ),
        tempering=_tempering(sect, translator, disciple),
        nature=[
            _mood(translator, disciple),
            _bond(sect, translator, disciple),
            _legacy(sect, translator, disciple),
        ],
        quirk=of_disciple(sect, translator, disciple),
    )


def _branch(translator: Translator, branch: str, known: list[str], points: int) -> TalentBranch:
    nodes, path = [], []
    for node in BRANCH_NODES[branch]:
        if node.id not in known:
            path.append(node.id)
        name, effect = translator.text(f"tree_node.{node.id}"), effect_text(translator, node.effect)
        nodes.append(
            TalentNode(node.id, name, effect, node.id in known, path[:] if len(path) <= points else [])
        )
    return TalentBranch(translator.text(f"branch.{branch}"), nodes)


def _tempering(sect: Sect, translator: Translator, disciple: Disciple) -> Tempering | None:
    price = root_price(sect, disciple)
    if price is None:
        return None
    offer = offer_view(sect, translator, ZERO, price, "")
    return Tempering(cost(sect, translator, price), offer.note, offer.affordable)


def _mood(translator: Translator, disciple: Disciple) -> NatureLine:
    step = mood_step(disciple)
    note = (
        effects_text(translator, (effect.repeated(step) for effect in MOOD_AND_BONDS.mood_effects))
        if step
        else translator.text("disciple_screen.mood_hint")
    )
    state = translator.text(f"mood.{MOODS[step].id}")
    return NatureLine(translator.text("source.mood"), state, note, disciple.mood / HAPPIEST)


def _bond(sect: Sect, translator: Translator, disciple: Disciple) -> NatureLine:
    title = translator.text("source.bond")
    if disciple.partner is None:
        return NatureLine(
            title, translator.text("disciple_screen.none"), translator.text("disciple_screen.bond_hint")
        )
    bond, strength = bond_in_force(sect, disciple), sect.personal("bond", disciple)
    note = (
        effects_text(
            translator, (effect.repeated(bond).scaled(strength) for effect in MOOD_AND_BONDS.bond_effects)
        )
        if bond
        else translator.text("disciple_screen.bond_apart")
    )
    partner = translator.say(name_of(sect.roster[disciple.partner].name))
    return NatureLine(title, partner, note, disciple.bond / MOOD_AND_BONDS.strongest_bond)


def _legacy(sect: Sect, translator: Translator, disciple: Disciple) -> NatureLine:
    title, legacy = translator.text("source.legacy"), disciple.legacy
    if legacy is None:
        return NatureLine(
            title, translator.text("disciple_screen.none"), translator.text("disciple_screen.legacy_hint")
        )
    effect = legacy_effect(sect, disciple, legacy.node)
    note = translator.text(
        "disciple_screen.legacy_from", name=name_of(legacy.giver), effect=effect_text(translator, effect)
    )
    return NatureLine(title, translator.say(Message(f"tree_node.{legacy.node}")), note)
