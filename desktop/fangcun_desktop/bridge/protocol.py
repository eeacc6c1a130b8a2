"""What the pages and the shell say to each other. The pages' types are generated from these."""

from typing import Any, Literal

import msgspec

from fangcun_desktop.bridge.costume import Costume
from fangcun_desktop.bridge.stage import ClipId, Sheet, Stage
from fangcun_desktop.notifications.kinds import KINDS
from fangcun_desktop.settings.hotkey import RESERVED_PATTERN
from fangcun_desktop.settings.settings import DiscipleId, FocusMinutes, Settings
from fangcun_desktop.system.base import Limit
from fangcun_desktop.windows.sizing import Edge


class Surroundings(msgspec.Struct, frozen=True):
    """What the shell has found out about the desktop. Pages only read it."""

    compositor: bool = True
    """Without one, whatever is transparent inside a window's mask shows black."""
    tray: bool = True
    can_roam: bool = True
    """Whether companions can leave the island."""
    hotkey_works: bool = True
    reserved_hotkeys: str = RESERVED_PATTERN
    limits: tuple[Limit, ...] = ()
    starts_at_login: bool = False
    login_refused: bool = False
    """The system refused the last change to `starts_at_login`."""
    notice_kinds: tuple[str, ...] = tuple(KINDS)
    settings_troubles: tuple[str, ...] = ()
    """What has gone wrong with the settings file, in the player's language."""


class FocusLeft(msgspec.Struct, frozen=True):
    minutes: int
    """The minutes left, rounded up."""
    share: float


class _Tagged(msgspec.Struct, forbid_unknown_fields=True, tag_field="type"):
    pass


class OpenPanel(_Tagged, tag="open_panel"):
    """Show the window that holds `screen`; with none, the main panel as it was left."""

    screen: str | None = None


class CloseWindow(_Tagged, tag="close_window"):
    pass


class DragWindow(_Tagged, tag="drag"):
    """Move this window with the pointer until the button is released."""


class ResizeWindow(_Tagged, tag="resize"):
    """Move this edge or corner of the panel with the pointer until the button is released."""

    edge: Edge


class ToggleMaximised(_Tagged, tag="toggle_maximised"):
    pass


class StepZoom(_Tagged, tag="step_zoom"):
    """Set the panels' zoom to the next step from this one's."""

    direction: Literal["in", "out"]


class SetMask(_Tagged, tag="set_mask"):
    """Only these rectangles (x, y, width, height in CSS pixels), and any sprites, show and take clicks."""

    rects: list[tuple[float, float, float, float]]


class AddClip(_Tagged, tag="add_clip"):
    """A part of a clip's PNG, which may be too long for one message. The last part brings the `sheet`."""

    clip: ClipId
    png: bytes
    sheet: Sheet | None


class DropClips(_Tagged, tag="drop_clips"):
    clips: list[ClipId]


class ShowStage(_Tagged, tag="show_stage"):
    stage: Stage


class ChangeSettings(_Tagged, tag="change_settings"):
    changes: dict[str, Any]


class StartAtLogin(_Tagged, tag="start_at_login"):
    on: bool


class DismissAbsence(_Tagged, tag="dismiss_absence"):
    pass


class SetFocus(_Tagged, tag="set_focus"):
    """Start the focus timer afresh or, with None, end it early."""

    minutes: FocusMinutes | None


class CopyPicture(_Tagged, tag="copy_picture"):
    png: bytes


class Roam(_Tagged, tag="roam"):
    """Send a companion out onto the desktop: from the pointer if `dropped`, or else from the island."""

    disciple: DiscipleId
    dropped: bool


class CallHome(_Tagged, tag="call_home"):
    """Call a companion back to the island or, with None, all of them."""

    disciple: DiscipleId | None


class DressRoamer(_Tagged, tag="dress_roamer"):
    """A companion who is out shows only once the pet's page has sent this."""

    disciple: DiscipleId
    costume: Costume


