"""Folders and zip files as people really make them."""

import io
import os
import sys
import unicodedata
import zipfile

import pytest
from PIL import Image

from fangcun.storage.packs.loader import check
from tests.packs import HEAD, bare_png, checked, faults_of, png, write_folder, write_zip, write_zip_as_windows


def files(picture, stored=None, wrapping=""):
    return {f"{wrapping}pack.txt": f"{HEAD}preview = {picture}", wrapping + (stored or picture): png(5, 7)}


def size_of_preview(path):
    preview = check(path).pack.preview
    return preview.width, preview.height


@pytest.mark.parametrize("write", [write_zip, write_folder])
@pytest.mark.parametrize(
    "made",
    [
        files("a.png", wrapping="My Pack/"),
        files("a.png", wrapping="Downloads/月兔 (1)/"),
        {
            **files("a.png", wrapping="p/"),
            "__MACOSX/p/._pack.txt": "x",
            "__MACOSX/pack.txt": "x",
            "p/.DS_Store": "x",
        },
        {**files("a.png"), "old/pack.txt": "an earlier try", "a.psd": "x", "Thumbs.db": "x"},
        files("Pictures\\a.png", "pictures/A.PNG"),
        files("./a.png", "a.png.png"),
        files("café.png", unicodedata.normalize("NFD", "café.png")),
        {"Pack.TXT.txt": HEAD + "preview = a.png", "a.png": png(5, 7)},
    ],
)
def test_wrapping_clutter_and_the_spelling_of_names_make_no_difference(tmp_path, write, made):
    assert size_of_preview(write(tmp_path / "pack", made)) == (5, 7)


@pytest.mark.parametrize(
    ("name", "code_page"),
    [
        ("圖片/許功蓋.png", "cp950"),
        ("图片/玉兔.png", "gbk"),
        ("画像/表.png", "cp932"),
        ("图/玉兔.png", "utf-8"),
    ],
)
def test_names_in_a_code_page_are_found(tmp_path, name, code_page):
    """The second byte of 許, 功, 蓋 and 表 is that of a backslash. macOS writes UTF-8 and does not say so."""
    made = files(name, wrapping=name[0] + "/")
    assert size_of_preview(write_zip_as_windows(tmp_path / "a.zip", made, code_page)) == (5, 7)


def test_backslashes_in_a_zip_file_are_folders(tmp_path):
    made = {"p\\pack.txt": HEAD + "preview = b/a.png", "p\\b\\a.png": png(5, 7)}
    assert size_of_preview(write_zip(tmp_path / "a.zip", made)) == (5, 7)


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a name be any bytes")
def test_a_windows_zip_that_was_unpacked_on_linux_still_works(tmp_path):
    made = files("玉兔.png", os.fsdecode("玉兔.png".encode("cp950")))
    assert size_of_preview(write_folder(tmp_path, made)) == (5, 7)


@pytest.mark.parametrize(
    ("made", "fault"),
    [
        ({"a.png": png()}, ("a.zip", 0, "no_manifest")),
        ({"a/pack.txt": HEAD, "b/pack.txt": HEAD}, ("a.zip", 0, "several_packs")),
        ({**files("a.png"), "A.png": png()}, ("pack.txt", 4, "file_twice")),
    ],
)
def test_what_is_in_doubt_is_refused(tmp_path, made, fault):
    assert faults_of(write_zip(tmp_path / "a.zip", made)) == [fault]


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA", "I;16"])
def test_every_kind_of_png_keeps_its_pixels(mode):
    file = io.BytesIO()
    drawn = Image.radial_gradient("L").resize((13, 9)).convert(mode)
    drawn.save(file, "PNG", **({"transparency": 40} if mode == "P" else {}))
    kept = checked({**files("a.png"), "a.png": file.getvalue()}).files["a.png"]
    before, after = (Image.open(io.BytesIO(each)).convert("RGBA") for each in (file.getvalue(), kept))
    assert after.tobytes() == before.tobytes()


@pytest.mark.parametrize("size", [(1, 1), (3, 2), (13, 9)])
def test_an_interlaced_png_is_taken(size):
    passes = [
        (0, 0, 8, 8),
        (4, 0, 8, 8),
        (0, 4, 4, 8),
        (2, 0, 4, 4),
        (0, 2, 2, 4),
        (1, 0, 2, 2),
        (0, 1, 1, 2),
    ]
    rows = [
        b"\0" + bytes(x + 16 * y for x in range(left, size[0], across))
        for left, top, across, down in passes
        for y in range(top, size[1], down)
        if left < size[0]
    ]
    kept = checked({**files("a.png"), "a.png": bare_png(*size, b"".join(rows), interlaced=1)}).files["a.png"]
    assert Image.open(io.BytesIO(kept)).tobytes() == bytes(
        x + 16 * y for y in range(size[1]) for x in range(size[0])
    )


def test_the_clean_copy_holds_only_what_is_used_and_reads_the_same(tmp_path):
    made = {**files("圖/A.png", wrapping="p/"), "p/run.exe": "MZ", "p/a.svg": "<script/>"}
    first = check(write_zip_as_windows(tmp_path / "a.zip", made, "cp950")).zipped()
    assert zipfile.ZipFile(io.BytesIO(first)).namelist() == ["pack.txt", "圖/a.png"]
    (tmp_path / "b.zip").write_bytes(first)
    assert check(tmp_path / "b.zip").zipped() == first
