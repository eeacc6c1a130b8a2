// Export, import and backups.

import { useState } from "react";
import { useText } from "../bridge/react";
import { Button, Confirm, runErrand } from "../ui";
import { BackupsDialog } from "./BackupsDialog";
import styles from "./Saves.module.css";
import { SettingRow } from "./SettingRow";

export function SavesSection() {
  const t = useText();
  const [open, setOpen] = useState<"import" | "backups" | null>(null);
  const close = () => setOpen(null);
  function importSave() {
    close();
    runErrand({ type: "import_save" });
  }
  return (
    <>
      <SettingRow label={t("saves.file")} hint={t("saves.file_hint")}>
        <div className={styles.buttons}>
          <Button onClick={() => runErrand({ type: "export_save" })}>{t("saves.export_button")}</Button>
          <Button onClick={() => setOpen("import")}>{t("saves.import_button")}</Button>
        </div>
      </SettingRow>
      <p className={styles.stays}>{t("saves.stays")}</p>
      <SettingRow label={t("saves.backups")} hint={t("saves.backups_hint")}>
        <Button onClick={() => setOpen("backups")}>{t("saves.backups_button")}</Button>
      </SettingRow>
      {open === "backups" && <BackupsDialog onClose={close} />}
      {open === "import" && (
        <Confirm
          title={t("saves.import")}
          onClose={close}
          cancel={t("saves.cancel")}
          confirm={t("saves.choose")}
          onConfirm={importSave}
        >
          <p>{t("saves.import_question")}</p>
        </Confirm>
      )}
    </>
  );
}
