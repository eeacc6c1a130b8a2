// The folder through which the sect follows the player from one computer to another.

import { ask } from "../bridge";
import { useText, useView } from "../bridge/react";
import { Button, toast } from "../ui";
import styles from "./Saves.module.css";
import { SettingRow } from "./SettingRow";

async function change(type: "choose_synced_folder" | "stop_syncing") {
  const { refusal } = await ask({ type });
  if (refusal) toast(refusal, "refusal");
}

export function SyncSection() {
  const t = useText();
  const sync = useView("standing")?.sync;
  return (
    <>
      <SettingRow label={t("sync.label")} hint={t("sync.hint")}>
        {sync?.can_stop ? (
          <Button onClick={() => change("stop_syncing")}>{t("sync.stop")}</Button>
        ) : (
          <Button onClick={() => change("choose_synced_folder")}>{t("sync.choose")}</Button>
        )}
      </SettingRow>
      {[sync?.where, sync?.problem].filter(Boolean).map((line) => (
        <p key={line} className={styles.stays} role="status">
          {line}
        </p>
      ))}
    </>
  );
}
