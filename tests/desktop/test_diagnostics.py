"""The diagnostics that Settings copies."""

import subprocess
import sys

from fangcun_desktop import credits, diagnostics

FAILING = """
import logging, sys
from pathlib import Path
from fangcun_desktop import logs
logs.log_to_folder(Path(sys.argv[1]))
log = logging.getLogger("fangcun.storage")
for _ in range(30):
    log.warning("Cannot write C:\\\\Users\\\\Mei Ling\\\\save.json\\nMeiLing: /home/mei/存檔")
try:
    (Path(sys.argv[1]) / "Mei Ling").read_text()
except OSError:
    log.exception("Mei's file")
"""


def test_recent_errors_are_told_by_place_and_type_with_no_name_or_path(tmp_path):
    subprocess.run([sys.executable, "-X", "utf8", "-c", FAILING, tmp_path], check=True)
    assert "Mei Ling" in (tmp_path / "fangcun.log").read_text("utf-8")
    errors = diagnostics.recent_errors(tmp_path)
    assert len(errors) == diagnostics.MOST_ERRORS
    assert errors[0].endswith("WARNING fangcun.storage:8")
    assert "ERROR fangcun.storage:12 FileNotFoundError < " in errors[-1]
    assert [each for each in ("mei", "/", "\\") if each in "".join(errors).lower()] == []


def test_with_no_log_the_rest_is_still_told(tmp_path):
    lines = diagnostics.report({"Screens": "800x600"}, tmp_path / "missing").splitlines()
    assert {f"Fangcun: {credits.version()}", "Screens: 800x600", "Recent errors: 0"} <= set(lines)
