// Names what the sect has chosen from packs that are away, and lets the player give up their places.

import { useText } from "../../bridge/react";
import { Confirm, runCommand } from "../../ui";

export function MissingDialog({ missing, onClose }: { missing: string[]; onClose: () => void }) {
  const t = useText();
  const forget = async () => {
    if (await runCommand({ type: "forget_pack_things", refs: missing })) onClose();
  };
  return (
    <Confirm
      title={t("pack_looks.missing_title")}
      cancel={t("pack_looks.keep")}
      confirm={t("pack_looks.forget")}
      onConfirm={forget}
      onClose={onClose}
    >
      <p>{t("pack_looks.missing_about")}</p>
      <p lang="">
        <b>{missing.join(" · ")}</b>
      </p>
    </Confirm>
  );
}
