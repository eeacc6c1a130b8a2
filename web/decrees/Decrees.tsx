// The page of decrees: the choice while one waits, or else the map of the picked decree, and the scroll.

import { useState } from "react";
import { useText, useView } from "../bridge/react";
import type { DecreeCard } from "../generated/types";
import { goAfresh, goTo, usePicked } from "../panel/place";
import { RealmPages } from "../realms/RealmPages";
import { Backdrop, Button, Dialog, runCommand } from "../ui";
import { play } from "../ui/sound";
import { Board } from "./Board";
import { DecreeScroll } from "./DecreeScroll";
import styles from "./Decrees.module.css";
import { Offer } from "./Offer";

export function Decrees() {
  const t = useText();
  const decree = usePicked("decrees");
  const [moving, setMoving] = useState<string | null>(null);
  const [onto, setOnto] = useState<string | null>(null);
  const [asked, setKeeping] = useState<DecreeCard | null>(null);
  const view = useView("decrees", { decree, moving, onto: moving && onto });
  if (!view) return null;
  const keep = async ({ row }: DecreeCard) => {
    setKeeping(null);
    if (!(await runCommand({ type: "keep_decree", decree: row.id }))) return;
    play("gong");
    goTo("decrees", row.id);
  };
  const keeping = view.offer.find(({ row }) => row.id === asked?.row.id);
  const choosing = view.offer.length > 0 && decree === null;
  return (
    <Backdrop columns={choosing ? "minmax(0, 1fr)" : "minmax(0, 1fr) 300px"}>
      <div className={styles.page}>
        <div className={styles.tools}>
          <RealmPages page="decrees" />
          {choosing && view.kept[0] && (
            <Button onClick={() => goTo("decrees", view.kept[0]?.id)}>{t("decrees.kept")}</Button>
          )}
          {!choosing && view.offer.length > 0 && (
            <Button tone="gold" onClick={() => goAfresh("decrees")}>
              {t("decrees.offer_waits")}
            </Button>
          )}
        </div>
        {choosing ? (
          <Offer cards={view.offer} onKeep={setKeeping} />
        ) : (
          <Board
            board={view.board}
            note={view.move}
            matches={view.move_matches}
            moving={moving}
            onLift={setMoving}
            onPoint={setOnto}
          />
        )}
      </div>
      {!choosing && <DecreeScroll view={view} onKeep={setKeeping} />}
      {keeping && (
        <Dialog
          title={t("decrees.keep_title", { name: keeping.row.name })}
          onClose={() => setKeeping(null)}
          actions={
            <>
              <Button onClick={() => setKeeping(null)}>{t("decrees.not_yet")}</Button>
              <Button tone="gold" data-testid="confirm" onClick={() => keep(keeping)}>
                {t("decrees.keep")}
              </Button>
            </>
          }
        >
          <p>{t("decrees.keep_note")}</p>
        </Dialog>
      )}
    </Backdrop>
  );
}
