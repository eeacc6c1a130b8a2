// A modal dialog, drawn as a scroll. It is open for as long as it is rendered.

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
      {/* The window's toasts are behind the modal backdrop, unseen and unannounced, so it has its own. */}
      <Toasts />
    </dialog>
  );
}
