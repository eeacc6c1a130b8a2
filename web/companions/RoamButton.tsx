// Sends a companion out onto the desktop, or calls them home.

import { shell } from "../bridge";
import { useSettings, useSurroundings, useText } from "../bridge/react";
import { Button } from "../ui";

export function RoamButton({ disciple }: { disciple: number }) {
  const t = useText();
  const out = useSettings().roaming.includes(disciple);
  if (!useSurroundings().can_roam) return null;
  const toggle = () =>
    out ? shell({ type: "call_home", disciple }) : shell({ type: "roam", disciple, dropped: false });
  return (
    <Button small onClick={toggle}>
      {t(out ? "roaming.come_home" : "roaming.go_out")}
    </Button>
  );
}
