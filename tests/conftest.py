"""Settings for every test: the game's precision, and property tests that are seeded and quick."""

import decimal

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from fangcun.kernel.numbers import CONTEXT

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# Hypothesis would mix in the constants of every loaded module, which differ with the tests that ran before.
providers._get_local_constants = providers.Constants


def pytest_addoption(parser):
    parser.addoption(
        "--wine", action="store_true", help="the tests of the real window start the Windows build"
    )
    parser.addoption("--wayland", action="store_true", help="the tests of the real window run under Mutter")
    parser.addoption(
        "--lag",
        type=int,
        default=0,
        metavar="MS",
        help="the pages of the real window get everything up to MS late",
    )


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "wine: a test of the real window that `build/tasks.py windows all` runs"
    )


@pytest.fixture
def exact():
    """For tests that call rules and queries directly, and not through `Game`."""
    with decimal.localcontext(CONTEXT):
        yield
