// Tells a drag from a click, wherever on the pet it starts.

/** How far, in CSS pixels, a hand may slip during a click. */
const DRAG_THRESHOLD = 5;

export class Gesture {
  /** True from the start of a drag until the next press. */
  dragged = false;
  private origin: { x: number; y: number } | null = null;

  press(x: number, y: number): void {
    this.origin = { x, y };
    this.dragged = false;
  }

  /** True for the one move that turns the press into a drag. */
  move(x: number, y: number): boolean {
    if (!this.origin || Math.hypot(x - this.origin.x, y - this.origin.y) <= DRAG_THRESHOLD) return false;
    this.origin = null;
    this.dragged = true;
    return true;
  }

  release(): void {
    this.origin = null;
  }
}

/** `onDrag` gets what was pressed, and the move that made it a drag. */
export function watchDrags(onDrag: (pressed: EventTarget | null, move: PointerEvent) => void): void {
  const gesture = new Gesture();
  let pressed: EventTarget | null = null;
  addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    gesture.press(event.screenX, event.screenY);
    pressed = event.target;
  });
  addEventListener("pointermove", (event) => {
    if (!(event.buttons & 1)) gesture.release();
    else if (gesture.move(event.screenX, event.screenY)) onDrag(pressed, event);
  });
  addEventListener("pointerup", () => gesture.release());
  addEventListener("dragstart", (event) => event.preventDefault());
  addEventListener(
    "click",
    (event) => {
      const byPointer = event.detail > 0;
      if (gesture.dragged && byPointer) event.stopPropagation();
    },
    { capture: true },
  );
}
