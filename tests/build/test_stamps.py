"""When a slow step runs again."""

import os

import pytest

from tasklib.stamps import refresh


class Step:
    def __init__(self, folder):
        self.stamp, self.source, self.output = (folder / name for name in ("stamp", "source", "output"))
        self.source.write_text("one")
        self.runs = 0

    def make(self):
        self.runs += 1
        self.output.write_text(self.source.read_text())

    def refresh(self, make=None):
        refresh(self.stamp, [self.source], [self.output], make or self.make)


@pytest.fixture
def step(tmp_path):
    step = Step(tmp_path)
    step.refresh()
    return step


def test_a_new_date_alone_repeats_nothing(step):
    os.utime(step.source, (1, 1))
    step.refresh()
    assert step.runs == 1


def test_a_changed_input_repeats_the_step(step):
    step.source.write_text("two")
    step.refresh()
    assert step.output.read_text() == "two"


def test_a_missing_output_repeats_the_step(step):
    step.output.unlink()
    step.refresh()
    assert step.output.read_text() == "one"


def test_a_step_that_was_cut_short_runs_again_even_if_its_input_changes_back(step):
    def cut_short():
        step.output.write_text("half")
        raise KeyboardInterrupt

    step.source.write_text("two")
    with pytest.raises(KeyboardInterrupt):
        step.refresh(cut_short)
    step.source.write_text("one")
    step.refresh()
    assert step.output.read_text() == "one"
