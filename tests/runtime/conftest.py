import gc
import threading

import pytest

from fangcun.runtime.listener import Listener
from fangcun.runtime.runtime import Runtime
from tests.saves import HandClock, saved_folder


class RecordingListener(Listener):
    def __init__(self):
        self.updates, self.events, self.absences, self.troubles = 0, [], [], []
        self.threads = set()

    def on_update(self, game, events):
        self.updates += 1
        self.events += events
        self.threads.add(threading.current_thread())

    def on_return(self, absence):
        self.absences.append(absence)

    def on_trouble(self, problem):
        self.troubles.append(problem)


@pytest.fixture(autouse=True, scope="module")
def frozen_heap():
    """As in the program. Otherwise the collection at each backup looks through all that pytest has loaded."""
    gc.freeze()
    yield
    gc.unfreeze()


@pytest.fixture
def listener():
    return RecordingListener()


@pytest.fixture
def clock():
    return HandClock()


@pytest.fixture
def folder(tmp_path):
    return saved_folder(tmp_path / "我的 宗門")


@pytest.fixture
def launch(folder, listener, clock):
    """Starts a runtime and waits until it has caught up and saved."""
    started = []

    def start():
        runtime = Runtime(folder, listener, clock)
        started.append(runtime)
        runtime.start()
        runtime.call(lambda game: None).exception(timeout=60)
        return runtime

    yield start
    for runtime in started:
        runtime.stop()
