// Makes one press do one thing. A double click's second click and a held key's repeats are discarded, because
// by then the first press has often put a different choice under the pointer or the focus.
//
// A control that is meant to be pressed in quick succession carries `data-repeats`. It takes such a press
// only if the first one was also its own.

const REPEATS = "[data-repeats]";
/** Quick clicks in these select words or step a number. */
const TYPED_IN = "textarea, input:not([type=radio], [type=checkbox])";
const CONTROLS = "button, a, label, input, select, summary, [role=button]";
/** Qt counts clicks only up to three. One that follows a third within this time belongs to the same run. */
const SAME_RUN_MS = 400;
const SHORTEST_HOLD_MS = 180;
const LONGEST_FALSE_RELEASE_MS = 80;
/** No tap lasts this long, so after it a slower release can be taken for false too. */
const SURE_HOLD_MS = 500;
const SLOWEST_FALSE_RELEASE_MS = 300;

const closest = (event: Event, selector: string) =>
  event.target instanceof Element ? event.target.closest(selector) : null;

function discard(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardClicks(): void {
  let first: Element | null = null;
  let previous: MouseEvent | null = null;
  let surplus = false;
  const continuesRun = (press: MouseEvent) =>
    press.detail > 1 ||
    (previous?.detail === 3 &&
      press.timeStamp - previous.timeStamp < SAME_RUN_MS &&
      Math.hypot(press.screenX - previous.screenX, press.screenY - previous.screenY) < 5);
  const discardOnControl = (event: Event) => surplus && closest(event, CONTROLS) && discard(event);

  const press = (event: MouseEvent) => {
    const again = event.button === 0 && continuesRun(event);
    const repeating = closest(event, REPEATS);
    if (!again) first = repeating;
    surplus = again && !(repeating && repeating === first) && !closest(event, TYPED_IN);
    previous = event;
    // A drop-down list opens on the press and chooses on the release.
    discardOnControl(event);
  };
  addEventListener("mousedown", press, true);
  addEventListener("mouseup", discardOnControl, true);
  // A click that a key or a script made has a `detail` of 0.
  addEventListener("click", (event) => surplus && event.detail > 0 && discard(event), true);
  // A click outside a dialog cancels it, and the first click may have just opened it.
  addEventListener("cancel", (event) => surplus && discard(event), true);
  addEventListener("keydown", () => (surplus = false), true);
}

/** Arrows, Tab and typing go on repeating, and so does Space where it scrolls. */
function makesChoice(event: KeyboardEvent): boolean {
  if (event.key === "Enter") return !closest(event, "textarea");
  if (event.key === " ") return !!closest(event, CONTROLS) && !closest(event, TYPED_IN);
  return event.key === "Escape";
}

/**
 * X11 repeats a key by releasing and pressing it, and on a busy machine Qt passes some of those pairs on as
 * real. No finger is back so soon after a long press, so this marks them as repeats for every listener.
 */
function markHiddenRepeats(): void {
  let last = { code: "", pressed: 0, released: 0 };
  const press = (event: KeyboardEvent) => {
    if (event.repeat) return;
    const held = event.code === last.code ? last.released - last.pressed : 0;
    const longest = held > SURE_HOLD_MS ? SLOWEST_FALSE_RELEASE_MS : LONGEST_FALSE_RELEASE_MS;
    if (held > SHORTEST_HOLD_MS && event.timeStamp - last.released < longest)
      Object.defineProperty(event, "repeat", { value: true });
    else last = { code: event.code, pressed: event.timeStamp, released: 0 };
  };
  const release = (event: KeyboardEvent) => {
    if (event.code === last.code) last.released = event.timeStamp;
  };
  addEventListener("keydown", press, true);
  addEventListener("keyup", release, true);
}

function guardKeys(): void {
  let first: Element | null = null;
  const press = (event: KeyboardEvent) => {
    const repeating = event.key === "Escape" ? null : closest(event, REPEATS);
    if (!event.repeat) first = repeating;
    else if (makesChoice(event) && !(repeating && repeating === first)) discard(event);
  };
  addEventListener("keydown", press, true);
}

/** Call it once for a page, before the page adds listeners of its own. */
export function ignoreRepeatedPresses(): void {
  guardClicks();
  markHiddenRepeats();
  guardKeys();
}
