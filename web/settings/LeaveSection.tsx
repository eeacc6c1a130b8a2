// Quitting the game.

import { shell } from "../bridge";
import { useText } from "../bridge/react";
import { Button } from "../ui";
import { SettingRow } from "./SettingRow";

export function LeaveSection() {
  const t = useText();
  return (
    <SettingRow label={t("settings.leave_note")} hint={t("settings.leave_hint")}>
      <Button tone="danger" onClick={() => shell({ type: "quit" })}>
        {t("settings.quit")}
      </Button>
    </SettingRow>
  );
}
