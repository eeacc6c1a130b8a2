from decimal import Decimal

import pytest

from fangcun.kernel.messages import Message
from fangcun.kernel.modifiers import Modifier, Modifiers

pytestmark = pytest.mark.usefixtures("exact")

FIRE = ("all", "element:fire")


def bonus(scope, operation, value):
    return Modifier(Message(f"{scope}/{operation}"), "qi", scope, operation, Decimal(value))


def test_additions_come_before_multipliers_and_only_within_scope():
    modifiers = Modifiers()
    modifiers.replace("a", [bonus("all", "multiply", 3), bonus("element:water", "multiply", 100)])
    modifiers.replace("b", [bonus("element:fire", "add", 2)])
    explained = modifiers.explain("qi", FIRE, Decimal(5))
    assert explained.total == modifiers.value("qi", FIRE, Decimal(5)) == 21
    assert [step.value for step in explained.steps] == [3, 2]


def test_replacing_a_group_takes_its_old_bonuses_away():
    modifiers = Modifiers()
    modifiers.replace("a", [bonus("all", "multiply", 3)])
    assert modifiers.value("qi", FIRE) == 3
    modifiers.replace("a", [bonus("element:fire", "multiply", 7)])
    assert modifiers.value("qi", FIRE) == 7
    modifiers.replace("a")
    assert modifiers.value("qi", FIRE) == 1


def test_the_order_of_publishing_never_changes_a_result():
    groups = [(str(n), [bonus("all", "multiply", Decimal(n) / 7)]) for n in range(3, 30)]
    forward, backward = Modifiers(), Modifiers()
    for modifiers, order in ((forward, groups), (backward, groups[::-1])):
        for name, bonuses in order:
            modifiers.replace(name, bonuses)
    assert str(forward.value("qi")) == str(backward.value("qi"))
