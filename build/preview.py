"""Opens the pet with a throwaway save, takes a picture of the screen, and prints the sect's status.

usage: virtual-desktop python preview.py FANGCUN PICTURE [OPTION ...]
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageChops, ImageGrab

_PATIENCE_S = 90
_PLAY_S = 3
# More than the pet's controls cover, which show first, and about half of the whole pet.
_PET_PIXELS = 50_000


def main(program: str, picture: Path, options: list[str]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        game = [program, "--data-dir", folder, *options]
        empty = ImageGrab.grab()
        with subprocess.Popen(game) as pet:
            try:
                _await_paint(pet, empty)
                time.sleep(_PLAY_S)
                picture.parent.mkdir(parents=True, exist_ok=True)
                ImageGrab.grab().save(picture)
            finally:
                _stop(pet)
        if pet.returncode:
            sys.exit(f"error: the pet ended with status {pet.returncode}")
        status = subprocess.run([*game, "status"], check=False).returncode
    print(f"Screenshot: {picture}")
    return status


def _await_paint(pet: subprocess.Popen[bytes], empty: Image.Image) -> None:
    deadline = time.monotonic() + _PATIENCE_S
    while sum(ImageChops.difference(empty, ImageGrab.grab()).convert("L").histogram()[1:]) < _PET_PIXELS:
        if pet.poll() is not None:
            sys.exit(f"error: the pet ended with status {pet.returncode} before it showed")
        if time.monotonic() > deadline:
            sys.exit(f"error: the pet did not show within {_PATIENCE_S} seconds")
        time.sleep(0.25)


def _stop(pet: subprocess.Popen[bytes]) -> None:
    pet.terminate()
    try:
        pet.wait(_PATIENCE_S)
    except subprocess.TimeoutExpired:
        pet.kill()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]), sys.argv[3:]))
