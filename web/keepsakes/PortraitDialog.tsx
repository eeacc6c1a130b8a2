// Shows the portrait just taken, to be saved or copied.

import { shell } from "../bridge";
import { useText } from "../bridge/react";
import type { IslandView } from "../generated/types";
import { Button, Dialog, runRequest, toast } from "../ui";
import styles from "./Island.module.css";
import { takePortrait } from "./picture";
import { useLoaded } from "./useLoaded";

export function PortraitDialog({ view, onClose }: { view: IslandView; onClose: () => void }) {
  const t = useText();
  const url = useLoaded("portrait", () => takePortrait(view));
  const png = url?.slice(url.indexOf(",") + 1) ?? "";
  const copy = () => {
    shell({ type: "copy_picture", png });
    toast(t("portrait.copied"));
  };
  return (
    <Dialog
      title={t("portrait.take")}
      width={480}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t("ui.close")}</Button>
          <Button disabled={!url} onClick={copy}>
            {t("portrait.copy")}
          </Button>
          <Button tone="gold" disabled={!url} onClick={() => runRequest({ type: "save_portrait", png })}>
            {t("portrait.save")}
          </Button>
        </>
      }
    >
      <div className={styles.portrait}>{url && <img src={url} alt={t("portrait.shows")} />}</div>
    </Dialog>
  );
}
