// Export, import and backups.

import { useState } from "react";
import { ask } from "../bridge";
import { useText } from "../bridge/react";
import { Button, Confirm, runRequest, toast } from "../ui";
import { BackupsDialog } from "./BackupsDialog";
import { changeSettings } from "./change";
import styles from "./Saves.module.css";
import { SettingRow } from "./SettingRow";

export function SavesSection() {
  const t = useText();
  const [open, setOpen] = useState<"import" | "backups" | null>(null);
  const close = () => setOpen(null);
  async function importSave() {
    close();
    const { answer, refusal } = await ask({ type: "import_save" });
    if (refusal) toast(refusal, "refusal");
    if (!answer) return;
    changeSettings(answer.settings);
    toast(answer.told);
  }
  return (
    <>
      <SettingRow label={t("export.row")} hint={t("export.row_hint")}>
        <div className={styles.buttons}>
          <Button onClick={() => runRequest({ type: "export_save" })}>{t("saves.export_button")}</Button>
          <Button onClick={() => setOpen("import")}>{t("saves.import_button")}</Button>
        </div>
      </SettingRow>
      <p className={styles.stays}>{t("export.holds")}</p>
      <SettingRow label={t("saves.backups")} hint={t("saves.backups_hint")}>
        <Button onClick={() => setOpen("backups")}>{t("saves.backups_button")}</Button>
      </SettingRow>
      {open === "backups" && <BackupsDialog onClose={close} />}
      {open === "import" && (
        <Confirm
          title={t("import.title")}
          onClose={close}
          cancel={t("saves.cancel")}
          confirm={t("import.choose")}
          onConfirm={importSave}
        >
          <p>{t("import.question")}</p>
        </Confirm>
      )}
    </>
  );
}
