// What a player needs to report a fault.

import { useState } from "react";
import { shell } from "../bridge";
import { useText } from "../bridge/react";
import { Button } from "../ui";
import { SettingRow } from "./SettingRow";
import styles from "./Settings.module.css";

export function SupportRow() {
  const t = useText();
  const [copied, setCopied] = useState(false);
  const copy = () => {
    shell({ type: "copy_diagnostics" });
    setCopied(true);
  };
  return (
    <SettingRow label={t("about.trouble")} hint={t(copied ? "about.copied" : "about.trouble_hint")}>
      <div className={styles.together}>
        <Button onClick={() => shell({ type: "open_logs" })}>{t("about.open_logs")}</Button>
        <Button onClick={copy}>{t("about.copy")}</Button>
      </div>
    </SettingRow>
  );
}
