"""What PyInstaller would collect and the game can do without."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path, PurePath

Entry = tuple[str, str, str]
"""A file as PyInstaller lists it: the name in the frozen folder, the source, and the kind."""

MODULES = [
    *(
        f"PySide6.Qt{name}"
        for name in ("DataVisualization", "OpenGL", "OpenGLWidgets", "Positioning", "Qml", "Quick")
    ),
    *("PySide6.QtQuickWidgets", "PySide6.QtWebEngineQuick"),
    *(
        f"webview.platforms.{name}"
        for name in ("android", "cef", "cocoa", "edgechromium", "gtk", "mshtml", "winforms")
    ),
    "qtpy",  # windows/pywebview_internals.py stands in for it
    # Optional imports of the dependencies, which the development tools happen to satisfy. Readline is GPL.
    *("PIL", "_pytest", "click", "greenlet", "hypothesis", "matplotlib", "mypy", "numpy", "pkg_resources"),
    *("pytest", "readline", "setuptools", "tkinter", "curses", "_curses", "tomlkit", "brotli"),
    *("_distutils_hack", "unittest", "jinja2"),
]

CARRIED = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.so|libxkbfile\.so")
"""The only libraries taken from a Linux system: small, and missing from many desktops. A copy of any other
could clash with the player's graphics drivers, and would miss their security updates."""

_UNUSED = re.compile(
    r"""
      /plugins/(egldeviceintegrations|generic|networkinformation|position|printsupport|qmltooling|tls)/
    | /plugins/(xcbglintegrations|wayland-graphics-integration-client)/
    | /platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhrdisplay|vnc|direct2d)
    | /imageformats/(lib)?q(?!svg|ico|icns)
    | qgtk3 | wl-shell-plugin
    | ^lib\w+3\.chk$  # checksums of the system's NSS
    | Qt6?(Pdf|EglFS|EglFs|WlShell)
    | (?i:virtualkeyboard)  # GPL only; IBus and compose stay
    | /qml/
    | ^webview/lib/  # WebView2 and the rest that only pywebview's other back ends use
    | qtwebengine_devtools_resources | \.debug\.(pak|bin)$
    | opengl32sw  # OpenGL in software, and nothing is drawn with OpenGL
    | /qtwebengine_locales/(?!en-US|zh-)
    | /translations/(?!qtwebengine_locales|qt(base)?_zh_)
    | \.dist-info/(direct_url\.json|RECORD|sboms/)  # the first names the folder of the build
    """,
    re.VERBOSE,
)


def is_used(name: str) -> bool:
    return not _UNUSED.search(PurePath(name).as_posix())


def trimmed(entries: Iterable[Entry]) -> list[Entry]:
    return [
        (name, source, kind)
        for name, source, kind in entries
        if is_used(name) and (is_used(source) if kind == "SYMLINK" else not _is_systems(name, source, kind))
    ]


def _is_systems(name: str, source: str, kind: str) -> bool:
    if sys.platform != "linux" or kind != "BINARY" or name.startswith("libpython") or CARRIED.match(name):
        return False
    return (
        "/" not in name
        and source.startswith(("/lib", "/usr/lib"))
        and "site-packages" not in Path(source).parts
    )
