import subprocess
import sys

from fangcun_desktop.logs import MAX_BYTES, OLDER_FILES

FLOOD = """
import logging, pathlib, sys
from fangcun_desktop import logs
logs.log_to_folder(pathlib.Path(sys.argv[1]))
for _ in range(4000):
    logging.error("x" * 1000)
raise RuntimeError("\\u8d70\\u706b")
"""


def test_the_log_rotates_and_ends_with_the_unhandled_error(tmp_path):
    folder = tmp_path / "日誌 logs"
    subprocess.run([sys.executable, "-c", FLOOD, folder], check=False)
    sizes = [file.stat().st_size for file in folder.iterdir()]
    assert len(sizes) == 1 + OLDER_FILES
    assert max(sizes) < MAX_BYTES + 100
    assert (folder / "fangcun.log").read_text(encoding="utf-8").endswith("RuntimeError: 走火\n")
