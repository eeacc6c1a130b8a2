"""The package's public names, each of which is loaded when it is first used."""

import pytest

import fangcun


@pytest.mark.parametrize("name", fangcun.__all__)
def test_each_is_there_and_listed(name):
    assert getattr(fangcun, name).__name__ == name
    assert name in dir(fangcun)


def test_any_other_is_missing():
    assert not hasattr(fangcun, "Sect")
