// The disciples screen: the roster, the scroll of the picked one, and the dialogs that they open.

import { useState } from "react";
import { iconArt } from "../art/icons";
import { useText, useView } from "../bridge/react";
import { goTo, usePicked } from "../panel/place";
import { Art, Button, ScrollCard, Stage } from "../ui";
import { Ascension, type Leaver } from "./Ascension";
import { DiscipleScroll } from "./DiscipleScroll";
import styles from "./DiscipleScroll.module.css";
import { Honour } from "./Honour";
import { useListing } from "./listing";
import { Recruiting } from "./Recruiting";
import { Roster } from "./Roster";

export function Disciples() {
  const t = useText();
  const picked = usePicked("disciples");
  const { sort, show } = useListing();
  const view = useView("disciples", { disciple: picked === null ? null : Number(picked), sort, show });
  const [open, setOpen] = useState<"recruiting" | "honour" | null>(null);
  const [leaver, setLeaver] = useState<Leaver | null>(null);
  if (!view) return null;
  const { picked: disciple, detail } = view;
  const byDefault = !view.roster.some(({ id }) => String(id) === picked);
  return (
    <Stage columns="minmax(0, 1fr) 350px">
      <Roster view={view} onOpen={setOpen} />
      {disciple && detail ? (
        // Acting on the scroll keeps it on this disciple, even if the act reorders the roster.
        <div
          className={styles.holder}
          onClickCapture={() => byDefault && goTo("disciples", String(disciple.id))}
        >
          <DiscipleScroll
            disciple={disciple}
            detail={detail}
            onAscend={() => detail.farewell && setLeaver({ disciple, farewell: detail.farewell })}
          />
        </div>
      ) : (
        <ScrollCard label={t("tab.disciples")}>
          <div className={styles.nobody}>
            <Art src={iconArt("elder")} size={96} />
            <p>{t("disciple_screen.nobody")}</p>
            <Button tone="gold" onClick={() => setOpen("recruiting")}>
              {t("recruiting.title")}
            </Button>
          </div>
        </ScrollCard>
      )}
      {open === "recruiting" && <Recruiting onClose={() => setOpen(null)} />}
      {open === "honour" && <Honour onClose={() => setOpen(null)} />}
      {leaver && <Ascension {...leaver} onClose={() => setLeaver(null)} />}
    </Stage>
  );
}