class CopyDiagnostics(_Tagged, tag="copy_diagnostics"):
    pass


class OpenLogs(_Tagged, tag="open_logs"):
    pass


class HidePet(_Tagged, tag="hide_pet"):
    pass


class HurryPet(_Tagged, tag="hurry_pet"):
    """Whether the pet is showing something that changes by the second, and so needs its views more often."""

    on: bool


class ShowMenu(_Tagged, tag="menu"):
    """Open the tray's menu at the pointer."""


class QuitGame(_Tagged, tag="quit"):
    pass


GlobalAction = (
    OpenPanel
    | ChangeSettings
    | StartAtLogin
    | DismissAbsence
    | SetFocus
    | CopyPicture
    | Roam
    | CallHome
    | DressRoamer
    | CopyDiagnostics
    | OpenLogs
    | HidePet
    | HurryPet
    | ShowMenu
    | QuitGame
)
"""The actions that mean the same from any window, or from the tray."""

SpriteAction = AddClip | DropClips | ShowStage

ShellAction = (
    GlobalAction
    | SpriteAction
    | CloseWindow
    | DragWindow
    | ResizeWindow
    | ToggleMaximised
    | StepZoom
    | SetMask
)


class PageHello(_Tagged, tag="hello"):
    """A page has loaded, or reloaded: it holds no subscriptions."""


class PageSubscribe(_Tagged, tag="subscribe"):
    id: int
    screen: str
    params: dict[str, Any] = {}


class PageUnsubscribe(_Tagged, tag="unsubscribe"):
    id: int


class PageSuspense(_Tagged, tag="suspense"):
    """While a page reveals a draw, no window gets fresh views or events that would give it away."""

    on: bool


class PageCommand(_Tagged, tag="command"):
    """`command` is checked apart from its envelope, so that a malformed one still gets a reply."""

    id: int
    command: Any


class PageAction(_Tagged, tag="action"):
    action: ShellAction


class PageRequest(_Tagged, tag="request"):
    """`request` is one of those in `bridge/requests/registry.py`."""

    id: int
    request: Any


FromPage = PageRequest | PageHello | PageSubscribe | PageUnsubscribe | PageCommand | PageSuspense | PageAction


class ToldEvent(msgspec.Struct):
    """An event, with its headline in the player's language if it has one."""

    event: Any
    headline: str | None


class ShellSettings(_Tagged, tag="settings"):
    """`catalog` comes only when the page does not have that of `language` yet."""

    settings: Settings
    language: str
    """The translator's `edition`."""
    catalog: dict[str, str] | None
    surroundings: Surroundings = Surroundings()
    dark: bool = False


class ShellFrame(_Tagged, tag="frame"):
    """The state of this panel's window.

    `zoom` is in percent, and less than the setting if the screen is too small.
    """

    maximised: bool
    zoom: int


class ShellView(_Tagged, tag="view"):
    """`number` rises with every view that the shell sends."""

    subscription: int
    number: int
    view: Any


class ShellReply(_Tagged, tag="reply"):
    """The reply to a `PageCommand`: why it was refused, or the events that it caused."""

    id: int
    refusal: str | None
    events: list[ToldEvent]


class ShellEvents(_Tagged, tag="events"):
    events: list[ToldEvent]


class ShellNavigate(_Tagged, tag="navigate"):
    screen: str


class ShellFocus(_Tagged, tag="focus"):
    """`left` is None once the timer has ended, and `finished` says that it ran its whole length."""

    left: FocusLeft | None
    finished: bool = False


class ShellAnswer(_Tagged, tag="answer"):
    """The answer to a `PageRequest`. If it holds neither a refusal nor an answer, the player cancelled."""

    id: int
    refusal: str | None = None
    answer: Any = None


ToPage = (
    ShellAnswer
    | ShellSettings
    | ShellView
    | ShellReply
    | ShellEvents
    | ShellNavigate
    | ShellFocus
    | ShellFrame
)
