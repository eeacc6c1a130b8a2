"""Settings for every test: the game's precision, and property tests that are seeded and quick."""

import decimal

import pytest
from hypothesis import HealthCheck, settings

from fangcun.kernel.numbers import CONTEXT

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--wine", action="store_true", help="the tests of the real window start the Windows build"
    )
    parser.addoption("--wayland", action="store_true", help="the tests of the real window run under Mutter")


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "wine: a test of the real window that `build/tasks.py windows all` runs"
    )


@pytest.fixture
def exact():
    """For tests that call rules and queries directly, and not through `Game`."""
    with decimal.localcontext(CONTEXT):
        yield
