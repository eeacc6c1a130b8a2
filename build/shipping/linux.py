"""The .deb and the portable .tar.xz."""

import os
import platform
import re
import shutil
from pathlib import Path

from fangcun.text.translator import Translator
from fangcun_desktop.icon import ICON
from shipping import notices
from shipping.identity import DESCRIPTION, DIST, FROZEN, PUBLISHER, VERSION, WORK
from tasklib import system
from tasklib.process import TaskError, ask, run, say

_SCRIPTS = Path(__file__).with_name("debian")
_PYTHON_NEEDS = ("libbz2-1.0", "libffi8", "liblzma5", "libsqlite3-0", "libssl3", "libuuid1", "zlib1g")
_QT_ALSO_NEEDS = ("libstdc++6", "libxcb-randr0", "libxcb-sync1", "libxcb-xfixes0", "libzstd1")
_RENAMED = ("libasound2", "libglib2.0-0", "libssl3")
"""Debian 13 and Ubuntu 24.04 added "t64" to these."""


def deb_file() -> Path:
    return DIST / f"fangcun_{VERSION}_{_architecture()}.deb"


def deb() -> Path:
    say("Making the .deb")
    tree = WORK / "deb"
    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(FROZEN, tree / "opt" / "fangcun", symlinks=True)
    shutil.copytree(_SCRIPTS, tree / "DEBIAN")
    for name, data in {
        "applications/fangcun.desktop": menu_entry().encode(),
        "icons/hicolor/scalable/apps/fangcun.svg": ICON.read_bytes(),
        "icons/hicolor/256x256/apps/fangcun.png": (WORK / "icon.png").read_bytes(),
        "doc/fangcun/copyright": (FROZEN / notices.FILE).read_bytes(),
    }.items():
        file = tree / "usr" / "share" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
    (tree / "usr" / "bin").mkdir()
    (tree / "usr" / "bin" / "fangcun").symlink_to("/opt/fangcun/fangcun")
    (tree / "DEBIAN" / "control").write_text(_control(tree), "utf-8")
    run("chmod", "-R", "u=rwX,go=rX", tree)
    # zstd unpacks several times faster than xz, and every dpkg beside a new enough glibc reads it.
    run("dpkg-deb", "--root-owner-group", "-Zzstd", "-z9", "--build", tree, deb_file())
    shutil.rmtree(tree)
    return deb_file()


def portable() -> Path:
    say("Making the .tar.xz")
    file = DIST / f"fangcun-{VERSION}-linux-{platform.machine()}.tar.xz"
    anyones = ("--owner=0", "--group=0", "--numeric-owner", "--mode=u=rwX,go=rX")
    packing = "--x86 --lzma2=preset=6,dict=32MiB -T0"  # the first makes machine code repeat itself more
    run("tar", "-cJf", file, *anyones, "-C", DIST, FROZEN.name, env={"XZ_OPT": packing})
    return file


def menu_entry() -> str:
    lines = ["[Desktop Entry]", "Type=Application"]
    traditional, simplified = Translator("zh-Hant"), Translator("zh-Hans")
    locales = {"[zh]": simplified, "[zh_TW]": traditional, "[zh_HK]": traditional, "[zh_MO]": traditional}
    lines.append(f"Name={traditional.text('game.title')} {Translator('en').text('game.title')}")
    lines.append(f"Comment={Translator('en').text('about.tagline')}")
    for locale, translator in locales.items():
        lines += [
            f"Name{locale}={translator.text('game.title')}",
            f"Comment{locale}={translator.text('about.tagline')}",
        ]
    lines += ["Exec=fangcun", "Icon=fangcun", "Terminal=false", "Categories=Game;Simulation;"]
    lines += ["Keywords=fangcun;idle;pet;", "StartupWMClass=fangcun", "StartupNotify=false"]
    return "\n".join(lines) + "\n"


def _control(tree: Path) -> str:
    files = [file for file in tree.rglob("*") if file.is_file() and not file.is_symlink()]
    needs = sorted({*(need.package for need in system.QT), *_PYTHON_NEEDS, *_QT_ALSO_NEEDS})
    depends = [f"{name}t64 | {name}" if name in _RENAMED else name for name in needs]
    fields = {
        "Package": "fangcun",
        "Version": VERSION,
        "Architecture": _architecture(),
        "Maintainer": os.environ.get("DEBEMAIL", PUBLISHER),
        "Installed-Size": sum(file.stat().st_size for file in files) // 1024,
        "Depends": ", ".join([f"libc6 (>= {_newest_glibc(files)})", *depends]),
        # The game brings its own font, but the desktop draws the menu entry and the notifications.
        "Recommends": "fonts-wqy-microhei | fonts-noto-cjk",
        "Section": "games",
        "Priority": "optional",
        "Description": f"{DESCRIPTION}\n An idle game in Chinese and English, played as a desktop pet.",
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items())


def _newest_glibc(files: list[Path]) -> str:
    """Python comes from the machine that builds, so that machine sets the oldest system that can play."""
    headers = ask("objdump", "-p", *(file for file in files if _is_elf(file))) or ""
    if not (minors := re.findall(r"GLIBC_2\.(\d+)", headers)):
        raise TaskError("objdump could not read the frozen program's libraries")
    return f"2.{max(map(int, minors))}"


def _is_elf(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(4) == b"\x7fELF"


def _architecture() -> str:
    if not (name := ask("dpkg", "--print-architecture")):
        raise TaskError("a .deb needs dpkg")
    return name
