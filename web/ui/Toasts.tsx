// Draws the toasts, and has a screen reader say them. They have room of their own, and lie over nothing.

import styles from "./Toasts.module.css";
import { useToasts } from "./toast";

export function Toasts() {
  const toasts = useToasts((state) => state.toasts);
  return (
    <div role="status" className={styles.toasts}>
      {toasts.map(({ text, tone }) => (
        <p key={text} className={styles[tone]} data-toast={tone}>
          <span aria-hidden="true">{tone === "refusal" ? "!" : ""}</span>
          {text}
        </p>
      ))}
    </div>
  );
}
