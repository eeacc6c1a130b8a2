// Takes the focus, and listens for keys, in the same commit that shows a thing. A passive effect runs some time
// later, and a key that is pressed meanwhile goes to the wrong control or closes the window.

import { useEffectEvent, useLayoutEffect } from "react";

/** A `ref` for the control that has the focus when it appears, or when the dialog that holds it opens. */
export function takeFocus(control: HTMLElement | null): void {
  // A dialog looks for this attribute as it opens, and React's `autoFocus` never writes it.
  if (control?.closest("dialog")) control.setAttribute("autofocus", "");
  else control?.focus();
}

/** A key reaches the body first, then the document, and last the window. With no `target` it does not listen. */
export function useKeyDown(target: EventTarget | null, onKey: (event: KeyboardEvent) => void): void {
  const hear = useEffectEvent((event: Event) => onKey(event as KeyboardEvent));
  useLayoutEffect(() => {
    const listening = new AbortController();
    target?.addEventListener("keydown", (event) => hear(event), { signal: listening.signal });
    return () => listening.abort();
  }, [target]);
}
