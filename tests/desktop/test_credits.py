"""Every work that the game is made of is credited with its terms."""

import json
from importlib.metadata import Distribution

from fangcun_desktop import credits
from tasklib.project import WEB


def test_each_work_has_a_short_licence_name_and_its_terms():
    for work in credits.works():
        assert 0 < len(work.licence) < 40, work.name
        assert len(work.text) > 500 or "declares the licence" in work.text, work.name


def test_the_dependencies_of_dependencies_are_credited_and_the_tools_are_not():
    names = {work.name.split()[0].lower() for work in credits.works()}
    assert {"pywebview", "bottle", "tzlocal", "scheduler"} <= names
    assert not names & {"pytest", "ruff", "vite"}


def test_every_script_that_the_pages_import_is_credited():
    names = {work.name.split()[0] for work in credits.works()}
    declared = json.loads((WEB / "package.json").read_bytes())["dependencies"]
    assert {name for name in declared if "font" not in name and "wenkai" not in name} <= names


def test_a_licence_that_is_named_only_by_its_text_is_found(tmp_path):
    (tmp_path / "METADATA").write_text("Name: clr_loader\nVersion: 1\n")
    (tmp_path / "RECORD").write_text(f"{tmp_path.name}/LICENSE,,\n")
    (tmp_path / "LICENSE").write_text("MIT License\n\nCopyright")
    assert credits.of_package(Distribution.at(tmp_path)).licence == "MIT"
