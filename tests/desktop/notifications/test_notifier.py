import threading
from datetime import datetime
from unittest.mock import Mock

import pytest

from fangcun import BuyLevels
from fangcun.kernel.messages import message
from fangcun.sect.halls.levels import HallOpened
from fangcun_desktop.notifications.notifier import Notifier
from fangcun_desktop.notifications.queue import NotificationQueue
from fangcun_desktop.settings.preferences import Preferences
from tests.playing import plenty, sect_with


def test_a_poll_that_comes_as_the_game_quits_shows_nothing(tmp_path):
    shown, service = threading.Event(), Mock()
    service.show.side_effect = lambda *_: shown.set() or True
    notifier = Notifier(service, Mock(), Preferences(tmp_path / "settings.json", "en"), Mock(), Mock())
    for path in ("first", "second"):
        notifier.warn(message("about.logs_unopened", path=path))
    notifier.send_due()
    assert shown.wait(60)

    notifier.close()
    notifier.send_due()
    notifier.hold(True)
    assert (service.show.call_count, service.withdraw.call_count) == (1, 0)


@pytest.mark.parametrize(("built", "told"), [(False, ["Sword Forge can now be built"]), (True, [])])
def test_news_that_waited_over_a_restart_is_told_only_if_it_is_still_true(tmp_path, built, told):
    game = sect_with(qi=10**9, items=plenty(), levels={"iron_mine": 30})
    preferences, file = Preferences(tmp_path / "settings.json", "en"), tmp_path / "notices.json"
    preferences.change({"quiet_hours": False})
    earlier = NotificationQueue(preferences, file)
    earlier.add("hall", HallOpened("sword_forge").headline(), datetime.now().astimezone())
    earlier.save()
    if built:
        game.apply(BuyLevels("sword_forge", 1))

    tray, queue = Mock(), NotificationQueue(preferences, file)
    Notifier(None, tray, preferences, queue, lambda query: query(game)).send_due()
    assert [call.args[1] for call in tray.show_message.call_args_list] == told
    assert not queue.due(datetime.now().astimezone())
