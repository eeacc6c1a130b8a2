// An ascension: the choice of an heir and a successor, and then the send-off.

import { useState } from "react";
import { useText, useView } from "../bridge/react";
import type { AscensionView, DiscipleCard } from "../generated/types";
import { Button, classes, Dialog, runCommand, Select } from "../ui";
import { play } from "../ui/sound";
import styles from "./Dialogs.module.css";
import { Changes } from "./OrderGain";
import { Posed } from "./Posed";

export function Ascension({ disciple, onClose }: { disciple: DiscipleCard; onClose: () => void }) {
  const t = useText();
  const [heir, setHeir] = useState<number | null>(null);
  const [successor, setSuccessor] = useState<number | null>(null);
  const choices = { disciple: disciple.id, heir, successor };
  const live = useView("ascension", choices);
  // The core forgets the disciple once they have gone, so the send-off shows what was promised.
  const [promised, setPromised] = useState<AscensionView | null>(null);
  const [gone, setGone] = useState(false);
  const view = promised ?? live;
  const ascend = async () => {
    setPromised(live);
    if (!(await runCommand({ type: "ascend", ...choices }))) return setPromised(null);
    play("gong", 2);
    play("fanfare");
    setGone(true);
  };
  const { name, look } = disciple;
  return (
    <Dialog
      title={t(gone ? "disciple_screen.farewell" : "disciple_screen.ascend_title", { name })}
      width={500}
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
        {gone && <Posed look={look} pose="meditate" size={110} className={styles.echo} />}
        <Posed look={look} pose={gone ? "ascend" : "stand"} size={150} className={styles.leaver} />
      </div>
      <p>
        <Changes lead={t("ascension.lasting")} lines={view?.gains ?? []} />
      </p>
      {gone && <p>{view?.farewell}</p>}
      {!gone && view?.stays && <p>{t("disciple_screen.stays")}</p>}
      {!gone && view && (
        <div className={styles.choices}>
          {t("disciple_screen.heir")}
          <Select
            label={t("disciple_screen.heir")}
            value={heir}
            options={[{ value: null, label: t("disciple_screen.next_recruit") }, ...view.heirs]}
            onChange={setHeir}
          />
          <small>{view.legacy}</small>
          {(view.successors.length > 0 || successor !== null) && (
            <>
              {t("ascension.successor")}
              <Select
                label={t("ascension.successor")}
                value={successor}
                options={[{ value: null, label: t("ascension.no_successor") }, ...view.successors]}
                onChange={setSuccessor}
              />
            </>
          )}
          <small>{view.post}</small>
        </div>
      )}
    </Dialog>
  );
}
