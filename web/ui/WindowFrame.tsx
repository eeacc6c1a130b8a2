// A frameless window's own frame: a bar to drag it by, a close button, Escape, and the place for toasts.

import { type PointerEvent, type ReactNode, useEffect } from "react";
import { shell } from "../bridge";
import { useText } from "../bridge/react";
import { Toasts } from "./Toasts";
import { clearToasts } from "./toast";
import styles from "./WindowFrame.module.css";

interface Props {
  title: string;
  /** Stands in the bar, between the title and the close button. */
  bar?: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

const close = () => shell({ type: "close_window" });

function drag(event: PointerEvent) {
  if (event.button === 0 && !(event.target as Element).closest("button")) shell({ type: "drag" });
}

/** Escape belongs first to whatever is open or being typed in; they claim it with `preventDefault`. */
function closeOnEscape(event: KeyboardEvent) {
  if (event.key !== "Escape" || event.defaultPrevented || event.isComposing || event.repeat) return;
  if (!document.querySelector("dialog[open], select:open")) close();
}

export function WindowFrame({ title, bar, footer, children }: Props) {
  const t = useText();
  useEffect(() => {
    window.addEventListener("keydown", closeOnEscape);
    return () => window.removeEventListener("keydown", closeOnEscape);
  }, []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: toasts were written in the language of the last `t`
  useEffect(() => clearToasts, [t]);
  return (
    <div className={styles.frame}>
      <header className={styles.bar} onPointerDown={drag}>
        <h1>{title}</h1>
        {bar}
        <button type="button" className={styles.close} aria-label={t("ui.close")} onClick={close}>
          <svg viewBox="0 0 14 14" aria-hidden="true">
            <path d="M2 2L12 12M12 2L2 12" />
          </svg>
        </button>
      </header>
      <main className={styles.stage}>{children}</main>
      {footer}
      <Toasts />
    </div>
  );
}
