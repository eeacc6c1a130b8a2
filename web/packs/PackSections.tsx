// The ways to install a pack, and to begin one.

import { useText } from "../bridge/react";
import { SettingRow } from "../settings/SettingRow";
import { Button, Dialog, runRequest } from "../ui";
import { Faults } from "./Faults";
import { closeReport, install, useReports } from "./install";
import styles from "./Packs.module.css";

export function InstallSection() {
  const t = useText();
  return (
    <>
      <SettingRow label={t("packs.add_file")} hint={t("packs.add_file_hint")}>
        <div className={styles.buttons}>
          <Button onClick={() => install("file")}>{t("packs.choose_file")}</Button>
          <Button onClick={() => install("folder")}>{t("packs.choose_folder")}</Button>
        </div>
      </SettingRow>
      <SettingRow label={t("packs.example")} hint={t("packs.example_hint")}>
        <Button onClick={() => install("example")}>{t("packs.try_example")}</Button>
      </SettingRow>
      <Report />
    </>
  );
}

export function MakeSection() {
  const t = useText();
  return (
    <>
      <SettingRow label={t("packs.start")} hint={t("packs.start_hint")}>
        <Button onClick={() => install("new")}>{t("packs.start_button")}</Button>
      </SettingRow>
      <SettingRow label={t("packs.texts")} hint={t("packs.texts_hint")}>
        <Button onClick={() => runRequest({ type: "write_texts" })}>{t("packs.texts_button")}</Button>
      </SettingRow>
    </>
  );
}

function Report() {
  const t = useText();
  const report = useReports(({ unread }) => unread[0]);
  if (!report) return null;
  return (
    <Dialog
      title={t(report.told ? "packs.to_check" : "packs.refused")}
      width={620}
      onClose={closeReport}
      actions={<Button onClick={closeReport}>{t("packs.close")}</Button>}
    >
      {[report.told, ...report.notes].filter(Boolean).map((line) => (
        <p key={line} className={styles.note}>
          {line}
        </p>
      ))}
      {report.faults.length > 0 && <Faults faults={report.faults} />}
    </Dialog>
  );
}
