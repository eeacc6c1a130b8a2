"""One frameless, transparent pywebview window and the page in it."""

import logging
from collections.abc import Sequence
from typing import Any

import shiboken6
from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QDropEvent, QMouseEvent, QRegion, QWindow
from PySide6.QtWebEngineCore import QWebEnginePage
from PySide6.QtWidgets import QMainWindow

from fangcun_desktop.bridge import protocol
from fangcun_desktop.bridge.page import Page
from fangcun_desktop.windows import file_drops, pywebview_internals, wayland, web_engine
from fangcun_desktop.windows.drag import Drag
from fangcun_desktop.windows.kinds import PET, WindowKind, panel_for
from fangcun_desktop.windows.placement import Box, Rect, pixels_under
from fangcun_desktop.windows.sprites.clips import ClipStore
from fangcun_desktop.windows.sprites.layer import SpriteLayer

log = logging.getLogger(__name__)

DISCARD_AFTER_MS = 60_000
RELOAD_AFTER_MS = 1_000


class PageChannel(QObject):
    """The one object that a page's JavaScript can reach. It carries text in both directions."""

    sent = Signal(str)

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window

    @Slot(str)
    def receive(self, text: str) -> None:
        self._window.received.emit(text)


class Window(QObject):
    """A window starts hidden, and has no native window before `create` or after `destroy`."""

    received = Signal(str)
    appeared = Signal()
    outline_changed = Signal()
    """`drawn` has changed."""
    close_requested = Signal()
    state_changed = Signal()
    """The window was minimised or restored."""
    file_dropped = Signal(object)
    """With its `Path`. Only the main panel takes files."""
    _outgoing = Signal(str)

    def __init__(self, kind: WindowKind) -> None:
        super().__init__()
        self.kind = kind
        self.page = Page(self._outgoing.emit, self._forget_sprites)
        self.sprites: SpriteLayer | None = None
        """Only the pet has this layer, under its page."""
        self.is_ready = False
        self.shown = False
        self._zoom = 1.0
        self._size = kind.size
        self._mask: Sequence[Rect] = ()
        self._page_shape = QRegion()
        self._shape = QRegion()
        self._channel = PageChannel(self)
        self._outgoing.connect(self._channel.sent, Qt.ConnectionType.QueuedConnection)
        self._discard = QTimer(self, singleShot=True, interval=DISCARD_AFTER_MS)
        self._discard.timeout.connect(self._free_page)
        self._appearing = False

    def create(self, title: str) -> None:
        web_engine.load()
        import webview

        width, height = self.kind.size
        window = webview.create_window(
            title,
            self.kind.page.as_uri(),  # given a plain path, pywebview would serve it on a port
            width=width,
            height=height,
            resizable=False,
            hidden=True,
            frameless=True,
            transparent=True,
            focus=self.kind is not PET,
            easy_drag=False,
        )
        assert window is not None
        window.events.before_show += self._set_up_native
        pywebview_internals.build_native_window(window)
        self._discard.start()  # it may never be shown

    @property
    def box(self) -> Box:
        return Box(self.native.x(), self.native.y(), *self._size)

    @property
    def drawn(self) -> Box | None:
        """The bounding box of the window's mask, or None if it has no mask."""
        area = self._shape.boundingRect()
        return None if area.isEmpty() else Box(area.x(), area.y(), area.width(), area.height())

    @property
    def has_process(self) -> bool:
        return self._web_page.renderProcessPid() > 0

    def move(self, box: Box) -> None:
        self.native.move(box.x, box.y)

    def resize(self, size: tuple[int, int], zoom: float) -> None:
        if (size, zoom) != (self._size, self._zoom):
            self._size, self._zoom = size, zoom
            self.native.setFixedSize(*size)
            self._web_page.setZoomFactor(zoom)
            self._trace_page()
            if self.sprites:
                self.sprites.resize(*size)
                self.sprites.set_zoom(zoom)
            self._apply_mask()

    def mute(self, muted: bool) -> None:
        if self.is_ready:
            self._web_page.setAudioMuted(muted)

    def show(self) -> None:
        self._discard.stop()
        self._appearing = not self.native.isVisible()
        self.shown = self.page.visible = True
        self.native.showNormal()
        # These calls are repeated at each showing, since a change of flags replaces the system's window.
        self._send_mask()
        self.native.setWindowRole(self.kind.name)  # lets window rules tell the windows apart
        self.native.windowHandle().installEventFilter(self)
        if self.kind is not PET or not self._appearing:  # on macOS, raising activates the program
            self.native.raise_()
        if self.kind is not PET:
            self.native.activateWindow()

    def hide(self) -> None:
        self.shown = self.page.visible = False
        self.native.hide()
        self._discard.start()

    def rebuild(self) -> None:
        """Replace the system's window, and keep the page."""
        if handle := self.native.windowHandle():
            self.native.hide()
            handle.destroy()
            handle.create()
            if self.shown:
                self.show()

    def set_flag(self, flag: Qt.WindowType, on: bool) -> None:
        if bool(self.native.windowFlags() & flag) != on:
            flags = self.native.windowFlags() ^ flag
            # QWidget.setWindowFlags would hide the window and build it anew.
            self.native.overrideWindowFlags(flags)
            if handle := self.native.windowHandle():
                handle.setFlags(flags)
            if self.shown:
                self.appeared.emit()  # new flags wipe the hints that were set when it appeared

    def set_mask(self, rects: Sequence[Rect]) -> None:
        """Limit painting and clicks to `rects` and the sprites.

        If none lies in the window, all of it shows: Qt treats an empty mask as no mask.
        """
        self._mask = rects
        self._trace_page()
        self._reshape()

    def play(self, action: protocol.SpriteAction) -> None:
        try:
            if self.sprites is None:
                raise ValueError(f"the {self.kind.name} window has no sprites")
            match action:
                case protocol.AddClip(clip, png, sheet):
                    self.sprites.add_clip(clip, png, sheet)
                case protocol.DropClips(clips):
                    self.sprites.clips.drop(clips)
                case protocol.ShowStage(stage):
                    self.sprites.show_stage(stage)
        except ValueError as error:
            log.warning("Ignored a message from a page: %s", error)

    def _forget_sprites(self) -> None:
        if self.sprites:
            self.sprites.clear()
            self.sprites.clips.clear()

    def _reshape(self) -> None:
        before = self.drawn
        self._apply_mask()
        if self.drawn != before:
            self.outline_changed.emit()

    def _trace_page(self) -> None:
        region = QRegion()
        for rect in self._mask:
            if box := pixels_under(rect, self._zoom, self._size):
                region = region.united(QRegion(*box))
        self._page_shape = region
        if self.sprites and (web_view := self.native.centralWidget()):
            self.sprites.set_front(web_view, region)

    def _apply_mask(self) -> None:
        region = self._page_shape
        if self.sprites and not region.isEmpty():
            region = region.united(self.sprites.shape).intersected(QRegion(0, 0, *self._size))
        if region != self._shape:
            self._shape = region
            self._send_mask()

    def _send_mask(self) -> None:
        if not wayland.is_native():
            self.native.setMask(self._shape)
        elif handle := self.native.windowHandle():
            # A widget stops painting outside its mask, and Wayland would go on showing what was there.
            handle.setMask(self._shape)

    def destroy(self) -> None:
        """Delete the page and then the window.

        The page must go before its profile, and Python would free them in any order.
        """
        self.page.write = lambda _: None  # a request's thread may answer after Qt has deleted this object
        if self.is_ready:
            self.is_ready = self.shown = self.page.visible = False
            shiboken6.delete(self._web_page)
            shiboken6.delete(self.native)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QWindow):
            if isinstance(event, QMouseEvent):
                self.drag.on_mouse_event(event)
            elif isinstance(event, QDropEvent) and self.kind is panel_for(None):
                return self._take_files(event)
            elif self._appearing and event.type() == QEvent.Type.Expose and watched.isExposed():
                self._appearing = False
                self._renew_click_through(watched)
                self.appeared.emit()
        elif event.type() == QEvent.Type.WindowStateChange:
            self.page.visible = self.shown and not self.native.isMinimized()
            self.state_changed.emit()
        elif event.type() == QEvent.Type.Close:
            # Swallow the event, or pywebview would destroy the page. Rejecting it would block a log-out.
            self.close_requested.emit()
            return True
        return False

    def _take_files(self, event: QDropEvent) -> bool:
        paths = file_drops.take_files(event)
        for path in paths or ():
            self.file_dropped.emit(path)
        return paths is not None

    def _renew_click_through(self, handle: QWindow) -> None:
        """Turn click-through off and on again: an X11 window manager may miss the first setting of the input
        shape.
        """
        flag = Qt.WindowType.WindowTransparentForInput
        if handle.flags() & flag:
            handle.setFlag(flag, False)
            handle.setFlag(flag, True)

    def _set_up_native(self, window: Any) -> None:
        self.native: QMainWindow = window.native
        self.native.installEventFilter(self)
        if self.kind is PET:
            self.native.setWindowFlag(Qt.WindowType.Tool)
            self.native.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
            self.native.setAttribute(Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow)
            self.sprites = SpriteLayer(self.native, ClipStore())
            self.sprites.resize(*self._size)
            self.sprites.lower()
            self.sprites.shape_changed.connect(self._reshape)
        self.drag = Drag(self.native)
        self._web_page = web_engine.confine(self.native, self._channel)
        self._web_page.renderProcessTerminated.connect(self._on_page_ended)
        self._web_page.loadFinished.connect(lambda: self._web_page.setZoomFactor(self._zoom))
        self.is_ready = True

    def _free_page(self) -> None:
        """Free the memory of a page that has been hidden for a while. Showing the window again reloads it."""
        self._web_page.setLifecycleState(QWebEnginePage.LifecycleState.Discarded)
        if self._web_page.lifecycleState() == QWebEnginePage.LifecycleState.Discarded:  # Qt may refuse
            self.page.unload()

    def _on_page_ended(self, status: QWebEnginePage.RenderProcessTerminationStatus, code: int) -> None:
        if status != QWebEnginePage.RenderProcessTerminationStatus.NormalTerminationStatus:
            log.error("The page of the %s window ended with code %d; reloading it", self.kind.name, code)
            self.page.unload()
            QTimer.singleShot(RELOAD_AFTER_MS, self, self._reload)

    def _reload(self) -> None:
        self._web_page.triggerAction(QWebEnginePage.WebAction.Reload)
