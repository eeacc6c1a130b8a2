// An ascension: the choice of an heir, and then the send-off.

import { useState } from "react";
import { discipleSvg } from "../art/disciple";
import { useText } from "../bridge/react";
import type { DiscipleCard, FarewellView } from "../generated/types";
import { Art, Button, classes, Dialog, runCommand, Select } from "../ui";
import { play } from "../ui/sound";
import styles from "./Dialogs.module.css";

/** Kept apart from the view, which forgets the disciple once they have gone. */
export interface Leaver {
  disciple: DiscipleCard;
  farewell: FarewellView;
}

export function Ascension({ disciple, farewell, onClose }: Leaver & { onClose: () => void }) {
  const t = useText();
  const [heir, setHeir] = useState<number | null>(null);
  const [gone, setGone] = useState(false);
  const ascend = async () => {
    if (!(await runCommand({ type: "ascend", disciple: disciple.id, heir }))) return;
    play("gong", 2);
    play("fanfare");
    setGone(true);
  };
  const { name, look } = disciple;
  return (
    <Dialog
      title={t(gone ? "disciple_screen.farewell" : "disciple_screen.ascend_title", { name })}
      width={440}
      onClose={onClose}
      actions={
        <>
          {!gone && <Button onClick={onClose}>{t("disciple_screen.not_yet")}</Button>}
          <Button tone={gone ? "gold" : "danger"} onClick={gone ? onClose : ascend}>
            {t(gone ? "disciple_screen.godspeed" : "disciple_screen.ascend")}
          </Button>
        </>
      }
    >
      <div className={classes(styles.sky, gone && styles.gone)}>
        {gone && <Art svg={discipleSvg(look, "meditate")} size={110} className={styles.echo} />}
        <Art svg={discipleSvg(look, gone ? "ascend" : "stand")} size={150} className={styles.leaver} />
      </div>
      <p>{farewell.echo}</p>
      <p>{gone ? t("disciple_screen.parting") : farewell.legacy}</p>
      {!gone && (
        <div className={styles.heir}>
          {t("disciple_screen.heir")}
          <Select
            label={t("disciple_screen.heir")}
            value={heir}
            options={[
              { value: null, label: t("disciple_screen.next_recruit") },
              ...farewell.heirs.map(({ id, label }) => ({ value: id, label })),
            ]}
            onChange={setHeir}
          />
        </div>
      )}
    </Dialog>
  );
}
