// Who works in a hall, and calling another disciple to an empty seat.

import { useState } from "react";
import { useText, useView } from "../bridge/react";
import type { HallDetail } from "../generated/types";
import { goTo } from "../panel/place";
import { Button, Dialog, Heading, Portrait, runCommand, Tag, Tile, Tooltip } from "../ui";
import styles from "./Workers.module.css";

export function Workers({ hall }: { hall: HallDetail }) {
  const t = useText();
  const [calling, setCalling] = useState(false);
  const seats = (
    <div className={styles.seats}>
      {hall.workers.map(({ id, name, look }) => (
        <Tooltip key={id} tip={name}>
          <button type="button" aria-label={name} onClick={() => goTo("disciples", String(id))}>
            <Portrait look={look} size={28} />
          </button>
        </Tooltip>
      ))}
      {hall.workers.length < hall.seats && (
        <Button small data-guide="assign" onClick={() => setCalling(true)}>
          {t("hall_screen.call")}
        </Button>
      )}
    </div>
  );
  return (
    <>
      <Heading aside={seats}>
        {t("hall_screen.workers", { count: hall.workers.length, seats: hall.seats })}
      </Heading>
      {calling && <Call hall={hall} onClose={() => setCalling(false)} />}
    </>
  );
}

function Call({ hall, onClose }: { hall: HallDetail; onClose: () => void }) {
  const t = useText();
  const view = useView("hall_call", { hall: hall.id });
  if (!view) return null;
  return (
    <Dialog
      title={t("hall_screen.call_to", { hall: hall.name })}
      width={600}
      onClose={onClose}
      actions={<Button onClick={onClose}>{t("ui.cancel")}</Button>}
    >
      <div className={styles.roster}>
        {view.disciples.map(({ who, duty, gain, suits }) => (
          <Tile
            key={who.id}
            data-disciple={who.id}
            onClick={async () =>
              (await runCommand({ type: "assign", disciple: who.id, hall: hall.id })) && onClose()
            }
          >
            <Portrait look={who.look} size={40} />
            <span className={styles.who}>
              {who.name}
              <small>{duty}</small>
            </span>
            <span className={styles.gain}>
              {gain}
              {suits && <Tag tone="gain">{t("hall_call.suits")}</Tag>}
            </span>
          </Tile>
        ))}
        {view.disciples.length === 0 && t("hall_call.nobody")}
      </div>
    </Dialog>
  );
}
