"""The bridge over a real runtime, with a list for a page and a clock that stands still."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fangcun import Game
from fangcun.runtime.clock import Clock
from fangcun.runtime.listener import Listener
from fangcun.runtime.runtime import Runtime
from fangcun.storage import save
from fangcun.views.pet.screens import PET_SCREENS
from fangcun_desktop.bridge import protocol
from fangcun_desktop.bridge.bridge import MAX_MESSAGE_LENGTH, Bridge
from fangcun_desktop.bridge.page import Page
from fangcun_desktop.settings.preferences import Preferences
from tests.saves import saved_folder

HEADER = {"type": "subscribe", "id": 1, "screen": "header"}
PAT = {"type": "command", "id": 9, "command": {"type": "pat"}}


class Stopped(Clock):
    def wall_ms(self):
        return 10**12

    def steady_ms(self):
        return 0


class Rig(Listener):
    def __init__(self, root):
        folder = saved_folder(root, Game.new(1), Stopped().wall_ms())
        self.runtime = Runtime(folder, self, Stopped())
        self.runtime.set_tick_interval(3600)  # or a tick could draw between two steps of a test
        self.preferences = Preferences(folder.settings, "en")
        self.bridge = Bridge(self.runtime, self.preferences)
        self.heard = []
        self.page = Page(lambda text: self.heard.append(json.loads(text)), visible=True)
        self.bridge.pages.append(self.page)

    def on_update(self, game, events):
        self.bridge.publish(game, events)

    def say(self, *messages):
        """All that the page has heard since the last call, once the worker has done what was asked."""
        for message in messages:
            self.bridge.receive(self.page, message if isinstance(message, str) else json.dumps(message))
        self.runtime.call(lambda game: None).result(60)
        heard, self.heard = self.heard, []
        return heard


def types(messages):
    return [message["type"] for message in messages]


@pytest.fixture
def rig(tmp_path):
    made = Rig(tmp_path)
    made.runtime.start()
    made.say({"type": "hello"})
    yield made
    made.runtime.stop()


def test_a_view_is_sent_again_only_when_it_has_changed(rig):
    assert types(rig.say(HEADER)) == ["view"]
    rig.bridge.refresh()
    assert rig.say() == []


def test_the_view_that_a_command_changed_arrives_before_its_reply(rig):
    (before,) = rig.say(HEADER)
    heard = rig.say(PAT)
    assert types(heard) == ["view", "events", "reply"]
    view, _, reply = heard
    assert view["number"] > before["number"]
    assert (reply["id"], reply["refusal"], reply["events"][0]["event"]["type"]) == (9, None, "patted")


def test_the_page_that_sent_a_command_is_answered_before_another_is_drawn(rig):
    other = Page(lambda text: rig.heard.append({"type": "other " + json.loads(text)["type"]}), visible=True)
    rig.bridge.pages.append(other)
    for message in ({"type": "hello"}, HEADER):
        rig.bridge.receive(other, json.dumps(message))
    rig.say(HEADER)
    heard = rig.say(PAT) + rig.say()
    assert types(heard) == ["view", "events", "reply", "other view", "other events"]


def test_a_hidden_page_is_drawn_nothing_until_it_shows(rig):
    rig.page.visible = False
    assert types(rig.say(HEADER, PAT)) == ["reply"]
    rig.page.visible = True
    rig.bridge.refresh()
    assert types(rig.say()) == ["view"]


@pytest.mark.parametrize("ending", [{"type": "unsubscribe", "id": 1}, {"type": "hello"}])
def test_unsubscribing_or_reloading_ends_a_subscription(rig, ending):
    rig.say(HEADER)
    assert "view" not in types(rig.say(ending, PAT))


@pytest.mark.parametrize(
    ("command", "cause"),
    [({"type": "buy_levels", "hall": "herb_field", "count": 5}, "qi"), ({"type": "fly"}, "fly"), (7, "int")],
)
def test_a_refused_or_malformed_command_gets_its_reason_in_words(rig, command, cause):
    (reply,) = rig.say({**PAT, "command": command})
    assert cause in reply["refusal"].lower()


def test_a_new_language_brings_its_catalog_and_fresh_views(rig):
    rig.say(HEADER)
    rig.preferences.change({"notifications": False})
    rig.bridge.share_settings()
    assert [message["catalog"] for message in rig.say()] == [None]
    rig.preferences.change({"language": "zh-Hant"})
    rig.bridge.share_settings()
    settings, view = rig.say()
    assert settings["catalog"]["currency.qi"] == view["view"]["pills"][0]["name"] == "靈氣"


def test_a_screen_asked_for_before_the_page_loads_is_shown_once_it_has(rig):
    rig.page.unload()
    rig.page.navigate("settings")
    assert rig.say() == []
    assert rig.say({"type": "hello"})[-1] == {"type": "navigate", "screen": "settings"}


def test_a_broken_screen_is_logged_once_and_stops_no_other(rig, monkeypatch, caplog):
    monkeypatch.setattr(PET_SCREENS["pet"], "draw", lambda context, params: 1 / 0)
    heard = rig.say({**HEADER, "id": 2, "screen": "pet"}, HEADER, PAT)
    assert {message["subscription"] for message in heard if message["type"] == "view"} == {1}
    assert caplog.text.count("Could not draw") == 1


def test_an_action_is_checked_and_handed_to_the_shell(rig):
    def act(action):
        return rig.bridge.receive(rig.page, json.dumps({"type": "action", "action": action}))

    assert act({"type": "set_mask", "rects": [[1, 2, 3, 4]]}) == protocol.SetMask([(1, 2, 3, 4)])
    assert act({"type": "set_mask", "rects": [[1, 2, 3]]}) is None
    assert act({"type": "open_panel", "screen": "x" * MAX_MESSAGE_LENGTH}) is None


def test_no_nonsense_stops_the_bridge(rig):
    names = st.sampled_from(["type", "id", "screen", "params", "command", "hall", "count", "disciple"])
    words = st.sampled_from(["subscribe", "command", "buy_levels", "pat", "halls", "herb_field", "\ud800"])
    leaves = words | st.integers() | st.floats() | st.none()
    values = st.recursive(leaves, lambda inner: st.dictionaries(names, inner) | st.lists(inner), max_leaves=6)

    @given(st.text() | values | values.map(lambda value: {**PAT, "command": value}))
    def survive(message):
        rig.say(message)

    survive()
    rig.say("[" * 10**5, "\ud800", {**HEADER, "screen": "nowhere"}, {**HEADER, "params": {"colour": 1}})
    assert rig.say(PAT)[-1]["refusal"] is None


def test_a_draw_in_suspense_is_saved_at_once_and_told_only_when_the_suspense_ends(rig):
    rig.say({"type": "subscribe", "id": 1, "screen": "fate"})
    spin = {"type": "command", "id": 9, "command": {"type": "spin_wheel"}}
    peek = {"type": "subscribe", "id": 2, "screen": "fate_wheel"}
    assert types(rig.say({"type": "suspense", "on": True}, spin)) == ["reply"]
    assert [message["subscription"] for message in rig.say(peek)] == [2]
    assert save.read(rig.runtime.folder.save).game.fate.state.spins == 0
    assert types(rig.say({"type": "suspense", "on": False})) == ["view", "events"]


def test_a_page_that_reloads_in_suspense_holds_nothing_back(rig):
    rig.say({"type": "suspense", "on": True}, {"type": "hello"})
    assert "events" in types(rig.say(PAT))
