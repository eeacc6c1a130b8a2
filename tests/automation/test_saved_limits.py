"""A save whose stewards hold more than they could have gathered is refused before any of it is run."""

import json
from decimal import Decimal

import pytest

from fangcun.automation.goal_chain.goal import SetGoal
from fangcun.automation.rules.book import MOST_SAVED_RULES
from fangcun.content.automation.automation import AUTOMATION
from fangcun.kernel.messages import Refused
from fangcun.storage.save import Save, decode, encode
from tests.saves.aged import sect_at

WATCH = {"gauge": "level", "value": "1", "subject": "herb_field"}
SAID = {"is": "message", "key": "rest.busy"}
LONG = SAID | {"args": {str(number): number for number in range(1000)}}
SLOT = {"rule": {"action": {"verb": "buy_best"}}}


@pytest.fixture(scope="module")
def saved():
    game = sect_at("day_14")
    game.apply(SetGoal("qi_pill", int(game.sect.held("qi_pill") + Decimal(10**5))))
    return encode(Save(game, 0))


def loaded_with(saved, place, value):
    document = json.loads(saved)
    *path, last = place.split(".")
    node = document["game"]["automation"]["stewards"]
    for key in path:
        node = node[key]
    node[last] = value
    return decode(json.dumps(document).encode())


@pytest.mark.parametrize(
    ("place", "allowed", "too_much"),
    [
        ("rules.slots", [SLOT] * 8, [SLOT] * 9),
        ("rules.slots", [], [SLOT] * 20_000),
        ("rules.watches", [WATCH], [WATCH] * 501),
        ("rules.log", [], [{"time": 0, "what": SAID, "why": SAID}] * 101),
        ("rules.log", [{"time": 0, "what": SAID, "why": SAID}], [{"time": 0, "what": SAID, "why": LONG}]),
        ("rules.resting", SAID, LONG),
        ("auto_learn.aims", ["qi"], ["qi", "qi"]),
        ("auto_assign.pinned", [], list(range(100))),
        ("templates.branches", ["skill"], ["skill", "skill"]),
        ("auto_dispatch.sent", {}, dict.fromkeys(map(str, range(100)), 0)),
        ("auto_refine.spent", {"1": 1}, dict.fromkeys(map(str, range(1001)), 0)),
        ("auto_refine.aim.wanted", ["diligence"], ["diligence"] * 201),
        ("goal_chain.goal.waits", [WATCH], [WATCH] * 501),
        ("goal_chain.goal.rest", SAID, LONG),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_too_much_is_refused_and_its_place_is_named(saved, place, allowed, too_much):
    loaded_with(saved, place, allowed)
    with pytest.raises(Refused) as refused:
        loaded_with(saved, place, too_much)
    assert f"automation.stewards.{place.split('.')[0]}" in str(refused.value.reason)


def test_a_save_can_hold_every_rule_that_a_sect_can_earn():
    assert AUTOMATION.most_rule_slots <= MOST_SAVED_RULES
