"""Each way to install the last commit gives a working `fangcun` outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import tomllib

import pytest

from tasklib.project import BUILD, ROOT, SCRIPTS

pytestmark = pytest.mark.verify


def call(*command, cwd, env=None):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def folder(tmp_path):
    yield tmp_path
    # pytest would keep it, and each copy of Qt takes more than half a gigabyte.
    shutil.rmtree(tmp_path, ignore_errors=True)


@pytest.mark.parametrize("way", ["folder", "git", "sdist", "wheel"])
def test_an_install_plays_and_opens_the_pet(way, folder):
    checkout, scripts = folder / "checkout", folder / "venv" / SCRIPTS.name
    call("git", "clone", ROOT, checkout, cwd=folder)
    call(sys.executable, "-m", "venv", scripts.parent, cwd=folder)
    source, env = {"folder": ".", "git": f"git+{checkout.as_uri()}"}.get(way), None
    if way in ("sdist", "wheel"):
        call(sys.executable, "-m", "hatchling", "build", "--target", way, cwd=checkout)
        (source,) = (checkout / "dist").iterdir()
        env = {**os.environ, "PATH": str(scripts)}  # It must install without Node.js.
    call(scripts / "python", "-m", "pip", "install", "--no-compile", source, cwd=checkout, env=env)
    checkout.rename(folder / "moved")

    game = scripts / "fangcun"
    version = tomllib.loads((folder / "moved" / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert version in call(game, "--version", cwd=folder)
    content = json.loads(call(game, "--language", "zh-Hans", "content", "--json", cwd=folder))
    assert {"id": "herb_field", "name": "灵田"} in content["halls"]
    if sys.platform == "linux":
        preview = (sys.executable, BUILD / "preview.py", game, folder / "pet.png")
        assert "Screenshot: " in call(BUILD / "virtual-desktop", *preview, cwd=folder)
