// Small labels: a grade, an element, a plain remark, and the cinnabar seal. Each has text, so colour is never
// the only sign.

import type { ReactNode } from "react";
import styles from "./Tag.module.css";

export function Tag({
  tone = "muted",
  children,
}: {
  tone?: "muted" | "gain" | "accent-text";
  children: ReactNode;
}) {
  return <Tinted token={tone}>{children}</Tinted>;
}

/** `grade` runs from 0 (凡) to 7 (太初). */
export function GradeTag({ grade, children }: { grade: number; children: string }) {
  return <Tinted token={`grade-${grade}`}>{children}</Tinted>;
}

export function ElementTag({ element, children }: { element: string; children: string }) {
  return <Tinted token={`element-${element}`}>{children}</Tinted>;
}

export function Seal({ children }: { children: ReactNode }) {
  return <span className={styles.seal}>{children}</span>;
}

function Tinted({ token, children }: { token: string; children: ReactNode }) {
  return (
    <span className={styles.tag} style={{ color: `var(--${token})` }}>
      {children}
    </span>
  );
}
