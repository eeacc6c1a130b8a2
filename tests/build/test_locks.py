"""The lock files pin every dependency and work with any mirror."""

import json
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tasklib import environment, node
from tasklib.process import TaskError
from tasklib.project import ROOT, WEB

PROJECT = tomllib.loads(environment.PYPROJECT.read_text("utf-8"))


def test_the_python_lock_pins_every_declared_dependency():
    locked = map(Requirement, environment.LOCK.read_text("utf-8").splitlines())
    pins = {pin.name: str(pin.specifier).removeprefix("==") for pin in locked}
    declared = PROJECT["project"]["dependencies"] + PROJECT["build-system"]["requires"]
    for wanted in map(Requirement, declared + PROJECT["dependency-groups"]["dev"]):
        assert wanted.specifier.contains(pins[canonicalize_name(wanted.name)]), wanted


def test_the_npm_lock_was_made_from_package_json():
    declared = json.loads((WEB / "package.json").read_bytes())
    locked = json.loads(node.LOCK.read_bytes())["packages"][""]
    for group in ("dependencies", "devDependencies"):
        assert locked[group] == declared[group]


def test_no_lock_holds_a_download_address():
    assert "://" not in environment.LOCK.read_text("utf-8")
    assert '"resolved"' not in node.LOCK.read_text("utf-8")


def test_the_notices_name_every_python_dependency():
    notices = (ROOT / "THIRD_PARTY_NOTICES.md").read_text("utf-8")
    for wanted in map(Requirement, PROJECT["project"]["dependencies"]):
        assert f"`{wanted.name}`" in notices


@pytest.mark.parametrize(
    ("receipt", "enough"),
    [({"vite": {"version": "8"}}, True), ({"vite": {"version": "7"}}, False), ({}, False), (None, False)],
)
def test_npm_runs_again_unless_the_locked_versions_are_installed(tmp_path, receipt, enough):
    lock = {"": {}, "vite": {"version": "8"}, "for-another-system": {"version": "1", "optional": True}}
    (tmp_path / "lock").write_text(json.dumps({"packages": lock}))
    if receipt is not None:
        (tmp_path / "receipt").write_text(json.dumps({"packages": receipt}))
    assert node.is_installed(tmp_path / "lock", tmp_path / "receipt") is enough


@pytest.mark.parametrize("printed", ["v18.20.4", "v20.18.3", "v21.7.0", "v22.11.0", None])
def test_a_node_that_cannot_build_the_pages_is_refused_with_the_version_needed(printed):
    with pytest.raises(TaskError, match=r"Node\.js 20\.19"):
        node.check_version(printed)
