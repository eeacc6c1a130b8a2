import json
from typing import NamedTuple

import pytest

from fangcun.runtime.clock import Clock
from fangcun_desktop.cli import main
from tests.saves import MORNING


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The data folder, not yet created, on an English system whose clock stands at MORNING."""
    monkeypatch.setenv("FANGCUN_DATA_DIR", str(tmp_path / "我的 宗門"))
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.setattr("fangcun_desktop.cli.streams.system_language", lambda: "en")
    monkeypatch.setattr(Clock, "wall_ms", lambda _: MORNING)
    return tmp_path / "我的 宗門"


@pytest.fixture
def fangcun(capsys):
    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        return Result(code, *capsys.readouterr())

    return run
