"""When a hidden game may start afresh without the web engine."""

from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from fangcun import Refused
from fangcun_desktop.dozing import AFTER_S, Dozing


@pytest.fixture
def rig():
    def save():
        made.saves.append(Future())
        return made.saves[-1]

    def poll(after=0, safe=True):
        made.now += after
        made.dozing.poll(lambda: safe)
        return made.dozing.is_due

    made = SimpleNamespace(now=0, saves=[], poll=poll)
    made.dozing = Dozing(save, lambda: made.now)
    return made


def test_it_is_due_once_the_wait_is_over_and_the_game_is_saved(rig):
    assert (rig.poll(AFTER_S - 1), rig.saves) == (False, [])
    assert (rig.poll(1), rig.poll(1), len(rig.saves)) == (False, False, 1)
    rig.saves[0].set_result(True)
    assert rig.poll()


def test_use_begins_the_wait_again_even_during_the_save(rig):
    rig.poll(AFTER_S)
    rig.saves[0].set_result(True)
    rig.dozing.put_off()
    assert (rig.poll(AFTER_S - 1), len(rig.saves)) == (False, 1)


def test_it_waits_for_as_long_as_the_shell_would_lose_something_and_then_saves_anew(rig):
    rig.poll(AFTER_S)
    rig.saves[0].set_result(True)
    assert not rig.poll(safe=False)
    assert (rig.poll(), len(rig.saves)) == (False, 2)


@pytest.mark.parametrize(
    "fail", [lambda save: save.set_result(False), lambda save: save.set_exception(Refused("runtime.stopped"))]
)
def test_after_a_save_that_failed_it_waits_again(rig, fail):
    rig.poll(AFTER_S)
    fail(rig.saves[0])
    assert (rig.poll(), rig.poll(AFTER_S - 1), len(rig.saves)) == (False, False, 1)
    assert (rig.poll(1), len(rig.saves)) == (False, 2)
