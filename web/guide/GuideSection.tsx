// The guide in the settings: ending it, or starting it again.

import { useText, useView } from "../bridge/react";
import { goTo } from "../panel/place";
import { SettingRow } from "../settings/SettingRow";
import { Button, runCommand } from "../ui";

export function GuideSection() {
  const t = useText();
  const running = useView("guide")?.running;
  const restart = async () => (await runCommand({ type: "restart_guide" })) && goTo("halls");
  return (
    <SettingRow
      label={t(running ? "guide.running" : "guide.again")}
      hint={t(running ? "guide.running_hint" : "guide.again_hint")}
    >
      <Button onClick={running ? () => runCommand({ type: "skip_guide" }) : restart}>
        {t(running ? "guide.skip" : "guide.restart")}
      </Button>
    </SettingRow>
  );
}
