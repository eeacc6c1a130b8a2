"""What the pages and the shell say to each other. The pages' types are generated from these."""

from typing import Annotated, Any, Literal

import msgspec

from fangcun.kernel.notation import Language
from fangcun_desktop.hotkey import HOTKEY_PATTERN
from fangcun_desktop.notices import KINDS

LanguageChoice = Literal["system", "zh-Hant", "zh-Hans", "en"]
NotationChoice = Literal["auto", "myriad", "scientific", "engineering", "short"]
Coordinate = Annotated[int, msgspec.Meta(ge=-(10**6), le=10**6)]
Hour = Annotated[int, msgspec.Meta(ge=0, le=23)]
FocusMinutes = Annotated[int, msgspec.Meta(ge=1, le=240)]


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The choices of this machine, kept apart from the save."""

    language: LanguageChoice = "system"
    notation: NotationChoice = "auto"
    theme: Literal["system", "light", "dark"] = "system"
    reduce_motion: bool = False
    notifications: bool = True
    muted_notices: list[str] = []
    """Kinds of notification that are turned off."""
    notices_per_day: Annotated[int, msgspec.Meta(ge=1, le=100)] = 5
    quiet_hours: bool = True
    quiet_from: Hour = 22
    quiet_until: Hour = 8
    always_on_top: bool = True
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 60
    size: Annotated[int, msgspec.Meta(ge=50, le=200)] = 100
    """Of the pet, in percent. The shell zooms its page, which keeps its size in CSS pixels."""
    opacity: Annotated[int, msgspec.Meta(ge=30, le=100)] = 100
    compact: bool = False
    quiet: bool = False
    """The pet is still, and its numbers change every ten seconds."""
    chatter: bool = True
    """The disciples speak now and then without being patted."""
    focus_minutes: FocusMinutes = 25
    """What the pet's own focus button starts."""
    snap: bool = True
    locked: bool = False
    click_through: bool = False
    hide_in_fullscreen: bool = True
    hotkey: Annotated[str, msgspec.Meta(pattern=HOTKEY_PATTERN)] = "Ctrl+Alt+Shift+H"
    """Empty for none."""
    dice_speed: Literal[1, 2, 4] = 1
    dice_nudging: Literal["calm", "live"] = "calm"
    positions: dict[str, tuple[Coordinate, Coordinate]] = {}
    """Where the player left each window, by its name."""


class Surroundings(msgspec.Struct, frozen=True):
    """What the shell has found out about the desktop. Pages only read it."""

    compositor: bool = True
    """Without one, whatever is transparent inside a window's mask shows black."""
    tray: bool = True
    hotkey_works: bool = True
    starts_at_login: bool = False
    login_refused: bool = False
    """The system refused the last change to `starts_at_login`."""
    notice_kinds: tuple[str, ...] = tuple(KINDS)


class FocusLeft(msgspec.Struct, frozen=True):
    minutes: int
    """Rounded up."""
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


class SetMask(_Tagged, tag="set_mask"):
    """Only these rectangles (x, y, width, height in CSS pixels) are painted and take clicks."""

    rects: list[tuple[float, float, float, float]]


class ChangeSettings(_Tagged, tag="change_settings"):
    changes: dict[str, Any]


class StartAtLogin(_Tagged, tag="start_at_login"):
    on: bool


class DismissAbsence(_Tagged, tag="dismiss_absence"):
    pass


class SetFocus(_Tagged, tag="set_focus"):
    """Start the focus timer afresh or, with None, end it early."""

    minutes: FocusMinutes | None


class HidePet(_Tagged, tag="hide_pet"):
    pass


class ShowMenu(_Tagged, tag="menu"):
    """The tray's menu, at the pointer."""


class QuitGame(_Tagged, tag="quit"):
    pass


GlobalAction = (
    OpenPanel | ChangeSettings | StartAtLogin | DismissAbsence | SetFocus | HidePet | ShowMenu | QuitGame
)
"""Those that mean the same from any window, or from the tray."""

ShellAction = GlobalAction | CloseWindow | DragWindow | SetMask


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


class PageErrand(_Tagged, tag="errand"):
    """`errand` is one of those in `errands/listed.py`."""

    id: int
    errand: Any


FromPage = PageErrand | PageHello | PageSubscribe | PageUnsubscribe | PageCommand | PageSuspense | PageAction


class ToldEvent(msgspec.Struct):
    event: Any
    headline: str | None


class ShellSettings(_Tagged, tag="settings"):
    """`catalog` comes only when the page does not have that of `language` yet."""

    settings: Settings
    language: Language
    catalog: dict[str, str] | None
    surroundings: Surroundings = Surroundings()
    dark: bool = False


class ShellView(_Tagged, tag="view"):
    """`number` rises with every view that the shell sends."""

    subscription: int
    number: int
    view: Any


class ShellReply(_Tagged, tag="reply"):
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
    """To an errand. With neither a refusal nor an answer, the player cancelled it."""

    id: int
    refusal: str | None = None
    answer: Any = None


ToPage = ShellAnswer | ShellSettings | ShellView | ShellReply | ShellEvents | ShellNavigate | ShellFocus
