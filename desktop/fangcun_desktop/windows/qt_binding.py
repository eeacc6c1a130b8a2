"""Hands pywebview's Qt back end the names that it would take from QtPy, straight from PySide.

PySide builds a class when it is first used. QtPy uses them all, and loads OpenGL and charts besides,
which costs about 18 MB and a fifth of a second.
"""

import sys
from types import ModuleType

from PySide6 import QtCore, QtGui, QtNetwork, QtWebChannel, QtWebEngineCore, QtWebEngineWidgets, QtWidgets

_SOURCES = {
    "QtCore": (QtCore,),
    "QtGui": (QtGui,),
    "QtNetwork": (QtNetwork,),
    "QtWebChannel": (QtWebChannel,),
    "QtWebEngineCore": (QtWebEngineCore,),
    # QtPy keeps classes where Qt 5 had them.
    "QtWebEngineWidgets": (QtWebEngineWidgets, QtWebEngineCore),
    "QtWidgets": (QtWidgets, QtGui),
}


class _Alias(ModuleType):
    def __init__(self, name: str, sources: tuple[ModuleType, ...]) -> None:
        super().__init__(name)
        self._sources = sources

    def __getattr__(self, name: str) -> object:
        for source in self._sources:
            if hasattr(source, name):
                return getattr(source, name)
        raise AttributeError(f"PySide has nothing for {self.__name__}.{name}")


def stand_in_for_qtpy() -> None:
    """Call it before the back end is imported."""
    package = sys.modules["qtpy"] = ModuleType("qtpy")
    vars(package).update(PYQT6=False, PYSIDE6=True)
    for name, sources in _SOURCES.items():
        vars(package)[name] = sys.modules[f"qtpy.{name}"] = _Alias(f"qtpy.{name}", sources)
