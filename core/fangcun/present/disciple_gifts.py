"""What makes one disciple their own: the personal tree, spirit root, state of mind, bond and legacy."""

from fangcun.content.disciples import BRANCH_NODES, MOODS, ROOTS, TEMPERAMENT
from fangcun.content.words import Words
from fangcun.kernel.messages import Message
from fangcun.kernel.numbers import ZERO
from fangcun.present.effects import effect_text, effects_text
from fangcun.present.parts import ItemAmount, bill, offer_view
from fangcun.present.screen import View
from fangcun.sect.gifts import legacy_effect
from fangcun.sect.growth import open_nodes, root_price, tree_points
from fangcun.sect.names import name_of
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple
from fangcun.sect.temperament import HAPPIEST, bond_in_force, mood_step


class TalentNode(View):
    id: str
    name: str
    effect: str
    known: bool
    path: list[str]
    """What to learn to reach it, itself last. Empty if it is known or the points fall short."""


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


class GiftsView(View):
    points: int
    can_learn: bool
    branches: list[TalentBranch]
    root: NatureLine
    tempering: Tempering | None
    """None at the last rank."""
    nature: list[NatureLine]


def gifts(sect: Sect, words: Words, disciple: Disciple) -> GiftsView:
    points = tree_points(sect, disciple)
    return GiftsView(
        points=points,
        can_learn=bool(points and open_nodes(disciple.nodes)),
        branches=[_branch(words, branch, disciple.nodes, points) for branch in BRANCH_NODES],
        root=NatureLine(
            words.text("source.root"),
            words.text("ui.progress", done=disciple.root, target=len(ROOTS.minutes)),
            words.text("disciple_screen.root_note", effects=effects_text(words, ROOTS.effects)),
            disciple.root / len(ROOTS.minutes),
        ),
        tempering=_tempering(sect, words, disciple),
        nature=[_mood(words, disciple), _bond(sect, words, disciple), _legacy(sect, words, disciple)],
    )


def _branch(words: Words, branch: str, known: list[str], points: int) -> TalentBranch:
    nodes, path = [], []
    for node in BRANCH_NODES[branch]:
        if node.id not in known:
            path.append(node.id)
        name, effect = words.text(f"tree_node.{node.id}"), effect_text(words, node.effect)
        nodes.append(
            TalentNode(node.id, name, effect, node.id in known, path[:] if len(path) <= points else [])
        )
    return TalentBranch(words.text(f"branch.{branch}"), nodes)


def _tempering(sect: Sect, words: Words, disciple: Disciple) -> Tempering | None:
    price = root_price(sect, disciple)
    if price is None:
        return None
    offer = offer_view(sect, words, ZERO, price, "")
    return Tempering(bill(sect, words, price), offer.note, offer.affordable)


def _mood(words: Words, disciple: Disciple) -> NatureLine:
    step = mood_step(disciple)
    note = (
        effects_text(words, (effect.repeated(step) for effect in TEMPERAMENT.mood_effects))
        if step
        else words.text("disciple_screen.mood_hint")
    )
    state = words.text(f"mood.{MOODS[step].id}")
    return NatureLine(words.text("source.mood"), state, note, disciple.mood / HAPPIEST)


def _bond(sect: Sect, words: Words, disciple: Disciple) -> NatureLine:
    title = words.text("source.bond")
    if disciple.partner is None:
        return NatureLine(title, words.text("disciple_screen.none"), words.text("disciple_screen.bond_hint"))
    bond, strength = bond_in_force(sect, disciple), sect.personal("bond", disciple)
    note = (
        effects_text(words, (effect.repeated(bond).scaled(strength) for effect in TEMPERAMENT.bond_effects))
        if bond
        else words.text("disciple_screen.bond_apart")
    )
    partner = words.say(name_of(sect.roster[disciple.partner].name))
    return NatureLine(title, partner, note, disciple.bond / TEMPERAMENT.strongest_bond)


def _legacy(sect: Sect, words: Words, disciple: Disciple) -> NatureLine:
    title, legacy = words.text("source.legacy"), disciple.legacy
    if legacy is None:
        return NatureLine(
            title, words.text("disciple_screen.none"), words.text("disciple_screen.legacy_hint")
        )
    effect = legacy_effect(sect, disciple, legacy.node)
    note = words.text(
        "disciple_screen.legacy_from", name=name_of(legacy.giver), effect=effect_text(words, effect)
    )
    return NatureLine(title, words.say(Message(f"tree_node.{legacy.node}")), note)
