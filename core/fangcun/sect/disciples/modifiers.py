"""Publishes how one disciple differs from another: grade, stage, talent, root, mind, bond, quirk and tree."""

import functools
from decimal import Decimal

from fangcun.content.common.stats import Effect
from fangcun.content.disciples.disciples import DUTIES, GRADES, MOOD_AND_BONDS, ROOTS, STAGES, TREE
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message
from fangcun.kernel.modifiers import Modifier
from fangcun.kernel.numbers import ONE
from fangcun.sect.decrees.callings import retreat
from fangcun.sect.disciples import quirks
from fangcun.sect.disciples.mood_and_bonds import friend_at_post, mood_step
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple

_TALENT, _ROOT, _MOOD, _BOND, _LEGACY = (
    Message(f"source.{name}") for name in ("talent", "root", "mood", "bond", "legacy")
)
_NODE_NAMES = {node: Message(f"tree_node.{node}") for node in TREE}

feature = Feature[Sect]()


def publish(sect: Sect, disciple: Disciple) -> None:
    number, derive, friend = disciple.id, sect.modifiers.derive, friend_at_post(sect, disciple)
    scope = f"disciple:{number}"
    derive(f"own/{number}", _talents, scope, disciple.talent, tuple(disciple.nodes))
    derive(f"own/{number}/within", _root_and_mood, scope, disciple.root, mood_step(disciple))

    # The order matters: their nodes and quirk can strengthen a legacy, and a legacy can strengthen a bond.
    sect.modifiers.replace(f"quirk/{number}", quirks.modifiers(disciple, friend, scope))
    if disciple.legacy:
        derive(f"legacy/{number}", _legacy, scope, disciple.legacy.node, sect.personal("legacy", disciple))
    bond, strength = (disciple.bond, sect.personal("bond", disciple)) if friend else (0, ONE)
    derive(f"shared/{number}", _shared, scope, retreat(sect, disciple), bond, strength)


def legacy_effect(sect: Sect, heir: Disciple, node: str) -> Effect:
    return TREE[node].effect.scaled(sect.personal("legacy", heir))


def _talents(scope: str, talent: Decimal, nodes: tuple[str, ...]) -> list[Modifier]:
    learned = [_node_modifier(node, scope) for node in nodes]
    return [Modifier(_TALENT, "training", scope, "multiply", talent), *learned]


@functools.lru_cache(maxsize=1024)
def _node_modifier(node: str, scope: str) -> Modifier:
    return TREE[node].effect.modifier(_NODE_NAMES[node], scope)


def _root_and_mood(scope: str, root: int, mood: int) -> list[Modifier]:
    own = []
    if root:
        own += [effect.repeated(root).modifier(_ROOT, scope) for effect in ROOTS.effects]
    if mood:
        own += [effect.repeated(mood).modifier(_MOOD, scope) for effect in MOOD_AND_BONDS.mood_effects]
    return own


def _legacy(scope: str, node: str, strength: Decimal) -> list[Modifier]:
    return [TREE[node].effect.scaled(strength).modifier(_LEGACY, scope)]


def _shared(scope: str, decreed: list[Modifier], bond: int, strength: Decimal) -> list[Modifier]:
    effects = MOOD_AND_BONDS.bond_effects if bond else []
    return decreed + [effect.repeated(bond).scaled(strength).modifier(_BOND, scope) for effect in effects]


def withdraw(sect: Sect, disciple: Disciple) -> None:
    sect.modifiers.drop_scope(f"disciple:{disciple.id}")
    for group in ("own/{}", "own/{}/within", "quirk/{}", "legacy/{}", "shared/{}"):
        sect.modifiers.replace(group.format(disciple.id))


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
