// A scroll that unrolls over the window and holds the keyboard until it is closed. Render it to open it.

import { type ReactNode, useLayoutEffect, useRef } from "react";
import styles from "./Dialog.module.css";
import { ScrollCard, ScrollTitle } from "./ScrollCard";
import { Toasts } from "./Toasts";

interface Props {
  title: string;
  /** Called on Escape or a click outside. */
  onClose: () => void;
  actions?: ReactNode;
  width?: number;
  children: ReactNode;
}

export function Dialog({ title, onClose, actions, width = 360, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it before it leaves the page is what hands the focus back.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      aria-label={title}
      className={styles.dialog}
      style={{ width }}
      closedby="any"
      onCancel={onClose}
    >
      <ScrollCard label={title} className={styles.card}>
        <div className={styles.body}>
          <ScrollTitle title={title} />
          {children}
          {actions && <div className={styles.actions}>{actions}</div>}
        </div>
      </ScrollCard>
      {/* The window's own toasts are under the veil, where nobody sees or hears them. */}
      <Toasts />
    </dialog>
  );
}
