import threading
from unittest.mock import Mock

from fangcun.kernel.messages import message
from fangcun_desktop.notifications.notifier import Notifier
from fangcun_desktop.settings.preferences import Preferences


def test_a_poll_that_comes_as_the_game_quits_shows_nothing(tmp_path):
    shown, service = threading.Event(), Mock()
    service.show.side_effect = lambda *_: shown.set() or True
    notifier = Notifier(service, Mock(), Preferences(tmp_path / "settings.json", "en"), Mock())
    for path in ("first", "second"):
        notifier.warn(message("about.logs_unopened", path=path))
    notifier.send_due()
    assert shown.wait(60)

    notifier.close()
    notifier.send_due()
    notifier.hold(True)
    assert (service.show.call_count, service.withdraw.call_count) == (1, 0)
