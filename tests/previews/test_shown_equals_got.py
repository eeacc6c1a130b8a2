"""What a screen shows before a command is what the command does. Each file in subjects/ adds its checks."""

import importlib
from collections import Counter
from pathlib import Path

import pytest

from fangcun import Game
from fangcun.game.features import COMMANDS
from tests.playing import digest
from tests.previews.promises import CHECKS, WITHOUT_PREVIEW, Trial
from tests.previews.sects import STARTS, seeded_sect
from tests.previews.subjects.trials import harmony_and_income_after_an_order

for _path in sorted((Path(__file__).parent / "subjects").glob("*.py")):
    importlib.import_module(f"tests.previews.subjects.{_path.stem}")

pytestmark = pytest.mark.usefixtures("exact")

VERIFIED_SECTS, BATCH = 200, 25


def name_of(check):
    return f"{check.__module__.rpartition('.')[2]}.{check.__name__}"


def comparisons(check, game, seed):
    trial, before = Trial(game, seed), digest(game)
    try:
        check(trial)
    except AssertionError as error:
        raise AssertionError(f"{name_of(check)} on seeded_sect({seed}): {error}") from error
    assert digest(game) == before, f"{name_of(check)} changed the sect"
    return trial.compared


def test_every_command_is_either_checked_or_said_to_have_no_preview():
    covered = {command for commands in CHECKS.values() for command in commands}
    assert set(COMMANDS) - covered - WITHOUT_PREVIEW.keys() == set(), "add it to a file in subjects/"
    assert covered & WITHOUT_PREVIEW.keys() == set()


@pytest.fixture(scope="module")
def one_of_each_age():
    return {seed: seeded_sect(seed) for seed in range(len(STARTS))}


@pytest.fixture
def applied(monkeypatch):
    """The kinds of command that the test has carried out."""
    kinds, apply = set(), Game.apply

    def noting(game, command):
        events = apply(game, command)
        kinds.add(type(command))
        return events

    monkeypatch.setattr(Game, "apply", noting)
    return kinds


@pytest.mark.parametrize("check", CHECKS, ids=name_of)
def test_shown_equals_got(check, one_of_each_age, applied):
    assert sum(comparisons(check, game, seed) for seed, game in one_of_each_age.items()), (
        "it compared nothing"
    )
    assert set(CHECKS[check]) - applied == set(), "it never carried out a command that it claims to cover"


@pytest.mark.parametrize("seed", [17, 33])
def test_an_order_that_starves_a_hall_of_a_trial_is_shown_with_that_loss(seed):
    assert comparisons(harmony_and_income_after_an_order, Game.new(seed), seed)


@pytest.mark.verify
@pytest.mark.parametrize("first", range(0, VERIFIED_SECTS, BATCH))
def test_shown_equals_got_on_many_sects(first):
    compared = Counter()
    for seed in range(first, first + BATCH):
        game = seeded_sect(seed)
        compared.update({check: comparisons(check, game, seed) for check in CHECKS})
    assert [name_of(check) for check in CHECKS if not compared[check]] == []
