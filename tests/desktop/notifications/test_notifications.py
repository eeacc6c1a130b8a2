"""Which kinds of notification there are, and when the queue releases one."""

from datetime import UTC, datetime, timedelta

import msgspec
import pytest

from fangcun.game.features import EVENTS
from fangcun.kernel.messages import Message
from fangcun.sect.halls.levels import HallOpened
from fangcun.text.catalog import catalog
from fangcun_desktop.notifications.kinds import KINDS
from fangcun_desktop.notifications.queue import BATCH_DELAY, COOLDOWN, NotificationQueue
from fangcun_desktop.settings.preferences import Preferences

NOON = datetime(2030, 5, 1, 12, tzinfo=UTC)
LIBRARY, PORTAL = HallOpened("library").headline(), HallOpened("portal").headline()


@pytest.fixture
def preferences(tmp_path):
    return Preferences(tmp_path / "settings.json", "en")


@pytest.fixture
def queue(preferences, tmp_path):
    return NotificationQueue(preferences, tmp_path / "notices.json")


def told(queue, kind, at):
    queue.add(kind, LIBRARY, at)
    return queue.take(at + BATCH_DELAY)


def test_the_notice_of_every_event_is_a_known_kind():
    used = {event.notice for event in EVENTS} - {None}
    assert used
    assert used <= KINDS.keys()


def test_every_kind_has_a_name():
    assert [kind for kind in KINDS if f"shell.kind.{kind}" not in catalog("en")] == []


def test_sixty_ascensions_over_a_few_seconds_are_one_message(queue, preferences):
    for number in range(60):
        now = NOON + timedelta(milliseconds=50 * number)
        queue.add("ascension", PORTAL if number == 59 else LIBRARY, now)
        assert queue.take(now) is None
    notice = queue.take(NOON + BATCH_DELAY)
    assert (notice.body, notice.screen) == (
        f"{preferences.translator.say(PORTAL)} (and 59 more)",
        "disciples",
    )
    assert queue.take(NOON + 2 * COOLDOWN) is None


def test_a_steady_stream_of_one_kind_is_told_hourly_without_delaying_another(queue):
    assert told(queue, "ascension", NOON)
    assert not any(told(queue, "ascension", NOON + timedelta(minutes=minute)) for minute in range(1, 59))
    assert told(queue, "hall", NOON + timedelta(minutes=59)).screen == "halls"
    assert queue.take(NOON + BATCH_DELAY + COOLDOWN).body.endswith("(and 57 more)")


def test_kinds_that_are_due_together_share_a_message_that_opens_the_weightiest(queue):
    queue.add("achievement", PORTAL, NOON)
    notice = told(queue, "realm", NOON)
    assert (len(notice.body.splitlines()), notice.screen) == (2, "realm")


def test_five_a_day_holds_across_a_restart_and_the_rest_come_next_day(queue, preferences, tmp_path):
    kinds = list(KINDS)
    assert all(told(queue, kind, NOON) for kind in kinds[:3])
    restarted = NotificationQueue(preferences, tmp_path / "notices.json")
    assert [bool(told(restarted, kind, NOON)) for kind in kinds[3:7]] == [True, True, False, False]
    assert len(restarted.take(NOON + timedelta(days=1)).body.splitlines()) == 2


@pytest.mark.parametrize(
    ("start", "end", "quiet"), [(22, 8, [*range(8), 22, 23]), (13, 15, [13, 14]), (9, 9, list(range(24)))]
)
def test_nothing_is_sent_in_the_quiet_hours(queue, preferences, start, end, quiet):
    preferences.change({"quiet_from": start, "quiet_until": end, "notices_per_day": 100})
    assert [hour for hour in range(24) if not told(queue, "hall", NOON.replace(hour=hour))] == quiet


def test_quiet_hours_can_be_turned_off(queue, preferences):
    assert not told(queue, "hall", NOON.replace(hour=3))
    preferences.change({"quiet_hours": False})
    assert queue.take(NOON.replace(hour=4))


@pytest.mark.parametrize("change", [{"muted_notices": ["hall"]}, {"notifications": False}])
def test_news_that_is_turned_off_is_dropped_even_if_it_was_waiting(queue, preferences, change):
    queue.add("hall", LIBRARY, NOON)
    preferences.change(change)
    assert not told(queue, "hall", NOON)
    preferences.change({"muted_notices": [], "notifications": True})
    assert not queue.take(NOON + COOLDOWN)


def test_a_clock_set_back_does_not_hold_news_up(queue):
    queue.add("hall", LIBRARY, NOON)
    assert queue.take(NOON - timedelta(days=30))


def test_a_damaged_or_unwritable_count_does_not_stop_notifications(preferences, tmp_path):
    (tmp_path / "damaged").write_bytes(b'{"day": "\xff')
    assert told(NotificationQueue(preferences, tmp_path / "damaged"), "hall", NOON)
    assert told(NotificationQueue(preferences, tmp_path), "hall", NOON)


def test_waiting_news_outlasts_a_quit_and_is_told_once(queue, preferences, tmp_path):
    night = NOON.replace(hour=3)
    assert not told(queue, "hall", night)
    queue.add("hall", PORTAL, night)
    queue.save()
    notice = NotificationQueue(preferences, tmp_path / "notices.json").take(NOON)
    assert notice.body == f"{preferences.translator.say(PORTAL)} (and 1 more)"
    assert not NotificationQueue(preferences, tmp_path / "notices.json").take(NOON + COOLDOWN)


def test_news_that_the_player_has_seen_does_not_come_back(queue, preferences, tmp_path):
    queue.add("hall", LIBRARY, NOON)
    queue.save()
    queue.clear()
    assert not NotificationQueue(preferences, tmp_path / "notices.json").take(NOON + COOLDOWN)


@pytest.mark.parametrize(("kind", "headline"), [("hall", Message("gone.key")), ("gone", LIBRARY)])
def test_stored_news_that_this_version_does_not_know_is_dropped(preferences, tmp_path, kind, headline):
    (tmp_path / "notices.json").write_bytes(msgspec.json.encode({"waiting": {kind: [headline, 1]}}))
    assert not NotificationQueue(preferences, tmp_path / "notices.json").take(NOON)
