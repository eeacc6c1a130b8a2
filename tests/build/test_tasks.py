"""The task script as people call it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from tasklib import checks
from tasklib.menu import TASKS
from tasklib.process import TaskError
from tasklib.project import BUILD, PAGES


def tasks(*arguments, env=None):
    # -S hides every installed package, as on a new machine.
    command = [sys.executable, "-S", BUILD / "tasks.py", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=env, timeout=300)


def test_the_script_lists_its_tasks_with_only_the_standard_library():
    assert re.findall(r"^  ([a-z]+) ", tasks().stdout, re.MULTILINE) == list(TASKS)


@pytest.mark.parametrize("arguments", [["biuld"], ["build", "--fast"]])
def test_a_mistyped_task_is_a_usage_error(arguments):
    done = tasks(*arguments)
    assert done.returncode == 2
    assert "usage:" in done.stderr


def test_a_missing_node_is_named_without_a_traceback(tmp_path):
    done = tasks("build", env={**os.environ, "PATH": str(tmp_path)})
    assert done.returncode == 1
    assert re.fullmatch(r"error: .*no `node` on PATH\n", done.stderr)


def test_every_check_runs_and_every_failure_is_named():
    fail, succeed = (sys.executable, "-c", "raise SystemExit(3)"), (sys.executable, "-c", "")
    with pytest.raises(TaskError, match=r"failed: first, third$"):
        checks.require({"first": fail, "second": succeed, "third": fail})


def test_benchmarks_are_chosen_by_name(tmp_path):
    for name in ("rest.py", "engine.py", "_shared.py"):
        (tmp_path / name).touch()
    assert list(checks.benchmarks(tmp_path, [])) == ["engine", "rest"]
    assert list(checks.benchmarks(tmp_path, ["rest"])) == ["rest"]
    with pytest.raises(TaskError, match="no benchmark named pet: choose from engine, rest"):
        checks.benchmarks(tmp_path, ["pet"])


@pytest.mark.parametrize("page", ["pet", "panel"])
def test_a_built_page_links_only_to_files_beside_it(page):
    links = re.findall(r'(?:src|href)="([^"]+)"', (PAGES / page / "index.html").read_text("utf-8"))
    assert links
    for link in links:
        assert link.startswith("../")
        assert (PAGES / page / link).is_file()


@pytest.mark.e2e
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_with_no_display_run_takes_a_picture_and_leaves_the_real_save_alone(tmp_path):
    env = {name: value for name, value in os.environ.items() if not name.endswith("DISPLAY")}
    done = tasks("run", "--language", "en", env={**env, "FANGCUN_DATA_DIR": str(tmp_path / "real")})
    assert done.returncode == 0, done.stderr
    assert "no display" in done.stderr
    assert "Qi" in done.stdout
    with Image.open(Path(done.stdout.rpartition("Screenshot: ")[2].strip())) as picture:
        assert picture.getcolors(maxcolors=1000) is None
    assert not (tmp_path / "real").exists()


@pytest.mark.parametrize("module", ["tests.e2e.pictures", "tests.e2e.contact_sheets", "tests.saves.keep"])
def test_a_tool_among_the_tests_loads_without_pytests_path(module):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        [sys.executable, "-c", f"import {module}"], cwd=BUILD.parent, env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
