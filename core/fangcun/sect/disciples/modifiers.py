"""Publishes how one disciple differs from another: grade, stage, talent, root, mind, bond, quirk and tree."""

from decimal import Decimal

from fangcun.content.common.stats import Effect
from fangcun.content.disciples.disciples import DUTIES, GRADES, MOOD_AND_BONDS, ROOTS, STAGES, TREE
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message
from fangcun.kernel.modifiers import Modifier
from fangcun.kernel.numbers import ONE
from fangcun.sect.decrees.callings import retreat
from fangcun.sect.disciples import quirks
from fangcun.sect.disciples.mood_and_bonds import bond_in_force, friend_at_post, mood_step
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple

_TALENT, _ROOT, _MOOD, _BOND, _LEGACY = (
    Message(f"source.{name}") for name in ("talent", "root", "mood", "bond", "legacy")
)
_NODE_NAMES = {node: Message(f"tree_node.{node}") for node in TREE}

feature = Feature[Sect]()


def publish(sect: Sect, disciple: Disciple) -> None:
    scope = f"disciple:{disciple.id}"
    inputs = (disciple.talent, tuple(disciple.nodes), disciple.root, mood_step(disciple))
    if sect.cache.own_bonus_inputs.get(disciple.id) != inputs:
        sect.cache.own_bonus_inputs[disciple.id] = inputs
        sect.modifiers.replace(f"own/{disciple.id}", _own(scope, *inputs))

    # The order matters: their nodes and quirk can strengthen a legacy, and a legacy can strengthen a bond.
    sect.modifiers.replace(
        f"quirk/{disciple.id}", quirks.modifiers(disciple, friend_at_post(sect, disciple), scope)
    )
    inherited = []
    if disciple.legacy:
        inherited.append(legacy_effect(sect, disciple, disciple.legacy.node).modifier(_LEGACY, scope))
    sect.modifiers.replace(f"legacy/{disciple.id}", inherited)
    shared = retreat(sect, disciple)
    if bond := bond_in_force(sect, disciple):
        strength = sect.personal("bond", disciple)
        shared += [
            effect.repeated(bond).scaled(strength).modifier(_BOND, scope)
            for effect in MOOD_AND_BONDS.bond_effects
        ]
    sect.modifiers.replace(f"shared/{disciple.id}", shared)


def legacy_effect(sect: Sect, heir: Disciple, node: str) -> Effect:
    return TREE[node].effect.scaled(sect.personal("legacy", heir))


def _own(scope: str, talent: Decimal, nodes: tuple[str, ...], root: int, mood: int) -> list[Modifier]:
    own = [Modifier(_TALENT, "training", scope, "multiply", talent)]
    own += [TREE[node].effect.modifier(_NODE_NAMES[node], scope) for node in nodes]
    if root:
        own += [effect.repeated(root).modifier(_ROOT, scope) for effect in ROOTS.effects]
    if mood:
        own += [effect.repeated(mood).modifier(_MOOD, scope) for effect in MOOD_AND_BONDS.mood_effects]
    return own


def withdraw(sect: Sect, disciple: Disciple) -> None:
    sect.cache.own_bonus_inputs.pop(disciple.id, None)
    sect.modifiers.replace(f"own/{disciple.id}")
    sect.modifiers.replace(f"quirk/{disciple.id}")
    sect.modifiers.replace(f"legacy/{disciple.id}")
    sect.modifiers.replace(f"shared/{disciple.id}")
    sect.modifiers.drop_scope(f"disciple:{disciple.id}")


@feature.opener
def _publish_common(sect: Sect) -> None:
    bonuses = [
        Modifier(Message("duty.seclusion"), "training", "duty:seclusion", "multiply", DUTIES.seclusion)
    ]
    for number, grade in enumerate(GRADES):
        bonuses += [
            effect.modifier(Message(f"grade.{grade.id}"), f"grade:{number}") for effect in grade.effects
        ]
    for stage in range(1, len(STAGES) + 1):
        factor = ONE + DUTIES.stage_work * stage
        bonuses.append(Modifier(Message("source.stage"), "work", f"stage:{stage}", "multiply", factor))
    sect.modifiers.replace("disciples", bonuses)
