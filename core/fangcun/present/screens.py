"""Every screen that a page can subscribe to, one line each."""

from fangcun.present.screen import Screen

SCREENS: dict[str, Screen] = {}
