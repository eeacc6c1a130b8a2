// A frameless window's own frame: a bar to drag it by, its edges and buttons, its keys, and the message line.

import { type MouseEvent, type PointerEvent, type ReactNode, useEffect } from "react";
import { shell } from "../bridge";
import { useFrame, useText } from "../bridge/react";
import { useKeyDown } from "./keyboard";
import { ResizeEdges } from "./ResizeEdges";
import { Toasts } from "./Toasts";
import { clearToasts } from "./toast";
import { useZoomKeys } from "./useZoomKeys";
import styles from "./WindowFrame.module.css";

interface Props {
  title: string;
  /** Stands in the bar, between the title and the close button. */
  bar?: ReactNode;
  /** Shares the message line with the toasts. Without it, the line is at the foot of the window. */
  status?: ReactNode;
  /** Rows under the message line, for what must stay in sight. */
  notices?: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

const close = () => shell({ type: "close_window" });

const toggleMaximised = () => shell({ type: "toggle_maximised" });
const onBareBar = (event: MouseEvent) => !(event.target as Element).closest("button, dialog");

function drag(event: PointerEvent) {
  if (event.button === 0 && onBareBar(event)) shell({ type: "drag" });
}

/** Escape belongs first to whatever is open or being typed in; they claim it with `preventDefault`. */
function closeOnEscape(event: KeyboardEvent) {
  if (event.key !== "Escape" || event.defaultPrevented || event.isComposing || event.repeat) return;
  if (!document.querySelector("dialog[open], select:open")) close();
}

export function WindowFrame({ title, bar, status, notices, footer, children }: Props) {
  const t = useText();
  const { maximised } = useFrame();
  useZoomKeys();
  useKeyDown(window, closeOnEscape);
  // biome-ignore lint/correctness/useExhaustiveDependencies: toasts were written in the language of the last `t`
  useEffect(() => clearToasts, [t]);
  return (
    <div className={styles.frame}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the button in it does the same */}
      <header
        className={styles.bar}
        onPointerDown={drag}
        onDoubleClick={(event) => onBareBar(event) && toggleMaximised()}
      >
        <h1>{title}</h1>
        {bar}
        <button
          type="button"
          className={styles.maximise}
          data-testid="maximise"
          aria-label={t(maximised ? "window.restore" : "window.maximise")}
          onClick={toggleMaximised}
        >
          <svg viewBox="0 0 14 14" aria-hidden="true">
            <path d={maximised ? "M1 5H9V13H1ZM5 1H13V9" : "M2 2H12V12H2Z"} />
          </svg>
        </button>
        <button type="button" className={styles.close} aria-label={t("ui.close")} onClick={close}>
          <svg viewBox="0 0 14 14" aria-hidden="true">
            <path d="M2 2L12 12M12 2L2 12" />
          </svg>
        </button>
      </header>
      <div className={status === undefined ? styles.footLine : styles.line}>
        {status}
        <Toasts />
        {notices}
      </div>
      <main className={styles.content}>
        <div className={styles.screen}>{children}</div>
      </main>
      {footer}
      {!maximised && <ResizeEdges />}
    </div>
  );
}
