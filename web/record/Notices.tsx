// What the elder says where there is nothing to show, or something is missing.

import type { ReactNode } from "react";
import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import { Art, Button } from "../ui";
import styles from "./Notices.module.css";

export function Blank({ title, text, children }: { title: string; text?: string; children?: ReactNode }) {
  return (
    <div role="status" className={styles.blank}>
      <span className={styles.elder}>
        <Art src={iconArt("elder")} size={72} />
      </span>
      <h3>{title}</h3>
      {text && <p>{text}</p>}
      {children}
    </div>
  );
}

/** Shown in place of a page that is still loading, or failed to load. */
export function Unread({ refusal, retry }: { refusal: string | null; retry: () => void }) {
  const t = useText();
  if (!refusal) return <p className={styles.loading}>{t("record.loading")}</p>;
  return (
    <Blank title={t("record.empty.failed")} text={refusal}>
      <Button onClick={retry}>{t("record.retry")}</Button>
    </Blank>
  );
}

export function Trouble({ text }: { text: string | null | undefined }) {
  return text ? (
    <p role="status" className={styles.trouble}>
      {text}
    </p>
  ) : null;
}
