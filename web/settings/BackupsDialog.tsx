// The backups, newest first, and the question before one is restored.

import { useEffect, useState } from "react";
import { ask, type Outcome } from "../bridge";
import { useText } from "../bridge/react";
import type { BackupRow } from "../generated/types";
import { Button, Confirm, Dialog, runRequest, Tag } from "../ui";
import styles from "./Saves.module.css";

export function BackupsDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const [listed, setListed] = useState<Outcome<BackupRow[]>>();
  const [chosen, setChosen] = useState<BackupRow | null>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the list is written in the language of `t`
  useEffect(() => void ask({ type: "list_backups" }).then(setListed), [t]);

  if (chosen) {
    const restore = () => {
      onClose();
      runRequest({ type: "restore_backup", number: chosen.number });
    };
    return (
      <Confirm
        key="question"
        title={t("saves.restore_title")}
        onClose={() => setChosen(null)}
        cancel={t("saves.cancel")}
        confirm={t("saves.restore")}
        onConfirm={restore}
      >
        <p>{t("saves.restore_question", { when: chosen.when })}</p>
        <p className={styles.about}>{chosen.about}</p>
      </Confirm>
    );
  }
  return (
    <Dialog
      title={t("saves.backups")}
      width={560}
      onClose={onClose}
      actions={<Button onClick={onClose}>{t("ui.close")}</Button>}
    >
      {listed?.answer?.length ? (
        <ul className={styles.backups}>
          {listed.answer.map((row) => (
            <li key={row.number}>
              <div>
                {row.when} {row.label && <Tag tone="accent-text">{row.label}</Tag>}
                <p className={styles.about}>{row.about}</p>
              </div>
              <Button
                small
                disabled={!row.restorable}
                aria-label={t("saves.restore_named", { when: row.when })}
                onClick={() => setChosen(row)}
              >
                {t("saves.restore")}
              </Button>
            </li>
          ))}
        </ul>
      ) : (
        <p role="status">{listed ? (listed.refusal ?? t("saves.none")) : t("saves.reading")}</p>
      )}
    </Dialog>
  );
}
