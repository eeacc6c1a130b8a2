// The disciples screen: the roster, the scroll of the picked one, and the dialogs that they open.

import { useEffect, useState } from "react";
import { iconArt } from "../art/icons";
import { useText, useView } from "../bridge/react";
import type { DiscipleCard } from "../generated/types";
import { goTo, usePicked } from "../panel/place";
import { Art, Backdrop, Button, ScrollCard } from "../ui";
import { Ascension } from "./Ascension";
import { DiscipleScroll } from "./DiscipleScroll";
import styles from "./DiscipleScroll.module.css";
import { Echoes } from "./Echoes";
import { Honour } from "./Honour";
import { useListing } from "./listing";
import { Recruiting } from "./Recruiting";
import { Roster } from "./Roster";

export function Disciples() {
  const t = useText();
  const picked = usePicked("disciples");
  const { sort, show } = useListing();
  const view = useView("disciples", { disciple: picked === null ? null : Number(picked), sort, show });
  const [open, setOpen] = useState<"recruiting" | "honour" | "echoes" | null>(null);
  const [leaver, setLeaver] = useState<DiscipleCard | null>(null);
  const shown = view?.picked?.id;
  // Record the default disciple as picked, so that the scroll does not change when the roster is reordered.
  useEffect(() => {
    if (shown !== undefined) goTo("disciples", String(shown));
  }, [shown]);
  if (!view) return null;
  const { picked: disciple, detail } = view;
  return (
    <Backdrop columns="minmax(0, 1fr) 350px">
      <Roster view={view} onOpen={setOpen} />
      {disciple && detail ? (
        <DiscipleScroll
          disciple={disciple}
          detail={detail}
          companion={view.companions.includes(disciple.id)}
          onAscend={() => setLeaver(disciple)}
        />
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
      {open === "echoes" && <Echoes onClose={() => setOpen(null)} />}
      {leaver && <Ascension disciple={leaver} onClose={() => setLeaver(null)} />}
    </Backdrop>
  );
}
