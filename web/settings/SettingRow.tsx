// One setting: what it is on the left, its control on the right.

import type { ReactNode } from "react";
import styles from "./Settings.module.css";

export function SettingRow({ label, hint, children }: { label: string; hint?: string; children: ReactNode }) {
  return (
    <div className={styles.row}>
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      {children}
    </div>
  );
}
