"""Whatever a page sends, every request is answered and the game still plays and saves."""

import json
import queue
import random

import msgspec
import pytest
from msgspec import inspect

from fangcun.game.features import COMMANDS
from fangcun.runtime.listener import Listener
from fangcun.runtime.runtime import Runtime
from fangcun.storage.save import read
from fangcun.views.screens import SCREENS
from fangcun_desktop.bridge import protocol
from fangcun_desktop.bridge.bridge import Bridge
from fangcun_desktop.bridge.page import Page
from fangcun_desktop.bridge.requests.registry import REQUESTS
from fangcun_desktop.settings.preferences import Preferences
from tests.playing import digest
from tests.saves import HandClock, saved_folder

INTEGERS = [0, 1, 2, 3, -1, 1000, 2**31, 2**53, 2**63, 10**30]
TEXTS = [
    "",
    "herb_field",
    "herb",
    "1",
    "NaN",
    "1e999999",
    "-1",
    "<img src=x>",
    "'; --",
    "{x}",
    "\0",
    "字" * 9000,
]
JUNK = [None, True, 0.5, 1e308, float("nan"), "\ud800", [], {}, [[[]]], {"type": "pat"}]


def invent(kind, chance, depth=0):
    """Mostly a value of that type, so that it gets past the schema."""
    if depth > 5 or chance.random() < 0.05:
        return chance.choice(JUNK + INTEGERS + TEXTS)
    match kind:
        case inspect.Metadata():
            return invent(kind.type, chance, depth)
        case inspect.UnionType():
            return invent(chance.choice(kind.types), chance, depth)
        case inspect.StructType():
            fields = {field.encode_name: invent(field.type, chance, depth + 1) for field in kind.fields}
            return {**fields, kind.tag_field: kind.tag} if kind.tag_field else fields
        case inspect.CollectionType():
            return [invent(kind.item_type, chance, depth + 1) for _ in range(chance.randrange(3))]
        case inspect.LiteralType():
            return chance.choice(kind.values)
    choices = {inspect.IntType: INTEGERS, inspect.BoolType: [True, False], inspect.NoneType: [None]}
    return chance.choice(choices.get(type(kind), TEXTS))


def any_message(number, chance):
    def one_of(kinds):
        return invent(inspect.type_info(chance.choice(kinds)), chance)

    screen = chance.choice(sorted(SCREENS))
    return chance.choice(
        [
            lambda: {"type": "command", "id": number, "command": one_of(COMMANDS)},
            lambda: {"type": "command", "id": number, "command": one_of(COMMANDS)},
            lambda: {"type": "request", "id": number, "request": one_of(REQUESTS)},
            lambda: {
                "type": "subscribe",
                "id": number % 3,
                "screen": screen,
                "params": one_of([SCREENS[screen].params_type]),
            },
            lambda: {"type": "action", "action": one_of([protocol.ShellAction])},
        ]
    )()


def is_request(text):
    try:
        return isinstance(
            msgspec.json.decode(text, type=protocol.FromPage), protocol.PageCommand | protocol.PageRequest
        )
    except (msgspec.MsgspecError, RecursionError):
        return False


@pytest.mark.parametrize("messages", [400, pytest.param(5000, marks=pytest.mark.verify)])
def test_no_message_crashes_or_hangs_the_bridge(tmp_path, caplog, messages):
    folder, clock, chance, answers = saved_folder(tmp_path), HandClock(), random.Random(1), queue.Queue()
    runtime = Runtime(folder, Listener(), clock)
    bridge = Bridge(runtime, Preferences(folder.settings, "en"))

    def hear(text):
        if (message := json.loads(text))["type"] in ("reply", "answer"):
            answers.put(message)

    page = Page(hear, visible=True, loaded=True)
    bridge.pages.append(page)
    runtime.start()
    refusals = set()
    try:
        for number in range(messages):
            text = json.dumps(any_message(number, chance))
            if chance.random() < 0.1:
                cut = chance.randrange(len(text))
                text = text[:cut] + chance.choice(["", '"', "[" * 3000, text[cut + 1 :]])
            bridge.receive(page, text)
            if is_request(text):
                refusals.add(answers.get(timeout=60)["refusal"] is not None)
            clock.run(1000)
        last = runtime.call(digest).result(60)
    finally:
        runtime.stop()
    assert refusals == {True, False}
    assert [record.exc_text for record in caplog.records if record.exc_info] == []
    assert digest(read(folder.save).game) == last
