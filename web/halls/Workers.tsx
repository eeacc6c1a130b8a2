// Who works in a hall, and calling another disciple to an empty seat.

import { useState } from "react";
import { flushSync } from "react-dom";
import { useText, useView } from "../bridge/react";
import { EchoAt } from "../disciples/Echoes";
import { Portrait } from "../disciples/Portrait";
import type { HallDetail } from "../generated/types";
import { Button, Dialog, Heading, Segmented, Tag, Tile, Tooltip } from "../ui";
import { GainLines } from "./Gain";
import { runAt, useVenue } from "./venue";
import styles from "./Workers.module.css";

export function Workers({ hall }: { hall: HallDetail }) {
  const t = useText();
  const venue = useVenue();
  const [calling, setCalling] = useState(false);
  const seats = (
    <div className={styles.seats}>
      {hall.workers.map(({ id, name, look }) => (
        <Tooltip key={id} tip={name}>
          <button type="button" aria-label={name} onClick={() => venue.showDisciple(id)}>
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
      {venue.isHome && <EchoAt post={hall.id} />}
      {calling && <Call hall={hall} onClose={() => setCalling(false)} />}
    </>
  );
}

function Call({ hall, onClose }: { hall: HallDetail; onClose: () => void }) {
  const t = useText();
  const [sheet, setSheet] = useState(0);
  const venue = useVenue();
  const view = useView(venue.callScreen, { hall: hall.id, sheet });
  if (!view) return null;
  const call = (disciple: number) => {
    flushSync(onClose); // Done first, or the reply would wait for every gain in the list to be previewed again.
    return runAt(venue, { type: "assign", disciple, hall: hall.id });
  };
  return (
    <Dialog
      title={t("hall_screen.call_to", { hall: hall.name })}
      width={600}
      onClose={onClose}
      actions={<Button onClick={onClose}>{t("ui.cancel")}</Button>}
    >
      <div className={styles.roster}>
        {view.disciples.map(({ who, duty, gains, suits }) => (
          <Tile key={who.id} data-disciple={who.id} onClick={() => call(who.id)}>
            <Portrait look={who.look} size={40} />
            <span className={styles.who}>
              {who.name}
              <small>{duty}</small>
            </span>
            <span className={styles.gain}>
              <GainLines lines={gains} />
              {suits && <Tag tone="gain">{t("hall_call.suits")}</Tag>}
            </span>
          </Tile>
        ))}
        {view.disciples.length === 0 && t("hall_call.nobody")}
      </div>
      {view.sheets > 1 && (
        <Segmented
          label={t("hall_call.sheet")}
          options={Array.from({ length: view.sheets }, (_, value) => ({ value, label: String(value + 1) }))}
          value={view.sheet}
          onChange={setSheet}
        />
      )}
    </Dialog>
  );
}
