"""Draws them all again. Run `python -m generators.pack_pictures` in `build/`, in the virtual environment."""

from pathlib import Path

from generators.pack_pictures import bao, dim_sum, starter, steamer

PACKS = Path(__file__).parents[3] / "core" / "fangcun" / "content" / "packs"

for name, picture in starter.pictures().items():
    picture.save(PACKS / "starter" / "pictures" / f"{name}.png", optimize=True)

for name, picture in {**bao.pictures(), **dim_sum.pictures(), **steamer.pictures()}.items():
    # A palette makes the files a third of the size. The starter has none, since it is for painting over.
    picture.quantize(256).save(PACKS / "example" / "pictures" / f"{name}.png", optimize=True)
