import random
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


def test_kept_totals_equal_fresh_ones_after_any_changes_and_in_copies():
    dice, scopes = random.Random(1), ["all", "a", "b", "c", "d"]
    subjects = [tuple(dice.sample(scopes, dice.randint(1, 4))) for _ in range(30)]
    whole, worlds = tuple(scopes), [(Modifiers(), {})]
    for _ in range(600):
        kept, groups = dice.choice(worlds)
        name = dice.choice("pqrs")
        rows = tuple(
            (dice.choice(scopes), dice.choice(["add", "multiply"]), Decimal(dice.randint(1, 2)) / 7)
            for _ in range(dice.randrange(3))
        )
        match dice.choice(["replace", "derive", "derive", "drop", "copy"]):
            case "replace":
                groups[name] = rows
                kept.replace(name, bonuses(rows))
            case "derive":
                groups[name] = rows
                kept.derive(name, bonuses, rows)
            case "drop":
                kept.drop_scope(dice.choice(scopes))
            case _:
                worlds = [*worlds[-2:], (Modifiers(), dict(groups))]
                worlds[-1][0].copy_from(kept)
        fresh = Modifiers()
        for name, rows in groups.items():
            fresh.replace(name, bonuses(rows))
        for subject in dice.sample(subjects, 8):
            assert str(kept.value("qi", subject)) == str(fresh.value("qi", subject))
        assert kept.value_of_whole("qi", whole, Decimal(1)) == fresh.value("qi", whole)


def bonuses(rows):
    return [bonus(*row) for row in rows]
