// An on-off switch with its label. Its knob moves and takes a tick, so colour is not the only sign.

import styles from "./Switch.module.css";

interface Props {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, checked, onChange }: Props) {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={checked}
      className={styles.row}
      onClick={() => onChange(!checked)}
    >
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <span className={styles.track}>
        <svg viewBox="0 0 18 18" aria-hidden="true">
          {checked && <path d="M5 9.5L8 12.5L13 6" />}
        </svg>
      </span>
    </button>
  );
}
