"""Settings for every test: the game's precision, and property tests that are seeded and quick."""

import decimal

import pytest
from hypothesis import HealthCheck, settings

from fangcun.kernel.numbers import CONTEXT

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def exact():
    """For tests that call rules and queries directly, and not through `Game`."""
    with decimal.localcontext(CONTEXT):
        yield
